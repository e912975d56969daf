"""CSV, TSV and workbooks: a row for each unit, and under it a row for each of its items."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from zd_companion import limits
from zd_companion.rules.files import read_bytes, read_text, refuse_file
from zd_companion.teams.imports.draft import LINE, TeamDraft, Unit
from zd_companion.teams.imports.workbooks import WORKBOOK_SUFFIXES, UnreadableWorkbook, first_sheet
from zd_companion.teams.reader import names_of
from zd_companion.text import name_key

SEPARATORS = ",;\t"
ROWS_SEARCHED_FOR_HEADINGS = 30
TEAM_LABELS = ("name", "team", "teamname", "list", "listname", "roster", "force", "crew", "title")
NOTE_LABELS = ("about", "notes", "note")

Rows = list[tuple[int, list[str]]]


def read_spreadsheet(draft: TeamDraft) -> None:
    rules = draft.rules
    if not rules.sections.team.kinds:
        raise refuse_file(draft.path, f"{rules.game.name} does not say what a team is made of.")
    usual = str(rules.sections.team.kinds[0])
    everywhere = [usual, *rules.sections.team.imports]
    known = {
        key: part for kind in reversed(everywhere) for key, part in draft.headings(kind).items()
    }
    above, (line, headings), rows = _split_at_headings(draft, known)
    _read_title_rows(draft, above)
    for heading in headings:
        if heading.strip() and name_key(heading) not in known:
            draft.leave_out(f"the column '{heading.strip()}'", line)
    kinds = names_of(rules.sections.kinds)
    item_kind, item_columns = _item_columns(draft, usual, headings)
    for line, cells in rows:
        if name_key(next(filter(str.strip, cells))) in ("total", "totals"):
            draft.leave_out("the row of totals", line)
            continue
        if any(text.strip() for text in cells[len(headings) :]):
            draft.leave_out("the cells beyond the last heading", line)
        pairs = dict(enumerate(zip(headings, cells, strict=False)))
        named = next((t for h, t in pairs.values() if known.get(name_key(h)) == "kind"), "")
        kind = kinds.get(name_key(named), usual)
        is_unit = rules.is_a(kind, rules.sections.team.kinds)
        carried = [pairs.pop(column) for column in item_columns if is_unit and column in pairs]
        if unit := _read_cells(draft, kind, [*pairs.values()], line, known):
            _home_for(draft, kind, usual, kinds).append(unit)
        if draft.units and (item := _read_cells(draft, item_kind, carried, line, known)):
            draft.units[-1].setdefault("items", []).append(item | {"kind": item_kind})


def _read_cells(
    draft: TeamDraft, kind: str, cells: list[tuple[str, str]], line: int, known: dict[str, str]
) -> Unit:
    unit: Unit = {LINE: line}
    filled = [(heading, text) for heading, text in cells if name_key(heading) in known]
    if not any(text.strip() for _, text in filled):
        return {}
    for heading, text in filled:
        if not draft.fill(unit, kind, heading, text) and text.strip():
            draft.leave_out(f"'{text.strip()}' under '{heading.strip()}'", line)
    draft.remark_on_defaults(unit, kind)
    return unit


def _read_title_rows(draft: TeamDraft, rows: Rows) -> None:
    """Labels with their values, such as `Points: 100`. The first row that has none is a title."""
    titles: list[tuple[int, str]] = []
    name = ""
    for line, row in rows:
        cells = [part.strip() for cell in row for part in cell.split(":", 1) if part.strip()]
        if len(cells) % 2 or not (":" in "".join(row) or _is_label(draft, cells[0])):
            titles.append((line, " ".join(filter(None, map(str.strip, row)))))
            continue
        for label, value in zip(cells[::2], cells[1::2], strict=True):
            if name_key(label) in TEAM_LABELS:
                name = value
            elif name_key(label) in NOTE_LABELS:
                draft.about = value
            elif not (draft.set_allowance(label, value) or _names_the_game(draft, label, value)):
                titles.append((line, f"{label}: {value}"))
    if not name and titles:
        name = titles.pop(min(range(len(titles)), key=lambda at: ":" in titles[at][1]))[1]
    draft.name = name or draft.name
    for line, text in titles:
        draft.leave_out(f"the row '{text[:60]}'", line)


def _is_label(draft: TeamDraft, text: str) -> bool:
    design = names_of(draft.rules.sections.team.design)
    return name_key(text) in (*TEAM_LABELS, *NOTE_LABELS, "game", *design)


def _names_the_game(draft: TeamDraft, label: str, value: str) -> bool:
    return name_key(label) == "game" and name_key(draft.rules.game.id) in name_key(value)


def _item_columns(draft: TeamDraft, usual: str, headings: list[str]) -> tuple[str, list[int]]:
    """The kind and columns of an item that shares its unit's row, as a book prints a weapon."""
    kinds = draft.rules.kinds
    for kind in draft.rules.sections.team.imports:
        only_its_own = {*kinds[kind].edit, *kinds[kind].stats} - {
            *kinds[usual].edit,
            *kinds[usual].stats,
        }
        parts = [draft.headings(kind).get(name_key(heading)) for heading in headings]
        names = [i for i, heading in enumerate(headings) if "name" in draft.declared(kind, heading)]
        if (
            names
            and draft.rules.is_a(kind, kinds[usual].holds)
            and only_its_own.intersection(parts)
        ):
            return kind, [
                column
                for column, heading in enumerate(headings)
                if parts[column] in only_its_own
                or (column >= names[0] and draft.declared(kind, heading))
            ]
    return usual, []


