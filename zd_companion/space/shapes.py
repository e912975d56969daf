"""What stands on a table, and the measures that need only arithmetic."""

from math import atan2, cos, degrees, floor, hypot, radians, sin
from typing import NamedTuple

Point = tuple[float, float]
"""From the top left corner."""
TOUCHING = 0.05


class Disc(NamedTuple):
    """A figure. It faces so many degrees clockwise from the top edge."""

    x: float
    y: float
    z: float = 0
    radius: float = 0
    height: float = 0
    facing: float = 0

    @property
    def point(self) -> Point:
        return self.x, self.y


class Box(NamedTuple):
    """A zone, or with no depth, an edge of the table."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def point(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def nearest_to(self, x: float, y: float) -> Point:
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)

    def gap_to(self, other: "Box") -> float:
        across = max(self.left - other.right, other.left - self.right)
        return max(across, self.top - other.bottom, other.top - self.bottom)

    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [(left, top), (right, top), (right, bottom), (left, bottom)]


class Piece(NamedTuple):
    """A piece of terrain, with what its kind does."""

    outline: tuple[Point, ...]
    height: float = 0
    cover: int = 0
    see_through: float | None = None
    """How much of it a line of sight can cross. None for any amount."""
    cost: float = 1
    """Of each unit of distance in it. 0 if nobody can enter."""
    is_raised: bool = False
    """Whether figures stand on top of it."""
    tags: tuple[str, ...] = ()


class Plan(NamedTuple):
    width: int
    depth: int
    pieces: tuple[Piece, ...] = ()
    is_in_cubes: bool = False


def as_disc(thing: Disc | Box, seen_from: Disc | Box) -> Disc:
    """A zone stands for its nearest point, at the height of whoever measures to it."""
    if isinstance(thing, Disc):
        return thing
    return Disc(*thing.nearest_to(*seen_from.point), getattr(seen_from, "z", 0))


def gap(one: Disc | Box, other: Disc | Box, in_cubes: bool = False) -> float:
    """From base edge to base edge, or in cubes, the longest of the three differences."""
    a = as_disc(one, other)
    b = as_disc(other, a)
    if in_cubes:
        a, b = (_cube(d, toward) for d, toward in ((a, b), (b, a)))
        return max(abs(p - q) for p, q in zip(a[:3], b[:3], strict=True))
    return hypot(max(0, hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius), a.z - b.z)


def _cube(disc: Disc, toward: Disc) -> Disc:
    """A point on the line between two cubes is in the one that is nearer to `toward`."""
    x, y = (
        floor(own + 0.01 * (own < theirs) - 0.005)
        for own, theirs in zip(disc.point, toward.point, strict=True)
    )
    return Disc(x, y, round(disc.z))


def bearing(start: Point, end: Point) -> float:
    return degrees(atan2(end[0] - start[0], start[1] - end[1])) % 360


def stepped(start: Point, distance: float, heading: float) -> Point:
    return start[0] + distance * sin(radians(heading)), start[1] - distance * cos(radians(heading))


def is_in_arc(viewer: Disc, other: Disc, arc: float) -> bool:
    """Whether any part of the other's base is within an arc centred on the viewer's facing."""
    distance = hypot(viewer.x - other.x, viewer.y - other.y)
    if arc >= 360 or distance <= other.radius:
        return True
    off = abs((bearing(viewer.point, other.point) - viewer.facing + 180) % 360 - 180)
    return off - degrees(atan2(other.radius, distance)) <= arc / 2


def passes_through(start: Point, end: Point, disc: Disc) -> float | None:
    """How far along the line, from 0 to 1, it comes nearest to a disc that it crosses."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((disc.x - start[0]) * dx + (disc.y - start[1]) * dy) / ((dx * dx + dy * dy) or 1)
    along = min(max(along, 0), 1)
    miss = hypot(start[0] + along * dx - disc.x, start[1] + along * dy - disc.y)
    return along if miss < disc.radius else None


def bounds(outline: tuple[Point, ...]) -> Box:
    xs, ys = zip(*outline, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))
