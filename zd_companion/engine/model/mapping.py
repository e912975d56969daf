"""The map as the state holds it: its setting, its terrain, and where each thing stands."""

from typing import Any, Literal, NamedTuple

from zd_companion import limits
from zd_companion.dice.stream import Chance
from zd_companion.engine.model.state import Entity, State
from zd_companion.engine.model.world import World
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.schema.maps import Terrain
from zd_companion.space.dealing import Stock, deal
from zd_companion.space.shapes import Box, Piece, Plan

Mode = Literal["off", "beside", "alone"]
MAP, AT, TRAIL = "<map>", "<at>", "<trail>"
"""Keys of variables, which no ruleset can spell."""
BARE, OWN = "none", "own"
"""In place of a style: no terrain at all, and a layout that the players brought."""
DENSITIES = {"sparse": 0.6, "usual": 1.0, "dense": 1.5}


class MapChoice(NamedTuple):
    mode: Mode = "off"
    style: str = ""
    density: str = "usual"
    size: list[int] | None = None
    terrain: list[dict[str, Any]] = []
    """Each has its `kind`, `outline` and `height`."""


def mode_of(state: State) -> Mode:
    mode: Mode = state.variables.get(MAP, {}).get("mode", "off")
    return mode


def change_map(world: World, **changes: Any) -> None:
    world.state.variables[MAP] = world.state.variables[MAP] | changes
    world.changed()


def lay_table(world: World, chance: Chance) -> None:
    """Takes everything off the map, and unless the terrain is the players', deals it afresh."""
    for entity in world.state.entities.values():
        entity.variables = {k: v for k, v in entity.variables.items() if k not in (AT, TRAIL)}
    choice, written = MapChoice(**world.state.variables[MAP]), world.sections.map
    if choice.style == OWN:
        world.changed()
        return
    size = [int(side) for side in world.items(written.size or "[]", {})]
    if len(size) != 2 or not all(2 <= side <= limits.TABLE_SIDE for side in size):
        raise RuleFault(f"A table is two numbers from 2 to {limits.TABLE_SIDE}, not {size}.")
    change_map(world, size=size, terrain=[])
    styles = world.sections.styles
    wanted = choice.style or (world.evaluate(written.style, {}) if written.style else "")
    if choice.style == BARE or not styles:
        return
    style = styles.get(wanted) or chance.shuffled([*styles.values()])[0]
    kinds = world.sections.terrain
    counts = {kind: round(n * DENSITIES[choice.density]) for kind, n in style.pieces.items()}
    stocks = [_stock(kind, kinds[kind]) for kind, n in counts.items() for _ in range(n)]
    clear = [Box(*zone["box"]) for zone in world.items(written.keep_clear, {})]
    dealt = deal(
        Plan(size[0], size[1], (), written.cubes), stocks[: limits.TERRAIN_PIECES], clear, chance
    )
    change_map(world, terrain=[piece_data(world, kind, outline) for kind, outline in dealt])


def _stock(kind: str, terrain: Terrain) -> Stock:
    is_barrier = terrain.impassable or (terrain.raised and terrain.height > 1)
    blocks = terrain.see_through is not None
    return Stock(kind, terrain.length, terrain.width, terrain.shape, is_barrier, blocks)


def piece_data(
    world: World, kind: str, outline: Any, height: float | None = None
) -> dict[str, Any]:
    usual = world.sections.terrain[kind].height
    corners = [[round(x, 2), round(y, 2)] for x, y in outline]
    return {"kind": kind, "outline": corners, "height": usual if height is None else height}


_plans: dict[int, tuple[object, object, Plan]] = {}


def plan_of(world: World) -> Plan:
    """Copies of a state share their map's data, so one plan serves them all."""
    data, known = world.state.variables[MAP], _plans.get(id(world.state.variables[MAP]))
    if known is None or known[1] is not world.sections:
        if len(_plans) > 20:
            _plans.clear()
        known = _plans[id(data)] = data, world.sections, _plan(world, data)
    return known[2]


def _plan(world: World, data: dict[str, Any]) -> Plan:
    width, depth = map(int, data["size"] or (2, 2))
    if max(width, depth) > limits.TABLE_SIDE or len(data["terrain"]) > limits.TERRAIN_PIECES:
        raise Refusal("This map is over the limits on a table's size and terrain.")
    pieces = []
    for piece in data["terrain"]:
        kind = world.sections.terrain.get(piece["kind"]) or Terrain.model_construct()
        outline = tuple((x, y) for x, y in piece["outline"][: limits.PIECE_CORNERS])
        cost, tags = 0 if kind.impassable else kind.cost, (piece["kind"], *kind.tags)
        pieces.append(
            Piece(outline, piece["height"], kind.cover, kind.see_through, cost, kind.raised, tags)
        )
    return Plan(width, depth, tuple(pieces), world.sections.map.cubes)


def stand(world: World, entity: Entity, at: list[float], path: list[Any], cost: float = 0) -> None:
    """`at` is across, down, level and facing. `path` is how it got there, if it moved."""
    entity.variables[AT] = [round(each, 2) for each in at]
    entity.variables[TRAIL] = {"path": [[*point] for point in path], "cost": cost}
    if len(path) > 1:
        world.state.variables[TRAIL] = entity.id
    world.changed_only()


def mark_moved(world: World, units: list[Entity]) -> None:
    """What was answered about them may no longer be so."""
    moved, answers = {unit.id for unit in units}, world.state.answers
    for key, (answer, _) in answers.items():
        if not moved.isdisjoint(key.split("/")):
            answers[key] = [answer, True]
