"""The player's saves as a list: finding, renaming, copying, binning and restoring them."""

import shutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from zd_companion.disk import slug, unused_path
from zd_companion.errors import Refusal
from zd_companion.storage.backups import backups_of, keep_old_format
from zd_companion.storage.paths import home
from zd_companion.storage.places import known_saves, note_place, overlays_of
from zd_companion.storage.save import Change
from zd_companion.storage.savefile import SUFFIX, read_save, write_change, write_new
from zd_companion.text import printable


class SaveEntry(NamedTuple):
    path: Path
    name: str
    summary: str
    played: datetime
    problem: str = ""


def saves_folder() -> Path:
    return home() / "saves"


def bin_folder() -> Path:
    return home() / "bin"


def new_save_path(name: str) -> Path:
    return unused_path(saves_folder(), name, SUFFIX)


def find_save(name: str) -> Path:
    """A path as given, or failing that, the save of that name in the player's folder."""
    candidates = [Path(name), saves_folder() / f"{slug(name.removesuffix(SUFFIX))}{SUFFIX}"]
    return next((path for path in candidates if path.exists()), candidates[0])


def save_paths() -> list[Path]:
    """Most recently played first, wherever they are."""
    own = _saves_in(saves_folder())
    resolved = {path.resolve() for path in own}
    return sorted(
        own + [path for path in known_saves() if path not in resolved],
        key=_last_played,
        reverse=True,
    )


def list_saves() -> Iterator[SaveEntry]:
    """Each is read and checked only when it is reached, since the home screen wants just one."""
    return map(describe_save, save_paths())


def list_bin() -> Iterator[SaveEntry]:
    return map(describe_save, sorted(_saves_in(bin_folder()), key=_last_played, reverse=True))


def _saves_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob(f"*{SUFFIX}") if path.is_file()]


def _last_played(path: Path) -> datetime:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime)
    except (OSError, ValueError, OverflowError):
        return datetime.fromtimestamp(0)


def describe_save(path: Path) -> SaveEntry:
    try:
        head = read_save(path).head
    except Refusal as refusal:
        reason = str(refusal).removeprefix(f"{path}: ")
        return SaveEntry(path, printable(path.stem), "", _last_played(path), reason)
    return SaveEntry(path, printable(head.name), printable(head.summary), _last_played(path))


def rename_save(path: Path, name: str) -> None:
    """The file keeps its name, so that its backups and any script still find it."""
    save = read_save(path)
    note_place(path, overlays_of(path, save))
    keep_old_format(path, save)
    write_change(path, save, Change(save.next_head(name=printable(name))))


def copy_save(path: Path, name: str) -> Path:
    save, copy = read_save(path), new_save_path(name)
    save.head = save.next_head(name=printable(name))
    write_new(copy, save)
    note_place(copy, overlays_of(path, save))
    return copy


def move_save(path: Path, folder: Path) -> Path:
    """Into the bin or back out of it."""
    target = unused_path(folder, path.stem, SUFFIX)
    # Reading it deals with any journal that a crash left, which would not follow the file.
    with suppress(Refusal):
        read_save(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.move(path, target))
    except OSError as error:
        raise Refusal(f"{path}: Cannot be moved: {error.strerror}.") from error


def last_good_backup(path: Path) -> SaveEntry | None:
    entries = map(describe_save, backups_of(path))
    return next((entry for entry in entries if not entry.problem), None)


def recover_save(path: Path) -> Path:
    """A new save from the last good backup. The damaged file is left as it is."""
    if (backup := last_good_backup(path)) is None:
        raise Refusal(f"{path}: There is no good backup of this save.")
    return copy_save(backup.path, f"{backup.name} (recovered)")
