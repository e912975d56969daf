"""A ruleset's files, and the overlays on it, as one document in the newest format."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from typing import Any

from zd_companion.rules.problems import Document, Problem, Problems
from zd_companion.rules.shorthand import write_out
from zd_companion.rules.upgraders import FIRST_FORMAT, format_of, upgraded

OVERLAY_KEYS = ("extends", "name", "about", "author", "version")
NEAR_MISS = 0.88


def merged(files: Sequence[Document], overlays: Sequence[Document] = ()) -> Document:
    """The documents are used up. A folder says its format once, beside its `game` section."""
    said = next((each.data.get("format") for each in files if "game" in each.data), None)
    usual = [said or FIRST_FORMAT] * len(files) + [FIRST_FORMAT] * len(overlays)
    documents, whole, problems = [*files, *overlays], Document({}), list[Problem]()
    formats = [format_of(d, d.data.pop("format", f)) for d, f in zip(documents, usual, strict=True)]
    for document, written_format in zip(documents, formats, strict=True):
        if written_format > FIRST_FORMAT:
            write_out(document)
    for position, document in enumerate(documents):
        upgraded(document, formats[position], [each.data for each in documents])
        if is_overlay := position >= len(files):
            document.data = {k: v for k, v in document.data.items() if k not in OVERLAY_KEYS}
            earlier = {each.place(()).file for each in documents[len(files) : position]}
            whole.warnings += _doubts(whole, document, earlier)
        if position == len(files):
            whole.beneath = {section: dict(entries) for section, entries in whole.data.items()}
        problems += _merge(whole, document, replace=is_overlay)
    if problems:
        raise Problems(problems)
    return whole


def _merge(whole: Document, document: Document, replace: bool) -> list[Problem]:
    problems = []
    for section, entries in document.data.items():
        if entries is None:
            continue
        if not isinstance(entries, dict):
            message = f"'{section}' must be a section, with entries indented under it."
            problems.append(document.problem((section,), message))
            continue
        known: dict[str, Any] = whole.data.setdefault(section, {})
        for entry_id in entries if not replace else ():
            if entry_id in known:
                message = f"'{entry_id}' is already given at {whole.place((section, entry_id))}."
                problems.append(document.problem((section, entry_id), message))
        known.update(entries)
    if replace:
        own = {trail for trail in document.places if len(trail) == 2}
        whole.places = {t: place for t, place in whole.places.items() if t[:2] not in own}
    whole.places |= {trail: place for trail, place in document.places.items() if trail}
    whole.upgraded_files |= document.upgraded_files
    whole.had_own_odds |= document.had_own_odds
    return problems


def _doubts(game: Document, overlay: Document, other_overlays: set[str]) -> Iterator[Problem]:
    for section, entry_id in _entries_of(overlay):
        trail, known = (section, entry_id), game.data.get(section, {})
        if entry_id not in known and str(overlay.data).count(entry_id) == 1:
            for near in get_close_matches(entry_id.lower(), known, 1, NEAR_MISS):
                message = f"This adds '{entry_id}'. Did you mean to replace '{near}'?"
                yield overlay.problem(trail, message)
        elif entry_id in known and game.place(trail).file in other_overlays:
            message = f"'{entry_id}' is also given at {game.place(trail)}. This one counts."
            yield overlay.problem(trail, message)


def _entries_of(overlay: Document) -> list[tuple[str, str]]:
    sections = [name for name, entries in overlay.data.items() if isinstance(entries, dict)]
    return [(name, key) for name in sections if name != "examples" for key in overlay.data[name]]
