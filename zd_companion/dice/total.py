"""Keep and sum. The natural sum is an output too, so that rulesets can name criticals."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self

from zd_companion.dice.mechanic import (
    Arranged,
    Distribution,
    Faces,
    Mechanic,
    PoolName,
    Score,
    dice_of,
    lowest_first,
    spaced,
)

MOST_EXACT_WORK = 500_000

Hand = tuple[tuple[int, ...], bool]
"""The dice kept so far (as one sum, when all are kept), and whether a bonus die is earned."""


@dataclass(frozen=True)
class Total(Mechanic):
    """The kept dice are added up, with a modifier."""

    add: int = 0
    keep: int = 0
    """How many of the highest dice count. Zero keeps all; a negative number keeps the lowest."""
    bonus_on: int = 0
    """A face that adds one die to the first pool, however often it shows."""
    counter_add: int = 0

    OUTPUTS: ClassVar = ("total", "natural", "counter_total", "counter_natural")

    def due(self, pool: PoolName, faces: Faces) -> int:
        return self.count(pool) + (pool == "dice" and self.bonus_on in faces[: self.count(pool)])

    def rerolling(self, pool: PoolName, positions: Sequence[int]) -> Self:
        return replace(super().rerolling(pool, positions), bonus_on=0)

    def score(self, faces: Faces, counter_faces: Faces) -> Score:
        working = self._working(faces, self.add)
        if counter_faces:
            working += f" vs {self._working(counter_faces, self.counter_add)}"
        return Score(self._outputs(sum(self._kept(faces)), sum(self._kept(counter_faces))), working)

    def arranged(self, faces: Faces, counter_faces: Faces) -> Arranged:
        kept, others = self._parted(faces)
        counted, rest = self._parted(counter_faces)
        counter = dice_of(counted, "summed") + dice_of(rest)
        return Arranged([dice_of(kept, "summed")], dice_of(others), counter)

    def outputs_of(self, result: int) -> tuple[int, ...]:
        return self._outputs(result - self.add, 0)

    def worth_rerolling(self, pool: PoolName, faces: Faces, counter_faces: Faces) -> list[int]:
        own = faces if pool == "dice" else counter_faces
        return lowest_first(own, [i for i, face in enumerate(own) if face * 2 <= self.sides(pool)])

    def exact_odds(self) -> Distribution | None:
        own, other = self._pool_odds("dice"), self._pool_odds("counter")
        if own is None or other is None or len(own) * len(other) > MOST_EXACT_WORK:
            return None
        return {self._outputs(a, b): own[a] * other[b] for a in own for b in other}

    def _outputs(self, natural: int, counter_natural: int) -> tuple[int, ...]:
        return natural + self.add, natural, counter_natural + self.counter_add, counter_natural

    def _kept(self, faces: Faces) -> tuple[int, ...]:
        if not self.keep:
            return (sum(faces),)
        return tuple(sorted(faces, reverse=self.keep > 0)[: abs(self.keep)])

    def _parted(self, faces: Faces) -> tuple[list[int], list[int]]:
        """Those that are kept, and the others."""
        ordered = sorted(faces, reverse=self.keep > 0) if self.keep else list(faces)
        count = abs(self.keep) or len(ordered)
        return ordered[:count], ordered[count:]

    def _working(self, faces: Faces, add: int) -> str:
        kept, others = self._parted(faces)
        parts = [f"[{'+'.join(map(str, kept))}]" if faces else "no roll"]
        parts += [f"{add:+}"] * bool(add)
        parts += [f"= {sum(kept) + add}"] * bool(faces and (add or len(kept) > 1))
        parts += [f"(also {spaced(others)})"] * bool(others)
        return " ".join(parts)

    def _pool_odds(self, pool: PoolName) -> dict[int, float] | None:
        sides, bonus_on = self.sides(pool), self.bonus_on if pool == "dice" else 0
        hands: dict[Hand, float] = {((), False): 1.0}
        for _ in range(self.count(pool)):
            if len(hands) * sides * self.count(pool) > MOST_EXACT_WORK:
                return None
            larger: dict[Hand, float] = defaultdict(float)
            for (kept, bonus), chance in hands.items():
                for face in range(1, sides + 1):
                    larger[self._kept((*kept, face)), bonus or face == bonus_on] += chance / sides
            hands = larger
        sums: dict[int, float] = defaultdict(float)
        for (kept, bonus), chance in hands.items():
            finals = [(*kept, face) for face in range(1, sides + 1)] if bonus else [kept]
            for final in finals:
                sums[sum(self._kept(final))] += chance / len(finals)
        return sums
