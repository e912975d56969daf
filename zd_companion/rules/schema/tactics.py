"""How the app plays a side."""

from typing import Literal, Self

from pydantic import Field, model_validator

from zd_companion.rules.schema.base import ActionId, Formula, KindId, Model, OneOrMore, Text
from zd_companion.rules.schema.effects import Entry

Level = Literal["baseline", "easy", "normal", "hard"]
VERBS = ("do", "answer", "take", "walk")


class Opponent(Model):
    turn: Formula | None = None
    """The side that must start the next action, if any must."""
    units: Formula | None = None
    """Those of a `side` that could act, the most deserving first."""
    temperaments: dict[str, Entry] = {}
    worth: Formula = Formula("self.spent or 1")
    """What a unit counts for, when a force is dealt to match another."""


class Tactic(Model):
    """The first that holds is followed."""

    do: ActionId | None = None
    answer: OneOrMore[str] = []
    """Ids of fields."""
    take: OneOrMore[str] = []
    """Keys of offers, or their first words."""
    walk: Text | None = None
    """How the move is worded, after its distance."""
    during: OneOrMore[ActionId] = []
    owners: OneOrMore[KindId] = Field([], alias="for")
    when: OneOrMore[Formula] = []
    value: Formula | None = Field(None, alias="is")
    score: Formula | None = None
    toward: Formula | None = None
    away_from: Formula | None = None
    stop_at: Formula | None = None
    cover_from: Formula | None = None
    sight_of: Formula | None = None
    why: Text = Text()
    priority: int = 0
    levels: OneOrMore[Level] = ["easy", "normal", "hard"]
    temperaments: OneOrMore[str] = []
    always: bool = False
    """Whether even a poor player never overlooks it."""

    @model_validator(mode="after")
    def _has_one_verb(self) -> Self:
        if sum(bool(getattr(self, verb)) for verb in VERBS) != 1:
            raise ValueError(f"A tactic needs exactly one of: {', '.join(VERBS)}.")
        if self.answer and (self.value is None) == (self.score is None):
            raise ValueError("A tactic that answers needs either `is` or `score`.")
        return self
