"""Saves of format 1, whose steps were one line of play, with no checksums and no records."""

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PureWindowsPath
from typing import Any

from zd_companion import limits
from zd_companion.engine.model.entities import named_first
from zd_companion.engine.questions.question import LogLine
from zd_companion.storage.save import Head, Save, SavedRules, Step, compact, unzipped

TABLES = (
    "CREATE TABLE meta (key TEXT PRIMARY KEY, value) WITHOUT ROWID",
    "CREATE TABLE rules (id INTEGER PRIMARY KEY, data BLOB NOT NULL)",
    """CREATE TABLE steps ( number INTEGER PRIMARY KEY, label TEXT, action INTEGER, rules INTEGER,
    log_start INTEGER, log_end INTEGER, redo_to INTEGER, snapshot BLOB NOT NULL )""",
    """CREATE TABLE log ( position INTEGER, step INTEGER, text TEXT, tone TEXT, detail TEXT,
    PRIMARY KEY (position, step) ) WITHOUT ROWID""",
)
MOST_COMPRESSION = 100
"""Real snapshots shrink about tenfold. Far more is a file made to keep the app busy."""

Rows = Iterable[Sequence[Any]]


def read_tables(db: sqlite3.Connection) -> Save:
    meta, rules, steps, log = (
        db.execute(f"SELECT * FROM {table}").fetchall()
        for table in ("meta", "rules", "steps", "log")
    )
    save = from_rows(dict(meta), rules, steps, log)
    save.format = 1
    return save


def from_rows(meta: Mapping[str, Any], rules: Rows, steps: Rows, log: Rows) -> Save:
    """An exported game has these rows in every format, with later columns at their ends."""
    paths = json.loads(meta["overlays"])
    # A Windows path reads both kinds of slash, and the save may come from either system.
    names = [PureWindowsPath(path).name for path in paths]
    revision = int(meta["revision"])
    head = Head(meta["name"], meta["game"], names, meta["summary"], meta["cursor"], revision)
    head = head._replace(deeds=str(meta.get("deeds", "")))
    save = Save(head, overlay_paths=paths)
    for number, data in rules:
        written_format, digest = meta.get(f"format/{number}", 1), meta.get(f"digest/{number}", "")
        save.rules.append(SavedRules(number, int(written_format), str(digest), data))
    lines = defaultdict(list)
    for _, number, *line in sorted(map(tuple, log)):
        lines[number].append([*LogLine(*line)])
    for number, label, action, rules_id, start, end, redo_to, snapshot, *later in steps:
        parent, record, backed_out = later or (number - 1, "", False)
        said = compact(lines[number])
        step = Step(
            number, parent, str(label), action, rules_id, start, end, said, str(record), 0, snapshot
        )
        save.steps.append(step._replace(redo_to=redo_to, backed_out=bool(backed_out)))
    save.check()
    stamp = _check_blobs([each.data for each in save.rules] + [s.snapshot for s in save.steps])
    save.head = head._replace(stamp=f"{revision}/{head.name}/{stamp}")
    return save


def _check_blobs(blobs: list[bytes]) -> int:
    """Unzips each, since zlib's own checksum is the only one, and gives a checksum of them all."""
    room, checksum = limits.UNZIPPED_BYTES + MOST_COMPRESSION * sum(map(len, blobs)), 0
    for blob in blobs:
        room, checksum = room - len(unzipped(blob)), zlib.crc32(blob, checksum)
        if room < 0:
            raise zlib.error("it unzips to far more than a game could")
    return checksum


def upgrade_state(state: dict[str, Any]) -> None:
    """A reminder was only its text."""
    names = {entity["id"]: entity["name"] for entity in state["entities"]}
    state["reminders"] = [[text, named_first(text, names)] for text in state["reminders"]]
    for checkpoint in state["checkpoints"].values():
        upgrade_state(checkpoint)
