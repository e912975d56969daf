"""The odds of a threshold roll in which failures are re-rolled as a matter of course."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from math import comb

from zd_companion.dice.mechanic import Odds, PoolName
from zd_companion.dice.threshold import Successes, Threshold, added_up, margins


@dataclass(frozen=True)
class FreeRerolls:
    mechanic: Threshold
    dice: int
    """How many of the first pool's own dice can be re-rolled. Bonus dice never are."""
    counter: int

    def odds(self) -> Odds:
        # The counter pool's odds depend on the first pool only if its target rises.
        pool_odds, rises = cache(self._pool_odds), bool(self.mechanic.counter_rise)
        return Odds(margins(lambda pool, against: pool_odds(pool, against * rises)))

    def _pool_odds(self, pool: PoolName, against: int) -> Successes:
        count, rerolls = self.mechanic.count(pool), self.dice if pool == "dice" else self.counter
        one_die = self.mechanic.successes_of(pool, 1, against)
        succeeding = {n: chance for n, chance in one_die.items() if n}
        chances: Successes = defaultdict(float)
        standing = {0: 1.0}
        for failures in range(count, -1, -1):
            ways = comb(count, failures) * one_die.get(0, 0.0) ** failures
            again = self.mechanic.successes_of(pool, min(failures, rerolls), against)
            for successes, chance in added_up(standing, again).items():
                chances[successes] += ways * chance
            standing = added_up(standing, succeeding)
        return chances
