"""The branchings of the dice, in which ways that have come to the same thing run on as one."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from zd_companion.engine.outcomes.naming import Change

NOT_WORTH_FOLLOWING = 1e-5
"""The likeliest way may be a tie that is rolled again for ever."""

Path = tuple[int, ...]
"""Which way each branching went."""


class Left(Exception):
    """The way is too rare to follow, or another has already gone on from here."""


@dataclass(eq=False)
class Junction:
    arrivals: list["Leg"] = field(default_factory=list)


class Leg(NamedTuple):
    start: Junction
    share: float
    """Of all that reaches its start."""


class Fork(NamedTuple):
    """A branch that no trial has taken."""

    leg: Leg
    path: Path


class Tree:
    def __init__(self) -> None:
        root = Junction()
        self.junctions: dict[Hashable, Junction] = {}
        self.forks = [Fork(Leg(root, 1.0), ())]
        self.endings: list[tuple[Leg, dict[Change, float]]] = []
        self._reach = {root: 1.0}
        self._root = root

    def chance(self, leg: Leg) -> float:
        if leg.start not in self._reach:
            self._reach[leg.start] = sum(map(self.chance, leg.start.arrivals))
        return self._reach[leg.start] * leg.share

    def join(self, leg: Leg, junction: Junction) -> None:
        junction.arrivals.append(leg)
        if junction in self._reach:
            self._reach = {self._root: 1.0}

    def untried(self) -> list[float]:
        return [self.chance(fork.leg) for fork in self.forks]

    def listed(self) -> dict[Change, float]:
        chances: dict[Change, float] = defaultdict(float)
        for leg, shares in self.endings:
            for change, share in shares.items():
                chances[change] += self.chance(leg) * share
        return chances


class Way:
    """One trial's. Past its fork it takes the likeliest branches, or with `luck`, random ones."""

    def __init__(self, tree: Tree, fork: Fork, luck: Random | None = None) -> None:
        self._tree, self._luck = tree, luck
        self.leg, self._given = fork
        self.path: Path = ()
        self.is_sample = luck is not None
        """A sample is followed to its end, and meets no other."""

    def branch(self, weights: Sequence[float]) -> int:
        if len(weights) == 1:
            return 0
        if len(self.path) < len(self._given):
            taken = self._given[len(self.path)]
        elif self._luck:
            (taken,) = self._luck.choices(range(len(weights)), weights)
        else:
            taken = self._take_the_likeliest(weights)
        self.path += (taken,)
        return taken

    def _take_the_likeliest(self, weights: Sequence[float]) -> int:
        if self._tree.chance(self.leg) < NOT_WORTH_FOLLOWING:
            self._tree.forks.append(Fork(self.leg, self.path))
            raise Left
        start, share = self.leg.start, self.leg.share / sum(weights)
        forks = [Fork(Leg(start, share * w), (*self.path, at)) for at, w in enumerate(weights)]
        taken = max(range(len(weights)), key=weights.__getitem__)
        self.leg = forks.pop(taken).leg
        self._tree.forks += forks
        return taken

    @property
    def can_meet(self) -> bool:
        return len(self.path) >= len(self._given)

    def meet(self, likeness: Hashable) -> None:
        """Ways that give the same `likeness` have the same future."""
        if not self.can_meet:
            return
        has_branched, known = self.leg.share != 1, self._tree.junctions.get(likeness)
        if known and known is not self.leg.start:
            self._tree.join(self.leg, known)
            raise Left
        if has_branched:
            self.leg = Leg(Junction([self.leg]), 1)
        self._tree.junctions[likeness] = self.leg.start

    def go_back(self) -> None:
        """To the start, to take the same branches again."""
        self._given, self.path = max(self._given, self.path, key=len), ()
