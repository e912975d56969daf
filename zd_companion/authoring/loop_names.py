"""Which of a format 1 loop's names may be needed after the pass that gave them a value."""

import re
from typing import Any

from zd_companion.rules.format_1 import Written, binds, is_loop, names_bound_by

_BLOCKS = ("steps", "repeat", "then", "else")
_NOT_FORMULAS = ("name", "about", "page", "choose", "draw", "spawn", "each", "as", "run", "roll")


def names_to_keep(loop: Written, entry: Written) -> list[str]:
    """It goes by the words in the steps, and so keeps some that it need not."""
    body = loop.get("steps") or loop.get("repeat")
    return [
        name
        for name in names_bound_by(loop)
        if _reads_outside(entry, name, loop)
        or _reads(loop.get("while"), name)
        or (name != loop.get("each") and _may_read_an_old_value(body, name))
    ]


def _reads_outside(written: Any, name: str, loop: Written) -> bool:
    if written is loop:
        return False
    if isinstance(written, list):
        return any(_reads_outside(each, name, loop) for each in written)
    if not isinstance(written, dict):
        return _reads(written, name)
    if written.get("each") == name and "in" in written and not _holds(written, loop):
        return _reads(written["in"], name)
    return any(_reads_outside(each, name, loop) for each in _formulas_in(written))


def _may_read_an_old_value(steps: Any, name: str) -> bool:
    for step in steps if isinstance(steps, list) else [steps]:
        if not isinstance(step, dict):
            continue
        own = {key: value for key, value in step.items() if key not in _BLOCKS}
        if _reads(own, name):
            return True
        if is_loop(step) and step.get("each") == name:
            continue
        if name in binds(step) and "when" not in step:
            return False
        if any(_may_read_an_old_value(step.get(key), name) for key in _BLOCKS):
            return True
    return False


def _reads(written: Any, name: str) -> bool:
    if isinstance(written, dict):
        return _reads(_formulas_in(written), name)
    if isinstance(written, list):
        return any(_reads(each, name) for each in written)
    return bool(re.search(rf"(?<![.\w]){re.escape(name)}\b", written or ""))


def _formulas_in(written: Written) -> list[Any]:
    """Targets count, and so does every argument, whatever its name."""
    assigned = [written.get(key) for key in ("set", "change", "write", "with", "let")]
    mappings = [each for each in assigned if isinstance(each, dict)]
    targets = [*(target for each in assigned[:3] if isinstance(each, dict) for target in each)]
    values = [value for each in mappings for value in each.values()]
    return [*targets, *values, *(v for key, v in written.items() if key not in _NOT_FORMULAS)]


def _holds(written: Any, loop: Written) -> bool:
    inner = written.values() if isinstance(written, dict) else written
    return written is loop or (
        isinstance(written, dict | list) and any(_holds(x, loop) for x in inner)
    )
