"""The table as the ruleset's `screen` and `panels` describe it, in words and numbers."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.views.parts import (
    CardFace,
    Cell,
    ClockView,
    Grid,
    PanelView,
    Phrase,
    Row,
    TableView,
    Track,
    Tracker,
    UnitRef,
)
from zd_companion.rules.cards import Card
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import screen
from zd_companion.rules.template import spoken


def table_view(world: World) -> TableView:
    with world.bounded():
        return world.kept(table_view, lambda: _table_view(world))


def _table_view(world: World) -> TableView:
    layout = world.sections.screen
    panels = [
        _panel(world, panel_id, panel, scope)
        for panel_id, panel in world.sections.panels.items()
        for scope in _repeats(world, panel, {})
    ]
    if mode_of(world.state) == "alone":
        # With no miniatures there are no reminders to list.
        panels = [each for each in panels if each.lines or each.rows or not each.shows_reminders]
    rosters = [[row.unit for row in panel.rows] for panel in panels if panel.rows]
    numbered: list[Any] = (
        world.items(layout.digits, {}) if layout.digits else next(iter(rosters), [])
    )
    focus = world.evaluate(layout.focus, {}) if layout.focus else None
    return TableView(
        world.text(layout.title, {}) or world.rules.game.name,
        world.text(world.mission.goal, {}) or world.text(layout.goal, {}),
        _clock(world, layout.clock),
        phrases(world, layout.facts, {}),
        panels,
        {unit.number: unit.id for unit in reversed(numbered)},
        focus.id if focus else None,
        list(layout.keys),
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
    trackers = [_tracker(world, name) for name in spec.pips]
    units = world.items(spec.units, scope) if spec.units else []
    card = world.evaluate(spec.card, scope) if spec.card else None
    return PanelView(
        panel_id,
        world.text(spec.title, scope),
        spec.place,
        [label_of(world, name) for name in spec.columns],
        trackers,
        [_row(world, spec, trackers, scope | {"unit": unit}) for unit in units],
        bool(spec.card),
        CardFace.of(card) if isinstance(card, Card) else None,
        spec.reminders,
        phrases(world, spec.lines, scope) + (_reminders(world) if spec.reminders else []),
        _grid(world, spec.grid, scope) if spec.grid else None,
    )


def _tracker(world: World, name: str) -> Tracker:
    state = world.sections.states[name]
    return Tracker(
        name, state.name or name, state.label or state.name or name, state.tone, state.pips
    )


def _reminders(world: World) -> list[Phrase]:
    texts = (reminder.text for reminder in world.state.reminders)
    repeats = [(text, len([*alike])) for text, alike in groupby(texts)]
    return [Phrase(text + f" (×{n})" * (n > 1), "table") for text, n in repeats]


def _grid(world: World, spec: screen.Grid, scope: Scope) -> Grid:
    marks: dict[tuple[int, int], list[str]] = {}
    for unit in world.items(spec.units, scope):
        inner = scope | {"unit": unit}
        square = int(world.number(spec.across, inner)), int(world.number(spec.down, inner))
        marks.setdefault(square, []).append(world.text(spec.mark, inner))
    return Grid(spec.size, [(*square, here) for square, here in marks.items()], spec.centre)


def _row(world: World, spec: screen.Panel, trackers: list[Tracker], scope: Scope) -> Row:
    unit: Entity = scope["unit"]
    return Row(
        UnitRef.of(world, unit),
        tuple(cell(world, unit, name) for name in spec.columns),
        [
            Track(t, unit.states.get(t.state, 0), state_limit(world, unit, t.state))
            for t in trackers
        ],
        phrases(world, spec.notes, scope) + badges(world, unit, spec.pips),
        bool(spec.faded and world.holds(spec.faded, scope)),
        bool(eclipsed_by(world, unit)),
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
            found += [Phrase(text, state.tone, name, level)] if text else []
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
