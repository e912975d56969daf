"""Corrections to what the app itself keeps: places, terrain, and who plays each side."""

from collections.abc import Callable
from typing import Any

from zd_companion import limits
from zd_companion.engine.model.mapping import (
    AT,
    MAP,
    OWN,
    change_map,
    mark_moved,
    piece_data,
    stand,
)
from zd_companion.engine.model.players import PLAYERS, app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import Survey, survey_of
from zd_companion.engine.model.world import World
from zd_companion.errors import Refusal
from zd_companion.space.shapes import Box, Disc, bounds

FACING, MARK, UNMARK = "<facing>", "<mark>", "<unmark>"


def _survey(world: World) -> Survey:
    if (survey := survey_of(world)) is None:
        raise Refusal("This game is played with the map off.")
    return survey


def _put_right(world: World, unit: Entity | None, text: str) -> str:
    from zd_companion.engine.questions.places import check_standing, read_point, snapped, written

    survey = _survey(world)
    if unit is None:
        raise Refusal("Only a figure or a marker has a place.")
    point = snapped(survey, read_point(text))
    check_standing(survey, unit, point)
    facing = (survey.disc(unit) or Disc(0, 0)).facing
    stand(world, unit, [*point, survey.board.ground_level(point), facing], [])
    mark_moved(world, [unit])
    return f"Corrected: {unit} is at {written(point)}"


def _turn(world: World, unit: Entity | None, degrees: int) -> str:
    if not (unit and (disc := _survey(world).disc(unit))):
        raise Refusal("That is not on the map.")
    stand(world, unit, [*disc[:3], degrees % 360], [])
    return f"Corrected: {unit} faces {degrees % 360}°"


def _mark(world: World, _: Entity | None, given: list[Any]) -> str:
    """`given` is a kind of terrain, and two opposite corners."""
    (kind, x, y, other_x, other_y), survey = given, _survey(world)
    terrain = world.state.variables[MAP]["terrain"]
    if len(terrain) >= limits.TERRAIN_PIECES:
        raise Refusal(f"A map holds at most {limits.TERRAIN_PIECES} pieces of terrain.")
    half = 0.5
    table = Box(0, 0, *survey.plan[:2])
    first = table.nearest_to(min(x, other_x) - half, min(y, other_y) - half)
    last = table.nearest_to(max(x, other_x) + half, max(y, other_y) + half)
    _set_terrain(world, [*terrain, piece_data(world, kind, Box(*first, *last).corners())])
    return f"Marked: {world.sections.terrain[kind].name or kind}"


def _unmark(world: World, _: Entity | None, point: list[float]) -> str:
    terrain, here = world.state.variables[MAP]["terrain"], Box(*point, *point)
    near = [piece for piece in terrain if bounds(piece["outline"]).gap_to(here) <= 0.5]
    if not near:
        raise Refusal("There is no terrain there.")
    _set_terrain(world, [piece for piece in terrain if piece is not near[-1]])
    return "Took a piece of terrain off the map"


def _set_terrain(world: World, terrain: list[Any]) -> None:
    change_map(world, terrain=terrain, style=OWN)
    survey = _survey(world)
    for entity in world.present():
        if at := entity.variables.get(AT):
            entity.variables[AT] = [*at[:2], survey.board.ground_level((at[0], at[1])), at[3]]
    mark_moved(world, world.present())
    world.changed()


def _seat_players(world: World, _: Entity | None, players: dict[str, list[Any]]) -> str:
    world.state.variables[PLAYERS] = players
    world.changed()
    seated = [
        f"{world.state.entities[side]} ({each.level})"
        for side, each in app_players(world.state).items()
    ]
    return f"The app plays {', '.join(seated) or 'no side'}."


AMENDERS: dict[str, Callable[[World, Entity | None, Any], str]] = {
    AT: _put_right,
    FACING: _turn,
    MARK: _mark,
    UNMARK: _unmark,
    PLAYERS: _seat_players,
}
"""By the name that a correction gives. Each gives a line for the log."""
