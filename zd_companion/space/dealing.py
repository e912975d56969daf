"""A layout of terrain from a seed: spread out, square to the table, and with lanes left open."""

from collections.abc import Sequence
from itertools import islice
from math import cos, pi, sin
from typing import NamedTuple

from zd_companion.dice.stream import Chance
from zd_companion.space.shapes import Box, Plan, Point

ATTEMPTS, CANDIDATES = 40, 4
THIN = 0.2
"""The thickness of a piece whose width is 0, such as a wall between two cubes."""


class Stock(NamedTuple):
    """A kind of terrain, as it can be dealt."""

    kind: str
    length: Sequence[int]
    width: Sequence[int]
    """The least and the most."""
    shape: str
    is_barrier: bool
    blocks_sight: bool


def deal(
    plan: Plan, stocks: Sequence[Stock], clear: Sequence[Box], chance: Chance
) -> list[tuple[str, list[Point]]]:
    """One piece for each stock that there is room for, as its kind and outline.

    Barriers stand apart from one another and from the edges, so there is a way round each.
    """
    apart = 0.5 if plan.is_in_cubes else 2
    across = round(plan.width * (1 + chance.face(2)) / 5)
    down = round(plan.depth * (1 + chance.face(2)) / 5)
    lane = 1 if plan.is_in_cubes else 2
    lanes = [Box(across, 0, across + lane, plan.depth), Box(0, down, plan.width, down + lane)]
    placed: list[tuple[Stock, Box]] = []

    def fits(stock: Stock, box: Box) -> bool:
        edge = min(box.left, box.top, plan.width - box.right, plan.depth - box.bottom)
        kept_open = [*clear, *lanes * stock.blocks_sight]
        return (
            edge >= apart * stock.is_barrier
            and all(box.gap_to(zone) >= -THIN for zone in kept_open)
            and all(
                box.gap_to(other)
                >= (apart if stock.is_barrier and kind.is_barrier else apart / 2 - 0.5)
                for kind, other in placed
            )
        )

    def elbow_room(box: Box) -> float:
        edge = min(box.left, box.top, plan.width - box.right, plan.depth - box.bottom)
        return min([2 * edge + apart, *(box.gap_to(other) for _, other in placed)])

    for stock in sorted(stocks, key=lambda each: -each.length[-1] * each.width[-1]):
        tries = (_somewhere(plan, stock, chance) for _ in range(ATTEMPTS))
        if found := [*islice((box for box in tries if fits(stock, box)), CANDIDATES)]:
            placed.append((stock, max(found, key=elbow_room)))
    return [(stock.kind, _outline(stock.shape, box, chance)) for stock, box in placed]


def _somewhere(plan: Plan, stock: Stock, chance: Chance) -> Box:
    sizes = [
        span[0] + chance.face(max(1, span[-1] - span[0] + 1)) - 1
        for span in (stock.length, stock.width)
    ]
    across, down = sizes[:: 1 if chance.face(2) == 1 else -1]
    left = chance.face(max(1, plan.width - across + 1)) - 1
    top = chance.face(max(1, plan.depth - down + 1)) - 1
    x, y = (THIN / 2 * (not size) for size in (across, down))
    return Box(left - x, top - y, left + across + x, top + down + y)


def _outline(shape: str, box: Box, chance: Chance) -> list[Point]:
    (x, y), across, down = box.point, (box.right - box.left) / 2, (box.bottom - box.top) / 2
    if shape == "round":
        turns = [2 * pi * step / 12 for step in range(12)]
        return [
            (round(x + across * cos(turn), 2), round(y + down * sin(turn), 2)) for turn in turns
        ]
    if shape == "corner":
        dx, dy = (2 * chance.face(2) - 3 for _ in "xy")
        bend = [(-across, -down), (across, -down), (across, 1 - down), (1 - across, 1 - down)]
        return [(x + dx * a, y + dy * b) for a, b in [*bend, (1 - across, down), (-across, down)]]
    return box.corners()
