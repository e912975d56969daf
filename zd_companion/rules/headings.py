"""Headings that say more than an id: `Drop Suit (p.4):`, `hurt(who):`, `after shot:`, `1-3:`."""

import re
from collections.abc import Iterator
from typing import Any

from zd_companion.rules.phrases import split_call
from zd_companion.rules.problems import Document, Problems, Trail

NAMED = (
    *("kinds", "states", "upgrades", "rules", "missions", "parts"),
    *("actions", "options", "terrain", "styles"),
)
"""The sections in which a heading can be the entry's name, and give its page."""
WITH_EFFECTS = NAMED[:6]
CALLED = {"terms": "is", "procedures": "steps", "tests": "", "tables": ""}
"""The sections whose entries take parameters, and the key that a bare formula or list is."""
TRIGGER = r"^(before|instead(?= of)|after)(?: of)? +(.+)$"
_CITED = re.compile(r"(.+?) *\(pp?\. ?([^()]+)\)")

_Moves = dict[Trail, Trail]
"""For a heading as it is written, the keys that stand for it."""


def spell_out_headings(document: Document) -> None:
    moves: _Moves = {}
    for at, entries in _sections(document):
        written = [*entries.items()]
        entries.clear()
        for heading, entry in written:
            try:
                entry_id, entry = _spelt_out(str(at[-1]), heading, entry)
                if entry_id in entries:
                    raise ValueError(f"'{entry_id}' is already given.")
            except ValueError as error:
                raise Problems([document.problem((*at, heading), str(error))]) from None
            moves[*at, heading] = (entry_id,)
            if isinstance(entry, dict) and at[-1] in WITH_EFFECTS:
                entry = _with_triggers(entry, (*at, heading), moves)
            elif isinstance(entry, dict) and at[-1] == "tables":
                entry = _with_rows(entry, (*at, heading), moves)
            if isinstance(entry, dict) and at[-1] in ("actions", "upgrades"):
                entry = _with_needs(entry, (*at, heading), moves)
            entries[entry_id] = entry
    document.move_places(moves)


def is_a_name(heading: str, entry: Any) -> bool:
    return heading[:1].isupper() and not (isinstance(entry, dict) and "name" in entry)


def _sections(document: Document) -> Iterator[tuple[Trail, dict[str, Any]]]:
    def of(holder: Any, key: str) -> dict[str, Any]:
        found = holder.get(key) if isinstance(holder, dict) else None
        return found if isinstance(found, dict) else {}

    for section in ("missions", "parts"):
        for heading, entry in of(document.data, section).items():
            yield (section, heading, "terms"), of(entry, "terms")
    yield from (((section,), of(document.data, section)) for section in (*NAMED, *CALLED))


def _spelt_out(section: str, heading: str, entry: Any) -> tuple[str, Any]:
    if section in CALLED:
        return _with_parameters(section, heading, entry)
    if not isinstance(entry, dict | str | None):
        return heading, entry
    given = {}
    if cited := _CITED.fullmatch(heading):
        heading, given["page"] = cited.groups()
    if is_a_name(heading, entry):
        given["name"] = heading
        heading = "_".join(re.findall(r"[^\W_]+", re.sub("['’]", "", heading.lower())))
    if not given:
        return heading, entry
    keys = {"about": entry} if isinstance(entry, str) else entry or {}
    if given.keys() & keys.keys():
        raise ValueError("Its page is given twice.")
    return heading, given | keys


def _with_parameters(section: str, heading: str, entry: Any) -> tuple[str, Any]:
    entry_id, params, defaults = split_call(heading)
    given = {key: value for key, value in (("params", params), ("defaults", defaults)) if value}
    if not isinstance(entry, dict | None) and CALLED[section] and (given or section != "terms"):
        entry = {CALLED[section]: entry}
    if not given:
        return entry_id, entry
    if not isinstance(entry, dict | None) or given.keys() & (entry or {}).keys():
        raise ValueError("Its parameters go in the brackets, and its other keys below.")
    return entry_id, given | (entry or {})


def _with_triggers(entry: dict[str, Any], at: Trail, moves: _Moves) -> dict[str, Any]:
    """They follow any that are listed under `triggers`."""
    entry = dict(entry)
    for found in [*filter(None, (re.match(TRIGGER, key) for key in entry))]:
        listed, body = entry.get("triggers", []), entry[found[0]]
        if isinstance(listed, list):
            del entry[found[0]]
            moves[*at, found[0]] = ("triggers", len(listed))
            events = {found[1]: [event.strip() for event in found[2].split(",")]}
            entry["triggers"] = [*listed, events | _keys_or_steps(body)]
    return entry


def _with_rows(table: dict[str, Any], at: Trail, moves: _Moves) -> dict[str, Any]:
    if not isinstance(headed := table.get("rows"), dict):
        return table
    moves |= {(*at, "rows", on): (position,) for position, on in enumerate(headed)}
    rows = [
        {"on": on} | ({"name": row} if isinstance(row, str) else _keys_or_steps(row))
        for on, row in headed.items()
    ]
    return table | {"rows": rows}


def _with_needs(entry: dict[str, Any], at: Trail, moves: _Moves) -> dict[str, Any]:
    if not isinstance(headed := entry.get("needs"), dict) or headed.keys() & {"that", "else"}:
        return entry
    moves |= {(*at, "needs", that): (position,) for position, that in enumerate(headed)}
    return entry | {"needs": [{"that": that, "else": text} for that, text in headed.items()]}


def _keys_or_steps(body: Any) -> dict[str, Any]:
    return body if isinstance(body, dict) else {"steps": body}
