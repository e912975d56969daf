"""A roll as the log keeps it: enough to draw its dice again, and to judge its luck."""

import json
from collections import Counter
from dataclasses import fields
from functools import lru_cache
from typing import NamedTuple

from zd_companion.dice import MECHANICS
from zd_companion.dice.mechanic import Arranged, Die, Faces, Mechanic, PoolName
from zd_companion.errors import Refusal


class Pool(NamedTuple):
    side: str
    """The name of the side that rolled it."""
    faces: Faces = ()
    rerolled: Faces = ()
    """Those of its faces that a re-roll gave."""


class Thrown(NamedTuple):
    mechanic: Mechanic
    dice: Pool
    counter: Pool
    roller: str
    """The id of the unit whose roll it was."""
    outcome: str
    target: str = ""
    """The id of the unit that it was made against."""

    def to_text(self) -> str:
        name = next(name for name, kind in MECHANICS.items() if type(self.mechanic) is kind)
        given = vars(self.mechanic)
        settings = {
            f.name: given[f.name] for f in fields(self.mechanic) if given[f.name] != f.default
        }
        return json.dumps([name, settings, *self[1:]], separators=(",", ":"))

    def arranged(self) -> Arranged:
        laid = self.mechanic.arranged(self.dice.faces, self.counter.faces)
        own, other = Counter(self.dice.rerolled), Counter(self.counter.rerolled)
        groups = [_marked(group, own) for group in laid.groups if group]
        return Arranged(groups, _marked(laid.spare, own), _marked(laid.counter, other), laid.target)

    def pools(self) -> dict[PoolName, Pool]:
        return {"dice": self.dice, "counter": self.counter}

    def rarity(self) -> float:
        """The chance of a result that is at least so far from the usual, on the same side of it."""
        result = self.mechanic.score(self.dice.faces, self.counter.faces).outputs[0]
        chances = _odds(self.mechanic)
        above = sum(chance for (each, *_), chance in chances if each >= result)
        return min(above, sum(chance for (each, *_), chance in chances if each <= result))


@lru_cache(maxsize=200)
def _odds(mechanic: Mechanic) -> list[tuple[tuple[int, ...], float]]:
    return [*mechanic.odds().chances.items()]


def _marked(dice: list[Die], rerolled: Counter[int]) -> list[Die]:
    marked = []
    for die in dice:
        rerolled[die.face] -= 1
        marked.append(die._replace(is_rerolled=rerolled[die.face] >= 0))
    return marked


@lru_cache(maxsize=200)
def read_thrown(text: str) -> Thrown | None:
    """None for a line that has no dice. Anyone can write a save, so it may also be nonsense."""
    try:
        name, settings, *pools, roller, outcome, target = json.loads(text)
        mechanic = MECHANICS[name].configured(settings)
        most = 2 * mechanic.MOST_DICE if mechanic.DICE_SCORE_ALONE else mechanic.MOST_DICE + 1
        dice, counter = (
            Pool(str(side), [*map(int, faces[:most])], [*map(int, rerolled)])
            for side, faces, rerolled in pools
        )
        return Thrown(mechanic, dice, counter, str(roller), str(outcome), str(target))
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError, Refusal):
        return None
