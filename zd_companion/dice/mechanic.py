"""What every dice mechanic has in common: a pool of dice, and perhaps a counter pool."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any, ClassVar, Literal, NamedTuple, Self

from zd_companion import limits
from zd_companion.dice.stream import Chance
from zd_companion.errors import Refusal

PoolName = Literal["dice", "counter"]
Faces = Sequence[int]
Distribution = dict[tuple[int, ...], float]
"""The chance of each combination of a mechanic's outputs."""

SAMPLES = 2_000
"""Rolls behind an estimate: enough for about two percentage points either way."""


class Score(NamedTuple):
    outputs: tuple[int, ...]
    working: str


class Die(NamedTuple):
    face: int
    mark: Literal["idle", "counts", "summed", "cancelled", "lucky", "exploded"] = "idle"
    """One that is summed is no success by itself, since the sum may yet fall short."""
    is_rerolled: bool = False


class Arranged(NamedTuple):
    """A roll as a player would lay it out on the table."""

    groups: list[list[Die]]
    """Each is one success, or one sum."""
    spare: list[Die]
    counter: list[Die]
    target: str = ""


class Odds(NamedTuple):
    chances: Distribution
    exact: bool = True


@dataclass(frozen=True)
class Mechanic(ABC):
    """One roll, fully specified. The fields are the settings that a ruleset's test can give."""

    dice: int = 1
    die: int = 6
    counter: int = 0
    counter_die: int = 0
    """Zero means the same die as the first pool."""
    odd_dice: int = 0
    """How many of the first pool's dice, the last ones, are an `odd_die` instead."""
    odd_die: int = 6
    odd_counter: int = 0
    odd_counter_die: int = 6

    OUTPUTS: ClassVar[tuple[str, ...]]
    """What a roll yields. The first is the one a player gives when they type just the result."""
    MOST_DICE: ClassVar[int] = limits.DICE_PER_POOL
    DICE_SCORE_ALONE: ClassVar[bool] = False
    """Whether one failed die is as good to re-roll as another, and a success never is."""

    def __post_init__(self) -> None:
        if max(self.dice, self.counter) > self.MOST_DICE:
            asked = max(self.dice, self.counter)
            raise Refusal(f"A pool holds at most {self.MOST_DICE} dice, not {asked}.")
        for sides in (*self.sizes("dice"), *self.sizes("counter")):
            if not 2 <= sides <= limits.DIE_SIDES:
                raise Refusal(f"A die has 2 to {limits.DIE_SIDES} sides, not {sides}.")

    @classmethod
    def settings(cls) -> list[str]:
        return [field.name for field in fields(cls)]

    @classmethod
    def configured(cls, values: Mapping[str, float]) -> Self:
        return cls(**{name: int(values[name]) for name in cls.settings() if name in values})

    def count(self, pool: PoolName) -> int:
        return max(0, self.dice if pool == "dice" else self.counter)

    def sides(self, pool: PoolName) -> int:
        return self.die if pool == "dice" else self.counter_die or self.die

    def sizes(self, pool: PoolName) -> dict[int, int]:
        """How many dice of each size the pool starts with."""
        odd = self.odd_dice if pool == "dice" else self.odd_counter
        sides = self.odd_die if pool == "dice" else self.odd_counter_die
        odd = min(odd, self.count(pool)) if odd > 0 and sides != self.sides(pool) else 0
        return {self.sides(pool): self.count(pool) - odd} | ({sides: odd} if odd else {})

    @property
    def is_mixed(self) -> bool:
        return len(self.sizes("dice")) > 1 or len(self.sizes("counter")) > 1

    def sides_at(self, pool: PoolName, position: int) -> int:
        in_order = [sides for sides, dice in self.sizes(pool).items() for _ in range(dice)]
        return in_order[position] if position < len(in_order) else self.sides(pool)

    def notation(self, pool: PoolName) -> str:
        sizes = self.sizes(pool)
        return "+".join(f"{n}d{sides}" for sides, n in sizes.items() if n or len(sizes) == 1)

    def due(self, pool: PoolName, faces: Faces) -> int:
        """How many dice the pool holds, bonus dice included, given those rolled so far."""
        return self.count(pool)

    def roll(self, pool: PoolName, chance: Chance, faces: Faces = ()) -> list[int]:
        """`faces`, with dice added until none is due."""
        rolled = list(faces)
        while len(rolled) < self.due(pool, rolled):
            rolled.append(chance.face(self.sides_at(pool, len(rolled))))
        return rolled

    def rerolling(self, pool: PoolName, positions: Sequence[int]) -> Self:
        """The mechanic for throwing some of a pool's dice again."""
        die = self.sides(pool)
        odd = [sides for at in positions if (sides := self.sides_at(pool, at)) != die]
        return replace(
            self,
            dice=len(positions),
            die=die,
            counter=0,
            odd_dice=len(odd),
            odd_die=max(odd, default=die),
        )

    def needs_counter(self, faces: Faces) -> bool:
        """Whether the counter pool could still change anything."""
        return self.counter > 0

    def outputs_of(self, result: int) -> tuple[int, ...]:
        """The outputs of a roll of which the player gave only the result."""
        return (result,)

    def odds(self) -> Odds:
        exact = None if self.is_mixed else self.exact_odds()
        return Odds(exact) if exact is not None else self.estimate(self.roll)

    def estimate(self, throw: Callable[[PoolName, Chance], Faces]) -> Odds:
        chance = Chance(0, "estimate", 0)
        seen = Counter(
            self.score(throw("dice", chance), throw("counter", chance)).outputs
            for _ in range(SAMPLES)
        )
        return Odds({outputs: times / SAMPLES for outputs, times in seen.items()}, exact=False)

    @abstractmethod
    def score(self, faces: Faces, counter_faces: Faces) -> Score: ...

    def arranged(self, faces: Faces, counter_faces: Faces) -> Arranged:
        return Arranged([dice_of(faces, "summed")], [], dice_of(counter_faces, "summed"))

    @abstractmethod
    def worth_rerolling(self, pool: PoolName, faces: Faces, counter_faces: Faces) -> list[int]:
        """Positions of the dice in `pool` that do its owner no good, worst first."""

    @abstractmethod
    def exact_odds(self) -> Distribution | None:
        """None if the pools are too large to work out quickly."""


def spaced(faces: Faces) -> str:
    return " ".join(map(str, faces))


def dice_of(faces: Faces, mark: Any = "idle") -> list[Die]:
    return [Die(face, mark) for face in faces]


def lowest_first(faces: Faces, positions: Sequence[int]) -> list[int]:
    return sorted(positions, key=lambda position: faces[position])
