"""Everything that a front end can send to the table."""

from typing import Any, Literal, NamedTuple

from zd_companion.errors import Refusal


class Do(NamedTuple):
    """One of the frame's commands."""

    command: str
    insist: bool = False


class Press(NamedTuple):
    """A character, for the open form."""

    character: str


class Edit(NamedTuple):
    """A change to the open form's draft or cursor, named as `FormEditor` names it."""

    what: Literal[
        "touch", "adjust", "pick", "move", "type_text", "set_text", "erase", "clear", "nudge"
    ]
    arguments: tuple[Any, ...] = ()


class Select(NamedTuple):
    by: Literal["id", "number", "rival", "row", "roster"]
    """The last two go on from the unit that is selected."""
    which: str | int


class Point(NamedTuple):
    """A spot on the map: the place that is being asked for, or else a figure to select."""

    x: float
    y: float


class SetLevel(NamedTuple):
    unit: str
    state: str
    level: int


class SetValues(NamedTuple):
    """Corrects a unit, or with none, the game's options and variables."""

    unit: str | None
    values: dict[str, Any]


class Say(NamedTuple):
    """An input in the notation of the line mode."""

    line: str


class Amend(NamedTuple):
    """With no `line` for its new answer, it opens the question as a form."""

    answer: int
    line: str | None = None


class GoToBranch(NamedTuple):
    branch: int


Request = Do | Press | Edit | Select | Point | SetLevel | SetValues | Say | Amend | GoToBranch


class Stale(Refusal):
    """The game has changed since the frame that the sender saw."""


class Unused(Refusal):
    """The form has no use for a character, and nothing has changed."""
