"""The game's things as shapes, and the questions of geometry that are put to `space`."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from zlib import crc32

from zd_companion.engine.model.mapping import AT, mode_of, plan_of
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.space.shapes import Box, Disc, Point, as_disc, gap

if TYPE_CHECKING:
    from zd_companion.space.board import Board
    from zd_companion.space.moves import Mover, Route

Thing = Disc | Box


class Survey:
    """Shapely is slow to import, so nothing here loads it until there is terrain to consult."""

    def __init__(self, world: World) -> None:
        self.world, self.written = world, world.sections.map
        self.mode, self.plan = mode_of(world.state), plan_of(world)
        self._shapes: dict[Entity, Thing | None] = {}

    @property
    def board(self) -> "Board":
        from zd_companion.space.board import board_of

        return self.world.kept(board_of, lambda: board_of(self.plan))

    @property
    def knows_terrain(self) -> bool:
        """Beside a table, a map with no terrain marked says nothing of sight or ground."""
        return self.mode == "alone" or bool(self.plan.pieces)

    @property
    def figures(self) -> list[Entity]:
        return self.world.kept("<figures>", lambda: self.world.items(self.written.figures, {}))

    @property
    def markers(self) -> list[Entity]:
        return self.world.kept("<markers>", lambda: self.world.items(self.written.markers, {}))

    def of(self, entity: Entity, formula: str) -> Any:
        return self.world.kept(
            (entity, "<map>", formula), lambda: self.world.evaluate(formula, {"self": entity})
        )

    def foes(self, unit: Entity) -> list[Entity]:
        if self.written.foes:
            return [foe for foe in self.of(unit, self.written.foes) if self.shape(foe)]
        side = self.world.attribute(unit, "side")
        return [
            f for f in self.figures if self.world.attribute(f, "side") is not side and self.shape(f)
        ]

    def shape(self, thing: Any) -> Thing | None:
        """None for whatever has no place."""
        if isinstance(thing, dict):
            return (
                Disc(*thing["disc"])
                if "disc" in thing
                else Box(*thing["box"])
                if "box" in thing
                else None
            )
        if not isinstance(thing, Entity):
            return None
        if thing not in self._shapes:
            self._shapes[thing] = None
            self._shapes[thing] = self._place_of(thing)
        return self._shapes[thing]

    def _place_of(self, entity: Entity) -> Thing | None:
        carrier = (
            self.of(entity, self.written.carrier)
            if self.written.carrier and entity.parent
            else None
        )
        if carrier or AT not in entity.variables:
            return self.shape(carrier or self.world.attribute(entity, "parent"))
        x, y, z, facing = entity.variables[AT]
        return self.body(entity)._replace(x=x, y=y, z=z, facing=facing)

    def body(self, entity: Entity) -> Disc:
        base, height = (
            self.of(entity, each) or 0 for each in (self.written.base, self.written.height)
        )
        return Disc(0, 0, 0, base / 2, height)

    def disc(self, thing: Any) -> Disc | None:
        shape = self.shape(thing)
        return shape if isinstance(shape, Disc) else None

    def gap(self, a: Thing, b: Thing) -> float:
        return gap(a, b, self.plan.is_in_cubes)

    def nearest(self, start: Thing, things: list[Any]) -> Any:
        placed = [(thing, shape) for thing in things if (shape := self.shape(thing))]
        return min(placed, key=lambda pair: self.gap(start, pair[1]), default=[None])[0]

    def mover(self, unit: Entity, is_thrown: bool = False) -> "Mover":
        from zd_companion.space.moves import Mover

        own = self.disc(unit) or self.body(unit)
        is_solid = unit not in self.markers
        others = [self.disc(each) for each in self.figures if each is not unit and is_solid]
        avoids = () if is_thrown else tuple(self.of(unit, self.written.avoids) or ())
        flies = bool(self.of(unit, self.written.flies)) and not is_thrown
        return Mover(
            own,
            tuple(d for d in others if (d and d[:2] != own[:2]) or (self.plan.is_in_cubes and d)),
            avoids,
            flies,
            is_thrown,
        )

    def sight(self, a: Thing, b: Thing, ignoring: list[Any]) -> tuple[int, int]:
        """How many of the lines between them are clear, and the cover that `b` has."""
        from zd_companion.space.sight import sight

        one = as_disc(a, b)
        other = as_disc(b, one)
        blockers = self.world.kept("<blockers>", self._blockers)
        between = tuple(
            d for each, d in blockers if each not in ignoring and d[:2] not in (one[:2], other[:2])
        )
        clear, cover = self._recorded(sight, one, other, between)
        return clear, cover

    def _blockers(self) -> list[tuple[Entity, Disc]]:
        if self.written.blocks == "false":
            return []
        tall = [each for each in self.figures + self.markers if self.of(each, self.written.blocks)]
        return [(each, disc) for each in tall if (disc := self.disc(each))]

    def route(self, way: Callable[..., "Route | None"], *arguments: Any) -> "Route | None":
        from zd_companion.space.moves import Route

        found = self._recorded(way, *arguments)
        return Route([(x, y) for x, y in found[0]], found[1], found[2]) if found else None

    def free_spot(self, unit: Entity, wanted: Point, zone: Box | None = None) -> Disc:
        from zd_companion.space.moves import nearest_free

        mover = self.mover(unit)._replace(avoids=())
        if unit not in self.markers:
            mover = mover._replace(avoids=tuple(self.of(unit, self.written.avoids) or ()))
        return Disc(*self._recorded(nearest_free, mover, wanted, zone))

    def tags_along(self, path: list[Point]) -> list[str]:
        tags: list[str] = self._recorded(_tags_along, [(x, y) for x, y in path])
        return tags

    def _recorded(self, query: Callable[..., Any], *arguments: Any) -> Any:
        """An open action keeps what geometry told it, so that its replay needs none."""
        record = self.world.surveyed
        if record is None:
            return query(self.board, *arguments)
        key = f"{crc32(repr((query.__name__, len(self.plan.pieces), arguments)).encode()):x}"
        if key not in record:
            earlier = self.world.surveyed_before
            record[key] = earlier[key] if key in earlier else query(self.board, *arguments)
        return record[key]


def _tags_along(board: "Board", path: list[Point]) -> list[str]:
    return [tag for piece in board.along(path) for tag in piece.tags]


def survey_of(world: World) -> Survey | None:
    """None while the map is off."""
    if mode_of(world.state) == "off":
        return None
    return world.kept(Survey, lambda: Survey(world))
