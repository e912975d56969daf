"""Keys belong to the screen that they were meant for, however fast they arrive."""

import pytest
from textual._xterm_parser import XTermParser

from tests.piloting import at_the_screen, click_events, key_event
from tests.support import play, start, unit
from zd_companion.storage.saves import list_saves
from zd_companion.storage.settings import load_settings
from zd_companion.tui.keyboard import keep_hurried_escapes


def burst(keys):
    return map(key_event, keys.split())


async def test_words_typed_ahead_go_to_the_search_box():
    async with at_the_screen(session := start()) as player:
        await player.send(*burst("/ w o u n d"))
        assert (player.app.screen.search.value, unit(session, "Rook").states) == ("wound", {})
        await player.send(*burst("escape w"))
        assert unit(session, "Rook").states == {"wounded": 1}


async def test_three_enters_at_once_start_one_game():
    async with at_the_screen() as player:
        await player.send(*burst("enter enter enter space"))
        assert (len([*list_saves()]), len(player.app.screen_stack)) == (1, 2)
        assert player.session.world.pile("discard")


async def test_a_note_typed_ahead_is_whole_and_can_be_edited_in_the_middle():
    async with at_the_screen(session := start()) as player:
        await player.send(*burst("; w u left o end ! enter w"))
        assert session.whole_log()[-2].text == "wou!"
        assert unit(session, "Rook").states == {"wounded": 1}


async def test_a_note_can_be_read_as_it_is_typed():
    async with at_the_screen(start()) as player:
        await player.press("; h e l l o")
        await player.wait_for("Note hello")


async def test_a_click_and_a_key_together_act_in_order():
    async with at_the_screen(start()) as player:
        await player.press(":")
        await player.type("targeted")
        await player.send(*click_events(10, 4), key_event("w"))
        assert unit(player.session, "Rook").states == {"targeted": 1, "wounded": 1}


async def test_a_bare_modifier_is_no_key():
    async with at_the_screen(play(start(), "do move Rook", "")) as player:
        await player.press("m left_shift caps_lock m")
        assert player.editor
        await player.press("escape ctrl+k u n d o enter left_control ctrl+b")
    assert load_settings().keys == {"undo": "ctrl+b"}


@pytest.mark.parametrize(
    ("writes", "keys"),
    [
        (["\x1bf"], ["escape", "f"]),
        (["\x1b", "U"], ["escape", "U"]),
        (["\x1b\x1bu\x1b[B"], ["escape", "escape", "u", "down"]),
        (["\x1b", "[A\x1bOP"], ["up", "f1"]),
    ],
)
def test_an_escape_with_a_key_close_behind_is_kept(writes, keys):
    keep_hurried_escapes()
    parser = XTermParser()
    assert [event.key for text in writes for event in parser.feed(text)] == keys


@pytest.mark.parametrize("size", [(1, 1), (80, 3), (3, 40), (80, 12)])
async def test_every_screen_survives_a_tiny_window(size):
    async with at_the_screen(session := start(), size) as player:
        for key in ("?", "/", "<", ">", "e", ",", "%", ";", "ctrl+l", "ctrl+t", "ctrl+e"):
            await player.press(f"{key} pagedown pageup down escape")
        await player.press("1 w ctrl+o down down down enter pagedown")
        assert unit(session, "Rook").states == {"wounded": 1}


async def test_an_answer_is_amended_from_the_log_and_the_old_branch_is_found_in_the_history():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "9", "9 8 1 1")
    async with at_the_screen(session) as player:
        await player.press("<")
        await player.type("range 9")
        await player.press("enter 1 4 enter")
        assert unit(session, "Grunt 1").states == {}
        await player.press("ctrl+l")
        assert "Range 9" in player.text
        await player.press("up enter")
        assert unit(session, "Grunt 1").states == {"down": 1}
