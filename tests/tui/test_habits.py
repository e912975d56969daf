"""Keys pressed from habit do what they did last time, and nothing answered is lost."""

import pytest

from tests.piloting import at_the_screen
from tests.support import start, tiny_rules

ORDERS = """
tests:
  first: {name: Hit roll, mechanic: total, values: {dice: 1}}
  second: {name: Harm roll, mechanic: total, values: {dice: 1}}
actions:
  barred: {name: Barred, key: b, needs: {that: false, else: Not now.}, steps: {say: It is done}}
  long:
    name: Long
    key: l
    steps: [{roll: first}, {roll: second}, {each: n, in: range(30), steps: {say: "Effect {n}"}}]
  aside:
    name: Aside
    key: a
    anytime: true
    steps: {ask: Something else, fields: {sure: {toggle: Sure}}}
  gift:
    name: Gift
    key: g
    steps:
      - choose: gift
        fields: {who: {choice: For, from: "teams[0].children"}}
        options: {hat: {name: A hat, key: h}, coat: {name: A coat, key: c}}
      - say: "{who} has a {gift}"
  march:
    name: March
    key: m
    steps:
      - ask: March
        fields:
          far: {number: Inches, default: 1}
          others: {several: With, from: "teams[0].children"}
      - say: "{others} went {far}"
  claim:
    name: Claim
    key: c
    steps:
      - {choose: prize, from: "['gold', 'silver', 'tin']", where: option != 'gold'}
      - say: "Claimed {prize}"
  share:
    name: Share
    key: s
    steps:
      - ask: Share them out
        fields:
          dice: {allocate: Dice, from: "teams[0].children", max: 4, most: option.aim}
"""


async def test_a_share_with_a_lower_limit_than_the_rest_shows_it():
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("s")
        assert "Bo (max 2)" in player.text
        assert "Ada (max" not in player.text


@pytest.mark.parametrize("interruption", ["a enter", "; h i enter", "d escape"])
async def test_a_form_keeps_its_answers_through_an_interruption(interruption):
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("f 1 i")
        assert "[x] In cover" in player.text
        await player.press(interruption)
        assert "[x] In cover" in player.text


async def test_a_unit_in_a_folded_list_answers_to_its_number():
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("g 2 h")
        assert "Bo has a hat" in player.text


async def test_digits_still_go_to_the_number_after_a_tick():
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("m o 7 enter")
        assert "Bo went 7" in player.text


async def test_the_odds_table_opens_on_the_roll_in_hand():
    async with at_the_screen(start()) as player:
        await player.press("f 1 9 %")
        assert [player.app.screen.editor.draft[name] for name in ("dice", "target")] == [4, 15]


async def test_a_choice_keeps_its_digit_when_an_earlier_one_drops_out():
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("c 2")
        assert "Claimed silver" in player.text


async def test_undoing_back_into_a_form_brings_back_its_answers():
    async with at_the_screen(start(real_dice=True)) as player:
        await player.press("f 1 1 7 enter u")
        assert "‹17›" in player.text


async def test_only_the_very_next_key_insists_on_a_queried_action():
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("b 2 b")
        assert "Not now." in player.text
        await player.press("b")
        assert "It is done" in player.text


async def test_the_latest_rolls_stay_in_a_short_log():
    async with at_the_screen(start(tiny_rules(ORDERS))) as player:
        await player.press("l")
        assert all(text in player.text for text in ("Hit roll:", "Harm roll:", "Effect 30"))
        assert "Effect 1 " not in player.text
