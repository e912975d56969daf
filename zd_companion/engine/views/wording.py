"""The table as lines of text."""

from collections.abc import Iterator

from zd_companion.engine.views.parts import PanelView, Phrase, Row, TableView


def headline(view: TableView) -> str:
    parts = [view.title, view.goal, view.clock.text if view.clock else ""]
    return " · ".join(filter(None, [*parts, *(fact.text for fact in view.facts)]))


def table_lines(view: TableView) -> Iterator[str]:
    yield headline(view)
    for panel in view.panels:
        if lines := [f"  {line}" for line in panel_lines(panel)]:
            yield from (f"{panel.title}:", *lines)


def panel_lines(panel: PanelView) -> Iterator[str]:
    for row in panel.rows:
        stats = " ".join(f"{h} {c.text}" for h, c in zip(panel.headings, row.cells, strict=True))
        states = [phrase.text for phrase in _condition(row)]
        yield ", ".join(filter(None, [row.unit.name, stats, *states]))
    if panel.card:
        yield panel.card.name
    yield from (line.text for line in panel.lines)
    for across, down, marks in panel.map.marks if panel.map else ():
        yield f"{' and '.join(marks)}: {across} across, {down} down"


def _condition(row: Row) -> list[Phrase]:
    tracks = [track for track in row.tracks if track.level and not row.is_eclipsed]
    levels = [Phrase(f"{t.tracker.name.lower()} {t.level}", t.tracker.tone) for t in tracks]
    return levels + row.badges


def hurt_units(view: TableView) -> list[str]:
    """Each unit on the table that is in a bad way, with what ails it."""
    rows = [row for panel in view.panels for row in panel.rows]
    ills = {row.unit: [p.text for p in _condition(row) if p.tone == "bad"] for row in rows}
    return [f"{unit} ({', '.join(texts)})" for unit, texts in ills.items() if texts]
