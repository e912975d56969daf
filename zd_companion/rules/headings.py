"""An entry's heading can say more than its id: `Drop Suit (p.4):`, or `hurt(who):`."""

import re
from collections.abc import Iterator
from typing import Any

from zd_companion.rules.phrases import split_call
from zd_companion.rules.problems import Document, Problems, Trail
from zd_companion.rules.subheadings import WITH_EFFECTS, Subheadings

NAMED = (*WITH_EFFECTS, "actions", "options", "terrain", "styles")
"""The sections in which a heading can be the entry's name."""
CALLED = {"terms": "is", "procedures": "steps", "tests": "", "tables": ""}
"""The sections whose entries take parameters, and the key that a bare formula or list is."""
DEFAULTS = "defaults"
_CITED = re.compile(r"(.+?) +\((?:pages?|pp?)\.? ?([0-9][^()]*)\)", re.I)


def spell_out_headings(document: Document) -> None:
    below = Subheadings(document)
    for at, entries in _sections(document):
        written, headings = [*entries.items()], dict[str, str]()
        entries.clear()
        for heading, entry in written:
            try:
                entry_id, entry = spelt_out(str(at[-1]), heading, entry)
                if entry_id in entries:
                    raise ValueError(f"'{entry_id}' is already given, as '{headings[entry_id]}'.")
            except ValueError as error:
                raise Problems([document.problem((*at, heading), str(error))]) from None
            below.moves[*at, heading], headings[entry_id] = (entry_id,), heading
            entries[entry_id] = below.spelt_out(str(at[-1]), (*at, heading), entry)
    for section, shared in (defaults := _mapping(document.data, DEFAULTS)).items():
        defaults[section] = below.spelt_out(section, (DEFAULTS, section), shared)
    document.move_places(below.moves)


def _sections(document: Document) -> Iterator[tuple[Trail, dict[str, Any]]]:
    for section in ("missions", "parts"):
        for heading, entry in _mapping(document.data, section).items():
            yield (section, heading, "terms"), _mapping(entry, "terms")
    yield from (((section,), _mapping(document.data, section)) for section in (*NAMED, *CALLED))


def _mapping(holder: Any, key: str) -> dict[str, Any]:
    found = holder.get(key) if isinstance(holder, dict) else None
    return found if isinstance(found, dict) else {}


def is_a_name(heading: str) -> bool:
    return heading != heading.lower() or " " in heading


def spelt_out(section: str, heading: str, entry: Any) -> tuple[str, Any]:
    """The id, and the entry with all else that its heading says."""
    given: dict[str, Any] = {}
    if cited := _CITED.fullmatch(heading):
        heading, given["page"] = cited.groups()
    if section in CALLED:
        heading, params, defaults = split_call(heading)
        given |= {key: each for key, each in (("params", params), ("defaults", defaults)) if each}
        if not isinstance(entry, dict | None) and CALLED[section] and (given or section != "terms"):
            entry = {CALLED[section]: entry}
    elif isinstance(entry, dict | str | None) and (given or is_a_name(heading)):
        entry = {"about": entry} if isinstance(entry, str) else dict(entry or {})
        if is_a_name(heading):
            entry, heading = {"name": heading} | entry, _id_from(heading)
            heading = str(entry.pop("id", heading))
    if not given:
        return heading, entry
    if isinstance(entry, dict) and "page" in given.keys() & entry.keys():
        raise ValueError("Its page is given twice.")
    if not isinstance(entry, dict | None) or given.keys() & (entry or {}).keys():
        raise ValueError("Its parameters go in the brackets, and its other keys below.")
    return heading, given | (entry or {})


def _id_from(name: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", name.lower())))
