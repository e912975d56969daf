"""The odds of what follows an answer or an offer. Each expected chance is worked out by hand."""

from math import comb
from unittest.mock import patch

import pytest

from tests.support import play, start, tiny_game, tiny_rules, value
from zd_companion.engine.outcomes.prospect import TAIL, Prospect
from zd_companion.engine.outcomes.trial import Trial
from zd_companion.rules.loader import build_ruleset, read_ruleset
from zd_companion.table.door import Table
from zd_companion.table.reference import odds_at
from zd_companion.table.requests import Edit, Press

RULES = """
tests:
  volley:
    mechanic: threshold
    params: actor
    fields: {steady: {toggle: Steady}}
    values: {dice: 2, target: {to hit: 4, steady: {is: -1, when: steady}}}
    outcome: "{plural(successes, 'hit')}"
  armour:
    mechanic: threshold
    params: hits
    values: {dice: hits, target: 5}
    outcome: saved
  pot: {mechanic: threshold, values: {dice: 2, target: 5}, outcome: "{plural(successes, 'hit')}"}
  aimed:
    mechanic: threshold
    params: [actor, foe]
    fields: {range: {fact: "range(actor, foe)"}}
    values: {dice: 1, target: range}
  return_fire: {like: aimed}
  flood: {like: pot, fields: {go: {toggle: Go}}, values: {dice: 9}}
tables:
  weather: {name: Weather, die: 6, rows: [{on: 1-2, name: rain}, {on: 3+, name: sun}]}
decks:
  fate: {suits: [hearts]}
piles: {seen: {}}
rules:
  lucky: {rerolls: [{roll: pot, dice: round}]}
outcomes:
  hurt: {for: fighter, when: unit.wounds > was.wounds, text: hurt}
procedures:
  take:
    params: [who, hits]
    steps:
      - roll: armour(hits)
      - {change: {who.wounds: 1}, when: armour.successes < hits}
actions:
  volley:
    name: Volley
    for: fighter
    steps:
      - roll: volley(actor)
      - require: volley.successes
      - {ask: Duck?, when: round == 2, fields: {duck: {toggle: Duck}}}
      - {ask: Brace?, when: round == 3, assumed: true, fields: {brace: {toggle: Brace}}}
      - {draw: omen, from: fate, to: seen, when: round == 4}
      - run: take(named('Bo II'), volley.successes)
  aim:
    name: Aim
    for: fighter
    steps:
      - roll: aimed(actor, named('Bo II'))
      - require: aimed.successes
      - {run: "take(actor, 1)", when: round == 2}
      - {change: {actor.wounds: 1}, when: round == 3 and aimed.range < 4}
      - {roll: "return_fire(named('Bo II'), actor)", when: round == 4}
      - {change: {actor.wounds: return_fire.successes}, when: round == 4}
  order:
    name: Order
    steps:
      - {choose: who, from: left.children, by: left}
      - roll: shot(who, who)
  pot: {name: Pot, steps: {roll: pot}}
  sixes:
    name: Sixes
    for: fighter
    steps:
      - roll: volley(actor)
      - {change: {actor.wounds: 1}, when: 6 in volley.faces}
  flood:
    name: Flood
    for: fighter
    steps:
      - roll: flood
      - {change: {actor.wounds: 1}, when: 6 in flood.faces}
  roll_off:
    name: Roll off
    for: fighter
    steps:
      - ask: Ready?
      - repeat: {dice: d2, as: face}
        until: face == 2
      - change: {actor.wounds: 1}
  wait:
    name: Wait
    steps:
      - {ask: For how long?, by: none, fields: {days: {number: Days, default: 0}}}
      - {table: weather, add: days, ask: "Weather on day {days}"}
"""
SAVED = 1 / 2 * 1 / 3 + 1 / 4 * 1 / 9
VOLLEY = {"0 hits": 1 / 4, "saved": SAVED, "hurt": 3 / 4 - SAVED}


def after(*lines, more="", **options):
    return play(start(tiny_rules(RULES + more), **options), *lines)


def odds(session, **draft):
    (found,) = odds_at(session.moment, draft)
    return found


def first(session, **draft):
    return dict(odds(session, **draft).first.outlook.outcomes)


def whole(session, **draft):
    return dict(odds(session, **draft).whole.outcomes)


def test_odds_carry_on_through_the_rolls_that_follow():
    session = after("do volley Ada")
    assert whole(session) == pytest.approx(VOLLEY)
    assert first(session) == pytest.approx({"0 hits": 1 / 4, "1 hit": 1 / 2, "2 hits": 1 / 4})
    assert odds(session).whole.exact


