"""Which part of the table a box of cells shows. A cell is twice as tall as it is wide."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from zd_companion.engine.views.map import MapView
from zd_companion.space.shapes import Point, bounds

INCHES_PER_ROW = (0.5, 1, 1.5, 2, 3, 4, 6, 12)
CUBES_PER_ROW = (1 / 4, 1 / 3, 1 / 2, 1, 2)
MARGIN_IN_ROWS = 1


class Viewport(NamedTuple):
    left: float
    top: float
    per_row: float
    columns: int
    rows: int

    def cell(self, point: Point) -> tuple[int, int]:
        return floor((point[0] - self.left) / self.per_row * 2), floor(
            (point[1] - self.top) / self.per_row
        )

    def point(self, column: float, row: float) -> Point:
        return self.left + (column + 0.5) * self.per_row / 2, self.top + (row + 0.5) * self.per_row

    def holds(self, column: int, row: int) -> bool:
        return 0 <= column < self.columns and 0 <= row < self.rows

    def cells_along(self, path: Sequence[Point]) -> Iterator[tuple[int, int]]:
        for (x, y), (to_x, to_y) in pairwise(path):
            steps = ceil(max(abs(to_x - x) * 2, abs(to_y - y)) / self.per_row) or 1
            for step in range(steps + 1):
                yield self.cell((x + (to_x - x) * step / steps, y + (to_y - y) * step / steps))

    def cells_in(self, outline: Sequence[Point]) -> Iterator[tuple[int, int]]:
        """Those whose middles are inside. Something thinner than a cell takes those along it."""
        left, top, right, bottom = bounds(tuple(outline))
        if right - left < self.per_row / 2 or bottom - top < self.per_row:
            x, y = (left + right) / 2, (top + bottom) / 2
            is_wide = right - left > bottom - top
            ends = (
                [(left + 0.01, y), (right - 0.01, y)]
                if is_wide
                else [(x, top + 0.01), (x, bottom - 0.01)]
            )
            yield from self.cells_along(ends)
            return
        edges = [*zip(outline, [*outline[1:], outline[0]], strict=True)]
        for row in range(
            max(0, self.cell((0, top))[1]), min(self.rows, self.cell((0, bottom))[1] + 1)
        ):
            y = self.point(0, row)[1] + 1e-6
            xs = sorted(
                a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
                for a, b in edges
                if (a[1] < y) != (b[1] < y)
            )
            for enters, leaves in zip(xs[::2], xs[1::2], strict=False):
                first, last = (round((x - self.left) / self.per_row * 2) for x in (enters, leaves))
                yield from ((column, row) for column in range(first, max(last, first + 1)))


def viewport(
    view: MapView, wanted: Sequence[Point], zoom: int, columns: int, rows: int
) -> Viewport:
    """The closest that shows every wanted point, and then `zoom` steps closer, about the first."""
    scales, (width, depth) = CUBES_PER_ROW if view.is_in_cubes else INCHES_PER_ROW, view.size

    def closest(across: float, down: float, margin: float) -> int:
        fitting = (
            at
            for at, s in enumerate(scales)
            if across <= (columns / 2 - margin) * s and down <= (rows - margin) * s
        )
        return next(fitting, len(scales) - 1)

    whole, box = closest(width, depth, 0), bounds(tuple(wanted) or ((0, 0), view.size))
    usual = min(
        whole, max(1, closest(box.right - box.left, box.bottom - box.top, 2 * MARGIN_IN_ROWS))
    )
    level = min(whole, max(0, (whole if view.is_in_cubes and scales[whole] < 1 else usual) - zoom))
    scale, (x, y) = scales[level], wanted[0] if wanted and level < usual else box.point
    columns = min(columns, ceil(width * 2 / scale - 1e-9))
    rows = min(rows, ceil(depth / scale - 1e-9))
    left = min(max(0, round(x / scale - columns / 4) * scale), max(0, width - columns * scale / 2))
    top = min(max(0, round(y / scale - rows / 2) * scale), max(0, depth - rows * scale))
    return Viewport(left, top, scale, columns, rows)
