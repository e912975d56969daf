"""One way through the branchings of the dice."""

from collections.abc import Sequence
from random import Random

NOT_WORTH_FOLLOWING = 1e-5
"""The likeliest way may be a tie that is rolled again for ever."""

Path = tuple[int, ...]
"""Which way each branching went."""


class TooRare(Exception):
    pass


class Way:
    def __init__(self, given: Path, luck: Random | None = None) -> None:
        """Past the end of `given` it takes the likeliest branch, or with `luck`, a random one."""
        self._given, self._luck = given, luck
        self.path: Path = ()
        self.chance = 1.0
        self.untaken: list[tuple[float, Path]] = []

    def branch(self, weights: Sequence[float]) -> int:
        if len(weights) == 1:
            return 0
        branches, whole = range(len(weights)), sum(weights)
        if len(self.path) < len(self._given):
            taken = self._given[len(self.path)]
        elif self._luck:
            (taken,) = self._luck.choices(branches, weights)
        elif self.chance < NOT_WORTH_FOLLOWING:
            self.untaken.append((self.chance, self.path))
            self.chance = 0
            raise TooRare
        else:
            taken = max(branches, key=weights.__getitem__)
            self.untaken += [
                (self.chance * weights[other] / whole, (*self.path, other))
                for other in branches
                if other != taken
            ]
        self.path += (taken,)
        self.chance *= weights[taken] / whole
        return taken

    def go_back(self) -> None:
        """To the start, to take the same branches again."""
        self._given = max(self._given, self.path, key=len)
        self.path, self.chance = (), 1.0
