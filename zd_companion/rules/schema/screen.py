"""What the table screen shows."""

from typing import Any, Literal

from pydantic import Field

from zd_companion.rules.schema.base import (
    AttributeId,
    Binding,
    Formula,
    Model,
    OneOrMore,
    StateId,
    Text,
    Tone,
    with_loop_spelt_out,
)


class Repeated(Model):
    when: Formula | None = None
    each: Binding | None = None
    source: Formula | None = Field(None, alias="in")

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        return with_loop_spelt_out(written)


class Line(Repeated):
    SHORT_FORM = "text"

    text: Text
    tone: Tone = "plain"


class Briefing(Model):
    """What a player is told before a mission. A mission's lines follow the game's own."""

    won: Text = Text()
    lost: Text = Text()
    special: list[Line] = []
    fetch: list[Line] = []
    """The miniatures, markers and dice to have at hand, besides the teams."""


class Clock(Model):
    left: Formula
    of: Formula
    text: Text
    when: Formula | None = None


class Screen(Model):
    title: Text = Text()
    goal: Text = Text()
    clock: Clock | None = None
    facts: list[Line] = []
    keys: OneOrMore[str] = []
    """The keys that come first on the key bar."""
    digits: Formula | None = None
    focus: Formula | None = None


class Grid(Model):
    size: int = Field(ge=2, le=24)
    units: Formula
    across: Formula
    down: Formula
    mark: Text = Text("{unit.number}")
    centre: str = ""


class Panel(Repeated):
    title: Text
    place: Literal["left", "right"] = "left"
    units: Formula | None = None
    columns: OneOrMore[AttributeId] = []
    pips: OneOrMore[StateId] = []
    notes: list[Line] = []
    faded: Formula | None = None
    card: Formula | None = None
    lines: list[Line] = []
    reminders: bool = False
    grid: Grid | None = None
