"""Exact odds for groups to a target.

How likely a sorted roll is to be what the counter dice leave depends only on its shape (how many
of each face, whichever faces they are), so rolls are tallied by shape and each is weighed once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from math import factorial

from zd_companion.dice.sorted_rolls import (
    MOST_PROGRESS,
    count_rolls,
    groups_by_size,
    repeats_by_size,
)

MOST_DICE = 12
MOST_WORK = 12 * count_rolls(MOST_DICE, 12)

Shape = tuple[tuple[int, ...], int]
"""The counts of the ordinary faces that show, largest first, and the count of the highest face."""
Ways = dict[tuple[int, int], float]
"""A polynomial in two powers: the dice that are lost, and the counter dice that are thrown."""


@lru_cache(maxsize=256)
def group_odds(dice: int, sides: int, target: int, counter: int) -> dict[int, float] | None:
    """The chance of each number of successes, or None if the pool is too large."""
    if (
        dice > MOST_DICE
        or dice * sides > MOST_PROGRESS
        or sides * count_rolls(dice, sides) > MOST_WORK
    ):
        return None
    weigher = _Weigher(dice, sides, counter)
    chances: dict[int, float] = defaultdict(float)
    for (counts, highest), rolls in _tally(dice, sides, max(target, 1), dice - counter).items():
        for blocked, chance in weigher.weigh(counts, highest):
            for groups, how_many in rolls.items():
                chances[max(0, groups + highest - blocked)] += how_many * chance
    return dict(sorted(chances.items()))


def _tally(dice: int, sides: int, target: int, smallest: int) -> dict[Shape, Counter[int]]:
    """For each shape of at least `smallest` dice, how many sorted rolls make 0, 1, 2... groups."""
    tallies: dict[Shape, Counter[int]] = defaultdict(Counter)
    if smallest <= 0:
        tallies[(), 0][0] = 1
    sizes = zip(groups_by_size(dice, sides, target), repeats_by_size(dice, sides), strict=True)
    for size, (groups, repeats) in enumerate(sizes, 1):
        split = count_rolls(size, sides - 1)
        parts = {False: slice(split), True: slice(split, None)} if size >= smallest else {}
        for shows_highest, part in parts.items():
            for (bits, made), rolls in Counter(
                zip(repeats[part], groups[part], strict=True)
            ).items():
                tallies[_shape(bits, size, shows_highest)][made] += rolls
    return tallies


def _shape(repeats: int, size: int, shows_highest: bool) -> Shape:
    counts = [len(run) + 1 for run in f"{repeats:0{size}b}".split("0")[1:]]
    highest = counts.pop() if shows_highest else 0
    return tuple(sorted(counts, reverse=True)), highest


class _Weigher:
    """The chance that a given sorted roll is what the counter dice leave.

    Each face contributes `1 / (dice! * counter dice!)` for each number of dice that it can lose and
    counter dice that can show it. Multiplying those as polynomials, and reading off the term for
    the whole pools, sums the multinomial over every way to reach the roll.
    """

    def __init__(self, dice: int, sides: int, counter: int) -> None:
        self.dice, self.sides, self.counter = dice, sides, counter
        self.most_lost = min(dice, counter)
        self.scale = factorial(dice) * factorial(counter) / sides ** (dice + counter)
        self.face, self.faces = cache(self._face), cache(self._faces)

    def weigh(self, counts: tuple[int, ...], highest: int) -> Iterator[tuple[int, float]]:
        """For one roll of a shape: counter dice that show the highest face, and the chance."""
        lost = self.dice - sum(counts) - highest
        ordinary = self.faces(counts + (0,) * (self.sides - 1 - len(counts)))
        for (lost_here, blocked), ways in self.face(highest).items():
            if rest := ordinary.get((lost - lost_here, self.counter - blocked)):
                yield blocked, ways * rest * self.scale

    def _face(self, left: int) -> Ways:
        """A face that still shows lost a die to every counter die; another may have spare ones."""
        return {
            (lost, thrown): 1 / (factorial(left + lost) * factorial(thrown))
            for lost in range(self.most_lost + 1)
            for thrown in ([lost] if left else range(lost, self.counter + 1))
        }

    def _faces(self, counts: tuple[int, ...]) -> Ways:
        if not counts:
            return {(0, 0): 1.0}
        product: Ways = defaultdict(float)
        for (lost, thrown), ways in self.face(counts[0]).items():
            for (more_lost, more_thrown), more_ways in self.faces(counts[1:]).items():
                if lost + more_lost <= self.most_lost and thrown + more_thrown <= self.counter:
                    product[lost + more_lost, thrown + more_thrown] += ways * more_ways
        return product
