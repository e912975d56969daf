"""Rules of an older format, from a folder, an overlay or a save, pass through here on the way in.

So the rest of the app knows only the newest format.
"""

from collections.abc import Callable, Sequence

from zd_companion.rules import format_1
from zd_companion.rules.format_1 import Written
from zd_companion.rules.problems import Document, Problems
from zd_companion.rules.schema.game import RULES_FORMAT

FIRST_FORMAT = 1
"""That of a ruleset or overlay which does not say."""

UPGRADERS: dict[int, Callable[[Written, Sequence[Written]], bool]] = {1: format_1.upgrade}
"""For each format but the newest, what turns it into the next."""


def format_of(document: Document, written: object) -> int:
    known = {str(each): each for each in range(FIRST_FORMAT, RULES_FORMAT + 1)}
    if str(written) not in known:
        message = f"This is format {written}; this version of ZD Companion reads {RULES_FORMAT}."
        raise Problems([document.problem(("format",), f"{message} A newer one may read it.")])
    return known[str(written)]


def upgraded(document: Document, written_format: object, whole: Sequence[Written] = ()) -> Document:
    """`whole` is every file of the ruleset, if the document is only one of them."""
    for older in range(format_of(document, written_format), RULES_FORMAT):
        document.had_own_odds |= UPGRADERS[older](document.data, whole or [document.data])
        document.upgraded_files.add(document.place(()).file)
    return document
