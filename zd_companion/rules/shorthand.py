"""What a file may say briefly: its headings, `defaults`, and tables of `profiles`."""

import re
from typing import Any

from zd_companion.errors import suggestion
from zd_companion.rules.headings import spell_out_headings
from zd_companion.rules.problems import Document, Place, Problems, Trail
from zd_companion.rules.reader import parse_yaml
from zd_companion.rules.schema.pieces import Kind

DEFAULTS, PROFILES = "defaults", "profiles"
_KIND_KEYS = {field.alias or name for name, field in Kind.model_fields.items()}


def write_out(document: Document) -> None:
    """Leaves every entry complete in itself, which is how a save holds it."""
    defaults = document.data.pop(DEFAULTS, None) or {}
    spell_out_headings(document)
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
        for place, row in _rows(entry[PROFILES], document.place((section, entry_id, PROFILES))):
            row_id = row.pop("id")
            if row_id in owner:
                raise Problems.at(place, f"'{row_id}' is already given.")
            owner[row_id] = _laid_over(shared, _as_kind(row) if section == "kinds" else row)
            document.places.setdefault((section, row_id), place)
    return found


def _rows(table: str, start: Place) -> list[tuple[Place, dict[str, Any]]]:
    """A second line of headings goes on with more columns for the same rows."""
    lines = [
        (Place(start.file, number), [cell.strip() for cell in line.split("|")])
        for number, line in enumerate(table.splitlines(), start.line + 1)
        if not re.fullmatch(r"[-|\s]*|\s*#.*", line)
    ]
    columns = [heading for _, cells in lines if cells[0] == "id" for heading in cells[1:]]
    if not lines or lines[0][1][0] != "id" or len({*columns} - {"id"}) < len(columns):
        message = "Write `profiles: |`, and then headings that start with id and differ."
        raise Problems.at(start, message)
    headings, rows = lines[0][1], list[tuple[Place, dict[str, Any]]]()
    above: dict[str, dict[str, Any]] | None = None
    for place, cells in lines[1:]:
        if cells[0] == "id":
            headings, above = cells, {row["id"]: row for _, row in rows}
            continue
        if len(cells) > len(headings) or not cells[0]:
            raise Problems.at(place, f"A row has an id, and at most {len(headings)} cells.")
        pairs = zip(headings, cells, strict=False)
        row = {heading: _cell(cell, place) for heading, cell in pairs if cell}
        if above is None:
            rows.append((place, row))
        elif cells[0] in above:
            above.pop(cells[0]).update(row)
        else:
            message = f"'{cells[0]}' is no row of the table above, or is given twice."
            raise Problems.at(place, message + suggestion(cells[0], above))
    return rows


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
    """Mappings such as `stats` merge, and anything else is replaced."""
    both = [k for k in own if isinstance(own[k], dict) and isinstance(shared.get(k), dict)]
    return shared | own | {key: shared[key] | own[key] for key in both}


def _share_places(document: Document, source: Trail, entry: Trail) -> None:
    for trail, place in [*document.places.items()]:
        if trail[:2] == source:
            document.places.setdefault((*entry, *trail[2:]), place)
