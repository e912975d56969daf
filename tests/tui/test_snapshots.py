"""The text of a few screens. The frozen save has its own rules, so only code can change them."""

import os
import shutil
from pathlib import Path

import pytest

from tests.piloting import at_the_screen
from tests.support import ROOT, start, value
from zd_companion.table.session import Session

SCENES = {"shot": ("1 4", "removed"), "table": ("escape", "Flip"), "distance": ("escape =", "Flip")}


def kept(name, shown):
    snapshot = Path(__file__).with_name("snapshots") / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(shown, encoding="utf-8")
    return snapshot.read_text(encoding="utf-8")


@pytest.mark.parametrize("size", [(80, 24), (120, 36)], ids=lambda size: f"{size[0]}x{size[1]}")
@pytest.mark.parametrize("scene", SCENES)
async def test_the_screen_looks_as_it_did(scene, size, tmp_path, monkeypatch):
    monkeypatch.setattr("zd_companion.table.adoption.newer_rules", lambda table: None)
    keys, last_to_appear = SCENES[scene]
    session = Session.open(Path(shutil.copy(ROOT / "saves/format-1.zd", tmp_path)))
    async with at_the_screen(session, size) as player:
        await player.press(keys)
        await player.wait_for(last_to_appear)
        shown = "".join(f"{line.rstrip()}\n" for line in player.lines)
    assert shown == kept(f"{scene}-{size[0]}x{size[1]}", shown)


async def test_deck_and_trackers_only_stays_as_simple_as_it_is():
    """Its keys to start, one key for a flip, one for a wound, and its whole screen."""
    async with at_the_screen() as player:
        await player.press("enter down down down down left enter")
        assert (player.presenter.pages.shown, value(player.session, "assist")) == (None, "cards")
    async with at_the_screen(start(assist="cards")) as player:
        await player.press("space w")
        assert value(player.session, "[count(discard), named('Rook').wounded]") == [1, 1]
        assert player.editor is None
        shown = "".join(f"{line.rstrip()}\n" for line in player.lines)
    assert shown == kept("deck-and-trackers", shown)