def test_a_changed_rule_changes_the_odds():
    more = "upgrades: {plate: {}}\nstates: {hard: {modifiers: [{roll: volley, add: -1}]}}"
    session = after("set Ada.hard 1", "do volley Ada", more=more)
    assert whole(session)["hurt"] == pytest.approx(1 / 2 * 2 / 3)


@pytest.mark.parametrize("round_number", [2, 4], ids=["a decision", "a card"])
def test_they_stop_at(round_number):
    assert odds(after(f"set round {round_number}", "do volley Ada")).whole is None


def test_they_go_past_a_question_that_is_assumed():
    assert whole(after("set round 3", "do volley Ada")) == pytest.approx(VOLLEY)


def test_they_are_the_same_while_real_dice_are_asked_for():
    assert whole(after("do volley Ada", "", real_dice=True)) == pytest.approx(VOLLEY)


def test_a_rule_that_reads_the_faces_of_a_few_dice_is_still_exact():
    outlook = odds(after("do sixes Ada")).whole
    assert (dict(outlook.outcomes)["hurt"], outlook.exact) == (pytest.approx(11 / 36), True)


def test_with_many_dice_it_is_sampled_within_its_margin_and_whatever_the_seed():
    rules = tiny_rules(RULES)
    one, other = (odds(play(start(rules, seed=n), "do flood Ada")).whole for n in (1, 2))
    assert (one == other, one.exact, 0 < one.margin < 0.06) == (True, False, True)
    assert dict(one.outcomes)["hurt"] == pytest.approx(1 - (5 / 6) ** 9, abs=one.margin)


def test_an_estimate_is_shown_while_the_exact_odds_are_worked_out():
    prospect = Prospect.of_answer(after("do sixes Ada").moment, {})
    while not prospect.whole:
        prospect.advance()
    early = prospect.whole
    assert (early.exact, prospect.finished().whole.exact) == (False, True)
    assert dict(early.outcomes)["hurt"] == pytest.approx(11 / 36, abs=early.margin)


def test_an_incidental_roll_leaves_the_words_to_the_roll_before():
    rules = tiny_rules(RULES.replace("outcome: saved", "outcome: saved\n    incidental: true"))
    expected = {"0 hits": 1 / 4, "1 hit": 1 / 2 * 1 / 3, "2 hits": 1 / 4 * 1 / 9}
    assert whole(play(start(rules), "do volley Ada")) == pytest.approx(
        expected | {"hurt": VOLLEY["hurt"]}
    )


def test_a_tie_that_is_rolled_again_comes_to_an_end():
    assert whole(after("do roll_off Ada")) == pytest.approx({"hurt": 1})


MEETING = """
variables: {score: {for: fighter}}
procedures:
  throw(who):
    - {dice: d6, as: face, quiet: true}
    - {change: {who.score: 1}, when: face > 4}
  in_a_loop(who):
    - {repeat: {run: throw(who)}, times: 8}
    - {change: {who.wounds: 1}, when: who.score == 2}
  one_by_one(who):
    - {run: throw(who)}
    - {run: throw(who)}
    - {run: throw(who)}
    - {run: throw(who)}
    - {run: throw(who)}
    - {run: throw(who)}
    - {change: {who.wounds: 1}, when: who.score == 2}
  in_a_name(who):
    - let: {sum_so_far: 0}
    - repeat: [{dice: d6, as: face, quiet: true}, {change: {sum_so_far: face}}]
      times: 4
    - {run: throw(who)}
    - {change: {who.wounds: 1}, when: sum_so_far == 14}
  in_a_record(who):
    - roll: pot
    - {dice: d2, as: unused, when: pot.successes}
    - {run: throw(who)}
    - {change: {who.wounds: 1}, when: pot.successes == 2}
  read_late(who, earlier):
    - {dice: d2, as: coin}
    - {let: {seen_it: earlier.successes}, when: coin == 1}
    - {run: throw(who)}
  in_an_argument(who):
    - roll: pot
    - run: read_late(who, pot)
    - {change: {who.wounds: 1}, when: pot.successes == 1}
"""


