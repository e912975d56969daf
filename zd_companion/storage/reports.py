"""A file for each fault, holding what is needed to mend it."""

import json
import traceback
from datetime import datetime
from pathlib import Path
from typing import Any

from zd_companion.disk import unused_path, write_text
from zd_companion.errors import Refusal, RuleFault
from zd_companion.storage.paths import home


def report_fault(
    error: BaseException, save: Path | None, snapshot: dict[str, Any], where: str = ""
) -> str:
    """Writes the report of a fault that play goes on from, and gives what to tell the player."""
    cause = "The app hit a fault."
    if isinstance(error, RuleFault):
        cause = f"A fault in the rules: {error}{where}"
        error.add_note(where.strip())
    return f"{cause} That step was rolled back. {write_report(error, save, snapshot)}"


def write_report(error: BaseException, save: Path | None, snapshot: dict[str, Any]) -> str:
    """Gives a sentence that says where it is."""
    sections = [f"Save: {save}", "".join(traceback.format_exception(error)), json.dumps(snapshot)]
    try:
        path = unused_path(home() / "reports", f"fault {datetime.now():%Y-%m-%d %H%M%S}", ".txt")
        write_text(path, "\n\n".join(sections).encode(errors="replace").decode() + "\n")
    except (Refusal, OSError):
        return f"No report could be written of {error!r}."
    return f"Report: {path}"
