"""Random numbers as a hash of seed, stream and counter, which no Python upgrade can change."""

from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

Item = TypeVar("Item")


@dataclass
class Chance:
    """The numbers behind one roll or shuffle.

    Each roll has a counter of its own, so a pool that is edited afterwards keeps its first dice,
    and later rolls keep theirs.
    """

    seed: int
    stream: str
    counter: int
    _drawn: int = 0

    def face(self, sides: int) -> int:
        key = f"{self.seed}/{self.stream}/{self.counter}/{self._drawn}"
        self._drawn += 1
        # With 128 bits, the bias of the remainder is too small for any test to see.
        return int.from_bytes(blake2b(key.encode(), digest_size=16).digest()) % sides + 1

    def shuffled(self, items: list[Item]) -> list[Item]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.face(last + 1) - 1
            result[last], result[other] = result[other], result[last]
        return result
