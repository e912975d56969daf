"""An action in progress: Esc, corrections, offers, revising and interruptions."""

import pytest

from tests.support import play, start, tiny_rules, unit, value
from zd_companion.errors import Query, Refusal


def test_escape_before_any_effect_leaves_no_trace():
    session = start()
    before, step = session.moment.state.to_data(), session.step.number
    play(session, "do shoot Rook", "Grunt 1", "esc")
    assert (session.moment.state.to_data(), session.step.number) == (before, step)


def test_escape_after_an_effect_keeps_it():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "3", "r4", "esc")
    assert unit(session, "Grunt 1").removed
    assert value(session, "flips_owed") == 1


def test_a_correction_applies_to_the_open_question():
    session = play(start(), "do shoot Rook", "Grunt 1", "set Rook.wounded 2")
    assert session.moment.question.preview({"range": 5}).working[0] == "3d12 = 3 F"


def test_a_state_can_word_its_own_end():
    session = play(start(), "set Rook.overwatch 1", "set Rook.overwatch 0")
    assert session.moment.lines[-1].text == "Corrected: Rook: off overwatch"


def test_revising_a_form_keeps_the_dice():
    session = play(start(), "do shoot Rook", "Grunt 1", "90")

    def faces():
        line = next(said.text for said in session.moment.lines if said.tone == "roll")
        return sorted(line.split(": ")[1].split(" →")[0].split())

    first = faces()
    play(session, "revise", "80")
    assert faces() == first
    assert "80 range" in next(said.detail for said in session.moment.lines if said.tone == "roll")


def test_range_is_remembered_and_goes_stale_after_a_move():
    def range_field():
        play(session, "do shoot Rook!", "Boss")
        return next(f for f in session.moment.question.fields({}) if f.id == "range")

    session = play(start(real_dice=True), "do shoot Rook", "Boss", "17", "r0")
    assert (range_field().default, session.moment.question.fields({})[0].stale) == (17, False)
    play(session, "esc", "do move Rook!", "")
    assert range_field().stale


def test_acting_before_the_flip_is_queried_but_can_be_insisted_on():
    session = play(start(), "do watch Rook")
    with pytest.raises(Query):
        play(session, "do watch Wren")
    assert unit(play(session, "do watch Wren!"), "Wren").states == {"overwatch": 1}


def test_a_typed_card_is_the_one_flipped_and_a_second_is_queried():
    session = play(start(real_cards=True, assist="cards"), "next", "qs", "next")
    assert str(session.world.pile("discard")[-1]) == "Q♠"
    with pytest.raises(Query, match="Q♠ has already been seen"):
        play(session, "QS")
    with pytest.raises(Refusal, match="'1x' is not a card"):
        play(session, "1x")


def test_an_interruption_that_kills_the_attacker_drops_its_attack():
    session = start(real_cards=True, real_dice=True)
    play(session, "do watch Rook", "next", "2s", "Grunt 1", "Wren")
    assert session.moment.question.title == "Grunt 1 shoots Wren"
    play(session, "do react", "Shoot", "Grunt 1", "5", "r2")
    assert unit(session, "Grunt 1").removed
    assert session.moment.question is None


REROLLS = """
rules:
  luck:
    rerolls: [{roll: shot, dice: 2, %s}]
"""


def shots(rerolls):
    return play(start(tiny_rules(REROLLS % rerolls), real_dice=True), "do shoot Ada", "1", "")


def test_an_offer_costs_nothing_to_decline_and_rewinds_when_taken():
    session = play(shots("name: Luck"), "1 2 6")
    assert (session.moment.question, value(session, "right.children[0].wounds")) == (None, 1)
    play(session, "take R", "", "5 1")
    assert value(session, "right.children[0].wounds") == 2
    assert session.moment.offers == []


def test_a_free_reroll_happens_unasked():
    session = play(shots("automatic: true"), "1 2 3", "6 6")
    assert value(session, "right.children[0].wounds") == 2


