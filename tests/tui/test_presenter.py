"""What keys do at the table, with no Textual."""

from tests.support import play, start, unit
from zd_companion.storage.settings import Settings
from zd_companion.table.door import Table
from zd_companion.table.requests import Amend
from zd_companion.tui.presenter import Presenter


def press(presenter, keys):
    for key in keys.split():
        presenter.press(key, " " if key == "space" else key * (len(key) == 1))
    return presenter


def after(session, keys):
    return press(Presenter(Table(session), Settings(), print, resumed=False), keys)


def test_editing_the_last_form_and_escaping_loses_nothing():
    session = start(seed=7)
    presenter = after(session, "m space 5 0")
    played = session.whole_log()
    press(presenter, "u E escape U")
    assert (presenter.message[:5], session.whole_log()) == ("Redid", played)


def test_a_key_too_many_does_not_fall_on_another_unit():
    presenter = after(session := start(), "right w w w")
    assert unit(session, "Grunt 1").removed
    assert (unit(session, "Rook").states, presenter.frame.selected) == ({}, None)
    assert press(presenter, "down").frame.selected.unit.name == "Grunt 2"


def test_a_slip_in_a_form_edits_no_unit():
    presenter = after(session := start(), "m x")
    assert (unit(session, "Rook").states, presenter.message) == (
        {},
        "In a question, Targeted is ^x x.",
    )
    press(presenter, "ctrl+x 2 p")
    assert (unit(session, "Wren").states, presenter.table.controls().editor.draft) == (
        {"prone": 1},
        {},
    )


def test_too_few_faces_are_added_to():
    after(session := start(real_dice=True), "f 1 8 enter 9 8 enter 7 enter 6 enter")
    said = next(line.text for line in session.whole_log() if line.text.startswith("Rook shoots"))
    assert sorted(
        digit for digit in said.partition(":")[2].partition("→")[0] if digit.isdigit()
    ) == [*"6789"]


def test_space_rolls_a_form_whose_range_is_remembered():
    presenter = after(session := start(seed=7), "f 9 2 0 enter f f 9")
    assert presenter.frame.form.fields[0].value == 20
    press(presenter, "space")
    assert sum(line.text.startswith("Rook shoots Boss 9:") for line in session.whole_log()) == 2


def test_an_amendment_opens_with_the_old_answer_and_can_be_cancelled():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "9", "9 8 1 1")
    presenter, range_given = after(session, ""), Amend(len(session.answers()) - 1)
    presenter.click(range_given)
    assert presenter.frame.form.fields[0].value == 9
    assert (press(presenter, "escape").frame.form, len(session.branches())) == (None, 1)
    presenter.click(range_given)
    assert press(presenter, "1 4 enter").message.startswith("Amended")
    assert unit(session, "Grunt 1").states == {}


def test_the_capital_of_a_folded_list_s_key_steps_back():
    form = after(start(), "f 1 7 C").frame.form
    assert {field.id: field.value for field in form.fields}["cover"] == "2"


def test_a_hero_s_number_gives_it_the_bonus_action():
    session = play(start(real_dice=True), "do sneak Rook", "1", "12 12 12 12")
    after(session, "3 p")
    assert (unit(session, "Rook").states, unit(session, "Moss").states) == ({}, {"prone": 1})
