"""A file for each fault, holding what is needed to mend it."""

import json
import traceback
from datetime import datetime
from pathlib import Path
from typing import Any

from zd_companion.errors import Refusal, RuleFault
from zd_companion.storage.paths import home, unused_path, write_text


def report_fault(error: Exception, save: Path | None, snapshot: dict[str, Any]) -> str:
    """Writes the report, and returns what to tell the player."""
    path = unused_path(home() / "reports", f"fault {datetime.now():%Y-%m-%d %H%M%S}", ".txt")
    sections = [f"Save: {save}", "".join(traceback.format_exception(error)), json.dumps(snapshot)]
    cause = (
        f"A fault in the rules: {error}" if isinstance(error, RuleFault) else "The app hit a fault."
    )
    try:
        write_text(path, "\n\n".join(sections) + "\n")
    except Refusal:
        return f"{cause} That step was rolled back."
    return f"{cause} That step was rolled back. Report: {path}"
