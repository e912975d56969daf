"""One operation in one SQLite file: a snapshot for each input, a log, and a cursor for undo."""

import json
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self

from zd_companion import limits
from zd_companion.engine.questions import LogLine
from zd_companion.errors import Refusal
from zd_companion.rules.problems import Document
from zd_companion.rules.ruleset import Ruleset

SAVE_FORMAT = 1
SUFFIX = ".zd"
APPLICATION_ID = 0x5A44_434F
LOCK_SECONDS = 2.0

# A snapshot is about half of the usual page, so small pages keep the file a third smaller.
_SCHEMA = f"""
PRAGMA page_size = 1024;
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {SAVE_FORMAT};
CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID;
CREATE TABLE rules (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE steps (
    number INTEGER PRIMARY KEY, label TEXT, action INTEGER, rules INTEGER,
    log_start INTEGER, log_end INTEGER, redo_to INTEGER, snapshot BLOB NOT NULL
);
CREATE TABLE log (
    position INTEGER, step INTEGER, text TEXT, tone TEXT, detail TEXT,
    PRIMARY KEY (position, step)
) WITHOUT ROWID;
"""


class DamagedSave(Refusal):
    pass


class Step(NamedTuple):
    number: int
    label: str
    action: int
    """The number of the step that began its action."""
    rules: int
    log_start: int
    """Where its action's lines begin. Taking an offer rewrites the lines from there on."""
    log_end: int
    redo_to: int | None
    snapshot: bytes


def pack(data: Any) -> bytes:
    return zlib.compress(json.dumps(data, separators=(",", ":")).encode())


def unpack(blob: bytes) -> Any:
    return json.loads(zlib.decompressobj().decompress(blob, limits.UNZIPPED_BYTES))


class SaveFile:
    """It uses a rollback journal, so a copy of the one file is a whole save."""

    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self.db, self.path = connection, path

    @classmethod
    def blank(cls, path: Path) -> Self:
        """A new save, held in memory until it is copied to its path."""
        save = cls(sqlite3.connect(":memory:", isolation_level=None), path)
        save.db.executescript(_SCHEMA)
        return save

    @classmethod
    def open(cls, path: Path) -> Self:
        if not path.is_file():
            raise Refusal(f"{path}: There is no save here.")
        with reading(path):
            uri = f"{path.resolve().as_uri()}?mode=rw"
            connection = sqlite3.connect(uri, timeout=LOCK_SECONDS, isolation_level=None, uri=True)
        save = cls(connection, path)
        try:
            save._check_format()
        except Refusal:
            save.close()
            raise
        return save

    def _check_format(self) -> None:
        with reading(self.path):
            # Play reads only the latest pages, so a large cache would just grow with the game.
            self.db.execute("PRAGMA cache_size = 128")
            (application,) = self.db.execute("PRAGMA application_id").fetchone()
            (version,) = self.db.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID:
            raise DamagedSave(f"{self.path}: This is not a ZD Companion save.")
        check_version(self.path, version)

    def close(self) -> None:
        self.db.close()

    def in_memory(self) -> Self:
        copy = type(self)(sqlite3.connect(":memory:", isolation_level=None), self.path)
        self.db.backup(copy.db)
        return copy

    def copy_to(self, path: Path) -> None:
        """The copy appears whole or not at all, and never replaces a file."""
        draft = path.with_name(f".{path.name}.new")
        try:
            if path.exists():
                raise Refusal(f"{path}: There is already a file here. Choose another name.")
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            with closing(sqlite3.connect(draft)) as target:
                self.db.backup(target)
            draft.replace(path)
        except (OSError, sqlite3.Error) as error:
            with suppress(OSError):
                draft.unlink()
            cause = getattr(error, "strerror", None) or error
            raise Refusal(f"{path}: Cannot be written: {cause}.") from error

    def is_sound(self) -> bool:
        with suppress(sqlite3.Error):
            return bool(self.db.execute("PRAGMA quick_check").fetchone() == ("ok",))
        return False

    @contextmanager
    def transaction(self, kind: str = "IMMEDIATE") -> Iterator[None]:
        self.db.execute(f"BEGIN {kind}")
        try:
            yield
            self.db.execute("COMMIT")
        finally:
            if self.db.in_transaction:
                self.db.execute("ROLLBACK")

    def meta(self) -> dict[str, Any]:
        return dict(self.db.execute("SELECT key, value FROM meta"))

    def set_meta(self, **values: str | int) -> None:
        self.db.executemany("INSERT OR REPLACE INTO meta VALUES (?, ?)", values.items())

    def add_rules(self, rules: Ruleset) -> int:
        added = self.db.execute("INSERT INTO rules (data) VALUES (?)", [pack(rules.written())])
        self.set_meta(**{f"digest/{added.lastrowid}": rules.digest})
        return added.lastrowid or 0

    def rules(self, rules_id: int) -> Document:
        (blob,) = self.db.execute("SELECT data FROM rules WHERE id = ?", [rules_id]).fetchone()
        return Document(unpack(blob), digest=str(self.meta().get(f"digest/{rules_id}", "")))

    def step(self, number: int) -> Step:
        return Step(*self.db.execute("SELECT * FROM steps WHERE number = ?", [number]).fetchone())

    def add_step(self, step: Step, lines: Sequence[LogLine]) -> None:
        """`lines` are the last lines of the log, up to `step.log_end`."""
        self.db.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", step)
        numbered = enumerate(lines, step.log_end - len(lines))
        rows = [
            (position, step.number, line.text, line.tone, line.detail)
            for position, line in numbered
        ]
        self.db.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?)", rows)

    def drop_after(self, step: Step) -> None:
        if self.db.execute("DELETE FROM steps WHERE number > ?", [step.number]).rowcount:
            query = "DELETE FROM log WHERE position >= ? AND step > ?"
            self.db.execute(query, [step.log_start, step.number])
            self.set_redo(step.number, None)

    def set_redo(self, number: int, redo_to: int | None) -> None:
        self.db.execute("UPDATE steps SET redo_to = ? WHERE number = ?", [redo_to, number])

    def log(self, step: Step, last: int | None = None) -> list[LogLine]:
        return [line for _, line in self.log_by_action(step, last)]

    def log_by_action(self, step: Step, last: int | None = None) -> list[tuple[int, LogLine]]:
        """The log as it stood at a step: for each position, the latest line written there."""
        query = """SELECT action, text, tone, detail, max(step) FROM log JOIN steps ON number = step
            WHERE position >= ? AND position < ? AND +step <= ?
            GROUP BY position ORDER BY position"""
        start = 0 if last is None else step.log_end - last
        rows = self.db.execute(query, [start, step.log_end, step.number])
        return [(row[0], LogLine(*map(str, row[1:4]))) for row in rows]


def check_version(path: Path, version: object) -> None:
    if isinstance(version, int) and version > SAVE_FORMAT:
        raise Refusal(
            f"{path}: This save is from a newer version of ZD Companion (save format {version};"
            f" this one reads {SAVE_FORMAT}). Update the app to open it."
        )


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever a damaged file makes go wrong into one clear refusal."""
    try:
        yield
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN):
            raise Refusal(f"{path}: Cannot be opened just now: {error}.") from error
        raise DamagedSave(f"{path}: This save is damaged: {error}.") from error
    except (sqlite3.Error, zlib.error) as error:
        raise DamagedSave(f"{path}: This save is damaged: {error}.") from error
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise DamagedSave(f"{path}: This save is damaged: part of it cannot be read.") from error