def test_the_free_roller_leaves_the_games_dice_alone():
    def shot(*before):
        session = play(start(), *before, "do shoot Rook", "Grunt 1", "9")
        return [said.text for said in session.moment.lines]

    assert shot("roll 3d6+1", "roll test dice=4 target=13") == shot()


SECOND_GO = """
tests:
  pot: {mechanic: threshold, values: {dice: 6, die: 20, target: 21}}
actions:
  pot:
    name: Pot
    steps:
      - roll: pot
      - offer: Again
        key: g
        steps:
          - {ask: Sure?, fields: {sure: {toggle: Sure}}}
          - roll: pot
      - {roll: pot, ask: Later}
"""


def test_escape_gives_an_offer_back():
    session = play(start(tiny_rules(SECOND_GO)), "do pot")
    before = session.whole_log()
    play(session, "take g", "esc")
    assert session.whole_log() == before
    assert "Again" in [offer.label for offer in session.moment.offers]


def test_taking_an_offer_leaves_later_dice_as_they_fell():
    session = play(start(tiny_rules(SECOND_GO)), "do pot")
    later = session.moment.lines[-1]
    play(session, "take g", "")
    assert [line.tone for line in session.moment.lines] == ["roll"] * 3
    assert session.moment.lines[-1] == later


def test_two_dice_that_could_be_one_are_queried():
    session = play(start(real_dice=True), "set Rook.wounded 3", "do shoot Rook", "Grunt 1", "9")
    with pytest.raises(Query, match="reads as 1 and 10"):
        play(session, "10")


def test_namesakes_on_two_sides_are_told_apart():
    assert value(start(tiny_rules()), "[unit.name for unit in fighters]") == [
        "Ada",
        "Bo",
        "Ada II",
        "Bo II",
    ]


def test_one_unit_s_reminders_can_be_dropped():
    rules = tiny_rules("""
actions:
  fall:
    name: Fall
    steps:
      - {expire: reminders}
      - {remind: Bo moves}
      - {remind: Ada moves towards Bo}
      - {expire: reminders, of: named('Bo')}
""")
    assert [each.text for each in play(start(rules), "do fall").moment.state.reminders] == [
        "Ada moves towards Bo"
    ]


def test_a_unit_past_nine_keeps_its_key_as_others_fall():
    rules = tiny_rules("""
actions:
  crowd:
    name: Crowd
    steps: {repeat: {spawn: made, kind: fighter, inside: "teams[1]"}, times: 11}
""")

    def keys(session):
        (targets,) = play(session, "do shoot Ada").moment.question.fields({})
        return {option.label: option.key for option in targets.options}

    before = keys(play(start(rules), "do crowd"))
    after = keys(play(start(rules), "do crowd", "set Fighter 11.wounds 2"))
    assert before.pop("Fighter 11")
    assert after == before


def test_a_repeated_reminder_is_counted():
    rules = tiny_rules("""
actions: {walk: {name: Walk, steps: {remind: Move Ada}}}
panels: {tasks: {title: To do, reminders: true}}
""")
    panels = play(start(rules), "do walk", "do walk").view.panels
    assert "Move Ada (×2)" in [line.text for panel in panels for line in panel.lines]


def test_a_default_can_be_an_option_that_is_itself_a_list():
    step = "{choose: pair, from: '[[1, 2], [3, 4]]', default: '[3, 4]'}"
    rules = tiny_rules(f"actions: {{pick: {{name: Pick, steps: {step}}}}}")
    (field,) = play(start(rules), "do pick").moment.question.fields({})
    assert field.read(field.default) == [3, 4]


def test_escape_at_a_pause_declines_the_offer_and_plays_on():
    steps = "[{offer: Duck, key: k, wait: true, steps: {end: }}, {table: fate}, {say: Done}]"
    rules = tiny_rules(f"""
tables: {{fate: {{name: Fate, die: 2, rows: [{{on: 1-2}}]}}}}
actions: {{risk: {{name: Risk, steps: {steps}}}}}
""")
    session = play(start(rules), "do risk")
    assert session.moment.question
    assert play(session, "esc").moment.lines[-1].text == "Done"
