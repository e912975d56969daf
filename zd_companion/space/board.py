"""A table's terrain, indexed: what lies under a point or along a line."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import shapely

from zd_companion.space.shapes import Piece, Plan, Point


class Board:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        # An outline that crosses itself is mended, since a player may have written it.
        polygons = [shapely.make_valid(shapely.Polygon(piece.outline)) for piece in plan.pieces]
        if plan.is_in_cubes:
            # A diagonal between two cubes only touches the corners of those beside it.
            pairs = zip(polygons, plan.pieces, strict=True)
            polygons = [shape.buffer(-0.02) if piece.cost else shape for shape, piece in pairs]
        self.tree = shapely.STRtree(polygons)

    def under(self, point: Point, margin: float = 0) -> list[Piece]:
        found = self.tree.query(shapely.Point(point), "dwithin", distance=margin)
        return [self.plan.pieces[at] for at in sorted(found)]

    def along(self, path: Sequence[Point], margin: float = 0) -> list[Piece]:
        line = shapely.LineString([path[0], *path])
        return [
            self.plan.pieces[at] for at in sorted(self.tree.query(line, "dwithin", distance=margin))
        ]

    def meeting(self, shapes: Any, margin: float = 0) -> list[tuple[int, int]]:
        """For many shapes at once: the number of a shape, and that of a piece within the margin."""
        return [*zip(*self.tree.query(shapes, "dwithin", distance=margin).tolist(), strict=True)]

    def ground_level(self, point: Point) -> float:
        return max((piece.height for piece in self.under(point) if piece.is_raised), default=0)


@lru_cache(maxsize=8)
def board_of(plan: Plan) -> Board:
    return Board(plan)
