"""Where a move ends and which way it goes, and where a figure can stand."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import hypot, inf
from typing import NamedTuple

from zd_companion.space.board import Board
from zd_companion.space.shapes import TOUCHING, Box, Disc, Point, as_disc, bearing, gap, stepped
from zd_companion.space.ways import Ways, open_ground, ways_of

STRIDE = 0.25
"""How finely the end of a move is looked for."""
SLACK = 0.01
DETOURS = (40, -40, 80, -80, 130, -130)
LEEWAY = 0.75
"""A way that is found to a point can be this much longer than the way that first led there."""


class Mover(NamedTuple):
    disc: Disc
    others: tuple[Disc, ...] = ()
    """The bases that it cannot end on."""
    avoids: tuple[str, ...] = ()
    flies: bool = False
    is_thrown: bool = False
    """Whether it goes in a straight line, and stops at whatever is in the way."""


class Route(NamedTuple):
    path: list[Point]
    cost: float
    level: float
    """Of the ground where it ends."""


def toward(
    board: Board, mover: Mover, goal: Disc | Box, up_to: float, short_by: float = 0
) -> Route:
    """As far as it can go. It stops on touching the goal, or `short_by` of it."""
    best, in_cubes = _straight_at(board, mover, goal, up_to, short_by), board.plan.is_in_cubes

    def left(route: Route) -> float:
        return max(0, gap(Disc(*route.path[-1], route.level, mover.disc.radius), goal) - short_by)

    too_high = {
        p.tags[0] for p in board.plan.pieces if p.is_raised and p.height >= up_to and p.tags
    }
    is_stuck = not (best.cost or in_cubes or mover.is_thrown) and left(best) > TOUCHING
    if is_stuck and too_high - {*mover.avoids}:
        # The cheapest way may start with a climb that one move cannot pay for.
        mover = mover._replace(avoids=(*mover.avoids, *sorted(too_high)))
        best = _straight_at(board, mover, goal, up_to, short_by)

    is_cut_short = (
        not (in_cubes or mover.is_thrown) and best.cost < up_to - 1 and left(best) > TOUCHING
    )
    if not (is_cut_short and mover.others):
        return best
    # A base is in the way, or the goal is on another level, so it looks for room further round.
    centre, disc = as_disc(goal, mover.disc), mover.disc
    apart = min(centre.radius + disc.radius + short_by, _distance(centre.point, disc.point))
    ends = [
        stepped(centre.point, apart, bearing(centre.point, disc.point) + turn) for turn in DETOURS
    ]
    ends += [
        stepped(disc.point, min(up_to, 99), bearing(disc.point, centre.point) + turn / 2)
        for turn in DETOURS[:4]
    ]
    for end in (each for each in ends if not objection(board, mover, each)):
        other = _straight_at(board, mover, Disc(*end, radius=-disc.radius), up_to)
        if left(other) < left(best) - SLACK:
            best = other
        if left(best) <= TOUCHING:
            break
    return best


def _straight_at(
    board: Board, mover: Mover, goal: Disc | Box, up_to: float, short_by: float = 0
) -> Route:
    ways = ways_of(board, mover.avoids)
    disc = mover.disc
    in_cubes = board.plan.is_in_cubes
    level = goal.z if isinstance(goal, Disc) else 0

    @cache
    def left(point: Point) -> float:
        return max(0, gap(Disc(*point, level, disc.radius), goal, in_cubes) - short_by)

    end = as_disc(goal, disc).point
    is_direct = (
        mover.flies or mover.is_thrown or (not in_cubes and not _is_hindered(ways, disc.point, end))
    )
    path = [disc.point, end] if is_direct else _way_to(ways, disc.point, left, end, up_to)
    stops = []
    for point, cost, corner in _along(ways, mover, path):
        if cost > up_to + SLACK:
            break
        stops.append((point, cost, corner))
        if left(point) <= SLACK:
            break
    for point, cost, corner in reversed(stops[1:]):
        point = _just_touching(disc, point, path[corner], goal) if not in_cubes else point
        if not objection(board, mover, point):
            return Route(
                _rounded([*path[: corner + 1], point]), round(cost, 2), board.ground_level(point)
            )
    return Route([disc.point], 0, disc.z)


def away_from(board: Board, mover: Mover, threat: Disc | Box, up_to: float) -> Route:
    """Straight back, or if that is cut short, whichever way gets farthest."""
    start, threat = mover.disc.point, as_disc(threat, mover.disc)
    back = bearing(threat.point, start) if threat.point != start else mover.disc.facing + 180
    routes = []
    for turn in (0,) if mover.is_thrown else (0, 40, -40, 80, -80):
        end = _on_the_table(board, mover.disc, stepped(start, 1.5 * up_to + 1, back + turn))
        routes.append(toward(board, mover, Disc(*end), up_to))
        if not turn and routes[0].cost >= up_to - STRIDE:
            break
    return max(routes, key=lambda route: _distance(route.path[-1], threat.point))


def route_to(board: Board, mover: Mover, end: Point) -> Route | None:
    """The cheapest way to exactly there, if there is any."""
    ways, start = ways_of(board, mover.avoids), mover.disc.point
    path, in_cubes = [start, end], board.plan.is_in_cubes
    if not mover.flies and (in_cubes or _is_hindered(ways, start, end)):
        path = _way_to(
            ways, start, lambda point: max(0, ways.cost(point, end) - 0.75 * (not in_cubes)), end
        )
    *_, (point, cost, _) = _along(ways, mover, path)
    is_there = _distance(point, end) <= SLACK
    return Route(_rounded(path), round(cost, 2), board.ground_level(end)) if is_there else None


@lru_cache(maxsize=50)
def reach(board: Board, mover: Mover, up_to: float) -> list[Point]:
    """The middles of the squares that it can get to."""
    ways, start = ways_of(board, mover.avoids), mover.disc.point
    if mover.flies:
        return [point for point in ways.points if ways.cost(start, point) <= up_to]
    return [ways.points[square] for square in ways.search(start, lambda _: 1, up_to)[0]]


def objection(board: Board, mover: Mover, point: Point) -> str:
    """Why a figure cannot stand there, if it cannot."""
    (x, y), (width, depth) = point, board.plan[:2]
    if not (0 <= x <= width and 0 <= y <= depth):
        return f"off the table, which is {width} by {depth}"
    if any(not piece.cost for piece in board.under(point, min(mover.disc.radius, 0.3) / 2)):
        return "inside terrain that nobody can enter"
    for other in mover.others if not board.plan.is_in_cubes else ():
        if _distance(point, other.point) < mover.disc.radius + other.radius - TOUCHING:
            return "on another figure's base"
    return ""


def nearest_free(board: Board, mover: Mover, wanted: Point, zone: Box | None = None) -> Disc:
    """The figure, stood as near to there as it can, on ground that leads to the rest."""
    ways, open_squares = ways_of(board), open_ground(board)
    wanted = _on_the_table(board, mover.disc, zone.nearest_to(*wanted) if zone else wanted)

    def candidates() -> Iterator[Point]:
        if not board.plan.is_in_cubes and ways.square_of(wanted) in open_squares:
            yield wanted
        points = sorted(
            (ways.points[at] for at in sorted(open_squares)), key=lambda p: _distance(p, wanted)
        )
        yield from (point for point in points if zone and zone.nearest_to(*point) == point)
        yield from points

    def is_free(point: Point) -> bool:
        is_crowded = sum(other.point == point for other in mover.others) >= 2
        is_avoided = any(set(piece.tags) & set(mover.avoids) for piece in board.under(point))
        return not (is_crowded or is_avoided or objection(board, mover, point))

    ((x, y),) = _rounded([next(filter(is_free, candidates()), wanted)])
    return mover.disc._replace(x=x, y=y, z=board.ground_level((x, y)))


def _is_hindered(ways: Ways, start: Point, end: Point) -> bool:
    return ways.straight(start, end) > ways.cost(start, end) + SLACK


def _way_to(
    ways: Ways, start: Point, left: Callable[[Point], float], end: Point, up_to: float = inf
) -> list[Point]:
    """If there is no way there, to wherever comes nearest. It may end once it is past `up_to`."""
    costs, before = ways.search(start, left)
    if not costs:
        return [start]
    squares = [min(costs, key=lambda square: (left(ways.points[square]), costs[square]))]
    while squares[-1] in before:
        squares.append(before[squares[-1]])
    points = [ways.points[square] for square in reversed(squares)]
    if ways.board.plan.is_in_cubes:
        return points
    spent = [0, *(costs[square] for square in reversed(squares))]
    path, anchor, points = [start], 0, [start, *points]
    # A corner is cut wherever the straight line is no dearer than the squares.
    for at in range(2, len(points)):
        if ways.straight(points[anchor], points[at]) > spent[at] - spent[anchor] + SLACK:
            path.append(points[anchor := at - 1])
            if ways.cost(start, path[-1]) > up_to + SLACK:
                return path
    last = (
        []
        if ways.straight(path[-1], end)
        <= spent[-1] - spent[anchor] + ways.cost(points[-1], end) + SLACK
        else points[-1:]
    )
    return [*path, *last, end]


def _along(ways: Ways, mover: Mover, path: Sequence[Point]) -> Iterator[tuple[Point, float, int]]:
    """Each place that it could stop, with the cost so far and the last corner passed."""
    in_cubes, spent = ways.board.plan.is_in_cubes, 0.0
    yield path[0], 0, 0
    for corner, (a, b) in enumerate(pairwise(path)):
        plain = ways.cost(a, b)
        whole = plain if mover.flies else ways.straight(a, b)
        strides = max(1, round(plain / (1 if in_cubes else STRIDE)))
        before, so_far = a, spent
        for stride in range(1, strides + 1):
            point = a[0] + (b[0] - a[0]) * stride / strides, a[1] + (b[1] - a[1]) * stride / strides
            point = ways.points[ways.square_of(point)] if in_cubes else point
            step = plain / strides if whole <= plain + SLACK else ways.straight(before, point)
            if step == inf:
                return
            so_far += plain / strides if mover.is_thrown else step
            before = point
            yield point, so_far, corner
        spent = so_far


def _just_touching(disc: Disc, point: Point, behind: Point, goal: Disc | Box) -> Point:
    """The last stride may have overlapped the goal's base."""
    if not (isinstance(goal, Disc) and goal.radius > 0):
        return point
    apart = disc.radius + goal.radius
    if _distance(point, goal.point) >= apart:
        return point
    return stepped(goal.point, apart, bearing(goal.point, point if point != goal.point else behind))


def _on_the_table(board: Board, disc: Disc, point: Point) -> Point:
    margin = 0.5 if board.plan.is_in_cubes else min(disc.radius, 1)
    return Box(margin, margin, board.plan.width - margin, board.plan.depth - margin).nearest_to(
        *point
    )


def _distance(a: Point, b: Point) -> float:
    return hypot(a[0] - b[0], a[1] - b[1])


def _rounded(path: Sequence[Point]) -> list[Point]:
    return [(round(x, 2), round(y, 2)) for x, y in path]
