"""A whole save as JSON, with its rules and every branch, and back."""

import base64
import json
import zlib
from pathlib import Path
from typing import Any

from zd_companion import limits
from zd_companion.errors import Refusal
from zd_companion.rules.files import read_bytes
from zd_companion.storage.damage import check_version, reading
from zd_companion.storage.format_1 import from_rows
from zd_companion.storage.save import SAVE_FORMAT, Save, Step, pack, unzipped

MARK = "zd-companion save"


def save_as_json(save: Save, now: dict[str, Any]) -> str:
    """Snapshots stay packed, or a long game would run to hundreds of megabytes."""
    head = save.head._asdict() | {"overlays": json.dumps(save.head.overlays)}
    del head["stamp"]
    for rules in save.rules:
        head |= {f"digest/{rules.number}": rules.digest, f"format/{rules.number}": rules.format}
    log = [
        [position, step.number, *line]
        for step in save.steps
        if (lines := json.loads(step.lines))
        for position, line in enumerate(lines, step.log_end - len(lines))
    ]
    data = {
        "this": MARK,
        "format": SAVE_FORMAT,
        "now": now,
        "meta": head,
        "rules": {rules.number: json.loads(unzipped(rules.data)) for rules in save.rules},
        "steps": [_step_row(save, step) for step in save.steps],
        "log": sorted(log),
    }
    return json.dumps(data) + "\n"


def _step_row(save: Save, step: Step) -> list[Any]:
    snapshot = base64.b64encode(zlib.compress(save.snapshot_text(step))).decode()
    first = [step.number, step.label, step.action, step.rules, step.log_start, step.log_end]
    return [*first, step.redo_to, snapshot, step.parent, step.record, bool(step.backed_out)]


def read_json_save(path: Path) -> Save:
    try:
        data = json.loads(read_bytes(path, limits.EXPORTED_SAVE_BYTES))
    except json.JSONDecodeError as error:
        raise Refusal(f"{path}:{error.lineno}: This is not valid JSON: {error.msg}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{path}: This is not a game exported by ZD Companion.") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path}: Its nesting or numbers are over the limit.") from error
    if not isinstance(data, dict) or data.get("this") != MARK:
        raise Refusal(f"{path}: This is not a game exported by ZD Companion.")
    check_version(path, data.get("format"))
    with reading(path):
        rules = [(int(key), pack(written)) for key, written in data["rules"].items()]
        steps = [[*row[:7], base64.b64decode(row[7]), *row[8:]] for row in data["steps"]]
        return from_rows(data["meta"], rules, steps, data["log"])
