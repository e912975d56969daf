"""The parts of the table, in words and numbers. None of them leads back into the game."""

from typing import NamedTuple, Self

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.rules.cards import Card


class UnitRef(NamedTuple):
    id: str
    name: str
    number: int
    player: str
    side: str

    @classmethod
    def of(cls, world: World, entity: Entity) -> Self:
        player, side = entity.variables.get("player", ""), world.attribute(entity, "side")
        return cls(entity.id, entity.name, entity.number, player, side.id)

    def __str__(self) -> str:
        return self.name


class CardFace(NamedTuple):
    name: str
    text: str
    rank: str
    number: int
    suit: str
    symbol: str

    @classmethod
    def of(cls, card: Card) -> Self:
        return cls(*(card.values[name] for name in cls._fields))


class Phrase(NamedTuple):
    text: str
    tone: str = "plain"
    state: str = ""
    """The state that it shows, if it is a badge."""
    level: int = 0


class Cell(NamedTuple):
    text: str
    change: int = 0
    """Whether modifiers have raised (1) or lowered (-1) it."""


class Tracker(NamedTuple):
    """A state that a roster shows as pips."""

    state: str
    name: str
    heading: str
    tone: str
    pips: str


class Track(NamedTuple):
    tracker: Tracker
    level: int
    limit: int


class Row(NamedTuple):
    unit: UnitRef
    cells: tuple[Cell, ...]
    tracks: list[Track]
    badges: list[Phrase]
    faded: bool
    is_eclipsed: bool
    """Whether it has a state, such as being dead, beside which no other matters."""


class Grid(NamedTuple):
    size: int
    marks: list[tuple[int, int, list[str]]]
    """Across, down, and whatever stands there."""
    centre: str


class PanelView(NamedTuple):
    id: str
    title: str
    place: str
    headings: list[str]
    trackers: list[Tracker]
    rows: list[Row]
    shows_card: bool
    card: CardFace | None
    shows_reminders: bool
    lines: list[Phrase]
    map: Grid | None


class ClockView(NamedTuple):
    left: float
    of: float
    text: str


class TableView(NamedTuple):
    title: str
    goal: str
    clock: ClockView | None
    facts: list[Phrase]
    panels: list[PanelView]
    by_digit: dict[int, str]
    """The id of the unit that each number selects."""
    focus: str | None
    favoured_keys: list[str]

    @property
    def units(self) -> list[UnitRef]:
        return list(dict.fromkeys(row.unit for panel in self.panels for row in panel.rows))
