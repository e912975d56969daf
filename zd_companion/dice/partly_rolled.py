"""The odds of a roll when some of its dice have already fallen."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from zd_companion.dice.mechanic import Distribution, Faces, Mechanic, Odds, PoolName
from zd_companion.dice.stream import Chance
from zd_companion.dice.threshold import Threshold, margins

IN_HAND = -1
"""In place of a face: a die that has yet to be thrown, or thrown again."""

MOST_EXACT_ROLLS = 15_000
POOLS: tuple[PoolName, ...] = ("dice", "counter")


@dataclass(frozen=True)
class PartlyRolled:
    mechanic: Mechanic
    faces: tuple[int, ...]
    counter_faces: tuple[int, ...] = ()
    """Empty if none of the counter pool has been thrown."""

    def odds(self) -> Odds:
        exact = self._exact_odds()
        return Odds(exact) if exact is not None else self.mechanic.estimate(self._land)

    def has_begun(self, pool: PoolName) -> bool:
        return bool(self.faces if pool == "dice" else self.counter_faces)

    def _pool(self, pool: PoolName) -> tuple[int, ...]:
        faces = self.faces if pool == "dice" else self.counter_faces
        return faces + (IN_HAND,) * (self.mechanic.count(pool) - len(faces))

    def _fallen(self, pool: PoolName) -> list[int]:
        return [face for face in self._pool(pool) if face != IN_HAND]

    def _exact_odds(self) -> Distribution | None:
        mechanic = self.mechanic
        pools = {pool: self._pool(pool) for pool in POOLS}
        loses_a_bonus_die = any(mechanic.due(p, faces) != len(faces) for p, faces in pools.items())
        if loses_a_bonus_die or mechanic.is_mixed:
            return None
        in_hand = {pool: faces.count(IN_HAND) for pool, faces in pools.items()}
        if isinstance(mechanic, Threshold):
            return margins(
                lambda pool, against: mechanic.successes_of(
                    pool, in_hand[pool], against, self._fallen(pool)
                )
            )
        rolls = prod(comb(mechanic.sides(pool) + n - 1, n) for pool, n in in_hand.items())
        if rolls > MOST_EXACT_ROLLS:
            return None
        counters = list(self._landings("counter"))
        chances: Distribution = defaultdict(float)
        for landed, chance in self._landings("dice"):
            for counter_faces, counter_chance in counters:
                chances[mechanic.score(landed, counter_faces).outputs] += chance * counter_chance
        return dict(chances)

    def _landings(self, pool: PoolName) -> Iterator[tuple[Faces, float]]:
        """Each way in which the pool can end up, whatever the order of the dice in hand."""
        sides, dice = self.mechanic.sides(pool), self._pool(pool).count(IN_HAND)
        for thrown in combinations_with_replacement(range(1, sides + 1), dice):
            orders = factorial(dice) / prod(map(factorial, Counter(thrown).values()))
            rest = iter(thrown)
            faces = [next(rest) if face == IN_HAND else face for face in self._pool(pool)]
            if self.mechanic.due(pool, faces) == len(faces):
                yield faces, orders / sides**dice
            else:
                for bonus in range(1, sides + 1):
                    yield [*faces, bonus], orders / sides ** (dice + 1)

    def _land(self, pool: PoolName, chance: Chance) -> Faces:
        faces = [
            chance.face(self.mechanic.sides_at(pool, position)) if face == IN_HAND else face
            for position, face in enumerate(self._pool(pool))
        ]
        faces = self.mechanic.roll(pool, chance, faces)
        return faces[: self.mechanic.due(pool, faces)]
