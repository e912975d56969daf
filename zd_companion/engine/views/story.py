"""What the log has to say about the dice: what each roll did, and how lucky they all were."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from statistics import NormalDist
from typing import NamedTuple

from zd_companion.dice.mechanic import PoolName
from zd_companion.dice.thrown import Thrown, read_thrown
from zd_companion.engine.questions.question import LogLine
from zd_companion.text import plural

MOST_TURNING_ROLLS = 3
FRESH_STARTS = ("roll", "card", "heading", "chapter", "mission")
"""What follows a line of these tones is not the doing of the roll before it."""


class Told(NamedTuple):
    """A roll in the log."""

    line: LogLine
    thrown: Thrown
    effect: LogLine | None
    """The last good or bad news about someone whom it names, and its target first."""

    @property
    def title(self) -> str:
        return self.line.text.rpartition(": ")[0]


class Luck(NamedTuple):
    dice: int
    rank: float
    """The share of such sets of dice that would have come out lower."""

    def __str__(self) -> str:
        way, share = ("higher", self.rank) if self.rank >= 0.5 else ("lower", 1 - self.rank)
        return f"{plural(self.dice, 'die')}, {way} than in {min(share, 0.99):.0%} of games"


def rolls_in(lines: Sequence[LogLine]) -> Iterator[Told]:
    for at, line in enumerate(lines):
        if line.dice and (thrown := read_thrown(line.dice)):
            yield Told(line, thrown, effect_of(line, lines[at + 1 :]))


def effect_of(roll: LogLine, later: Iterable[LogLine]) -> LogLine | None:
    following = takewhile(lambda line: line.tone not in FRESH_STARTS, later)
    title = roll.text.partition(": ")[0]
    news = [line for line in following if line.tone in ("good", "bad") and _subject(line) in title]
    of_the_target = [line for line in news if title.endswith(_subject(line))]
    return next(reversed(of_the_target or news), None)


def _subject(line: LogLine) -> str:
    """Its words up to the first that can be no part of a name."""
    return re.split(r":|'s | (?![A-Z0-9])", line.text)[0]


def luck_of(pools: Iterable[tuple[Thrown, PoolName]]) -> Luck:
    """Every face that stood, against the mean and spread of its die."""
    dice, above, variance = 0, 0.0, 0.0
    for thrown, pool in pools:
        for at, face in enumerate(thrown.pools()[pool].faces):
            sides = thrown.mechanic.sides_at(pool, at)
            dice, above = dice + 1, above + face - (sides + 1) / 2
            variance += (sides**2 - 1) / 12
    return Luck(dice, NormalDist().cdf(above / variance**0.5) if dice else 0.5)


def luck_by_side(rolls: Iterable[Told]) -> dict[str, Luck]:
    pools: dict[str, list[tuple[Thrown, PoolName]]] = defaultdict(list)
    for roll in rolls:
        for name, pool in roll.thrown.pools().items():
            if pool.side:
                pools[pool.side].append((roll.thrown, name))
    return {side: luck_of(own) for side, own in pools.items()}


def turning_rolls(rolls: Sequence[Told]) -> list[tuple[Told, float]]:
    """The unlikeliest of those that did something, in the order of play, each with its chance."""
    telling = [(roll, roll.thrown.rarity()) for roll in rolls if roll.effect]
    rarest = sorted(telling, key=lambda pair: pair[1])[:MOST_TURNING_ROLLS]
    return [pair for pair in telling if any(pair is each for each in rarest)]
