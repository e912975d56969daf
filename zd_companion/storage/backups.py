"""Rotating copies of each save: one at each end of a mission, and one when it is closed."""

import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.storage.paths import home, slug
from zd_companion.storage.savefile import SUFFIX, SaveFile

KEPT = {"mission": 30, "closed": 3}
"""Counted apart, so that opening and closing a save often cannot push out its missions."""


def backup_folder(save: Path) -> Path:
    where = blake2b(bytes(save.resolve()), digest_size=4).hexdigest()
    return home() / "backups" / f"{slug(save.stem)}-{where}"


def backups_of(save: Path) -> list[Path]:
    """Newest first."""
    return sorted(backup_folder(save).glob(f"[0-9]*{SUFFIX}"), reverse=True)


def back_up(file: SaveFile, occasion: str) -> None:
    """A backup that cannot be written is no reason to stop the game."""
    with suppress(Refusal, OSError):
        if file.is_sound():
            file.copy_to(backup_folder(file.path) / f"{time.time_ns()}-{occasion}{SUFFIX}")
            alike = [path for path in backups_of(file.path) if path.stem.endswith(occasion)]
            for old in alike[KEPT[occasion] :]:
                old.unlink()
