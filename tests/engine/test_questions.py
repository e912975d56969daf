"""Each question says whether it is a decision, a fact or chance, and whose it is."""

import pytest

from tests.support import play, start, tiny_rules
from zd_companion.table.door import Table
from zd_companion.table.seats import Seat

RULES = """
variables:
  plan: {name: Plan, for: side, hidden: true}
screen:
  facts: [{text: "{side} plans {side.plan}", each: side in teams}]
actions:
  brief: {name: Brief, for: fighter, steps: {ask: For your eyes only, by: right}}
  charge:
    name: Charge
    for: fighter
    steps:
      - let: {foe: named('Bo II')}
      - ask: Charge
        fields:
          gap:
            fact: range(actor, foe)
          flat_out: {toggle: Flat out}
      - choose: answer
        by: foe
        options: {stand: Stand, flee: Flee}
      - {walk: foe, away_from: actor, up_to: 4, when: answer == flee}
      - whoever: witness
        from: right.children
        fact: within(actor, 6)
        steps: {change: {witness.wounds: 1}}
        unmapped: {remind: Look around}
"""
LEFT, RIGHT = (Seat(side, frozenset({side})) for side in ("left", "right"))


@pytest.fixture
def session():
    return start(tiny_rules(RULES))


def asked(session):
    return [(field.kind, field.side) for field in session.moment.question.fields({})]


def test_each_field_has_its_kind_and_a_decision_its_side(session):
    assert asked(play(session, "do charge Ada")) == [("fact", None), ("decision", "left")]
    fact = session.moment.question.fields({})[0].fact
    assert (fact.name, [*map(str, fact.arguments)]) == ("range", ["Ada", "Bo II"])
    assert asked(play(session, "5")) == [("decision", "right")]
    play(session, "stand", "set real_dice yes", "do shoot Ada", "Bo II", "")
    assert asked(session) == [("chance", "left")]


@pytest.mark.parametrize("lines", [["do charge Ada", "5"], ["do brief Ada"]])
def test_a_decision_goes_to_the_seat_of_its_side(session, lines):
    table = Table(play(session, *lines))
    assert (table.frame(LEFT).form, bool(table.frame(RIGHT).form)) == (None, True)


@pytest.mark.parametrize(("answer", "is_stale"), [("stand", False), ("flee", True)])
def test_a_range_is_remembered_until_a_figure_walks(session, answer, is_stale):
    gap = play(session, "do charge Ada", "5", answer, "do charge Ada").moment.question.fields({})[0]
    assert (gap.default, gap.stale) == (5, is_stale)


def test_a_walk_is_declared_and_worded(session):
    (walk,) = play(session, "do charge Ada", "5", "flee").moment.walks
    assert (str(walk.unit), str(walk.away_from), walk.up_to) == ("Bo II", "Ada", 4)
    reminders = [each.text for each in session.moment.state.reminders]
    assert reminders[-2:] == ['Bo II moves 4" away from Ada', "Look around"]


def test_a_hidden_variable_reaches_only_its_owner(session):
    table = Table(play(session, "set left.plan 7"))
    plans = [[fact.text[-1] for fact in table.frame(seat).table.facts] for seat in (LEFT, RIGHT)]
    assert plans == [["7", "0"], ["0", "0"]]
