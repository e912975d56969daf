"""Rotating copies of each save: one at each end of a mission, and one when it is closed."""

import shutil
import time
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from zd_companion.disk import slug
from zd_companion.errors import Refusal
from zd_companion.storage.paths import home
from zd_companion.storage.save import SAVE_FORMAT, Save
from zd_companion.storage.savefile import SUFFIX, write_new

KEPT = {"mission": 30, "closed": 3}
"""Counted apart, so that opening and closing a save often cannot push out its missions."""


def backup_folder(save: Path) -> Path:
    where = blake2b(bytes(save.resolve()), digest_size=4).hexdigest()
    return home() / "backups" / f"{slug(save.stem)}-{where}"


def backups_of(save: Path) -> list[Path]:
    """Newest first."""
    return sorted(backup_folder(save).glob(f"[0-9]*{SUFFIX}"), reverse=True)


def back_up(path: Path, save: Save, occasion: str) -> None:
    """A backup that cannot be written is no reason to stop the game."""
    with suppress(Refusal, OSError):
        write_new(backup_folder(path) / f"{time.time_ns()}-{occasion}{SUFFIX}", save)
        alike = [each for each in backups_of(path) if each.stem.endswith(occasion)]
        for old in alike[KEPT[occasion] :]:
            old.unlink()


def keep_old_format(path: Path, save: Save) -> None:
    """Copies a file that is about to be migrated, for anyone who goes back to an older app."""
    if save.format < SAVE_FORMAT:
        with suppress(OSError):
            backup_folder(path).mkdir(parents=True, exist_ok=True)
            name = f"{time.time_ns()}-format-{save.format}{SUFFIX}"
            shutil.copyfile(path, backup_folder(path) / name)
