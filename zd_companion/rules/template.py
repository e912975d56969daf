"""Text with formulas in braces: `{actor} takes {plural(hits, 'hit')}`."""

import re
from functools import lru_cache
from typing import Any

from zd_companion.errors import RuleFault

_PIECE = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")


@lru_cache(maxsize=20_000)
def split_template(text: str) -> tuple[tuple[str, str], ...]:
    """Pairs of plain text and the formula that follows it, which is empty if none does."""
    pairs, position = [], 0
    for piece in _PIECE.finditer(text):
        plain, position = text[position : piece.start()], piece.end()
        if piece[0] in ("{{", "}}"):
            pairs.append((plain + piece[0][0], ""))
        elif piece[1] and piece[1].strip():
            pairs.append((plain, piece[1].strip()))
        else:
            raise RuleFault("Braces go in pairs around a formula. Write {{ or }} for a brace.")
    return (*pairs, (text[position:], ""))


def spoken(value: Any) -> str:
    """A value as it reads in a sentence."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case float():
            return f"{value:g}"
        case list():
            words = [spoken(item) for item in value]
            return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
        case dict():
            return spoken(value.get("name"))
    return str(value)
