"""The tables of a save's file. SQLite misses most flipped bits, so every row has a checksum."""

import json
import sqlite3
import zlib
from collections.abc import Sequence
from typing import Any

from zd_companion.storage.save import Change, Head, Save, SavedRules, Step, compact

TABLES = (
    "CREATE TABLE head (id INTEGER PRIMARY KEY, data, steps, rules, checksum)",
    "CREATE TABLE rules (number INTEGER PRIMARY KEY, format, digest, data, checksum)",
    """CREATE TABLE steps (number INTEGER PRIMARY KEY, parent, label, action, rules, log_start,
    log_end, lines, record, keyframe, snapshot, redo_to, backed_out, checksum)""",
)


def read_tables(db: sqlite3.Connection) -> Save:
    ((_, head, step_count, rules_count),) = _rows(db, "head")
    rules = [SavedRules(*row) for row in _rows(db, "rules")]
    steps = [Step(*row) for row in _rows(db, "steps")]
    if (len(steps), len(rules)) != (step_count, rules_count):
        raise sqlite3.DatabaseError("some of its steps are missing")
    save = Save(Head(**json.loads(head)), rules, steps)
    save.check()
    return save


def read_head(db: sqlite3.Connection) -> Head:
    ((_, head, _, _),) = _rows(db, "head")
    return Head(**json.loads(head))


def write_rows(db: sqlite3.Connection, save: Save, change: Change) -> None:
    """`save` is as it was before the change."""
    steps = max([len(save.steps), *(step.number for step in change.steps)])
    rules = max([len(save.rules), *(each.number for each in change.rules)])
    tables: dict[str, Sequence[Sequence[Any]]] = {
        "head": [(1, compact(change.head._asdict()), steps, rules)],
        "rules": change.rules,
        "steps": [(*step[:-1], int(step.backed_out)) for step in change.steps],
    }
    for table, rows in tables.items():
        for row in rows:
            marks = "?, " * len(row)
            db.execute(f"INSERT OR REPLACE INTO {table} VALUES ({marks}?)", [*row, _checksum(row)])


def _rows(db: sqlite3.Connection, table: str) -> list[Sequence[Any]]:
    rows: list[Sequence[Any]] = []
    for *row, checksum in db.execute(f"SELECT * FROM {table}"):
        if _checksum(row) != checksum:
            raise sqlite3.DatabaseError(f"row {len(rows) + 1} of its {table} has been altered")
        rows.append(row)
    return rows


def _checksum(row: Sequence[Any]) -> int:
    parts = [value if type(value) is bytes else str(value).encode() for value in row]
    return zlib.crc32(b"\0".join(parts))
