"""A whole save as JSON, with its rules and its history, and back."""

import base64
import json
from contextlib import closing
from pathlib import Path

from zd_companion import limits
from zd_companion.engine.summary import game_data
from zd_companion.errors import Refusal
from zd_companion.rules.files import decode, read_bytes
from zd_companion.storage.savefile import (
    SAVE_FORMAT,
    SaveFile,
    check_version,
    pack,
    reading,
    unpack,
)
from zd_companion.storage.saves import new_save_path
from zd_companion.storage.session import Session

MARK = "zd-companion save"


def save_as_json(session: Session) -> str:
    """Snapshots stay packed, or a long game would run to hundreds of megabytes."""
    file = session.file
    with reading(file.path), file.transaction("DEFERRED"):
        steps = file.db.execute("SELECT * FROM steps").fetchall()
        data = {
            "this": MARK,
            "format": SAVE_FORMAT,
            "now": game_data(session.moment),
            "meta": file.meta(),
            "rules": {key: unpack(blob) for key, blob in file.db.execute("SELECT * FROM rules")},
            "steps": [[*step[:-1], base64.b64encode(step[-1]).decode()] for step in steps],
            "log": file.db.execute("SELECT * FROM log").fetchall(),
        }
    return json.dumps(data) + "\n"


def open_json(path: Path) -> Session:
    """Opens an exported game as a new save in the player's folder."""
    try:
        data = json.loads(decode(read_bytes(path, limits.EXPORTED_SAVE_BYTES)))
    except json.JSONDecodeError as error:
        raise Refusal(f"{path}:{error.lineno}: This is not valid JSON: {error.msg}.") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path}: Its nesting or numbers are over the limit.") from error
    if not isinstance(data, dict) or data.get("this") != MARK:
        raise Refusal(f"{path}: This is not a game exported by ZD Companion.")
    check_version(path, data.get("format"))
    with closing(SaveFile.blank(path)) as file, reading(path):
        file.set_meta(**data["meta"])
        rules = [(int(key), pack(written)) for key, written in data["rules"].items()]
        steps = [[*step[:-1], base64.b64decode(step[-1])] for step in data["steps"]]
        file.db.executemany("INSERT INTO rules VALUES (?, ?)", rules)
        file.db.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", steps)
        file.db.executemany("INSERT INTO log VALUES (?, ?, ?, ?, ?)", data["log"])
        session = Session(file)
        session.save_as(new_save_path(session.name))
    return session
