"""The map, as plain data."""

from typing import NamedTuple

from zd_companion.engine.model.mapping import MAP, TRAIL
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import Survey, survey_of
from zd_companion.engine.model.world import World
from zd_companion.space.shapes import Point, bounds


class Ground(NamedTuple):
    name: str
    look: str
    outline: tuple[Point, ...]
    height: float


class Token(NamedTuple):
    id: str
    name: str
    mark: str
    point: Point
    level: float
    radius: float
    facing: float | None
    """None for one that sees all round."""
    role: str
    """`friend`, `foe`, `marker` or `cloud`. Friends are the first team."""
    is_seen: bool
    """By the selected unit."""


class MapView(NamedTuple):
    mode: str
    size: tuple[int, int]
    is_in_cubes: bool
    terrain: tuple[Ground, ...]
    tokens: list[Token]
    trail: list[Point]
    """Of the latest move."""
    shot: list[Point]
    """The ends of the line that the latest roll was made along."""
    reach: list[Point]
    """Of the selected unit."""


def map_view(
    world: World, selected: Entity | None = None, shot: list[str] | None = None
) -> MapView | None:
    if (survey := survey_of(world)) is None:
        return None
    with world.bounded():
        seen = world.fact("in_sight", [selected, survey.foes(selected)]) if selected else None
        tokens = [
            t for each in survey.markers + survey.figures if (t := _token(survey, each, seen or []))
        ]
        mover = world.state.entities.get(world.state.variables.get(TRAIL, ""))
        path = mover.variables.get(TRAIL, {}).get("path", []) if mover else []
        ends = [_last_place(survey, world.state.entities.get(each)) for each in shot or ()]
        return MapView(
            survey.mode,
            survey.plan[:2],
            survey.plan.is_in_cubes,
            _terrain(world, survey),
            tokens,
            [(x, y) for x, y in path],
            [end for end in ends if end] * all(ends),
            _reach(survey, selected) if selected else [],
        )


def _last_place(survey: Survey, entity: Entity | None) -> Point | None:
    return disc.point if (disc := survey.disc(entity)) else None


def _terrain(world: World, survey: Survey) -> tuple[Ground, ...]:
    kinds, data = world.sections.terrain, world.state.variables[MAP]["terrain"]
    return tuple(
        Ground(kind.name or each["kind"], kind.look, piece.outline, piece.height)
        for each, piece in zip(data, survey.plan.pieces, strict=True)
        if (kind := kinds.get(each["kind"]))
    )


def _token(survey: Survey, entity: Entity, seen: list[Entity]) -> Token | None:
    world, written = survey.world, survey.written
    is_carried = written.carrier and survey.of(entity, written.carrier)
    if is_carried or (disc := survey.disc(entity)) is None:
        return None
    role = "friend" if world.attribute(entity, "side") in world.lookup("teams")[:1] else "foe"
    if entity in survey.markers:
        role = "cloud" if world.text(written.cloud, {"self": entity}) else "marker"
    has_a_front = (
        role in ("friend", "foe")
        and min(survey.of(entity, written.arc), survey.of(entity, written.front)) < 360
    )
    mark = world.text(written.mark, {"self": entity})
    facing = disc.facing if has_a_front else None
    return Token(
        entity.id, entity.name, mark, disc.point, disc.z, disc.radius, facing, role, entity in seen
    )


def _reach(survey: Survey, unit: Entity) -> list[Point]:
    if not (
        unit in survey.figures
        and survey.disc(unit)
        and (up_to := survey.of(unit, survey.written.reach))
    ):
        return []
    from zd_companion.space.moves import reach

    return reach(survey.board, survey.mover(unit)._replace(others=()), up_to)


def map_lines(view: MapView) -> list[str]:
    """In words and coordinates, which are across and then down."""
    lines = [f"The table is {view.size[0]} across and {view.size[1]} down."]
    for token in view.tokens:
        level = f", {token.level:g} up" * bool(token.level)
        facing = f", facing {token.facing:.0f}°" if token.facing is not None else ""
        lines.append(f"{token.name}: {token.point[0]:g} {token.point[1]:g}{level}{facing}")
    for ground in view.terrain:
        left, top, right, bottom = bounds(ground.outline)
        lines.append(
            f"{ground.name}: {left:g} {top:g} to {right:g} {bottom:g}, height {ground.height:g}"
        )
    return lines
