"""What a check reports."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from zd_companion.errors import suggestion
from zd_companion.rules.problems import Trail

OTHER_WORDS = {"len": "count", "length": "count", "sorted": "sort", "str": "text"}
"""What other languages call things, which no likeness of spelling would find."""


class Weight(Enum):
    ERROR = auto()
    STRICT = auto()
    """An error, but only a warning in format 1, which let it pass."""
    ADVICE = auto()
    """A warning, about something that format 1 had no better way to say."""
    OLD_HABIT = auto()
    """A warning for format 1 alone."""


class Finding(NamedTuple):
    trail: Trail
    message: str
    weight: Weight = Weight.ERROR


def not_among(name: str, known: Iterable[str], where: str) -> str:
    known = [*known]
    usual = OTHER_WORDS.get(name)
    hint = f" Did you mean '{usual}'?" if usual in known else suggestion(name, known)
    return f"There is no '{name}' {where}.{hint}"
