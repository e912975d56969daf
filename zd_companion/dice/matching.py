"""Two pools matched against each other as well as the defender can."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from math import comb
from typing import ClassVar

from zd_companion.dice.mechanic import (
    Arranged,
    Die,
    Distribution,
    Faces,
    Mechanic,
    PoolName,
    Score,
    spaced,
)

MOST_EXACT_DICE = 24
MOST_EXACT_SIDES = 20


@dataclass(frozen=True)
class Matching(Mechanic):
    """Dice under the target are dropped. A counter die cancels one die that is no higher."""

    target: int = 4

    OUTPUTS: ClassVar = ("successes", "any_on_target")

    def outputs_of(self, result: int) -> tuple[int, ...]:
        return result, 1

    def score(self, faces: Faces, counter_faces: Faces) -> Score:
        groups, spare, counter, _ = self.arranged(faces, counter_faces)
        dice = sorted([*(die for (die,) in groups), *spare], key=lambda die: -die.face)
        shown = [f"[{die.face}]" if die.mark == "counts" else str(die.face) for die in dice]
        working = " ".join(shown) or "no dice"
        if counter:
            working += f" vs {spaced([die.face for die in counter])}"
        stopped = [die.face for die in spare if die.mark == "cancelled"]
        outputs = len(groups), int(bool(groups or stopped))
        return Score(outputs, f"{working} (stops {spaced(stopped)})" if stopped else working)

    def arranged(self, faces: Faces, counter_faces: Faces) -> Arranged:
        counter, used = sorted(counter_faces, reverse=True), 0
        groups, spare = [], []
        for face in sorted(faces, reverse=True):
            if face < self.target:
                spare.append(Die(face))
            elif used < len(counter) and counter[used] >= face:
                spare.append(Die(face, "cancelled"))
                used += 1
            else:
                groups.append([Die(face, "counts")])
        answers = [Die(face, "counts" if at < used else "idle") for at, face in enumerate(counter)]
        return Arranged(groups, spare, answers, f"{self.target}+")

    def worth_rerolling(self, pool: PoolName, faces: Faces, counter_faces: Faces) -> list[int]:
        own = faces if pool == "dice" else counter_faces
        return [position for position, face in enumerate(own) if face < self.target]

    def exact_odds(self) -> Distribution | None:
        sides = self.sides("dice"), self.sides("counter")
        if max(self.dice, self.counter) > MOST_EXACT_DICE or max(sides) > MOST_EXACT_SIDES:
            return None
        # The dice left uncancelled are the first pool's greatest lead in dice of some face or
        # higher, so count both pools from the top face down and keep that lead.
        states = {(0, 0, 0): 1.0}
        for face in range(max(sides), max(self.target, 1) - 1, -1):
            countered: dict[tuple[int, int, int], float] = defaultdict(float)
            for (dice, counters, lead), chance in states.items():
                for more, share in _showing(self.count("counter") - counters, face, sides[1]):
                    countered[dice, counters + more, lead] += chance * share
            states = defaultdict(float)
            for (dice, counters, lead), chance in countered.items():
                for more, share in _showing(self.count("dice") - dice, face, sides[0]):
                    new_lead = max(lead, dice + more - counters)
                    states[dice + more, counters, new_lead] += chance * share
        chances: Distribution = defaultdict(float)
        for (dice, _, lead), chance in states.items():
            chances[lead, int(dice > 0)] += chance
        return dict(chances)


@lru_cache(maxsize=2_000)
def _showing(dice: int, face: int, sides: int) -> list[tuple[int, float]]:
    """The odds of how many of `dice` show `face`, given that none shows more."""
    each = 1 / face if face <= sides else 0.0
    odds = [(n, comb(dice, n) * each**n * (1 - each) ** (dice - n)) for n in range(dice + 1)]
    return [(n, chance) for n, chance in odds if chance]
