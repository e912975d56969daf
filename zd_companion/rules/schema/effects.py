"""What a kind, state, upgrade, mission or standing rule can do to the rest of the game."""

from typing import Literal, Self

from pydantic import model_validator

from zd_companion.rules.schema.base import (
    AttributeId,
    Binding,
    EventId,
    Formula,
    Model,
    OneOrMore,
    TestId,
    Text,
)
from zd_companion.rules.schema.steps import FormField, Steps, WithSteps
from zd_companion.rules.vocabulary import REROLL_KEY

OPERATIONS = ("set", "add", "shift", "cap", "then_add", "floor")
"""In the order that they apply."""
TIMINGS = ("before", "instead", "after")


class Entry(Model):
    """Anything that a player can look up."""

    name: str = ""
    about: str = ""
    page: str = ""
    hook: bool = False
    """Whether overlays can count on its id and its meaning in later versions."""


class Effect(Model):
    name: str = ""
    when: Formula | None = None
    role: str = ""
    """Which of a test's or event's parameters is affected. Empty means its first."""
    affects: Literal["self", "parent", "children", "side", "all"] = "self"
    """Who is affected, seen from the entity that has the effect."""


class Modifier(Effect):
    stats: OneOrMore[AttributeId] = []
    roll: OneOrMore[TestId] = []
    to: str = "dice"
    set: Formula | None = None
    add: Formula | None = None
    shift: Formula | None = None
    cap: Formula | None = None
    then_add: Formula | None = None
    floor: Formula | None = None

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if bool(self.stats) == bool(self.roll):
            raise ValueError("A modifier names either `stats` or a `roll`.")
        if all(getattr(self, operation) is None for operation in OPERATIONS):
            raise ValueError(f"A modifier needs one of: {', '.join(OPERATIONS)}.")
        return self


class Trigger(Effect, WithSteps):
    before: OneOrMore[EventId] = []
    instead: OneOrMore[EventId] = []
    after: OneOrMore[EventId] = []
    priority: int = 0
    steps: Steps

    @model_validator(mode="after")
    def _has_one_event(self) -> Self:
        if sum(bool(getattr(self, timing)) for timing in TIMINGS) != 1:
            raise ValueError(f"A trigger needs exactly one of: {', '.join(TIMINGS)}.")
        return self

    @property
    def moments(self) -> list[tuple[str, str]]:
        return [(timing, event) for timing in TIMINGS for event in getattr(self, timing)]

    @property
    def events(self) -> list[str]:
        return [event for _, event in self.moments]


class Reroll(Effect):
    roll: OneOrMore[TestId]
    pool: Literal["dice", "counter"] = "dice"
    dice: Formula | None = None
    """How many it allows. Left out, any number."""
    label: Text = Text()
    key: str = REROLL_KEY
    automatic: bool = False
    """Whether failed dice are re-rolled without asking, since it costs nothing."""
    late: bool = False
    """Whether it is offered only once both pools have been rolled."""
    wait: Formula | None = None
    priority: int = 0
    pay: Steps = []


class RollFields(Effect):
    """Fields that join the form of some tests."""

    roll: OneOrMore[TestId]
    fields: dict[Binding, FormField]


class Source(Entry):
    modifiers: list[Modifier] = []
    triggers: list[Trigger] = []
    rerolls: list[Reroll] = []
    choices: list[RollFields] = []
