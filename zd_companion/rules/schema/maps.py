"""How a game is measured and what stands on its table, for the map."""

from typing import Literal

from pydantic import Field

from zd_companion.rules.schema.base import Formula, Model, OneOrMore, Reference, Text
from zd_companion.rules.schema.effects import Entry
from zd_companion.rules.schema.screen import Line


class TerrainId(Reference):
    SECTIONS = ("terrain",)


class Map(Model):
    """Its formulas see a figure as `self`, and some a `viewer` or a `place`."""

    size: Formula | None = None
    """Across and down. A game that gives none has no map."""
    cubes: bool = False
    rounding: Literal["up", "nearest"] = "up"
    figures: Formula = Formula("[]")
    markers: Formula = Formula("[]")
    """These have a place, but no side's eyes, and figures can stand on them."""
    base: Formula = Formula("1")
    height: Formula = Formula("1.25")
    arc: Formula = Formula("360")
    """The field of view, in degrees."""
    front: Formula = Formula("360")
    """The arc that the fact `facing` asks about."""
    blocks: Formula = Formula("false")
    """Whether it hides what is behind it."""
    can_see: Formula = Formula("true")
    """Whatever else it takes for the `viewer` to see it."""
    cloud: Text = Text()
    """The word that `crosses` knows a marker by."""
    carrier: Formula | None = None
    """Whose place it shares."""
    avoids: Formula = Formula("[]")
    """The tags of terrain that it never enters."""
    flies: Formula = Formula("false")
    reach: Formula = Formula("0")
    """How far its usual move goes, which is shown while it is selected."""
    foes: Formula | None = None
    goals: Formula = Formula("[]")
    """What a move of its own choosing might head for."""
    mark: Text = Text("{self.number or self.name[:1]}")
    meanings: list[Line] = []
    """What it would mean for it to move to a `place`, besides who would see it."""
    keep_clear: Formula = Formula("[]")
    """Zones where no terrain is dealt."""
    style: Formula | None = None
    """The one that suits the mission, unless the players have chosen."""


class Terrain(Entry):
    look: Literal["solid", "wall", "low", "rough", "trees", "water", "hazard", "high"] = "solid"
    height: float = Field(0, ge=0, le=99)
    cover: int = 0
    see_through: float | None = None
    cost: float = Field(1, ge=1)
    impassable: bool = False
    raised: bool = False
    tags: OneOrMore[str] = []
    length: OneOrMore[int] = [3, 6]
    width: OneOrMore[int] = [3, 6]
    shape: Literal["box", "round", "corner"] = "box"


class Style(Entry):
    pieces: dict[TerrainId, int]
    """How many of each, at the usual density."""
