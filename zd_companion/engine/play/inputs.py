"""Everything that a player can do. An action in progress is a journal of these."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Start:
    action: str
    actor: str | None = None
    insist: bool = False


@dataclass(frozen=True)
class Answer:
    values: dict[str, Any] = field(default_factory=dict)
    by_hand: bool = False
    """Whether the player will type the dice and cards that follow."""
    insist: bool = False


@dataclass(frozen=True)
class Take:
    offer: int


@dataclass(frozen=True)
class Correct:
    """Sets attributes of an entity, or with no entity, the game's options and variables."""

    entity: str | None
    values: dict[str, Any]


@dataclass(frozen=True)
class Escape:
    pass


@dataclass(frozen=True)
class Revise:
    """Reopens the last form with what was answered, and the dice that were typed after it."""

    values: dict[str, Any] = field(default_factory=dict)
    typed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Retype:
    """Reopens the dice or cards that were typed last. The journal keeps it as a `Revise`."""


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class FreeRoll:
    """A roll outside any action: one of the ruleset's tests with its values, or plain notation."""

    what: str
    values: dict[str, int] = field(default_factory=dict)
    faces: str = ""
    counter_faces: str = ""


Aside = Correct | Note | FreeRoll
"""Inputs that stand apart from the action that they may interrupt."""
Input = Start | Answer | Take | Escape | Revise | Retype | Aside

_BY_NAME: dict[str, Any] = {kind.__name__.lower(): kind for kind in Input.__args__}


def input_to_data(entry: Input) -> list[Any]:
    return [type(entry).__name__.lower(), vars(entry)]


def input_from_data(data: list[Any]) -> Input:
    entry: Input = _BY_NAME[data[0]](**data[1])
    return entry
