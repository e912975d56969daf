"""Nothing that was played is lost: undo, branches, and backing out of forms."""

import pytest

from tests.support import play, start, tiny_rules, unit
from zd_companion.engine.play.run import Run
from zd_companion.errors import Refusal
from zd_companion.table.door import Table
from zd_companion.table.session import Session

SHOT = ("do shoot Rook", "Grunt 2", "9")


def position(session):
    return session.moment.state.to_data(), session.whole_log(), session.step.number


def test_playing_on_after_an_undo_keeps_the_old_line_as_a_branch():
    session = play(start(), "note first", "set Rook.wounded 1", "set Rook.wounded 2")
    old = position(session)
    session.undo(), session.undo()
    new = position(play(session, "set Wren.wounded 1"))
    session = Session.open(session.path)
    first, second = session.branches()
    assert (first.is_current, first.steps, second.is_current) == (False, 2, True)
    session.go_to_branch(1)
    assert position(session) == old
    session.go_to_branch(2)
    assert position(session) == new
    with pytest.raises(Refusal, match="no branch 3"):
        session.go_to_branch(3)


def test_redo_follows_the_branch_last_played():
    session = play(start(), "set Rook.wounded 1")
    session.undo()
    play(session, "set Wren.wounded 1").undo()
    session.redo()
    assert (unit(session, "Rook").states, unit(session, "Wren").states) == ({}, {"wounded": 1})


def test_a_branch_keeps_its_number_as_others_are_played_on():
    session = play(start(), "note a")
    session.undo()
    play(session, "note b").go_to_branch(1)
    assert [each.is_current for each in play(session, "note c").branches()] == [True, False]


@pytest.mark.parametrize(
    "backing_out", [["revise"], ["do shoot Wren!"], ["do shoot Wren!", "Grunt 1"]]
)
def test_backing_out_of_a_form_leaves_redo_and_the_branches_as_they_were(backing_out):
    session = play(start(real_dice=True), *SHOT, "r0", "note after")
    ahead = position(session)
    session.undo()
    here, branches = position(session), session.branches()
    play(session, *backing_out, "esc")
    assert (position(session), session.branches()) == (here, branches)
    session.redo()
    assert position(session) == ahead


def test_giving_back_an_offer_leaves_redo_as_it_was():
    asks = "{ask: Sure, fields: {n: {number: N}}}"
    rules = tiny_rules(
        f"actions: {{go: {{name: Go, steps: {{offer: More, key: o, steps: {asks}}}}}}}"
    )
    session = play(start(rules), "do go", "note after")
    session.undo()
    play(session, "take o", "esc").redo()
    assert session.recent_log[-1].text == "after"


def test_an_action_that_is_revised_and_then_cancelled_stays_reachable():
    session = play(start(real_dice=True), *SHOT, "r0")
    played = position(session)
    play(session, "revise", "12", "esc")
    session.go_to_branch(1)
    assert position(session) == played


def test_the_saved_state_stands_when_a_replay_disagrees_with_it(monkeypatch):
    session = play(start(), "set Wren.wounded 1", *SHOT[:2])
    state, log = session.moment.state.to_data(), session.whole_log()
    original = Run.ask

    def ask_after_a_change(run, build):
        run.world.state.spawned += 1
        return original(run, build)

    with monkeypatch.context() as patched:
        patched.setattr(Run, "ask", ask_after_a_change)
        again = Session.open(session.path)
    assert (again.moment.state.to_data(), again.whole_log()) == (state, log)
    assert again.moment.question is None
    assert "could not be asked again" in Table(again).opening_notice
    assert not Table(session).opening_notice
    assert unit(play(again, "set Rook.wounded 1"), "Rook").states["wounded"] == 1
