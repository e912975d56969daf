"""Look-up, the mouse, rebinding, settings and awkward terminals."""

import re

import pytest
from rich.cells import cell_len

from tests.piloting import at_the_screen
from tests.support import play, start, team_from, unit
from zd_companion.storage.settings import Settings, load_settings, save_settings, settings_path


async def test_look_up_finds_a_rule_with_its_page():
    async with at_the_screen(start()) as player:
        await player.press("/")
        await player.type("dug in")
        assert "Dug in · p.20" in player.text


async def test_a_state_on_a_units_sheet_opens_its_entry():
    async with at_the_screen(play(start(), "set Rook.prone yes"), (120, 36)) as player:
        await player.click("Prone: One level")
        assert "Prone · p.21" in player.text


async def test_help_lists_only_the_keys_that_work_now():
    async with at_the_screen(start(), (120, 60)) as player:
        await player.press("?")
        assert "Shoot" in player.text
        assert not re.search("│ . +Recover", player.text)
        await player.press("escape s ?")
        assert re.search("│ . +Recover", player.text)


async def test_the_palette_runs_a_command():
    async with at_the_screen(start()) as player:
        await player.press(":")
        await player.type("targeted")
        await player.press("enter")
        assert unit(player.session, "Rook").states == {"targeted": 1}


async def test_the_odds_screen_gives_a_table():
    async with at_the_screen(start()) as player:
        await player.press("% 3 down 1 3")
        await player.wait_for("87% 1.12")  # From the chances 0.643, 0.210, 0.019 and 0.001.


async def test_a_game_can_be_played_by_mouse_alone():
    async with at_the_screen(size=(120, 36)) as player:
        for target in (
            "New game",
            "Start",
            "Done",
            "Table",
            "Wren",
            "Shoot",
            "Boss 9",
        ):
            await player.click(target)
        await player.click("›  Cover")
        await player.click("Roll")
        assert "Wren shoots Boss 9:" in player.text
        await player.click("Done" if player.editor else "Flip  ")
        assert player.session.world.pile("discard")


async def test_clicking_a_pip_sets_its_level():
    async with at_the_screen(start()) as player:
        await player.click("○○○○○")
        assert unit(player.session, "Vesper").states == {"wounded": 1}


async def test_a_rebound_key_lasts_and_a_clash_is_refused():
    async with at_the_screen(start()) as player:
        await player.press("ctrl+k u n d o enter f")
        await player.wait_for("already the key for Shoot")
        await player.press("ctrl+k u n d o enter f5")
    async with at_the_screen(start()) as player:
        await player.press("w w u f5")
        assert unit(player.session, "Rook").states == {"wounded": 1}
        assert "f5 Undo" in player.text


async def test_settings_apply_at_once_and_persist():
    async with at_the_screen(start()) as player:
        await player.press("ctrl+t right down down space down space enter m")
        assert player.app.theme == "zd-light"
        assert "Up to 8cm" in player.text
        assert "Hint" not in player.text
    assert load_settings() == Settings(theme="light", centimetres=True, hints=False)


def test_unreadable_settings_are_set_aside_and_not_lost(home):
    home.mkdir()
    settings_path().write_text('{"hints": "perhaps"}')
    settings = load_settings()
    assert "'hints' cannot be 'perhaps'" in settings.problem
    save_settings(settings)
    assert "perhaps" in (home / "settings-unreadable.json").read_text()


async def test_ascii_only_leaves_nothing_else_on_screen():
    save_settings(Settings(ascii=True))
    async with at_the_screen(start()) as player:
        for keys in ("w w space", "escape =", "/"):
            await player.press(keys)
            assert player.text.isascii()


async def test_the_selection_and_changed_stats_show_without_colour(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with at_the_screen(start()) as player:
        await player.press("2 w w")
        assert "▶2 Wren" in player.text
        assert "2↓4↓" in player.text


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 60), (60, 16), (20, 5)])
async def test_a_crowded_table_survives_resizing(size):
    heroes = ", ".join(f"{{name: {'夜鷹' * n}Long-winded name {n}}}" for n in range(12))
    session = start(teams=[team_from(f"game: zero-dark\nunits: [{heroes}]")])
    play(session, *["do add_bogey", "Heavy"] * 13)
    async with at_the_screen(session, (100, 30)) as player:
        await player.resize(*size)
        await player.press("[ 3 0 z")
        assert unit(session, "Heavy 30").states == {"stunned": 1}
        assert all(cell_len(line) <= size[0] for line in player.app.screen.canvas.text.splitlines())
        assert size[0] < 40 or "▶Heavy 30" in player.text
