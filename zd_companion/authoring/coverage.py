"""Which of a ruleset's steps its examples never play."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from zd_companion.rules.problems import Document
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.steps import BaseStep
from zd_companion.rules.schema.walk import walk


def coverage(rules: Ruleset, document: Document, overlays: Sequence[Path]) -> Iterator[str]:
    """Once the examples have run. With overlays, only their own steps count."""
    steps = [
        (document.place(trail), trail[1], id(step) in (rules.reached or ()))
        for trail, step in walk(rules.sections)
        if isinstance(step, BaseStep) and trail[0] != "examples"
    ]
    steps = [each for each in steps if not overlays or Path(each[0].file) in overlays]
    missed = sorted({(place, str(entry)) for place, entry, is_reached in steps if not is_reached})
    yield from (f"{place}: No example reaches this step of '{entry}'." for place, entry in missed)
    reached = sum(is_reached for *_, is_reached in steps)
    share = 100 * reached // len(steps) if steps else 100
    yield f"The examples reach {reached:,} of {len(steps):,} steps: {share}%."
