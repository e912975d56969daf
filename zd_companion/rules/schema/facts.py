"""The facts about the table that a question can ask for, and how the app words them."""

from typing import Any, NamedTuple

from zd_companion.errors import suggestion
from zd_companion.rules.phrases import split_call
from zd_companion.rules.schema.base import Formula, Model


class FactKind(NamedTuple):
    params: tuple[str, ...]
    alone: str = ""
    """The wording when every parameter is given."""
    of_options: str = ""
    """The wording when each option of a list stands for the last parameter."""
    type: str = "toggle"
    is_remembered: bool = False


FACTS = {
    "range": FactKind(("a", "b"), "Range", type="number", is_remembered=True),
    "cover": FactKind(("a", "b"), "Cover", is_remembered=True),
    "crosses": FactKind(("a", "b", "what"), "Through {what}", is_remembered=True),
    "moved": FactKind(("a",), "Distance", type="number"),
    "ground": FactKind(("a",), "Ground under {a}"),
    "on": FactKind(("a", "what"), "{a} is in {what}"),
    "through": FactKind(("a", "what"), "{a} crossed {what}"),
    "nearest": FactKind(("a", "b"), "{b} is nearest to {a}", "Which {noun} is nearest to {a}?"),
    "farthest": FactKind(
        ("a", "b"), "{b} is farthest from {a}", "Which {noun} is farthest from {a}?"
    ),
    "nearest_in_sight": FactKind(
        ("a", "b"), "{b} is the nearest that {a} sees", "Which {noun} is nearest in {a}'s sight?"
    ),
    "in_sight": FactKind(("a", "b"), "{a} sees {b}", "Whom can {a} see?"),
    "seen_by": FactKind(("a", "b"), "{b} sees {a}", "Who can see {a}?"),
    "within": FactKind(("a", "reach", "b"), "{b} within {reach}", "Who is within {reach} of {a}?"),
    "within_sight": FactKind(
        ("a", "reach", "b"), "{b} seen within {reach}", "Whom can {a} see within {reach}?"
    ),
    "touching": FactKind(("a", "b"), "{a} touches {b}", "Who touches {a}?"),
    "facing": FactKind(("a", "b"), "{a} faces {b}", "Whom does {a} face?"),
    "above": FactKind(("a", "b"), "{a} is above {b}", "Whom is {a} above?"),
    "other": FactKind(()),
}
"""`other` is for whatever only the players can tell, and the ruleset words it."""


class Fact(Model):
    SHORT_FORM = "name"

    name: str
    in_order: list[Formula] = []

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        name, in_order, by_name = split_call(str(written.get("name")))
        if name not in FACTS:
            hint = suggestion(name, FACTS) or f" The facts are: {', '.join(FACTS)}."
            raise ValueError(f"There is no fact '{name}'.{hint}")
        most, may_lack_one = len(FACTS[name].params), bool(FACTS[name].of_options)
        if by_name or not most - may_lack_one <= len(in_order) <= most:
            raise ValueError(f"Write it as {name}({', '.join(FACTS[name].params)}).")
        return {"name": name, "in_order": in_order}

    @property
    def kind(self) -> FactKind:
        return FACTS[self.name]

    @property
    def is_of_options(self) -> bool:
        return len(self.in_order) < len(self.kind.params)


PLACE_FUNCTIONS = {
    "table_allows": (1, 1),
    "table_at": (1, 1),
    "table_bearing": (2, 2),
    "table_edge": (1, 1),
    "table_offset": (3, 3),
    "table_size": (0, 0),
    "table_spot": (2, 2),
    "table_zone": (5, 5),
}
TABLE_FUNCTIONS = PLACE_FUNCTIONS | {
    f"table_{name}": (len(kind.params), len(kind.params))
    for name, kind in FACTS.items()
    if kind.params
}
"""With their fewest and most arguments."""
