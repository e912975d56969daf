"""The odds of all that follows one input: every branch if they are few, and a sample if not."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from math import ceil, sqrt
from random import Random

from zd_companion.dice.mechanic import SAMPLES as ROLLS_IN_AN_ESTIMATE
from zd_companion.dice.mechanic import Odds
from zd_companion.engine.outcomes.ground import FirstRoll, Ground
from zd_companion.engine.outcomes.naming import Change
from zd_companion.engine.outcomes.records import NeedsFaces
from zd_companion.engine.outcomes.sequels import FORM, Sequels
from zd_companion.engine.outcomes.trial import follow
from zd_companion.engine.outcomes.way import Path, Way
from zd_companion.engine.play.game import Moment
from zd_companion.engine.play.inputs import Answer, Take
from zd_companion.engine.questions.question import Draft, Offer, Outlook, Throw
from zd_companion.errors import Refusal, RuleFault

MOST_BRANCHES = 250
TAIL = 0.0005
"""Branches that together come to less cannot change a figure by more than its rounding."""
SAMPLES = 400
FIRST_LOOK, FIRST_SAMPLES, FIRST_MARGIN = 12, 30, 0.1
"""After so many branches, a few samples of the rest give an estimate to show meanwhile."""
SPREAD_THIN = 0.9
"""If the two likeliest branches leave more than this, listing others first would gain little."""
WORTH_A_TRIAL = 0.002
"""Once no branch is likelier than this, and much is left, a sample says more than listing them."""


@lru_cache(maxsize=500)
def odds_of(throw: Throw) -> Odds:
    return throw.odds()


class Prospect:
    """It plays only on copies, so it may be worked on by another thread."""

    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self.whole: Outlook | None = None
        """What comes of it in the end, where that says more than the first roll does."""
        self.has_begun = self.is_done = False
        self._work = self._explore()

    @classmethod
    def of_answer(
        cls,
        moment: Moment,
        draft: Draft,
        unseen: Sequence[str] = (),
        kept: dict[str, Sequels] | None = None,
    ) -> "Prospect":
        """Drafts of one question that are given the same `kept` spare each other's work."""
        is_typed = moment.question and moment.question.is_typed
        entry = Answer({} if is_typed else dict(draft), insist=True)
        return cls(Ground(moment, entry, odds_of, unseen, {} if kept is None else kept))

    @classmethod
    def of_offer(cls, moment: Moment, offer: Offer, unseen: Sequence[str] = ()) -> "Prospect":
        return cls(Ground(moment, Take(offer.number), odds_of, unseen))

    @property
    def first(self) -> FirstRoll | None:
        """The roll that the input leads to, if nothing else comes before it."""
        return self._ground.first

    def advance(self) -> bool:
        """Plays one trial, and gives whether there is something new to show."""
        shown, is_done = (self.first, self.whole), True
        # Rules that fault here will say so when they are played.
        with suppress(Refusal, StopIteration):
            next(self._work)
            is_done = False
        self.has_begun, self.is_done = True, is_done
        return is_done or shown != (self.first, self.whole)

    def finished(self) -> "Prospect":
        while not self.is_done:
            self.advance()
        return self

    def _explore(self) -> Iterator[None]:
        ground = self._ground
        while True:
            try:
                return (yield from self._weigh_branches())
            except NeedsFaces as needed:
                ground.by_faces.add(needed.args[0])
            except RuleFault:
                # A rule may have tripped on a value that was not yet settled.
                if ground.by_faces.issuperset(ground.moment.rules.tests):
                    raise
                ground.by_faces.update(ground.moment.rules.tests if FORM in ground.by_faces else ())
                ground.by_faces.add(FORM)
            ground.results, ground.opening = {}, None

    def _weigh_branches(self) -> Iterator[None]:
        chances: dict[Change, float] = defaultdict(float)
        untried: list[tuple[float, Path]] = [(-1.0, ())]
        left, most_throws, first_look = 1.0, 0, FIRST_LOOK
        for trials in range(MOST_BRANCHES):
            is_futile = trials > FIRST_LOOK and left > 0.1 and -untried[0][0] < WORTH_A_TRIAL
            if left < TAIL or is_futile:
                break
            if trials == 2 and left > SPREAD_THIN:
                first_look = trials
            if trials == first_look:
                enough = ceil((left * _margin(1) / FIRST_MARGIN) ** 2)
                yield from self._sample(chances, untried, min(enough, FIRST_SAMPLES), most_throws)
            way = Way(heapq.heappop(untried)[1])
            shares, throws = follow(self._ground, way)
            for change, share in shares.items():
                chances[change] += way.chance * share
            for chance, path in way.untaken:
                heapq.heappush(untried, (-chance, path))
            left, most_throws = left - way.chance, max(most_throws, throws)
            yield
        if left < TAIL:
            self._conclude(
                {change: p / (1 - left) for change, p in chances.items()}, 0, most_throws
            )
        else:
            yield from self._sample(chances, untried, SAMPLES, most_throws=2)

    def _sample(
        self,
        listed: dict[Change, float],
        untried: list[tuple[float, Path]],
        count: int,
        most_throws: int,
    ) -> Iterator[None]:
        """Its luck is its own, so it cannot foretell the game's dice."""
        luck, weights = Random(0), [-chance for chance, _ in untried]
        seen: dict[Change, float] = defaultdict(float)
        for _, path in luck.choices(untried, weights, k=count):
            for change, share in follow(self._ground, Way(path, luck))[0].items():
                seen[change] += share
            yield
        left = sum(weights)
        chances = {c: listed.get(c, 0) + left * seen[c] / count for c in listed | seen}
        self._conclude(chances, left * _margin(count), most_throws)
        yield

    def _conclude(self, chances: dict[Change, float], margin: float, throws: int) -> None:
        chances = {change: chance for change, chance in chances.items() if chance >= TAIL}
        units: dict[str, float] = defaultdict(float)
        for change, chance in chances.items():
            units[change.unit] += chance
        if not any(units) and (throws < 2 or not self.first):
            self.whole = None
            return
        is_of_one = sum(map(bool, units)) == 1
        outcomes: dict[str, float] = defaultdict(float)
        for change in sorted(chances, key=lambda c: (bool(c.unit), -units[c.unit], *_order(c))):
            outcomes[change.text if is_of_one else f"{change.unit} {change.text}".strip()] += (
                chances[change]
            )
        margin += 0 if self._ground.is_exact else _margin(ROLLS_IN_AN_ESTIMATE)
        self.whole = Outlook([*outcomes.items()], not margin, margin)


def _margin(samples: int) -> float:
    return 1.96 * 0.5 / sqrt(samples)


def _order(change: Change) -> tuple[str, int, list[int], str]:
    """A ruleset lists the gravest outcomes first, and they are shown last."""
    numbers = [*map(int, re.findall(r"[0-9]+", change.text))]
    return change.unit, -change.rank, numbers, change.text
