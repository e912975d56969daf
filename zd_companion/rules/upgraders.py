"""Rules of an older format, from a folder, an overlay or a save, pass through here on the way in.

So the rest of the app knows only the newest format.
"""

from collections.abc import Callable

from zd_companion.rules.problems import Document, Problems
from zd_companion.rules.schema.game import RULES_FORMAT

FIRST_FORMAT = 1
"""That of a file which does not say."""

UPGRADERS: dict[int, Callable[[Document], Document]] = {}
"""For each format but the newest, what turns it into the next."""


def upgraded(document: Document, written_format: object) -> Document:
    known = {str(each): each for each in range(FIRST_FORMAT, RULES_FORMAT + 1)}
    if str(written_format) not in known:
        message = (
            f"This is format {written_format}; this version of ZD Companion reads {RULES_FORMAT}."
        )
        raise Problems([document.problem(("format",), f"{message} A newer one may read it.")])
    for older in range(known[str(written_format)], RULES_FORMAT):
        document = UPGRADERS[older](document)
    return document
