from tests.support import rules_of
from zd_companion.table.requests import Press
from zd_companion.table.starting import SetUp


def at_the_re_roll():
    table = SetUp(rules_of("deadzone"), "patrol", seed=1).start(False)
    while "re-roll any" not in table.session.moment.question.title:
        table.session.type_line("")
    return table


def test_no_work_goes_on_odds_that_are_not_shown():
    table = at_the_re_roll()
    table.send(Press("1"), table.revision)
    table.frame()
    table.odds.work_out()
    assert (table.frame().form.outlook, table.odds.wanted) == (None, [])


def test_a_command_re_roll_gives_the_chance_of_a_wanted_face():
    question = at_the_re_roll().session.moment.question
    dice = [option.id for option in question.fields({})[0].options]
    # 1 - 5/6, 1 - 25/36 and 1 - 125/216.
    for count, chance in ((1, "17%"), (2, "31%"), (3, "42%")):
        assert chance in question.note({"unwanted": dice[:count]})
