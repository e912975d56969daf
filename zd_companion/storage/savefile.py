"""A save's one SQLite file. It is read whole and checked, and then each change is written through.

No connection stays open, so a file that is replaced under a running game is noticed, not ruined.
"""

import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePath

from zd_companion.errors import Refusal
from zd_companion.storage import format_1, tables
from zd_companion.storage.damage import DamagedSave, check_version, error_code, reading
from zd_companion.storage.save import SAVE_FORMAT, Change, Save

SUFFIX = ".zd"
APPLICATION_ID = 0x5A44_434F
SQLITE_MARK = b"SQLite format 3\0"
LOCK_SECONDS = 2.0
DURABLE = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON"
"""A commit deletes the journal. Without EXTRA, a power cut just after can bring it back, and undo
the step. Without fullfsync, macOS leaves what was synced in the drive's cache."""

_FORMATS = {1: (format_1.TABLES, format_1.read_tables), 2: (tables.TABLES, tables.read_tables)}


class ChangedElsewhere(Refusal):
    """The file is no longer as this copy of the app left it."""


class Unwritable(Refusal):
    pass


def read_save(path: Path) -> Save:
    if not path.is_file():
        raise Refusal(f"{path}: There is no save here.")
    with reading(path):
        _settle_journal(path)
        return _read(path, "mode=ro")


def read_deeds(path: Path) -> str | None:
    """It reads only the head. None for a save of format 1, which has none."""
    with reading(path), _connected(path, "mode=ro") as db:
        return tables.read_head(db).deeds if _format_of(db, path) == SAVE_FORMAT else None


def write_new(path: Path, save: Save) -> None:
    """The file appears whole or not at all, and never replaces another."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        if path.exists():
            raise Refusal(f"{path}: There is already a file here. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        with _connected(draft, "mode=rwc") as db:
            # A step is a fraction of the usual page, so small pages make each write smaller.
            db.executescript(
                f"PRAGMA page_size = 1024; PRAGMA journal_mode = OFF; {DURABLE}; BEGIN"
            )
            _fill(db, save)
            db.execute("COMMIT")
        journal_of(path).unlink(missing_ok=True)
        draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        with suppress(OSError):
            draft.unlink()
        raise _unwritable(path, error) from error


def write_change(path: Path, save: Save, change: Change) -> None:
    """Writes it all or nothing. A file of an older format is migrated in the same transaction."""
    try:
        _settle_journal(path)
        with _connected(path, "mode=rw") as db:
            db.executescript(f"{DURABLE}; BEGIN IMMEDIATE")
            if _stamp(db, path) != save.head.stamp:
                raise ChangedElsewhere(f"{path}: Something else has changed this file.")
            if save.format < SAVE_FORMAT:
                _migrate(db, save)
            tables.write_rows(db, save, change)
            db.execute("COMMIT")
            if save.format < SAVE_FORMAT:
                with suppress(sqlite3.Error):
                    db.execute("VACUUM")
    except (OSError, sqlite3.Error) as error:
        if error_code(error) == sqlite3.SQLITE_BUSY:
            raise Refusal(f"{path}: That step was not made: {error}. Try again.") from error
        raise _unwritable(path, error) from error
    save.format = SAVE_FORMAT


def journal_of(path: Path) -> Path:
    return Path(f"{path.resolve()}-journal")


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host, so that of a Windows share is written as part of the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri())


@contextmanager
def _connected(path: Path, options: str) -> Iterator[sqlite3.Connection]:
    uri = f"{sqlite_uri(path.resolve())}?{options}"
    with closing(sqlite3.connect(uri, LOCK_SECONDS, isolation_level=None, uri=True)) as db:
        yield db


def _read(path: Path, options: str) -> Save:
    with _connected(path, options) as db:
        db.executescript("PRAGMA cache_size = 64; BEGIN")
        version = _format_of(db, path)
        if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("its pages are out of order")
        return _FORMATS[version][1](db)


def _format_of(db: sqlite3.Connection, path: Path) -> int:
    """No table is touched until all are as we made them: a view or a trigger could run for ever."""
    (application,) = db.execute("PRAGMA application_id").fetchone()
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if application != APPLICATION_ID:
        raise DamagedSave(f"{path}: This is not a ZD Companion save.")
    check_version(path, version)
    found = [str(sql).split() for (sql,) in db.execute("SELECT sql FROM sqlite_master")]
    if version not in _FORMATS or sorted(found) != sorted(map(str.split, _FORMATS[version][0])):
        raise sqlite3.DatabaseError("its tables are not a save's")
    return int(version)


def _stamp(db: sqlite3.Connection, path: Path) -> str:
    with reading(path):
        if (version := _format_of(db, path)) == SAVE_FORMAT:
            return tables.read_head(db).stamp
        return _FORMATS[version][1](db).head.stamp


def _fill(db: sqlite3.Connection, save: Save) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute(f"PRAGMA user_version = {SAVE_FORMAT}")
    for table in tables.TABLES:
        db.execute(table)
    tables.write_rows(db, save, Change(save.head, save.steps, save.rules))


def _migrate(db: sqlite3.Connection, save: Save) -> None:
    # Otherwise the paths that format 1 held would linger in the free pages.
    db.execute("PRAGMA secure_delete = ON")
    for (table,) in db.execute("SELECT name FROM sqlite_master").fetchall():
        db.execute(f"DROP TABLE {table}")
    _fill(db, save)


def _settle_journal(path: Path) -> None:
    """Deals with a journal that a crash left, which SQLite would roll into any file of that name.

    A file that is sound needs none. Any other gets it only if that makes a copy sound.
    """
    if not (journal_of(path).exists() and _awaits_rollback(path)):
        return
    with suppress(DamagedSave), reading(path):
        _read(path, "immutable=1")
        journal_of(path).unlink(missing_ok=True)
        return
    import tempfile

    with tempfile.TemporaryDirectory() as folder:
        shutil.copyfile(path, copy := Path(folder, path.name))
        shutil.copyfile(journal_of(path), journal_of(copy))
        try:
            _read(copy, "mode=rw")
        except DamagedSave:
            raise sqlite3.DatabaseError("its journal does not mend it") from None
    _read(path, "mode=rw")


def _awaits_rollback(path: Path) -> bool:
    """False while the journal's writer is alive."""
    try:
        with _connected(path, "mode=ro") as db:
            db.execute("PRAGMA user_version")
    except sqlite3.Error as error:
        return error_code(error) == sqlite3.SQLITE_READONLY_ROLLBACK
    return False


def _unwritable(path: Path, error: Exception) -> Unwritable:
    return Unwritable(f"{path}: Cannot be written: {getattr(error, 'strerror', None) or error}.")
