from tests.support import rules_of
from zd_companion.table.starting import SetUp


def test_a_command_re_roll_gives_the_chance_of_a_wanted_face():
    session = SetUp(rules_of("deadzone"), "patrol", seed=1).start(False).session
    while "re-roll any" not in (question := session.moment.question).title:
        session.type_line("")
    dice = [option.id for option in question.fields({})[0].options]
    # 1 - 5/6, 1 - 25/36 and 1 - 125/216.
    for count, chance in ((1, "17%"), (2, "31%"), (3, "42%")):
        assert chance in question.note({"unwanted": dice[:count]})
