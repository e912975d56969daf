"""From what was played to the rows of a save, and from its rules back to a ruleset."""

import json
from pathlib import Path

from zd_companion.engine.play.game import Moment
from zd_companion.engine.play.inputs import Input
from zd_companion.engine.questions.question import LogLine
from zd_companion.rules.problems import Document, Problems
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.game import RULES_FORMAT
from zd_companion.rules.upgraders import upgraded
from zd_companion.storage.damage import DamagedSave
from zd_companion.storage.save import Save, SavedRules, Step, compact, pack, unzipped
from zd_companion.table.records import Record, label_of_step, shared_length
from zd_companion.table.snapshots import snapshot

ADOPTED = LogLine("Adopted the installed rules.", "note")


def new_step(
    save: Save,
    number: int,
    parent: Step | None,
    before: Moment | None,
    entry: Input | None,
    after: Moment,
) -> Step:
    """With no `entry`, it is the step that takes up other rules."""
    if before and entry and before.begins_action(entry):
        before = None
    lines = after.lines if entry else [ADOPTED]
    record = Record.of(before, entry, after)
    if parent and not parent.record:
        record = record._replace(falls_kept=0, falls=after.falls)
    log_start = (parent.log_start if before else parent.log_end) if parent else 0
    return Step(
        number,
        parent.number if parent else 0,
        label_of_step(entry, after) if entry else "adopting the new rules",
        parent.action if parent and before else number,
        parent.rules if parent else 1,
        log_start,
        log_start + len(lines),
        compact(lines[shared_length(before.lines if before else (), lines) :]),
        record.to_text(),
        *save.packed_snapshot(snapshot(after), number, parent),
    )


def is_bare_form(step: Step) -> bool:
    """Whether it only led to another question, with no die or card."""
    record = Record.read(step)
    return bool(record and record.is_asking and not record.falls)


def saved_rules(save: Save, rules: Ruleset) -> SavedRules:
    return SavedRules(len(save.rules) + 1, RULES_FORMAT, rules.digest, pack(rules.written()))


def read_rules(saved: SavedRules, path: Path) -> Ruleset:
    try:
        document = Document(json.loads(unzipped(saved.data)), digest=saved.digest)
        return Ruleset(upgraded(document, saved.format))
    except Problems as problems:
        message = f"{path}: Its rules cannot be read: {problems.problems[0].message}"
        raise DamagedSave(message) from problems
