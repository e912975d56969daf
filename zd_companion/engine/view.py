"""The table as the ruleset's `screen` and `panels` describe it, in words and numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from zd_companion.engine.changes import state_limit
from zd_companion.engine.state import Entity
from zd_companion.engine.world import World
from zd_companion.rules.cards import Card
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import screen
from zd_companion.rules.template import spoken


class Phrase(NamedTuple):
    text: str
    tone: str = "plain"
    state: str = ""
    """The state that it shows, if it is a badge."""


class Cell(NamedTuple):
    text: str
    change: int = 0
    """Whether modifiers have raised (1) or lowered (-1) it."""


class Track(NamedTuple):
    state: str
    level: int
    limit: int


class Row(NamedTuple):
    entity: Entity
    cells: tuple[Cell, ...]
    tracks: list[Track]
    badges: list[Phrase]
    faded: bool


@dataclass(frozen=True)
class Map:
    size: int
    marks: dict[tuple[int, int], list[str]]
    centre: str


@dataclass
class PanelView:
    id: str
    spec: screen.Panel
    title: str
    headings: list[str] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    card: Card | None = None
    lines: list[Phrase] = field(default_factory=list)
    map: Map | None = None


@dataclass(frozen=True)
class ClockView:
    left: float
    of: float
    text: str


@dataclass(frozen=True)
class TableView:
    title: str
    goal: str
    clock: ClockView | None
    facts: list[Phrase]
    panels: list[PanelView]
    by_digit: dict[int, Entity]
    focus: Entity | None


def table_view(world: World) -> TableView:
    world.renew_budget()
    layout = world.sections.screen
    panels = [
        _panel(world, panel_id, panel, scope)
        for panel_id, panel in world.sections.panels.items()
        for scope in _repeats(world, panel, {})
    ]
    rosters = [[row.entity for row in panel.rows] for panel in panels if panel.rows]
    numbered = world.items(layout.digits, {}) if layout.digits else next(iter(rosters), [])
    return TableView(
        world.text(layout.title, {}) or world.rules.game.name,
        world.text(layout.goal, {}),
        _clock(world, layout.clock),
        phrases(world, layout.facts, {}),
        panels,
        {entity.number: entity for entity in reversed(numbered)},
        world.evaluate(layout.focus, {}) if layout.focus else None,
    )


def _clock(world: World, spec: screen.Clock | None) -> ClockView | None:
    if spec is None or not world.holds(spec.when, {}):
        return None
    left, of = world.number(spec.left, {}), world.number(spec.of, {})
    return ClockView(left, of, world.text(spec.text, {}))


def phrases(world: World, lines: Sequence[screen.Line], scope: Scope) -> list[Phrase]:
    return [
        Phrase(text, line.tone)
        for line in lines
        for inner in _repeats(world, line, scope)
        if (text := world.text(line.text, inner))
    ]


def _repeats(world: World, spec: screen.Repeated, scope: Scope) -> Iterator[Scope]:
    scopes = [scope]
    if spec.each and spec.source:
        scopes = [scope | {spec.each: item} for item in world.items(spec.source, scope)]
    return (inner for inner in scopes if world.holds(spec.when, inner))


def _panel(world: World, panel_id: str, spec: screen.Panel, scope: Scope) -> PanelView:
    view = PanelView(panel_id, spec, world.text(spec.title, scope))
    view.headings = [label_of(world, name) for name in spec.columns]
    if spec.units:
        view.rows = [_row(world, spec, scope | {"unit": u}) for u in world.items(spec.units, scope)]
    if spec.card and isinstance(card := world.evaluate(spec.card, scope), Card):
        view.card = card
    view.lines = phrases(world, spec.lines, scope)
    if spec.reminders:
        repeats = [(text, len([*alike])) for text, alike in groupby(world.state.reminders)]
        view.lines += [Phrase(text + f" (×{n})" * (n > 1), "table") for text, n in repeats]
    if grid := spec.grid:
        view.map = Map(grid.size, {}, grid.centre)
        for unit in world.items(grid.units, scope):
            inner = scope | {"unit": unit}
            square = int(world.number(grid.across, inner)), int(world.number(grid.down, inner))
            view.map.marks.setdefault(square, []).append(world.text(grid.mark, inner))
    return view


def _row(world: World, spec: screen.Panel, scope: Scope) -> Row:
    unit: Entity = scope["unit"]
    tracks = [
        Track(name, unit.states.get(name, 0), state_limit(world, unit, name)) for name in spec.pips
    ]
    return Row(
        unit,
        tuple(cell(world, unit, name) for name in spec.columns),
        tracks,
        phrases(world, spec.notes, scope) + badges(world, unit, spec.pips),
        bool(spec.faded and world.holds(spec.faded, scope)),
    )


def eclipsed_by(world: World, unit: Entity) -> list[str]:
    return [name for name in unit.states if world.sections.states[name].eclipses]


def badges(world: World, unit: Entity, except_for: Sequence[str] = ()) -> list[Phrase]:
    found, eclipsing = [], eclipsed_by(world, unit)
    for name, state in world.sections.states.items() if unit.states else ():
        if (level := unit.states.get(name)) and name not in except_for:
            if eclipsing and name not in eclipsing:
                continue
            if state.badge is not None:
                text = world.text(state.badge, {"self": unit, "level": level})
            else:
                text = (state.name or name).lower() + (f" {level}" if state.max != "1" else "")
            found += [Phrase(text, state.tone, name)] if text else []
    return found


def cell(world: World, unit: Entity, name: str) -> Cell:
    """Its change is from the unit's usual profile, which counts the upgrades that it always has."""
    stat, change = world.sections.stats.get(name), 0
    is_modified = name in world.rules.stat_modifiers
    value, parts = world.explained(unit, name) if is_modified else (world.attribute(unit, name), [])
    if parts and isinstance(usual := world.base(unit, name), int | float):
        usual += sum(part.amount for part in parts if part.is_lasting)
        change = (value > usual) - (value < usual)
    return Cell(stat.show(value) if stat else spoken(value), change)


def label_of(world: World, name: str) -> str:
    if stat := world.sections.stats.get(name):
        return stat.label or name
    entry = getattr(world.sections, world.rules.attribute_sections[name])[name]
    return str(entry.name or name)
