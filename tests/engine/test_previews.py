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


AHEAD = """
tests:
  pot: {mechanic: threshold, values: {dice: 2, target: 5}, outcome: "{plural(successes, 'hit')}"}
  lob: {like: pot, odds_omit: the wind}
rules:
  lucky: {rerolls: [{roll: pot, dice: 1 + (round > 1)}]}
tables:
  weather: {name: Weather, die: 6, rows: [{on: 1-2, name: rain}, {on: 3+, name: sun}]}
  coin: {die: 2, quiet: true, rows: [{on: 1-2}]}
actions:
  pot: {name: Pot, steps: {roll: pot}}
  lob: {name: Lob, steps: {roll: lob, fields: {high: {toggle: High}}}}
  wait:
    name: Wait
    steps:
      - ask: For how long?
        odds_ahead: true
        fields: {days: {number: Days, default: 0}}
      - {table: coin, when: days > 5}
      - {table: weather, add: days, ask: "Weather on day {days}"}
"""


def looking_ahead(**options):
    return start(tiny_rules(AHEAD), **options)


def test_a_form_looks_ahead_to_the_table_that_follows():
    session = play(looking_ahead(), "do wait")
    assert outcomes(session) == pytest.approx({"rain": 2 / 6, "sun": 4 / 6})
    assert outcomes(session, days=1) == pytest.approx({"rain": 1 / 6, "sun": 5 / 6})


def test_a_table_takes_the_title_that_its_step_gives():
    session = play(looking_ahead(real_dice=True), "do wait", "days=2")
    assert session.moment.question.title == "Weather on day 2"


def test_looking_ahead_never_sees_past_a_die():
    assert play(looking_ahead(), "do wait").moment.question.preview({"days": 6}) is None


def test_an_offer_that_rolls_at_once_has_odds():
    session = play(looking_ahead(real_dice=True), "do pot", "6 2")
    (preview,) = session.moment.offer_previews.values()
    assert dict(preview.await_outlook().outcomes) == pytest.approx(
        {"1 hit": 4 / 6, "2 hits": 2 / 6}
    )


def test_the_odds_follow_the_dice_picked_for_a_re_roll():
    session = play(looking_ahead(real_dice=True), "set round 2", "do pot", "1 2", "take r")
    assert outcomes(session)["0 hits"] == pytest.approx((4 / 6) ** 2)
    assert outcomes(session, dice=["0"])["0 hits"] == pytest.approx(4 / 6)


def test_the_odds_say_what_they_leave_out():
    preview = play(looking_ahead(), "do lob").moment.question.preview({})
    assert preview.caveat == "before the wind and re-rolls"
