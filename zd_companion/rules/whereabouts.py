"""Where in a ruleset a fault happened, and the calls that led there."""

from itertools import groupby
from pathlib import Path

from zd_companion.errors import RuleFault
from zd_companion.rules.problems import Document, Trail
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.walk import walk

MOST_CALLS = 6


def whereabouts(error: BaseException, rules: Ruleset, files: Document | None) -> str:
    """A sentence to append. Without the `files`, which a save lacks, it gives keys for lines."""
    fault = error if isinstance(error, RuleFault) else error.__cause__
    if not isinstance(fault, RuleFault):
        return ""
    trails = {id(value): trail for trail, value in walk(rules.sections)}
    known = [trails[id(written)] for written in fault.trace if id(written) in trails]
    calls = [_spot(next(own), files) for _, own in groupby(known, key=lambda trail: trail[:2])]
    more = ", and further back" * (len(calls) > MOST_CALLS)
    return f" It is at {', from '.join(calls[:MOST_CALLS])}{more}." if calls else ""


def _spot(trail: Trail, files: Document | None) -> str:
    if files is None:
        return " > ".join(str(part + 1 if isinstance(part, int) else part) for part in trail)
    place = files.place(trail)
    return f"{Path(place.file).name}:{place.line} ({trail[1]})"
