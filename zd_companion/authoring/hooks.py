"""Where an overlay leans on ids that its game does not promise to keep."""

from collections.abc import Iterator
from typing import Any

from zd_companion.rules.problems import Document, Problem
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.base import Reference
from zd_companion.rules.schema.walk import walk

INTERNAL_SECTIONS = ("procedures", "tests", "tables", "terms", "derived", "rules")


def leaning_on_internals(
    game: dict[str, Any], rules: Ruleset, document: Document, overlays: set[str]
) -> Iterator[Problem]:
    """`game` is as written without the overlays. One that marks no hooks promises nothing."""
    entries = {
        (section, entry_id): isinstance(entry, dict) and entry.get("hook") == "true"
        for section in INTERNAL_SECTIONS
        for entry_id, entry in game.get(section, {}).items()
    }
    if not any(entries.values()):
        return
    own = [t for t, place in document.places.items() if len(t) == 2 and place.file in overlays]
    for section, entry_id in ((str(a), str(b)) for a, b in own if a != "examples"):
        written = getattr(rules.sections, section, {})
        entry = written.get(entry_id) if isinstance(written, dict) else None
        uses = [((section, entry_id), (section, entry_id))] + [
            (trail, (part, str(value)))
            for trail, value in walk(entry, (section, entry_id))
            if isinstance(value, Reference)
            for part in value.SECTIONS
            if part != "derived"
        ]
        for trail, used in uses:
            if entries.get(used) is False:
                message = f"'{used[1]}' is not a hook, so a later version may change it."
                yield document.problem(trail, message)
