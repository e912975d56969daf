"""Exact odds for groups to a target.

One NumPy pass finds the best grouping of every sorted roll of each size. How likely a sorted roll
is to be what the counter dice leave depends only on its shape (how many of each face, whichever
faces they are), so rolls are tallied by shape and each shape is weighed once.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from math import comb, factorial

import numpy as np
from numpy.typing import NDArray

MOST_SORTED_ROLLS = 1_400_000
"""Enough for twelve twelve-sided dice."""
MOST_DICE = 12

Ints = NDArray[np.int32]
Floats = NDArray[np.float64]
Shape = tuple[tuple[int, ...], int]
"""The sorted counts of the ordinary faces that show, and the count of the highest face."""


@lru_cache(maxsize=256)
def group_odds(dice: int, sides: int, target: int, counter: int) -> dict[int, float] | None:
    """The chance of each number of successes, or None if the pool is too large."""
    if dice > MOST_DICE or comb(dice + sides - 1, dice) > MOST_SORTED_ROLLS:
        return None
    # Any target above the greatest possible sum gives the same result.
    target = min(max(target, 1), dice * sides + 1)
    tallies = _tally_shapes(dice, sides, target, smallest=max(0, dice - counter))
    weigher = _Weigher(dice, sides, counter)
    # Indexed by groups plus highest faces left, then by highest faces among the counter dice.
    joint = np.zeros((2 * dice + 1, counter + 1))
    for (counts, highest), rolls in tallies.items():
        joint[highest : highest + dice + 1] += rolls[:, None] * weigher.weigh(counts, highest)
    chances: dict[int, float] = defaultdict(float)
    for (scored, blocked), chance in np.ndenumerate(joint):
        if chance:
            chances[max(0, scored - blocked)] += float(chance)
    return dict(sorted(chances.items()))


def _tally_shapes(dice: int, sides: int, target: int, smallest: int) -> dict[Shape, Floats]:
    """For each shape of at least `smallest` dice, how many sorted rolls make 0, 1, 2... groups."""
    tallies: dict[Shape, Floats] = defaultdict(lambda: np.zeros(dice + 1))
    if smallest == 0:
        tallies[(), 0][0] = 1
    for size, (groups, repeats, top) in enumerate(_sorted_rolls(dice, sides, target), 1):
        if size < smallest:
            continue
        cells = (repeats * 2 + (top == sides)) * (dice + 1) + groups
        table = np.bincount(cells, minlength=2**size * (dice + 1)).reshape(-1, dice + 1)
        for code in np.flatnonzero(table.any(axis=1)).tolist():
            tallies[_shape(code, size)] += table[code]
    return tallies


def _sorted_rolls(dice: int, sides: int, target: int) -> Iterator[tuple[Ints, Ints, Ints]]:
    """For each size from one up, three facts about every sorted roll of that size.

    They are its groups, a bit for each die that repeats the one before, and its top face. Rolls
    are ordered by top face and then as the size before, so the rolls one die smaller are found by
    arithmetic. A roll's progress is `groups * target + the sum of its open group`, which is the
    best of each smaller roll's progress with the missing die added.
    """
    progress = np.zeros(1, np.int32)
    repeats, top = np.zeros(1, np.int32), np.zeros(1, np.int32)
    smaller: list[Ints] = []
    faces: list[NDArray[np.int16]] = []
    for size in range(1, dice + 1):
        lengths = [comb(face + size - 2, size - 1) for face in range(1, sides + 1)]
        stem = np.concatenate([np.arange(length, dtype=np.int32) for length in lengths])
        new_top = np.repeat(np.arange(1, sides + 1, dtype=np.int32), lengths)
        starts = [
            comb(face + size - 3, size - 1) if face > 1 else 0 for face in range(1, sides + 1)
        ]
        offset = np.repeat(np.array(starts, np.int32), lengths)
        smaller = [*(offset + index[stem] for index in smaller), stem]
        faces = [*(column[stem] for column in faces), new_top.astype(np.int16)]
        closed = (progress // target + 1) * target
        best = np.zeros(len(stem), np.int32)
        for index, column in zip(smaller, faces, strict=True):
            np.maximum(best, np.minimum(progress[index] + column, closed[index]), out=best)
        repeats = (repeats[stem] * 2 + (top[stem] == new_top)).astype(np.int32)
        progress, top = best, new_top
        yield progress // target, repeats, top


def _shape(code: int, size: int) -> Shape:
    counts = [1]
    for bit in range(size - 1, 0, -1):
        if code >> bit & 1:
            counts[-1] += 1
        else:
            counts.append(1)
    highest = counts.pop() if code & 1 else 0
    return tuple(sorted(counts)), highest


class _Weigher:
    """The chance that a given sorted roll is what the counter dice leave.

    Each face contributes a table of `1 / (dice! * counter dice!)`, indexed by the dice that it
    loses and the counter dice that show it. Multiplying the tables as polynomials and reading off
    the entry for the whole pools sums the multinomial over every way to reach the roll.
    """

    def __init__(self, dice: int, sides: int, counter: int) -> None:
        self.dice, self.sides, self.counter = dice, sides, counter
        self.scale = factorial(dice) * factorial(counter) / sides ** (dice + counter)
        self.inverse = np.array([1 / factorial(n) for n in range(dice + counter + 1)])
        self.lost = min(dice, counter) + 1
        self._absent = [self._unit()]
        self._showing: dict[tuple[int, ...], Floats] = {(): self._unit()[:, 0]}
        self._ordinary: dict[tuple[int, ...], Floats] = {}
        self._faces: dict[int, Floats] = {}

    def weigh(self, counts: tuple[int, ...], highest: int) -> Floats:
        """The chance of one roll of this shape, by how many counter dice show the highest face."""
        lost = self.dice - sum(counts) - highest
        both = self._face(highest)[: lost + 1] * self._ordinary_faces(counts)[lost::-1, ::-1]
        weights: Floats = both.sum(axis=0) * self.scale
        return weights

    def _unit(self) -> Floats:
        table = np.zeros((self.lost, self.counter + 1))
        table[0, 0] = 1
        return table

    def _face(self, left: int) -> Floats:
        """A face that still shows lost a die to every counter die; another may have spare ones."""
        if left not in self._faces:
            ways = np.outer(self.inverse[left : left + self.lost], self.inverse[: self.counter + 1])
            self._faces[left] = ways * np.eye(*ways.shape) if left else np.triu(ways)
        return self._faces[left]

    def _ordinary_faces(self, counts: tuple[int, ...]) -> Floats:
        if counts not in self._ordinary:
            absent = self._absent_faces(self.sides - 1 - len(counts))
            table = np.zeros_like(absent)
            for lost, ways in enumerate(self._showing_faces(counts)[: self.dice - sum(counts) + 1]):
                table[lost:, lost:] += ways * absent[: self.lost - lost, : self.counter + 1 - lost]
            self._ordinary[counts] = table
        return self._ordinary[counts]

    def _showing_faces(self, counts: tuple[int, ...]) -> Floats:
        if counts not in self._showing:
            product = np.convolve(self._showing_faces(counts[1:]), self._face(counts[0]).diagonal())
            self._showing[counts] = product[: self.lost]
        return self._showing[counts]

    def _absent_faces(self, how_many: int) -> Floats:
        # Rows padded to twice their width multiply as one long polynomial without running together.
        width = 2 * self.counter + 1
        while len(self._absent) <= how_many:
            padded = np.zeros((2, self.lost, width))
            padded[:, :, : self.counter + 1] = self._absent[-1], self._face(0)
            product = np.convolve(padded[0].ravel(), padded[1].ravel())[: self.lost * width]
            self._absent.append(product.reshape(self.lost, width)[:, : self.counter + 1])
        return self._absent[how_many]
