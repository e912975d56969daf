"""How chance fell in an action, kept so that an amended game can have it fall the same way."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self


class Fall(NamedTuple):
    """One roll, shuffle or draw."""

    name: str
    """What it was for and whose it was, which is how it is known again when play is replayed."""
    stream: str
    counter: int
    """With the seed and the stream, this gives its faces and those of any dice added to it."""
    shown: Sequence[int | str] = ()
    """Its faces, or the keys of its cards."""


class Recalled(NamedTuple):
    """What an action that is being replayed takes from the line of play that it replaces."""

    falls: Sequence[Fall] = ()
    spoken_for: Sequence[str] = ()
    """The cards of this action and of later ones, which a draw that is new must leave alone."""

    @classmethod
    def from_data(cls, data: Sequence[Any]) -> Self:
        return cls([Fall(*fall) for fall in data[0]], data[1])


NOTHING_RECALLED = Recalled()
CARD_STREAM = "cards"
