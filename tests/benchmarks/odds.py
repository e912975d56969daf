"""Exact odds, timed cold in a process of their own: `odds.py ours|countered|icepool`."""

import json
import sys
import time
from functools import cache

DICE, SIDES, TARGET = 8, 12, 25


def ours(counter):
    from zd_companion.dice.groups_odds import group_odds

    return lambda: group_odds(DICE, SIDES, TARGET, counter)


def with_icepool():
    import icepool

    @cache
    def progress(faces):
        """Groups closed and the sum of the open one, for the best order of these dice."""
        best = (0, 0)
        for position, face in enumerate(faces):
            if position == 0 or face != faces[position - 1]:
                groups, running = progress(faces[:position] + faces[position + 1 :])
                best = max(
                    best, (groups + 1, 0) if running + face >= TARGET else (groups, running + face)
                )
        return best

    def odds():
        rolls = icepool.d(SIDES).pool(DICE).expand()
        die = rolls.map(lambda faces: progress(tuple(faces))[0] + faces.count(SIDES), star=False)
        return {successes: float(die.probability(successes)) for successes in die.outcomes()}

    return odds


if __name__ == "__main__":
    work = with_icepool() if sys.argv[1] == "icepool" else ours(7 * (sys.argv[1] == "countered"))
    started = time.perf_counter()
    chances = work()
    print(json.dumps({"seconds": time.perf_counter() - started, "chances": chances}))
