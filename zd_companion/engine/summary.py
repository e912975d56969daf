"""Where a game stands, as data for scripts and as lines of text for people."""

from collections.abc import Iterator
from typing import Any

from zd_companion.engine.game import Moment
from zd_companion.engine.sheets import stats_of
from zd_companion.engine.state import Entity
from zd_companion.engine.view import PanelView, Phrase, Row, TableView, eclipsed_by
from zd_companion.engine.world import World
from zd_companion.rules.ruleset import SIDE


def result_of(moment: Moment) -> str:
    return moment.world.text(moment.rules.game.result, {}) if moment.over else ""


def game_data(moment: Moment) -> dict[str, Any]:
    """It never gives the order of a deck, or what a hidden pile holds."""
    world = moment.world
    decks = {}
    for deck_id, deck in world.sections.decks.items():
        shown = world.pile(deck.discard)
        decks[deck_id] = {
            "left": len(world.pile(deck_id)),
            "last": shown[-1].code if shown else None,
        }
    present = [entity for entity in world.present() if entity.kind != SIDE]
    return {
        "game": moment.rules.game.id,
        "mission": world.lookup("mission"),
        "over": moment.over,
        "result": result_of(moment),
        "question": moment.question.title if moment.question else None,
        "decks": decks,
        "units": [_unit_data(world, entity) for entity in present if entity.number],
        "items": [_unit_data(world, entity) for entity in present if not entity.number],
        "reminders": world.state.reminders,
    }


def _unit_data(world: World, unit: Entity) -> dict[str, Any]:
    world.renew_budget()
    return {
        "name": unit.name,
        "number": unit.number,
        "side": world.attribute(unit, "side").id,
        "kind": unit.kind,
        "inside": str(world.attribute(unit, "parent")),
        "stats": {name: world.attribute(unit, name) for name in stats_of(world, unit)},
        "states": unit.states,
        "upgrades": {name: world.base(unit, name) for name in world.attribute(unit, "taken")},
    }


def headline(view: TableView) -> str:
    parts = [view.title, view.goal, view.clock.text if view.clock else ""]
    return " · ".join(filter(None, [*parts, *(fact.text for fact in view.facts)]))


def table_lines(world: World, view: TableView) -> Iterator[str]:
    yield headline(view)
    for panel in view.panels:
        if lines := [f"  {line}" for line in panel_lines(world, panel)]:
            yield from (f"{panel.title}:", *lines)


def panel_lines(world: World, panel: PanelView) -> Iterator[str]:
    for row in panel.rows:
        stats = " ".join(f"{h} {c.text}" for h, c in zip(panel.headings, row.cells, strict=True))
        states = [phrase.text for phrase in condition(world, row)]
        yield ", ".join(filter(None, [row.entity.name, stats, *states]))
    if panel.card:
        yield str(panel.card)
    yield from (line.text for line in panel.lines)
    for (across, down), marks in panel.map.marks.items() if panel.map else ():
        yield f"{' and '.join(marks)}: {across} across, {down} down"


def condition(world: World, row: Row) -> list[Phrase]:
    tracked = [(world.sections.states[t.state], t) for t in row.tracks if t.level]
    tracked *= not eclipsed_by(world, row.entity)
    levels = [Phrase(f"{(s.name or t.state).lower()} {t.level}", s.tone) for s, t in tracked]
    return levels + row.badges


def hurt_units(world: World, view: TableView) -> list[str]:
    """Each unit on the table that is in a bad way, with what ails it."""
    rows = [row for panel in view.panels for row in panel.rows]
    ills = {row.entity: [p.text for p in condition(world, row) if p.tone == "bad"] for row in rows}
    return [f"{unit} ({', '.join(texts)})" for unit, texts in ills.items() if texts]