@pytest.mark.parametrize(
    ("procedure", "chance"),
    [
        ("in_a_loop", comb(8, 2) * 2**6 / 3**8),
        ("one_by_one", comb(6, 2) * 2**4 / 3**6),
        ("in_a_name", 146 / 6**4),
        ("in_a_record", 1 / 9),
        ("in_an_argument", 4 / 9),
    ],
)
@pytest.mark.parametrize("opening", ["then: [ask: Ready, roll: pot]", "roll: volley(actor)"])
def test_ways_meet_only_where_nothing_that_is_read_later_differs(procedure, chance, opening):
    """The first three have thousands of ways, so they are exact only if ways do meet."""
    action = f"actions:\n  Go:\n    for: fighter\n    steps:\n      - {opening}\n"
    folder = tiny_game(RULES)
    (folder / "more.yaml").write_text(f"{MEETING}{action}      - run: {procedure}(actor)", "utf-8")
    rules = build_ruleset(read_ruleset(folder, with_examples=False))
    outlook = odds(play(start(rules), "do go Ada")).whole
    assert (dict(outlook.outcomes)["hurt"], outlook.exact) == (
        pytest.approx(chance, abs=TAIL),
        True,
    )


def test_a_choice_shows_the_odds_of_the_roll_that_it_leads_to():
    session = after("do order")
    ada, bo = (option.id for option in session.moment.question.fields({})[0].options)
    assert first(session, who=ada)["0 wounds"] == pytest.approx((1 / 2) ** 3)
    assert first(session, who=bo)["0 wounds"] == pytest.approx((1 / 3) ** 2)


def test_a_form_looks_ahead_to_the_table_that_follows():
    session = after("do wait")
    assert first(session) == pytest.approx({"rain": 2 / 6, "sun": 4 / 6})
    assert first(session, days=1) == pytest.approx({"rain": 1 / 6, "sun": 5 / 6})


def test_a_table_takes_the_title_that_its_step_gives():
    assert after("do wait", "days=2", real_dice=True).moment.question.title == "Weather on day 2"


def test_an_offer_has_odds():
    session = after("do pot", "6 2", real_dice=True)
    assert first(session) == pytest.approx({"1 hit": 4 / 6, "2 hits": 2 / 6})


def test_the_odds_follow_the_dice_picked_for_a_re_roll():
    session = after("set round 2", "do pot", "1 2", "take r", real_dice=True)
    assert first(session)["0 hits"] == pytest.approx((4 / 6) ** 2)
    assert first(session, dice=["0"])["0 hits"] == pytest.approx(4 / 6)


def test_the_odds_say_that_they_leave_out_re_rolls():
    assert odds(after("do flood Ada")).first.caveat == "before re-rolls"


def test_a_frame_never_waits_and_looking_changes_nothing():
    table = Table(after("do volley Ada"))
    state, shown = table.session.moment.state.to_data(), []
    while not shown or table.odds.wanted:
        table.odds.work_out()
        form = table.frame().form
        shown.append((bool(form.outlook), bool(form.whole)))
    assert (shown[0], shown[1], shown[-1]) == ((False, False), (True, False), (True, True))
    assert table.session.moment.state.to_data() == state


def test_the_first_roll_s_exact_odds_stay_on_show_beside_an_estimate():
    table, shown = Table(after("do sixes Ada")), {}
    while table.frame() and table.odds.wanted:
        table.odds.work_out()
        if whole := (form := table.frame().form).whole:
            shown[whole.exact] = "this roll: 0 hits 25%, 1 hit 50%, 2 hits 25%" in form.working
    assert shown == {False: True, True: False}


def hurt_at_ranges(round_number):
    """The chance at ranges 2, 3 and 5, as one form is edited, and the replays that each took."""
    table, found = Table(after(f"set round {round_number}", "do aim Ada")), []
    for inches in (2, 3, 5):
        with patch.object(Trial, "play", autospec=True, side_effect=Trial.play) as replays:
            table.send(Edit("clear"), table.revision)
            table.send(Press(str(inches)), table.revision)
            while table.frame() and table.odds.wanted:
                table.odds.work_out()
        whole = table.frame().form.whole
        found.append((dict(whole.outcomes).get("hurt", 0) if whole else 0, replays.call_count))
    return zip(*found, strict=True)


def test_what_follows_each_result_is_kept_while_the_range_is_edited():
    chances, replays = hurt_at_ranges(2)
    assert chances == pytest.approx([hit / 6 * 2 / 3 for hit in (5, 4, 2)])
    assert replays == (3, 1, 1)


def test_it_is_worked_out_again_where_a_rule_reads_the_range():
    assert next(hurt_at_ranges(3)) == pytest.approx([5 / 6, 4 / 6, 0])


def test_and_where_a_later_form_remembers_the_range():
    assert next(hurt_at_ranges(4)) == pytest.approx([(hit / 6) ** 2 for hit in (5, 4, 2)])


def test_a_formula_reads_a_test_s_values_after_modifiers():
    assert value(start(tiny_rules()), "worked('shot', {'actor': named('Bo')}).target") == 3
