"""The odds of all that follows one input: every branch if they are few, and a sample if not."""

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
from zd_companion.engine.outcomes.meeting import follow
from zd_companion.engine.outcomes.naming import Change
from zd_companion.engine.outcomes.records import NeedsFaces
from zd_companion.engine.outcomes.sequels import FORM, Sequels
from zd_companion.engine.outcomes.way import Tree, Way
from zd_companion.engine.play.game import Moment
from zd_companion.engine.play.inputs import Answer, Take
from zd_companion.engine.questions.question import Draft, Offer, Outlook, Throw
from zd_companion.errors import Refusal, RuleFault

MOST_BRANCHES = 800
TAIL = 0.0005
"""Branches that together come to less cannot change a figure by more than its rounding."""
SAMPLES, GOOD_MARGIN = 400, 0.01
FIRST_LOOK, FIRST_SAMPLES, FIRST_MARGIN = 12, 30, 0.1
"""After so many branches, a few samples of the rest give an estimate to show meanwhile."""
SPREAD_THIN = 0.9
"""If the two likeliest branches leave more than this, listing others first would gain little."""
WORTH_A_TRIAL = TAIL / 20
"""Once more branches are likelier than this than there are trials left, it samples instead."""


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
        tree, most_throws, first_look = Tree(), 0, FIRST_LOOK
        for trials in range(MOST_BRANCHES):
            untried = tree.untried()
            if (left := sum(untried)) < TAIL:
                listed = {change: p / (1 - left) for change, p in tree.listed().items()}
                return self._conclude(listed, 0, most_throws)
            if sum(chance > WORTH_A_TRIAL for chance in untried) > MOST_BRANCHES - trials:
                break
            if trials == 2 and left > SPREAD_THIN:
                first_look = trials
            if trials == first_look:
                yield from self._sample(tree, FIRST_SAMPLES, FIRST_MARGIN, most_throws)
            way = Way(tree, tree.forks.pop(untried.index(max(untried))))
            shares, throws = follow(self._ground, way)
            tree.endings += [(way.leg, shares)] * bool(shares)
            most_throws = max(most_throws, throws)
            yield
        yield from self._sample(tree, SAMPLES, GOOD_MARGIN, most_throws=2)

    def _sample(self, tree: Tree, most: int, margin: float, most_throws: int) -> Iterator[None]:
        """Its luck is its own, so it cannot foretell the game's dice."""
        luck, untried, chances = Random(0), tree.untried(), tree.listed()
        left = sum(untried)
        count = min(most, ceil((left * _margin(1) / margin) ** 2))
        for fork in luck.choices(tree.forks, untried, k=count):
            for change, share in follow(self._ground, Way(tree, fork, luck))[0].items():
                chances[change] += left * share / count
            yield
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
