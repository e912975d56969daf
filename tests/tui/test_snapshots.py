"""The text of a few screens. The frozen save has its own rules, so only code can change them."""

import os
import shutil
from pathlib import Path

import pytest

from tests.piloting import at_the_screen
from tests.support import ROOT
from zd_companion.table.session import Session

SCENES = {"shot": ("1 4", "dead"), "table": ("escape", "Flip"), "distance": ("escape =", "Flip")}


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
    snapshot = Path(__file__).with_name("snapshots") / f"{scene}-{size[0]}x{size[1]}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        snapshot.write_text(shown, encoding="utf-8")
    assert shown == snapshot.read_text(encoding="utf-8")
