"""The facts about the table, as the map answers them. None is for what it cannot tell."""

from collections.abc import Callable
from math import ceil
from typing import Any, NamedTuple

from zd_companion.engine.model.mapping import MAP, TRAIL
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import Survey, Thing, survey_of
from zd_companion.engine.model.world import World
from zd_companion.errors import RuleFault
from zd_companion.space.shapes import (
    TOUCHING,
    Box,
    Disc,
    as_disc,
    bearing,
    is_in_arc,
    passes_through,
    stepped,
)

CLOSE_CALL = 1.0
"""Beside a table, positions are known to about this."""
PICKS_ONE = ("nearest", "farthest", "nearest_in_sight")
EDGES = ("north", "east", "south", "west")


class Facts:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.world = survey, survey.world
        self.is_close = False
        """Whether an error of an inch could have changed any answer so far."""

    def value(self, name: str, arguments: list[Any]) -> Any:
        """A list comes first for any of them, and last for those of whom the fact holds."""
        first, *rest = arguments
        if name in PICKS_ONE:
            return self._pick(name, first, rest[0] if isinstance(rest[0], list) else [rest[0]])
        if name in ("range", "cover", "crosses", "moved", "ground", "on", "through"):
            return self._of_the_nearest(name, arguments)
        if isinstance(rest[-1], list):
            answers = [
                (each, self.value(name, [*arguments[:-1], each]))
                for each in rest[-1]
                if each is not first
            ]
            return (
                None
                if answers and all(a is None for _, a in answers)
                else [each for each, a in answers if a]
            )
        if isinstance(first, list):
            found = [self.value(name, [each, *rest]) for each in first if each is not rest[-1]]
            return None if found and all(each is None for each in found) else any(found)
        return self._of_the_nearest(name, arguments)

    def _of_the_nearest(self, name: str, arguments: list[Any]) -> Any:
        survey, first = self.survey, arguments[0]
        other_at = 1 if name in ("range", "cover", "crosses") else -1
        is_of_one = name in ("moved", "ground", "on", "through")
        other = first if is_of_one else arguments[other_at]
        if isinstance(other, list) and (start := survey.shape(first)):
            other = survey.nearest(start, other)
        if isinstance(first, list) and (start := survey.shape(other)):
            first = survey.nearest(start, first)
        a, b = survey.shape(first), survey.shape(other)
        if a is None or b is None:
            return None
        extra = arguments[-1] if name in ("crosses", "on", "through") else arguments[1:2]
        return getattr(self, f"_{name}")(_Pair(first, other, a, b), extra)

    def _pick(self, name: str, start: Any, among: list[Any]) -> Any:
        """False, and not None, where nobody qualifies."""
        survey = self.survey
        starts = [
            s
            for each in (start if isinstance(start, list) else [start])
            if (s := survey.shape(each))
        ]
        placed = [
            (each, shape) for each in among if each is not start and (shape := survey.shape(each))
        ]
        if not starts or (among and not placed and among != [start]):
            return None
        sign = -1 if name == "farthest" else 1
        gaps = sorted(
            (
                (sign * min(survey.gap(s, shape) for s in starts), at)
                for at, (_, shape) in enumerate(placed)
            )
        )
        found: list[float] = []
        best = False
        for distance, at in gaps:
            if found and distance - found[0] >= CLOSE_CALL:
                break
            seen = name != "nearest_in_sight" or self.value("in_sight", [start, placed[at][0]])
            if seen is None:
                return None
            if seen:
                best = best or placed[at][0]
                found.append(distance)
        self.is_close |= len(found) > 1 and not survey.plan.is_in_cubes
        return best

    def _range(self, pair: "_Pair", _: Any) -> int:
        distance = self.survey.gap(pair.a, pair.b)
        return (
            ceil(distance - TOUCHING) if self.survey.written.rounding == "up" else round(distance)
        )

    def _within(self, pair: "_Pair", reach: list[Any]) -> bool:
        over = self.survey.gap(pair.a, pair.b) - (reach[0] or 0)
        self.is_close |= TOUCHING < abs(over) < CLOSE_CALL / 2
        return bool(over <= TOUCHING)

    def _touching(self, pair: "_Pair", _: Any) -> bool:
        return self._within(pair, [0])

    def _in_sight(self, pair: "_Pair", _: Any) -> bool | None:
        survey = self.survey
        viewer = _figure(self.world, pair.first)
        seen = _figure(self.world, pair.other)
        if viewer and not self._is_in_arc(pair, survey.of(viewer, survey.written.arc)):
            return False
        if seen and not self.world.holds(
            survey.written.can_see, {"self": seen, "viewer": viewer, "place": pair.first}
        ):
            return False
        if not survey.knows_terrain:
            return None
        clear, _ = survey.sight(pair.a, pair.b, [viewer, seen])
        self.is_close |= clear == 1
        return clear > 0

    def _seen_by(self, pair: "_Pair", _: Any) -> bool | None:
        return self._in_sight(_Pair(pair.other, pair.first, pair.b, pair.a), None)

    def _within_sight(self, pair: "_Pair", reach: list[Any]) -> bool | None:
        return self._within(pair, reach) and self._in_sight(pair, None)

    def _cover(self, pair: "_Pair", _: Any) -> int | None:
        ignoring = [_figure(self.world, each) for each in pair[:2]]
        return self.survey.sight(pair.a, pair.b, ignoring)[1] if self.survey.knows_terrain else None

    def _facing(self, pair: "_Pair", _: Any) -> bool:
        viewer = _figure(self.world, pair.first)
        return not viewer or self._is_in_arc(
            pair, self.survey.of(viewer, self.survey.written.front)
        )

    def _is_in_arc(self, pair: "_Pair", arc: float) -> bool:
        return is_in_arc(as_disc(pair.a, pair.b), as_disc(pair.b, pair.a), arc)

    def _above(self, pair: "_Pair", _: Any) -> bool | None:
        a, b = as_disc(pair.a, pair.b), as_disc(pair.b, pair.a)
        return a.z - b.z >= 1 if self.survey.knows_terrain else None

    def _crosses(self, pair: "_Pair", what: str) -> int:
        """How many clouds, or pieces of terrain, of that word lie on the line."""
        survey, line = self.survey, [as_disc(pair.a, pair.b).point, as_disc(pair.b, pair.a).point]
        clouds = [
            survey.disc(m)
            for m in survey.markers
            if self.world.text(survey.written.cloud, {"self": m}) == what
        ]
        hits = sum(passes_through(line[0], line[1], cloud) is not None for cloud in clouds if cloud)
        return hits + survey.tags_along(line).count(what)

    def _moved(self, pair: "_Pair", _: Any) -> int:
        trail = getattr(pair.first, "variables", {}).get(TRAIL, {})
        return ceil(float(trail.get("cost", 0)) - TOUCHING)

    def _ground(self, pair: "_Pair", _: Any) -> list[str] | None:
        """The tags of whatever its last move crossed or ended in."""
        path = getattr(pair.first, "variables", {}).get(TRAIL, {}).get("path") or [pair.a.point]
        return self.survey.tags_along(path) if self.survey.knows_terrain else None

    def _through(self, pair: "_Pair", what: str) -> bool | None:
        return None if (tags := self._ground(pair, None)) is None else what in tags

    def _on(self, pair: "_Pair", what: str) -> bool | None:
        return what in self.survey.tags_along([pair.a.point]) if self.survey.knows_terrain else None


