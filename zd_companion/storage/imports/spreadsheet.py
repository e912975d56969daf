"""CSV and TSV: a row for each unit, and under it a row for each of its items."""

import csv
import io
from contextlib import suppress

from zd_companion import limits
from zd_companion.rules.files import read_text, refuse_file
from zd_companion.rules.team import names_of
from zd_companion.storage.imports.draft import LINE, TeamDraft, Unit
from zd_companion.text import name_key

SEPARATORS = ",;\t"
ROWS_SEARCHED_FOR_HEADINGS = 30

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
    titles = [cells[0].strip() for _, cells in above if not cells[0].lower().startswith("sep=")]
    draft.name = next(filter(None, titles), draft.name)
    for heading in headings:
        if heading.strip() and name_key(heading) not in known:
            draft.leave_out(f"the column '{heading.strip()}'", line)
    kinds = names_of(rules.sections.kinds)
    for line, cells in rows:
        pairs = list(zip(headings, cells, strict=False))
        named = next(
            (text for heading, text in pairs if known.get(name_key(heading)) == "kind"), ""
        )
        kind = kinds.get(name_key(named), usual)
        unit: Unit = {LINE: line}
        for heading, text in pairs:
            if (
                not draft.fill(unit, kind, heading, text)
                and text.strip()
                and name_key(heading) in known
            ):
                draft.leave_out(f"'{text.strip()}' under '{heading.strip()}'", line)
        if any(text.strip() for text in cells[len(headings) :]):
            draft.leave_out("the cells beyond the last heading", line)
        if len(unit) > 1:
            _home_for(draft, kind, usual, kinds).append(unit)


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
    text = read_text(draft.path)
    if text.count("\n") > limits.SPREADSHEET_ROWS:
        raise refuse_file(
            draft.path, f"This is over the limit of {limits.SPREADSHEET_ROWS:,} rows."
        )
    candidates = []
    for separator in SEPARATORS:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        with suppress(csv.Error):
            rows = [(reader.line_num, cells) for cells in reader if "".join(cells).strip()]
            for position, (_, cells) in enumerate(rows[:ROWS_SEARCHED_FOR_HEADINGS]):
                parts = {known.get(name_key(cell)) for cell in cells} - {None}
                candidates += [(len(parts), -position, rows)] * ("name" in parts)
    if not candidates:
        raise refuse_file(
            draft.path, "No row of headings was found. One column must be headed Name."
        )
    _, before, rows = max(candidates, key=lambda candidate: candidate[:2])
    return rows[:-before], rows[-before], rows[1 - before :]
