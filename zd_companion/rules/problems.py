"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from zd_companion.errors import Refusal
from zd_companion.text import printable

Trail = tuple[str | int, ...]
"""The keys and list positions that lead to a value."""


@dataclass(frozen=True, order=True)
class Place:
    file: str
    line: int = 0
    column: int = 0

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True, order=True)
class Problem:
    place: Place
    message: str

    def __str__(self) -> str:
        return printable(f"{self.place}: {self.message}")


class Problems(Refusal):
    """Everything wrong with some files, so that it can all be mended in one go."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = sorted(set(problems))
        super().__init__("\n".join(map(str, self.problems)))

    @classmethod
    def at(cls, place: Place, message: str) -> "Problems":
        return cls([Problem(place, message)])


@dataclass(eq=False)
class Document:
    """Data, with the place in its files that each value came from."""

    data: dict[str, Any]
    places: dict[Trail, Place] = field(default_factory=dict)
    digest: str = ""
    """A hash of the files, which tells that they are unchanged without parsing them again."""
    upgraded_files: set[str] = field(default_factory=set)
    """Those of an older format, which newer checks only warn about."""
    had_own_odds: bool = False
    """Whether upgrading dropped odds that its examples may expect."""
    warnings: list[Problem] = field(default_factory=list)
    beneath: dict[str, Any] = field(default_factory=dict)
    """The data as it was before any overlay was laid on."""

    def place(self, trail: Trail) -> Place:
        """The nearest known place. Parts of `trail` that name no written key are passed over."""
        known: Trail = ()
        for part in trail:
            spellings = (part, part.title(), part.upper()) if isinstance(part, str) else (part,)
            known = next(((*known, p) for p in spellings if (*known, p) in self.places), known)
        return self.places.get(known, Place("rules"))

    def move_places(self, last_keys: dict[Trail, Trail]) -> None:
        """Gives each of those trails other keys for its last, and takes along what is inside."""
        new: dict[Trail, Trail] = {(): ()}

        def moved(trail: Trail) -> Trail:
            if trail not in new:
                new[trail] = moved(trail[:-1]) + last_keys.get(trail, trail[-1:])
            return new[trail]

        places = {moved(trail): place for trail, place in self.places.items()}
        # A list that was never written, such as `triggers`, is where its first item is.
        self.places = {t[:-1]: place for t, place in places.items() if t[-1:] == (0,)} | places

    def problem(self, trail: Trail, message: str) -> Problem:
        return Problem(self.place(trail), message)
