"""Where on this machine each save is, and its overlays. A save itself holds no paths."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from zd_companion.disk import write_text
from zd_companion.errors import Refusal
from zd_companion.storage.paths import home
from zd_companion.storage.save import Save

PLACES_FORMAT = 1


def known_saves() -> dict[Path, list[Path]]:
    """Each with its overlays. It only saves looking, so a file that cannot be read is empty."""
    try:
        saves = json.loads(_file().read_bytes())["saves"]
        known = {Path(save): [*map(Path, overlays)] for save, overlays in saves.items()}
        return {save: overlays for save, overlays in known.items() if save.is_file()}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def note_place(save: Path, overlays: Sequence[Path]) -> None:
    known = known_saves()
    noted = known | {save.resolve(): [overlay.resolve() for overlay in overlays]}
    if noted != known:
        saves = {str(path): [*map(str, paths)] for path, paths in noted.items()}
        with suppress(Refusal):
            write_text(_file(), json.dumps({"format": PLACES_FORMAT, "saves": saves}, indent=2))


def overlays_of(path: Path, save: Save) -> list[Path]:
    """Each where it last was, or else by its name: beside the save, or in the data folder."""
    if not save.head.overlays:
        return []
    noted = known_saves().get(path.resolve()) or [*map(Path, save.overlay_paths)]
    found = []
    for position, written in enumerate(save.head.overlays):
        name = Path(written).name
        places = [each for each in noted[position:][:1] if each.name == name]
        places += [
            folder / name for folder in (path.parent, home() / "overlays", home() / "rulesets")
        ]
        found.append(next(filter(os.path.isfile, places), places[0]))
    return found


def selection_in(save: Path, step: int) -> str | None:
    """The unit that was selected when the save was closed, if nothing has been played since."""
    try:
        *place, unit_id = json.loads(_file("selection").read_bytes())["latest"]
    except (OSError, ValueError, LookupError, TypeError):
        return None
    return str(unit_id) if place == [str(save.resolve()), step] else None


def note_selection(save: Path, step: int, unit_id: str | None) -> None:
    with suppress(Refusal):
        latest = [str(save.resolve()), step, unit_id]
        write_text(_file("selection"), json.dumps({"format": PLACES_FORMAT, "latest": latest}))


def _file(name: str = "places") -> Path:
    return home() / f"{name}.json"
