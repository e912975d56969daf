"""What a file may say briefly: its headings, `defaults`, and tables of `profiles`."""

import re
from collections import Counter
from typing import Any

from zd_companion.errors import suggestion
from zd_companion.rules.headings import DEFAULTS, NAMED, spell_out_headings, spelt_out
from zd_companion.rules.problems import Document, Place, Problems, Trail
from zd_companion.rules.reader import parse_yaml
from zd_companion.rules.schema.pieces import Kind

PROFILES = "profiles"
_KIND_KEYS = {field.alias or name for name, field in Kind.model_fields.items()}


def write_out(document: Document) -> None:
    """Leaves every entry complete in itself, which is how a save holds it."""
    spell_out_headings(document)
    defaults = document.data.pop(DEFAULTS, None) or {}
    for section, entries in document.data.items():
        if isinstance(entries, dict) and any(map(_is_table, entries.values())):
            document.data[section] = _with_rows(document, section, entries)
    for section, shared in defaults.items() if isinstance(defaults, dict) else [("", None)]:
        entries = document.data.get(section)
        if not (isinstance(shared, dict) and isinstance(entries, dict)):
            message = "`defaults` names sections of this file, each with keys for all its entries."
            raise Problems([document.problem((DEFAULTS, section), message)])
        for entry_id, entry in entries.items():
            if isinstance(entry, dict | None):
                entries[entry_id] = _laid_over(shared, entry or {})
                _share_places(document, (DEFAULTS, section), (section, entry_id))


def _is_table(entry: Any) -> bool:
    return isinstance(entry, dict) and isinstance(entry.get(PROFILES), str)


def _with_rows(document: Document, section: str, entries: dict[str, Any]) -> dict[str, Any]:
    """An entry after a table, with the id of one of its rows, adds to that row."""
    found: dict[str, Any] = {}
    for entry_id, entry in entries.items():
        if not _is_table(entry):
            is_addition = entry_id in found and isinstance(entry, dict)
            found[entry_id] = _laid_over(found[entry_id], entry) if is_addition else entry
            continue
        shared = {key: value for key, value in entry.items() if key != PROFILES}
        owner = found.setdefault(entry_id, {}) if section == "data" else found
        for places, row in _rows(entry[PROFILES], document.place((section, entry_id, PROFILES))):
            row_id, place = row.pop("id"), places.pop("id")
            if section in NAMED:
                row_id, row = spelt_out(section, row_id, row)
            if row_id in owner:
                raise Problems.at(place, f"'{row_id}' is already given.")
            owner[row_id] = _laid_over(shared, _as_kind(row) if section == "kinds" else row)
            document.places.setdefault((section, row_id), place)
            for column, line in places.items():
                is_stat = section == "kinds" and column not in _KIND_KEYS
                document.places.setdefault((section, row_id, "stats" if is_stat else column), line)
                document.places.setdefault((section, row_id, *["stats"] * is_stat, column), line)
    return found


def _rows(table: str, start: Place) -> list[tuple[dict[str, Place], dict[str, Any]]]:
    """Each with its cells' places. Another line of headings adds columns to the same rows."""
    lines = [
        (Place(start.file, number), [cell.strip() for cell in line.split("|")])
        for number, line in enumerate(table.splitlines(), start.line + 1)
        if not re.fullmatch(r"[-|\s]*|\s*#.*", line)
    ]
    if not lines or lines[0][1][0].lower() != "id":
        raise Problems.at(start, "Write `profiles: |`, and then headings that start with id.")
    rows: dict[str, tuple[dict[str, Place], dict[str, Any]]] = {}
    columns, headings, given, is_continued = Counter[str](), ["id"], set[str](), False
    for place, (row_id, *cells) in lines:
        if row_id.lower() == "id":
            headings, given, is_continued = cells, set(), bool(rows)
            columns.update(cells)
            if twice := [each for each in cells if each and (columns[each] > 1 or each == "id")]:
                raise Problems.at(place, f"The column '{twice[0]}' is already given.")
            continue
        if len(cells) > len(headings) or not row_id:
            raise Problems.at(place, f"A row has an id, and at most {len(headings) + 1} cells.")
        if row_id in given:
            raise Problems.at(place, f"'{row_id}' is already given. Headings start with id.")
        if is_continued and row_id not in rows:
            message = f"'{row_id}' is no row of the table above.{suggestion(row_id, rows)}"
            raise Problems.at(place, message)
        given.add(row_id)
        places, row = rows.setdefault(row_id, ({"id": place}, {"id": row_id}))
        for heading, cell in zip(headings, cells, strict=False):
            if cell:
                places[heading], row[heading] = place, _cell(cell, place)
    return [*rows.values()]


def _cell(cell: str, place: Place) -> Any:
    if not cell.startswith(("[", "{")):
        return cell
    try:
        return parse_yaml(f"cell: {cell}", place.file).data["cell"]
    except Problems as problems:
        raise Problems.at(place, problems.problems[0].message) from None


def _as_kind(row: dict[str, Any]) -> dict[str, Any]:
    stats = {heading: cell for heading, cell in row.items() if heading not in _KIND_KEYS}
    rest = {heading: cell for heading, cell in row.items() if heading in _KIND_KEYS}
    return _laid_over({"stats": stats} if stats else {}, rest)


def _laid_over(shared: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Mappings such as `stats` merge, triggers add up, and anything else is replaced."""
    both = [k for k in own if isinstance(own[k], dict) and isinstance(shared.get(k), dict)]
    merged = {key: shared[key] | own[key] for key in both}
    if all(isinstance(each.get("triggers"), list) for each in (own, shared)):
        merged["triggers"] = own["triggers"] + shared["triggers"]
    return shared | own | merged


def _share_places(document: Document, source: Trail, entry: Trail) -> None:
    for trail, place in [*document.places.items()]:
        if trail[:2] == source:
            document.places.setdefault((*entry, *trail[2:]), place)
