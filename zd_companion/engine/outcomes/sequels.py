"""What follows each result of a form's roll, kept while the player edits the form.

A trial's ending hangs only on what the rules read after the roll. So another draft that gives the
same readings has the same ending, and needs no replay: only the results' chances have changed.
"""

from collections.abc import Mapping
from functools import partial
from typing import Any, Literal, NamedTuple

from zd_companion.engine.model.world import World
from zd_companion.engine.outcomes.naming import Change
from zd_companion.engine.outcomes.records import Result, SupposedRoll, Unread
from zd_companion.engine.outcomes.way import Way
from zd_companion.rules.formula import Scope

FORM = "<form>"
"""Stands for a test's id, where a rule takes the form's numbers and no reading can be seen."""


class Reading(NamedTuple):
    """Of a later roll's weights, this roll's result, a number in its form, or an earlier answer.

    A place where ways may meet is noted among them, so that they meet there for every draft.
    """

    of: Literal["dice", "result", "number", "answer", "meeting"]
    which: Any


class Ending(NamedTuple):
    shares: dict[Change, float] | None
    """None where nothing has changed, and the form's own roll says how it came out."""
    throws: int
    is_exact: bool


Sequels = dict[tuple[str, ...], Reading | Ending]
"""What comes next, after the readings that gave these values."""


class Opening(NamedTuple):
    """The roll that one draft makes."""

    test_id: str
    results: list[Result]
    numbers: Mapping[str, int]
    answers: Mapping[str, Any]
    sequels: Sequels
    """Shared by every draft that differs from it in no more than the rest of these."""


class Course:
    """The readings of one trial."""

    def __init__(self, opening: Opening, way: Way) -> None:
        self._opening, self._way = opening, way
        self.roll = SupposedRoll(opening.test_id, opening.results, way.branch)
        self._found: dict[Reading, Any] = {}
        # Samples note no meetings, so their readings are kept apart.
        self.so_far: tuple[str, ...] = ("sample",) * way.is_sample

    def read(self, reading: Reading) -> Any:
        if reading.of in ("dice", "meeting") or reading not in self._found:
            self._opening.sequels[self.so_far] = reading
            self._found[reading] = self._value(reading)
            self.so_far += (repr(self._found[reading]),)
        return self._found[reading]

    def record(self, world: World) -> Scope:
        """The form's numbers and the roll's results, each noted when a rule reads it."""
        numbers = {
            name: Unread(FORM, partial(self.read, Reading("number", name)))
            for name in self._opening.numbers
        }
        return numbers | self.roll.record(world, lambda name: self.read(Reading("result", name)))

    def end(self, ending: Ending) -> None:
        self._opening.sequels[self.so_far] = ending

    def recall(self) -> Ending | None:
        """None where no trial has come this way."""
        while isinstance(known := self._opening.sequels.get(self.so_far), Reading):
            self.read(known)
        return known

    def _value(self, reading: Reading) -> Any:
        match reading.of:
            case "dice":
                return self._way.branch(reading.which)
            case "result":
                return self.roll.settle(reading.which)
            case "number":
                return self._opening.numbers[reading.which]
            case "answer":
                return self._opening.answers.get(reading.which)
            case "meeting":
                return self._way.meet(reading.which)
