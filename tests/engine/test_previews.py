"""The odds that a form shows. Each expected chance is worked out by hand."""

import pytest

from tests.support import play, start, tiny_rules, value

VOLLEY = """
tests:
  volley:
    mechanic: threshold
    params: actor
    fields: {steady: {toggle: Steady}}
    values: {dice: 2, target: 4 - steady}
    outcome: "{plural(successes, 'hit')}"
    odds_then: {roll: armour, when: successes, with: {hits: successes}}
  armour:
    mechanic: threshold
    params: hits
    values: {dice: hits, target: 5}
    outcome: "{'saved' if successes == hits else 'hurt'}"
actions:
  volley: {name: Volley, for: fighter, steps: {roll: volley}}
  order:
    name: Order
    steps:
      - choose: who
        from: teams[0].children
        odds: {roll: shot, with: {actor: who, foe: who}}
  call:
    name: Call
    steps:
      - choose: who
        from: []
        fields: {loud: {toggle: Loudly}}
        odds: {roll: shot, with: {actor: who, foe: who}}
"""


def outcomes(session, **draft):
    return dict(session.moment.question.preview(draft).await_outlook().outcomes)


def test_odds_carry_on_into_the_next_roll():
    session = play(start(tiny_rules(VOLLEY)), "do volley Ada")
    saved = 1 / 2 * 1 / 3 + 1 / 4 * 1 / 9
    assert outcomes(session) == pytest.approx(
        {"0 hits": 1 / 4, "saved": saved, "hurt": 3 / 4 - saved}
    )


def test_a_choice_shows_the_odds_of_the_roll_that_it_leads_to():
    session = play(start(tiny_rules(VOLLEY)), "do order")
    ada, bo = (option.id for option in session.moment.question.fields({})[0].options)
    assert outcomes(session, who=ada)["0 wounds"] == pytest.approx((1 / 2) ** 3)
    assert outcomes(session, who=bo)["0 wounds"] == pytest.approx((1 / 3) ** 2)


def test_a_choice_with_nobody_to_choose_has_no_odds():
    assert play(start(tiny_rules(VOLLEY)), "do call").moment.question.preview({}) is None


def test_a_formula_reads_a_test_s_values_after_modifiers():
    assert value(start(tiny_rules()), "worked('shot', {'actor': named('Bo')}).target") == 3
