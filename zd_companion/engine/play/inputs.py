"""Everything that a player can do. An action in progress is a journal of these."""

from dataclasses import dataclass, field
from typing import Any

Reason = list[str]
"""Of an input that the app gave: why, and then what else it weighed."""


@dataclass(frozen=True)
class Start:
    action: str
    actor: str | None = None
    insist: bool = False
    reason: Reason | None = None


@dataclass(frozen=True)
class Answer:
    values: dict[str, Any] = field(default_factory=dict)
    by_hand: bool = False
    """Whether the player will type the dice and cards that follow."""
    insist: bool = False
    reason: Reason | None = None


@dataclass(frozen=True)
class Take:
    offer: int
    reason: Reason | None = None
    side: str | None = None
    """Of the seat that took it, if that seat has one side."""


@dataclass(frozen=True)
class Think:
    """Has the app choose an action for a side. The `Start` that it chooses comes next."""

    side: str
    barred: list[list[str | None]] = field(default_factory=list)
    """Each is an action and its actor, which have been tried and came to nothing."""


@dataclass(frozen=True)
class Tell:
    """A fact about the table that the app's side asked for."""

    key: str
    answer: Any


@dataclass(frozen=True)
class Overrule:
    """Puts the next question to the player, though it is the app's to answer."""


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
Input = Start | Answer | Take | Escape | Revise | Retype | Think | Tell | Overrule | Aside

_BY_NAME: dict[str, Any] = {kind.__name__.lower(): kind for kind in Input.__args__}


def input_to_data(entry: Input) -> list[Any]:
    return [
        type(entry).__name__.lower(),
        {k: v for k, v in vars(entry).items() if v is not None or k not in ("reason", "side")},
    ]


def is_the_apps(entry: Input) -> bool:
    return getattr(entry, "reason", None) is not None


def input_from_data(data: list[Any]) -> Input:
    entry: Input = _BY_NAME[data[0]](**data[1])
    return entry
