"""A small working game for an author to start from."""

import json
import re
from pathlib import Path

from zd_companion.disk import write_text
from zd_companion.errors import Refusal
from zd_companion.storage.library import installed_games
from zd_companion.storage.paths import home
from zd_companion.text import printable

TEMPLATE = Path(__file__).with_name("new_game")


def scaffold_game(name: str, folder: Path | None) -> Path:
    game_id = re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:50] or "my-game"
    folder = folder or home() / "rulesets" / game_id
    if folder.exists():
        raise Refusal(f"{folder}: There is already something here. Choose another name.")
    if game_id in [game.id for game in installed_games()]:
        raise Refusal(f"There is already a game '{game_id}'. Choose another name.")
    quoted = json.dumps(printable(name).strip(), ensure_ascii=False)
    for path in TEMPLATE.rglob("*.yaml"):
        text = path.read_text(encoding="utf-8").replace("tiny-duel", game_id)
        write_text(folder / path.relative_to(TEMPLATE), text.replace("Tiny Duel", quoted))
    return folder
