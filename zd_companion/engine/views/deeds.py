"""What the records keep of one game: its finished battles, and the careers of its units."""

from typing import Any

from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play.game import Moment
from zd_companion.engine.views.summary import winner_of
from zd_companion.rules.template import spoken


def deeds_of(moment: Moment) -> dict[str, Any] | None:
    """None until a battle is over. The app's own teams keep no record."""
    world, game = moment.world, moment.rules.game
    battles = world.items(game.battles, {}) if game.battles else []
    if moment.over and not battles:
        battles = [
            {"name": world.mission.name, "level": _level(world), "winner": winner_of(moment)}
        ]
    if not battles:
        return None
    teams = [team for team in world.lookup("teams") if team.id not in app_players(world.state)]
    return {
        "game": game.name,
        "battles": [
            {"mission": spoken(each["name"]), "difficulty": spoken(each.get("level"))}
            for each in battles
        ],
        "teams": [
            {
                "name": team.name,
                "results": [_result(each.get("winner"), team) for each in battles],
                "units": {
                    unit.name: _career(world, unit)
                    for unit in world.state.entities.values()
                    if unit.parent == team.id and unit.number
                },
            }
            for team in teams
        ],
    }


def _level(world: World) -> str:
    options = [
        (each, world.lookup(name)) for name, each in world.rules.options.items() if each.first_page
    ]
    levels = [option.choices.get(str(value), "") for option, value in options]
    return ", ".join(
        filter(
            None,
            [*levels, *(f"against {each.level}" for each in app_players(world.state).values())],
        )
    )


def _result(winner: Any, team: Entity) -> str:
    return "won" if winner is team else "lost" if winner else "drawn"


def _career(world: World, unit: Entity) -> dict[str, Any]:
    game, scope = world.rules.game, {"self": unit}
    values = {label: world.evaluate(formula, scope) for label, formula in game.career.items()}
    values = values or {"Games": 1, "Fell": int(world.holds(game.fallen, scope))}
    return {label: each if type(each) is int else spoken(each) for label, each in values.items()}