class _Pair(NamedTuple):
    first: Any
    other: Any
    a: Thing
    b: Thing


def _figure(world: World, thing: Any) -> Entity | None:
    """A place that a figure might move to stands for that figure."""
    if isinstance(thing, dict):
        return world.state.entities.get(thing.get("unit", ""))
    return thing if isinstance(thing, Entity) else None


def spot(disc: Disc, name: str = "", unit: Entity | None = None) -> dict[str, Any]:
    """A point as formulas hold it."""
    named = name or f"{disc.x:.0f} across, {disc.y:.0f} down"
    return {"name": named, "disc": [*disc]} | ({"unit": unit.id} if unit else {})


def _size(world: World) -> list[int]:
    size = world.state.variables.get(MAP, {}).get("size")
    return [*(size or world.items(world.sections.map.size or "[0, 0]", {}))]


def _edge(world: World, which: str) -> dict[str, Any]:
    if which not in EDGES:
        raise RuleFault(f"An edge is one of {', '.join(EDGES)}, not '{which}'.")
    width, depth = _size(world)
    boxes = [(0, 0, width, 0), (width, 0, width, depth), (0, depth, width, depth), (0, 0, 0, depth)]
    return {"name": f"the {which} edge", "box": [*boxes[EDGES.index(which)]]}


def _placed(world: World, thing: Any) -> Disc | None:
    shape = survey.shape(thing) if (survey := survey_of(world)) and not world.is_blind else None
    return Disc(*shape.point) if isinstance(shape, Box) else shape


def _at(world: World, thing: Any) -> list[float] | None:
    return [disc.x, disc.y, disc.z, disc.facing] if (disc := _placed(world, thing)) else None


def _bearing(world: World, start: Any, end: Any) -> float | None:
    a, b = _placed(world, start), _placed(world, end)
    return round(bearing(a.point, b.point)) if a and b else None


def _offset(world: World, start: Any, distance: float, heading: float) -> dict[str, Any] | None:
    disc = _placed(world, start)
    return spot(Disc(*stepped(disc.point, distance, heading or 0), disc.z)) if disc else None


def _allows(world: World, fact: Any) -> bool:
    """Only a map that is the truth can forbid anything."""
    survey = survey_of(world)
    return not (survey and survey.mode == "alone" and fact is not None and not fact)


PLACE_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "table_allows": _allows,
    "table_at": _at,
    "table_bearing": _bearing,
    "table_edge": _edge,
    "table_offset": _offset,
    "table_size": _size,
    "table_spot": lambda world, x, y: spot(Disc(x, y)),
    "table_zone": lambda world, name, *box: {"name": name, "box": [*map(float, box)]},
}
