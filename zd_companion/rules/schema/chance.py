"""Tests, tables and decks."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from zd_companion import limits
from zd_companion.rules.schema.base import (
    Binding,
    Formula,
    KindId,
    Model,
    OneOrMore,
    TestId,
    Text,
    Value,
)
from zd_companion.rules.schema.compound import is_compound
from zd_companion.rules.schema.effects import Entry
from zd_companion.rules.schema.pieces import Concealable
from zd_companion.rules.schema.steps import FormField, Steps, WithSteps


def _sum_form(written: Any) -> str:
    return "<parts>" if isinstance(written, dict) and not is_compound(written) else "<formula>"


Sum = Annotated[
    Annotated[Formula, Tag("<formula>")] | Annotated[dict[Text, Formula], Tag("<parts>")],
    Discriminator(_sum_form),
]
"""One formula, or labelled parts that are added up and shown as the working."""


class Routine(Entry):
    """Something that is called with values."""

    params: OneOrMore[Binding] = []
    defaults: dict[Binding, Formula] = {}
    one_of: dict[str, list[str]] = {}
    """The words that some of its names can be."""

    @property
    def signature(self) -> list[str]:
        return [*dict.fromkeys([*self.params, *self.defaults])]


class Test(Routine):
    __test__ = False

    like: TestId | None = None
    mechanic: Literal["groups", "threshold", "matching", "total"] | None = None
    title: Text = Text()
    counter_name: Text = Text()
    """Whose dice the counter pool is, for a player who types them."""
    fields: dict[Binding, FormField] = {}
    values: dict[Binding, Sum] = {}
    required: OneOrMore[str] = []
    """Values that `zd roll` must be given."""
    between: Steps = []
    results: dict[Binding, Formula] = {}
    result: Formula | None = None
    outcome: Text = Text()
    quiet: bool | None = None
    incidental: bool | None = None
    """Whether the odds of an earlier roll keep that roll's words, when this one changes nothing."""


def span_of(on: str) -> tuple[float, float] | None:
    """The numbers that a row's `4`, `1-3`, `9+` or `2-` covers. None if it is a word."""
    typed = re.sub("[–—−]", "-", on)
    found = re.fullmatch(r"(-?[0-9]{1,9})\s*(?:(\+)|(-)|-\s*(-?[0-9]{1,9}))?", typed)
    if not found:
        return None
    low = float("-inf") if found[3] else int(found[1])
    return low, float("inf") if found[2] else int(found[4] or found[1])


class Row(WithSteps):
    on: str
    name: Text = Text()
    value: Value = None
    steps: Steps = []

    def span(self) -> tuple[float, float] | None:
        return span_of(self.on)

    def covers(self, key: object) -> bool:
        span = self.span()
        if span and isinstance(key, int | float):
            return span[0] <= key <= span[1]
        return self.on == key


class Table(Routine):
    roll: str = ""
    """Dice notation, in place of `die` and `dice`."""
    die: int | None = Field(None, ge=2, le=limits.DIE_SIDES)
    dice: int = Field(1, ge=1, le=limits.DICE_PER_POOL)
    rows: list[Row] = Field(min_length=1)
    quiet: bool = False

    @property
    def notation(self) -> str:
        """Empty if it is only ever read."""
        return self.roll or (f"{self.dice}d{self.die}" if self.die else "")


class CardEntry(Model):
    name: str
    text: str = ""
    copies: int = Field(1, ge=1, le=100)
    values: dict[str, Value] = {}


class Deck(Entry):
    suits: list[Literal["clubs", "diamonds", "hearts", "spades"]] = []
    jokers: int = Field(0, ge=0, le=100)
    cards: dict[str, CardEntry] = {}
    discard: str = ""
    forecast: dict[Text, Formula] = {}

    @model_validator(mode="after")
    def _is_within_limits(self) -> Self:
        size = 13 * len(self.suits) + self.jokers + sum(c.copies for c in self.cards.values())
        if size > limits.CARDS_PER_DECK:
            raise ValueError(f"This deck is over the limit of {limits.CARDS_PER_DECK} cards.")
        return self


class Pile(Concealable):
    owners: OneOrMore[KindId] = Field([], alias="for")
