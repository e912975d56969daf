"""The player's saves as a list: finding, renaming, copying, binning and restoring them."""

import sqlite3
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.storage.backups import backups_of
from zd_companion.storage.paths import home, slug, unused_path
from zd_companion.storage.savefile import SUFFIX, SaveFile, reading, unpack
from zd_companion.storage.session import Session
from zd_companion.text import printable


@dataclass(frozen=True)
class SaveEntry:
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


def open_save(name: str) -> Session:
    path = find_save(name)
    if path.suffix.lower() != ".json":
        return Session.open(path)
    from zd_companion.storage.exports.json_save import open_json

    return open_json(path)


def list_saves(folder: Path | None = None) -> list[SaveEntry]:
    """Most recently played first. One that cannot be opened is listed with the reason."""
    paths = [path for path in (folder or saves_folder()).glob(f"*{SUFFIX}") if path.is_file()]
    return sorted(map(describe_save, paths), key=lambda entry: entry.played, reverse=True)


def describe_save(path: Path) -> SaveEntry:
    played = datetime.fromtimestamp(path.stat().st_mtime)
    try:
        with closing(SaveFile.open(path)) as file, reading(path):
            meta = file.meta()
            step = file.step(meta["cursor"])
            unpack(step.snapshot), file.rules(step.rules)
            return SaveEntry(path, printable(meta["name"]), printable(meta["summary"]), played)
    except Refusal as refusal:
        reason = str(refusal).removeprefix(f"{path}: ")
        return SaveEntry(path, printable(path.stem), "", played, reason)


def rename_save(path: Path, name: str) -> None:
    """The file keeps its name, so that its backups and any script still find it."""
    try:
        with closing(SaveFile.open(path)) as file:
            file.set_meta(name=printable(name))
    except sqlite3.Error as error:
        raise Refusal(f"{path}: Cannot be renamed: {error}.") from error


def copy_save(path: Path, name: str) -> Path:
    copy = new_save_path(name)
    with closing(SaveFile.open(path)) as file:
        file.copy_to(copy)
    rename_save(copy, name)
    return copy


def move_save(path: Path, folder: Path) -> Path:
    """Into the bin or back out of it."""
    target = unused_path(folder, path.stem, SUFFIX)
    # Opening it rolls back any journal that a crash left, which would not follow the file.
    with suppress(Refusal):
        SaveFile.open(path).close()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return path.rename(target)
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
