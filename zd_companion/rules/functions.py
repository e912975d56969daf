"""The functions that formulas can call which need nothing but their arguments."""

import math
from collections.abc import Callable
from typing import Any

from zd_companion import limits
from zd_companion.rules.schema.facts import TABLE_FUNCTIONS
from zd_companion.rules.template import spoken
from zd_companion.text import plural


def _range(start: int, stop: int | None = None) -> list[int]:
    """`range(3)` is 1, 2, 3 and `range(0, 2)` is 0, 1, 2: players count inclusively."""
    numbers = range(1, start + 1) if stop is None else range(start, stop + 1)
    if len(numbers) > limits.LIST_ITEMS:
        raise ValueError(f"a list is over the limit of {limits.LIST_ITEMS:,} items")
    return list(numbers)


def _extreme(pick: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *values: pick(values[0] if len(values) == 1 else values, default=0)


def _join(items: list[Any], separator: str = " ") -> str:
    words = [word for word in map(spoken, items) if word]
    if sum(len(word) + len(separator) for word in words) > limits.TEXT_CHARACTERS:
        raise ValueError(f"a text is over the limit of {limits.TEXT_CHARACTERS:,} characters")
    return separator.join(words)


def _sum(items: list[float]) -> float:
    total = sum(items)
    if abs(total) > limits.NUMBER:
        raise ValueError(f"a number is over the limit of {limits.NUMBER:,}")
    return total


def _unique(items: list[Any]) -> list[Any]:
    """Lists and records cannot be hashed, so their text stands for them."""
    return list({repr(x) if isinstance(x, list | dict) else x: x for x in items}.values())


def _added(*parts: Any) -> Any:
    """Numbers or lists. A part whose `when` failed is nothing."""
    given = [part for part in parts if part is not None]
    if any(isinstance(part, list) for part in given):
        return [item for part in given for item in part][: limits.LIST_ITEMS]
    return _sum(given)


def _labelled(*parts: Any) -> list[dict[str, Any]]:
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return [{"name": label, "value": value or 0} for label, value in pairs]


FUNCTIONS: dict[str, Callable[..., Any]] = {
    # These three are what `sum`, `labelled` and `text` become when they are written as keys.
    "_sum": _added,
    "_labelled": _labelled,
    "_text": lambda *parts: _join([*parts], ""),
    "abs": abs,
    "all": all,
    "any": any,
    "ceil": math.ceil,
    "clamp": lambda value, lowest, highest: max(lowest, min(value, highest)),
    "count": lambda items: len(items or []),
    "first": lambda items: items[0] if items else None,
    "floor": math.floor,
    "join": _join,
    "last": lambda items: items[-1] if items else None,
    "lower": lambda value: spoken(value).lower(),
    "max": _extreme(max),
    "min": _extreme(min),
    "plural": plural,
    "range": _range,
    "signed": lambda number: f"{number:+g}",
    "sum": _sum,
    "text": spoken,
    "unique": _unique,
    "upper": lambda value: spoken(value).upper(),
}

WORLD_FUNCTIONS = {
    "base": (2, 2),
    "every": (1, 2),
    "fits": (2, 2),
    "named": (1, 1),
    "price": (2, 2),
    "sort": (1, 2),
    "worked": (2, 2),
    "is_app": (1, 1),
    "expected": (2, 2),
    "chance_of": (3, 3),
    **TABLE_FUNCTIONS,
}
"""Those that read the game, and so are the engine's, with their fewest and most arguments."""
