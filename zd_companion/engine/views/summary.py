"""Where a game stands, as data for scripts."""

from typing import Any

from zd_companion.engine.model.mapping import MAP
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import survey_of
from zd_companion.engine.model.world import World
from zd_companion.engine.play.game import Moment
from zd_companion.engine.questions.sheets import stats_of
from zd_companion.rules.ruleset import SIDE


def result_of(moment: Moment) -> str:
    world = moment.world
    return world.text(world.mission.result or world.rules.game.result, {}) if moment.over else ""


def winner_of(moment: Moment) -> Entity | None:
    written = moment.rules.game.winner
    found = moment.world.evaluate(written, {}) if written and moment.over else None
    return found if isinstance(found, Entity) else None


def game_data(moment: Moment, world: World | None = None) -> dict[str, Any]:
    """It never gives the order of a deck, or what a hidden pile holds."""
    world = world or moment.world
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
        "map": _map_data(world),
        "units": [_unit_data(world, entity) for entity in present if entity.number],
        "items": [_unit_data(world, entity) for entity in present if not entity.number],
        "reminders": [reminder.text for reminder in world.state.reminders],
    }


def _map_data(world: World) -> dict[str, Any] | None:
    data = world.state.variables.get(MAP)
    return (
        {key: data[key] for key in ("mode", "size", "terrain")}
        if survey_of(world) and data
        else None
    )


def _place_of(world: World, unit: Entity) -> list[float] | None:
    survey = survey_of(world)
    disc = survey.disc(unit) if survey and unit in survey.figures + survey.markers else None
    return [*disc[:3]] if disc else None


def _unit_data(world: World, unit: Entity) -> dict[str, Any]:
    return {
        "name": unit.name,
        "number": unit.number,
        "side": world.attribute(unit, "side").id,
        "kind": unit.kind,
        "at": _place_of(world, unit),
        "inside": str(world.attribute(unit, "parent")),
        "stats": {name: world.attribute(unit, name) for name in stats_of(world, unit)},
        "states": unit.states,
        "upgrades": {name: world.base(unit, name) for name in world.attribute(unit, "taken")},
    }
