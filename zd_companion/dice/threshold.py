"""Successes over a threshold: plain, exploding or opposed."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from zd_companion.dice.mechanic import (
    Arranged,
    Die,
    Distribution,
    Faces,
    Mechanic,
    PoolName,
    Score,
    lowest_first,
)
from zd_companion.errors import Refusal
from zd_companion.text import plural

NEGLIGIBLE = 1e-15
"""Chances below this are dropped from exploding dice; together they stay far under 1e-9."""

Successes = dict[int, float]
"""The chance of each number of successes in one pool."""


@dataclass(frozen=True)
class Threshold(Mechanic):
    """Each die that reaches its pool's target is a success."""

    target: int = 4
    counter_target: int = 0
    counter_rise: int = 0
    """Added to the counter pool's target for each success of the first pool."""
    counter_on_hit: int = 0
    """If set, the counter pool is rolled only against at least one success."""
    explode: int = 0
    """If set, the highest face always succeeds and adds a die, without limit."""
    always: int = 0
    """A face that succeeds whatever the target."""
    never: int = 0
    """A face that fails whatever the target."""
    exactly: int = 0
    """If set, a die must show the target itself."""

    OUTPUTS: ClassVar = ("margin", "successes", "counters")
    DICE_SCORE_ALONE: ClassVar = True

    def due(self, pool: PoolName, faces: Faces) -> int:
        bonus = list(faces).count(self.sides(pool)) if self.explode else 0
        return self.count(pool) + bonus

    def needs_counter(self, faces: Faces) -> bool:
        return self.counter > 0 and (not self.counter_on_hit or any(self._hits("dice", faces)))

    def score(self, faces: Faces, counter_faces: Faces) -> Score:
        hits = self._hits("dice", faces)
        saves = self._hits("counter", counter_faces, sum(hits))
        working = _marked(faces, hits) or "no dice"
        if counter_faces:
            working += f" vs {_marked(counter_faces, saves)}"
        return Score((sum(hits) - sum(saves), sum(hits), sum(saves)), working)

    def arranged(self, faces: Faces, counter_faces: Faces) -> Arranged:
        own = self._dice("dice", faces, 0)
        hits = [die for die in own if die.mark != "idle"]
        return Arranged(
            [[die] for die in hits],
            [die for die in own if die.mark == "idle"],
            self._dice("counter", counter_faces, len(hits)),
            f"{self.target}{'' if self.exactly else '+'}",
        )

    def _dice(self, pool: PoolName, faces: Faces, against: int) -> list[Die]:
        top = self.sides(pool) if self.explode else 0
        pairs = sorted(zip(faces, self._hits(pool, faces, against), strict=True), reverse=True)
        return [Die(f, "exploded" if f == top else "counts" if hit else "idle") for f, hit in pairs]

    def stand_ins(self, pool: PoolName, successes: int, fallen: Faces) -> list[int]:
        """The least remarkable faces that give so many successes. `fallen` is the first pool."""
        sides, count = self.sides(pool), self.count(pool)
        faces = range(1, sides + 1)
        hits = self._hits(pool, faces, sum(self._hits("dice", fallen)))
        hit = min((face for face in faces if hits[face - 1]), default=0)
        miss = max((face for face in faces if not hits[face - 1]), default=0)
        tops = successes if self.explode and hit == sides else max(0, successes - count)
        shown = [sides] * tops + [hit] * (successes - tops)
        shown += [miss] * (self.due(pool, shown) - len(shown))
        if 0 in shown or len(shown) != self.due(pool, shown):
            raise Refusal(f"{self.notation(pool)} cannot give {plural(successes, 'success')} here.")
        return shown

    def outputs_of(self, result: int) -> tuple[int, ...]:
        return result, max(0, result), max(0, -result)

    def worth_rerolling(self, pool: PoolName, faces: Faces, counter_faces: Faces) -> list[int]:
        own = faces if pool == "dice" else counter_faces
        hits = self._hits(pool, own, sum(self._hits("dice", faces)))
        return lowest_first(own, [i for i, hit in enumerate(hits[: self.count(pool)]) if not hit])

    def exact_odds(self) -> Distribution:
        return margins(lambda pool, against: self.successes_of(pool, self.count(pool), against))

    def successes_of(
        self, pool: PoolName, dice: int, against: int, fallen: Faces = ()
    ) -> Successes:
        """For so many dice of a pool, and any that have already `fallen`."""
        if pool == "counter" and self.counter_on_hit and not against:
            return {0: 1.0}
        sides, sure = self.sides(pool), sum(self._hits(pool, fallen, against))
        winning = sum(self._hits(pool, range(1, sides + 1), against))
        return added_up({sure: 1.0}, _success_odds(dice, sides, winning, bool(self.explode)))

    def _hits(self, pool: PoolName, faces: Faces, against: int = 0) -> list[bool]:
        target = self.target
        if pool == "counter":
            target = (self.counter_target or self.target) + self.counter_rise * against
        certain = (self.always, self.sides(pool) if self.explode else 0)
        return [
            face in certain
            or (face != self.never and (face == target if self.exactly else face >= target))
            for face in faces
        ]


def margins(pool_odds: Callable[[PoolName, int], Successes]) -> Distribution:
    """`pool_odds` is given a pool, and how many successes it is rolled against."""
    return {
        (successes - counters, successes, counters): chance * counter_chance
        for successes, chance in pool_odds("dice", 0).items()
        for counters, counter_chance in pool_odds("counter", successes).items()
    }


def added_up(first: Successes, second: Successes) -> Successes:
    both: Successes = defaultdict(float)
    for successes, chance in first.items():
        for more, further in second.items():
            both[successes + more] += chance * further
    return both


@lru_cache(maxsize=256)
def _success_odds(dice: int, sides: int, winning: int, explode: bool) -> Successes:
    one_die: Successes = defaultdict(float)
    chain, explosions = 1.0, 0
    while chain > NEGLIGIBLE:
        one_die[explosions] += chain * (sides - winning) / sides
        one_die[explosions + 1] += chain * (winning - explode) / sides
        chain, explosions = chain * explode / sides, explosions + 1
    pool = {0: 1.0}
    for _ in range(dice):
        larger = added_up(pool, one_die)
        pool = {total: chance for total, chance in larger.items() if chance > NEGLIGIBLE * explode}
    return pool


def _marked(faces: Faces, hits: list[bool]) -> str:
    return " ".join(
        f"[{face}]" if hit else str(face) for face, hit in zip(faces, hits, strict=True)
    )