def _home_for(draft: TeamDraft, kind: str, usual: str, kinds: dict[str, str]) -> list[Unit]:
    if not draft.units or draft.rules.is_a(kind, draft.rules.sections.team.kinds):
        return draft.units
    items: list[Unit] = draft.units[-1].setdefault("items", [])
    inner = items[-1] if items and isinstance(items[-1], dict) else {}
    holder = draft.rules.kinds[kinds.get(name_key(inner.get("kind", "")), usual)]
    if inner and draft.rules.is_a(kind, holder.holds):
        items = inner.setdefault("items", [])
    return items


def _split_at_headings(
    draft: TeamDraft, known: dict[str, str]
) -> tuple[Rows, tuple[int, list[str]], Rows]:
    """The separator and the row of headings are whichever give the most headings that we know."""
    candidates = []
    for rows in _readings(draft):
        if rows and rows[-1][0] > limits.SPREADSHEET_ROWS:
            message = f"This is over the limit of {limits.SPREADSHEET_ROWS:,} rows."
            raise refuse_file(draft.path, message)
        rows = [(line, cells) for line, cells in rows if "".join(cells).strip()]
        for position, (_, cells) in enumerate(rows[:ROWS_SEARCHED_FOR_HEADINGS]):
            parts = {known.get(name_key(cell)) for cell in cells} - {None}
            candidates += [(len(parts), -position, rows)] * ("name" in parts)
    if not candidates:
        raise refuse_file(
            draft.path, "No row of headings was found. One column must be headed Name."
        )
    _, before, rows = max(candidates, key=lambda candidate: candidate[:2])
    return rows[:-before], rows[-before], rows[1 - before :]


def _readings(draft: TeamDraft) -> Iterator[Rows]:
    """A workbook's rows, or a text's as parted by each separator."""
    path, most = draft.path, limits.SPREADSHEET_ROWS
    if path.suffix.lower() in WORKBOOK_SUFFIXES:
        try:
            rows, other_sheets = first_sheet(read_bytes(path), most)
        except UnreadableWorkbook as error:
            raise refuse_file(path, f"This workbook cannot be read: {error}.") from error
        for sheet in other_sheets:
            draft.leave_out(f"the sheet '{sheet}'")
        yield [*enumerate(rows, 1)]
        return
    text = re.sub(r'\A"?sep=.*', "", read_text(path))
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        with suppress(csv.Error):
            yield [(reader.line_num, cells) for cells in islice(reader, most + 1)]
