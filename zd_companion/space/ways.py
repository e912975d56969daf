"""The steps that can be taken between the squares of a table, and the cheapest way along them."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from heapq import heappop, heappush
from math import floor, hypot, inf
from typing import Any

import shapely

from zd_companion.space.board import Board
from zd_companion.space.shapes import Piece, Point

CLEARANCE = 0.4
"""What a path keeps from whatever it cannot enter: most of a usual base's radius."""
_ONWARD = ((1, 0), (0, 1), (1, 1), (-1, 1))


class Ways:
    """Squares are a unit across, and numbered row by row."""

    def __init__(self, board: Board, avoids: frozenset[str]) -> None:
        self.board, self.avoids, plan = board, avoids, board.plan
        self.clearance = 0.01 if plan.is_in_cubes else CLEARANCE
        self.points = _middles(plan.width, plan.depth)
        self.levels = [0.0] * len(self.points)
        for square, number in board.meeting(shapely.points(self.points)):
            if plan.pieces[number].is_raised:
                self.levels[square] = max(self.levels[square], plan.pieces[number].height)
        self.steps: list[list[tuple[int, float]]] = [[] for _ in self.points]
        self._join()

    def bars(self, piece: Piece) -> bool:
        return not piece.cost or not self.avoids.isdisjoint(piece.tags)

    def _join(self) -> None:
        plan, points = self.board.plan, self.points
        pairs, lines = _neighbours(plan.width, plan.depth)
        rates = [1.0] * len(pairs)
        for at, number in self.board.meeting(lines):
            rates[at] = max(rates[at], plan.pieces[number].cost)
        for at, number in self.board.meeting(lines, self.clearance):
            if self.bars(plan.pieces[number]):
                rates[at] = inf
        for (a, b), rate in zip(pairs, rates, strict=True):
            if rate < inf:
                cost = self.cost(points[a], points[b], rate, self.levels[a] - self.levels[b])
                self.steps[a].append((b, cost))
                self.steps[b].append((a, cost))

    def cost(self, a: Point, b: Point, rate: float = 1, climb: float = 0) -> float:
        if self.board.plan.is_in_cubes:
            return max(rate * max(abs(a[0] - b[0]), abs(a[1] - b[1])), abs(climb))
        return rate * hypot(a[0] - b[0], a[1] - b[1]) + abs(climb)

    def square_of(self, point: Point) -> int:
        width, depth = self.board.plan[:2]
        x, y = min(max(floor(point[0]), 0), width - 1), min(max(floor(point[1]), 0), depth - 1)
        return y * width + x

    def straight(self, a: Point, b: Point) -> float:
        """The cost of a straight line, which is infinite if it is barred. One may always leave."""
        near = self.board.along([a, b], self.clearance)
        if not near:
            return self.cost(a, b)
        crossed, within = self.board.along([a, b]), self.board.under(a, self.clearance)
        stuck_in = self.board.under(a)
        for piece in filter(self.bars, near):
            if piece not in stuck_in and (piece in crossed or piece not in within):
                return inf
        rate = max([1, *(piece.cost for piece in crossed)])
        levels = [self.board.ground_level(end) for end in (a, b)]
        top = max([*levels, *(piece.height for piece in crossed if piece.is_raised)])
        return self.cost(a, b, rate, 2 * top - sum(levels))

    def first_steps(self, start: Point) -> dict[int, float]:
        """From anywhere, on to the squares."""
        if self.board.plan.is_in_cubes:
            return {self.square_of(start): 0}
        for ring in (0.5, 1.5, 3.5):
            sides = [(dx, dy) for dx in (-ring, 0, ring) for dy in (-ring, 0, ring)]
            squares = sorted({self.square_of((start[0] + dx, start[1] + dy)) for dx, dy in sides})
            costs = {s: self.straight(start, self.points[s]) for s in squares if self.steps[s]}
            if found := {square: cost for square, cost in costs.items() if cost < inf}:
                return found
        return {}

    def search(
        self, start: Point, left: Callable[[Point], float], most: float = inf
    ) -> tuple[dict[int, float], dict[int, int]]:
        """The cost of each square that it came to, and the square before each.

        `left` is the least that is still to go from a point. It stops at one where that is nothing.
        """
        costs, before, points = self.first_steps(start), dict[int, int](), self.points
        queue = sorted((cost + left(points[square]), square) for square, cost in costs.items())
        done: dict[int, float] = {}
        while queue:
            guess, square = heappop(queue)
            if square in done or costs[square] > most:
                continue
            so_far = done[square] = costs[square]
            if guess <= so_far:
                break
            for other, step in self.steps[square]:
                if so_far + step < costs.get(other, inf):
                    costs[other], before[other] = so_far + step, square
                    heappush(queue, (so_far + step + left(points[other]), other))
        return done, before


def _middles(width: int, depth: int) -> list[Point]:
    return [(x + 0.5, y + 0.5) for y in range(depth) for x in range(width)]


@lru_cache(maxsize=2)
def _neighbours(width: int, depth: int) -> tuple[list[tuple[int, int]], Any]:
    """Each pair of squares that touch, and the lines between their middles."""
    points = _middles(width, depth)
    pairs = [
        (y * width + x, (y + dy) * width + x + dx)
        for y in range(depth)
        for x in range(width)
        for dx, dy in _ONWARD
        if 0 <= x + dx < width and y + dy < depth
    ]
    return pairs, shapely.linestrings([(points[a], points[b]) for a, b in pairs])


_ways = lru_cache(maxsize=16)(Ways)


def ways_of(board: Board, avoids: Iterable[str] = ()) -> Ways:
    """They are slow to build, so all who avoid the same pieces share them."""
    passable = {tag for piece in board.plan.pieces if piece.cost for tag in piece.tags}
    return _ways(board, frozenset(passable.intersection(avoids)))


@lru_cache(maxsize=8)
def open_ground(board: Board) -> frozenset[int]:
    """The largest set of squares that can all be reached from one another."""
    ways, seen, best = ways_of(board), set[int](), set[int]()
    for first in range(len(ways.points)):
        if first not in seen:
            region, edge = {first}, [first]
            while edge:
                more = {other for other, _ in ways.steps[edge.pop()]} - region
                region |= more
                edge += more
            seen |= region
            best = max(best, region, key=len)
    return frozenset(best)
