"""The errors that a player or an author is meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class Refusal(Exception):
    """Input that cannot be accepted. The message names the place and the cause."""


class Query(Refusal):
    """Input that looks like a slip. Giving it again with `insist` accepts it."""


class Unfinished(Refusal):
    """Input that is right as far as it goes, so the player adds to it."""

    def __init__(self, message: str, so_far: str) -> None:
        super().__init__(message)
        self.so_far = so_far


class RuleFault(Refusal):
    """A ruleset asked for something impossible while it ran."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.trace: list[object] = []
        """The formulas and steps that were running, innermost first."""

    def within(self, written: object) -> "RuleFault":
        self.trace.append(written)
        return self


class Crash(Exception):
    """The app has had to stop. The message names the report, and the save to go on from."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence offering the known name nearest to `word`, to append to a message."""
    by_lowercase = {name.lower(): name for name in known}
    nearest = get_close_matches(word[:80].lower(), by_lowercase, n=1)
    return f" Did you mean '{by_lowercase[nearest[0]]}'?" if nearest else ""
