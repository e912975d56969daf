"""Who sees whom, and what cover they have. Five parallel lines join two figures' heads."""

from collections.abc import Sequence
from functools import lru_cache
from math import hypot
from typing import NamedTuple

import shapely

from zd_companion.space.board import Board
from zd_companion.space.shapes import Disc, Piece, Point, passes_through

OFFSETS = (0, -0.45, 0.45, -0.9, 0.9)
"""Of each line from the middle of a base, as a share of its radius."""
HUGGING = 1.0
"""A figure this near to a piece looks over or round it, and so gives its target no cover."""


class Crossing(NamedTuple):
    line: int
    piece: Piece
    enters: float
    leaves: float
    """From 0 at the viewer to 1 at the other."""
    length: float


class Sight(NamedTuple):
    clear_lines: int
    cover: int


def lines_between(a: Disc, b: Disc) -> list[tuple[Point, Point]]:
    length = hypot(b.x - a.x, b.y - a.y) or 1
    across, down = (a.y - b.y) / length, (b.x - a.x) / length
    return [
        (
            (a.x + k * a.radius * across, a.y + k * a.radius * down),
            (b.x + k * b.radius * across, b.y + k * b.radius * down),
        )
        for k in OFFSETS
    ]


def sight(board: Board, a: Disc, b: Disc, others: Sequence[Disc] = ()) -> Sight:
    """`others` are the figures that may be in the way."""
    eye, head = a.z + a.height, b.z + b.height
    blocked, cover = set[int](), 0
    reach = hypot(b.x - a.x, b.y - a.y)
    hug = HUGGING / 2 if board.plan.is_in_cubes else HUGGING
    for line, piece, enters, leaves, length in _crossings(
        board, a._replace(facing=0), b._replace(facing=0)
    ):
        is_opaque = piece.see_through is not None and length > piece.see_through
        if is_opaque and piece.height > min(eye + (head - eye) * t for t in (enters, leaves)):
            blocked.add(line)
        is_hugged = enters * reach <= a.radius + hug and (1 - leaves) * reach > b.radius + hug
        hides_feet = piece.height > min(eye + (b.z - eye) * t for t in (enters, leaves)) + 1e-9
        is_stood_in = leaves > 1 - 1e-9 and not piece.is_raised and b.z <= piece.height
        if not is_hugged and (hides_feet or is_stood_in):
            cover = max(cover, piece.cover)
    for line, ends in enumerate(lines_between(a, b) if others else ()):
        for other in others:
            along = passes_through(*ends, other)
            if along is not None and other.z + other.height >= eye + (head - eye) * along:
                blocked.add(line)
    return Sight(len(OFFSETS) - len(blocked), cover)


@lru_cache(maxsize=5_000)
def _crossings(board: Board, a: Disc, b: Disc) -> list[Crossing]:
    if a.point == b.point:
        return []
    lines = shapely.linestrings(lines_between(a, b))
    which, pieces = board.tree.query(lines, "intersects")
    if not len(which):
        return []
    parts = shapely.intersection(lines[which], board.tree.geometries[pieces])
    ends, found = lines_between(a, b), []
    for line, piece, box, length in zip(
        which.tolist(),
        pieces.tolist(),
        shapely.bounds(parts).tolist(),
        shapely.length(parts).tolist(),
        strict=True,
    ):
        start, end = ends[line]
        axis = int(abs(end[1] - start[1]) > abs(end[0] - start[0]))
        shares = sorted((edge - start[axis]) / (end[axis] - start[axis]) for edge in box[axis::2])
        found.append(Crossing(line, board.plan.pieces[piece], shares[0], shares[1], length))
    return found
