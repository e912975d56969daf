"""Rows of units: numbers, stats, pips and badges, folded into columns when room is short."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from rich.cells import cell_len

from zd_companion.engine.views.parts import Cell, PanelView, Phrase, Row, Track
from zd_companion.table.requests import Select, SetLevel
from zd_companion.tui.drawing.ink import Line, Open, Span, beside, fitted, width_of, words

MOST_PIPS = 6
LONGEST_NAME = 22
LONGEST_HEADING = 8
NARROWEST_COLUMN = 22
ROOM_FOR_BADGES = 6


class Roster:
    def __init__(self, panel: PanelView, selected: str | None, large: bool) -> None:
        self.panel, self.selected, self.large = panel, selected, large
        rows = panel.rows
        # A number that the name already ends in is not shown twice.
        self.numbered = any(
            r.unit.number and not r.unit.name.endswith(f" {r.unit.number}") for r in rows
        )
        self.names = [self._name(row) for row in rows]
        longest = max(*map(width_of, self.names), cell_len(panel.title) + 2)
        self.name_width = min(longest, LONGEST_NAME + 6 * large)
        self.gap, self.most_pips = 2 if large else 1, MOST_PIPS
        self.cell_widths = tuple(
            min(12, max(cell_len(heading), *(cell_len(row.cells[i].text) for row in rows)))
            for i, heading in enumerate(panel.headings)
        )
        self.pip_labels = [tracker.heading for tracker in panel.trackers]
        self.hidden_badges = 0
        """Of the last drawing."""
        self._measure_tracks(LONGEST_HEADING)

    def drop_stats(self) -> bool:
        """They give way to states, since the selected unit's are shown below. False if none."""
        if not (self.cell_widths and any(self.pip_widths)):
            return False
        self.cell_widths, self.most_pips = (), 3
        self._measure_tracks(3)
        return True

    def _measure_tracks(self, longest_heading: int) -> None:
        self.pips = [[self._pips(row, track) for track in row.tracks] for row in self.panel.rows]
        self.pip_widths = [max(map(width_of, column)) for column in zip(*self.pips, strict=True)]
        self.headed_widths = [
            width and max(width, min(cell_len(label), longest_heading))
            for width, label in zip(self.pip_widths, self.pip_labels, strict=True)
        ]

    @property
    def figures_width(self) -> int:
        widths = [*self.cell_widths, *self.headed_widths]
        return sum(width + self.gap for width in widths if width) + 1

    def line_up_with(self, alike: Sequence["Roster"]) -> None:
        self.name_width = max(roster.name_width for roster in alike)

    @property
    def wanted_width(self) -> int:
        return self.name_width + self.figures_width + ROOM_FOR_BADGES

    def narrow_to(self, width: int) -> None:
        """Spacing gives way before any badge does, and pips become counts before a name is cut."""
        badges = max(width_of(self._badges(row, row.badges)) for row in self.panel.rows)
        if self.large and self.name_width + self.figures_width + badges > width:
            self.gap, self.large = 1, False
            self._measure_tracks(LONGEST_HEADING)
        if self.name_width + self.figures_width > width:
            self.most_pips = 3
            self._measure_tracks(5)

    def most_columns(self, width: int) -> int:
        return max(1, width // NARROWEST_COLUMN)

    def selected_line(self, columns: int) -> int:
        ids = [row.unit.id for row in self.panel.rows]
        return ids.index(self.selected) % ceil(len(ids) / columns) if self.selected in ids else 0

    def draw(
        self, title: Line, width: int, columns: int, wrap: bool
    ) -> tuple[Line, list[Line], list[int]]:
        """The top border with its headings, the lines, and the line on which each row starts."""
        self.hidden_badges = 0
        if columns > 1:
            return title, self._folded(width, columns), []
        gap, name_width = self.gap, max(8, min(self.name_width, width - self.figures_width))
        lines: list[Line] = []
        starts = []
        for position, row in enumerate(self.panel.rows):
            line = fitted(self.names[position], name_width, self._blank(row))
            line += self._figures(row, self.pips[position], gap)
            starts.append(len(lines))
            lines += self._with_badges(row, line, width, wrap)
        return self._headings(title, name_width, gap), lines, starts

    def _folded(self, width: int, columns: int) -> list[Line]:
        """Stats are left out, but for the last where there are no pips to show a unit's state."""
        column_width, rows = width // columns, self.panel.rows
        gauges, widths = self.pips, self.pip_widths
        if self.cell_widths and not any(widths):
            widths = [self.cell_widths[-1]]
            gauges = [[[Span(row.cells[-1].text)]] for row in rows]
        name_width = min(max(map(width_of, self.names)), column_width - sum(widths) - 5)
        cells = []
        for row, name, gauge in zip(rows, self.names, gauges, strict=True):
            line = fitted(name, max(6, name_width), self._blank(row))
            for drawn, gauge_width in zip(gauge, widths, strict=True):
                line += [Span(" "), *fitted(drawn, gauge_width)] if gauge_width else []
            cells += self._with_badges(row, line, column_width, wrap=False)
        depth = ceil(len(cells) / columns)
        lines = cells[:depth]
        for column in range(1, columns):
            lines = beside(lines, column * column_width, cells[column * depth :][:depth])
        return lines

    def _headings(self, title: Line, name_width: int, gap: int) -> Line:
        rule = Span("─", "border")
        line = (
            [*fitted(title, name_width, rule), Span(" ")]
            if self.cell_widths or self.pip_widths
            else title
        )
        labels = [
            text.rjust(w) for text, w in zip(self.panel.headings, self.cell_widths, strict=False)
        ]
        pairs = zip(self.pip_labels, self.headed_widths, strict=True)
        labels += [label[:width].ljust(width) for label, width in pairs if width]
        return (
            [*line, Span((" " * (gap - 1) + (" " * gap).join(labels)).rstrip() + " ", "dim")]
            if labels
            else line
        )

    def _name(self, row: Row) -> Line:
        unit, chosen = row.unit, row.unit.id == self.selected
        click = Select("id", unit.id)
        role = "selected" if chosen else "faded" if row.faded else "plain"
        number = f"{unit.number or ' '} " if self.numbered else ""
        return [
            Span("▶" if chosen else " ", "key", click),
            Span(number, "selected" if chosen else "key", click),
            words(unit.name, role, click),
            words(f" ({unit.player})" if unit.player else "", "dim", click),
        ]

    def _blank(self, row: Row) -> Span:
        return Span(" ", "plain", Select("id", row.unit.id))

    def _figures(self, row: Row, pips: list[Line], gap: int) -> Line:
        line = [Span(" "), *_stats(row.cells, self.cell_widths, gap, row.faded)]
        # The last heading may run on over the badges, so its column is as narrow as its pips.
        widths = [width and width + 1 for width in self.headed_widths[:-1]] + self.pip_widths[-1:]
        for drawn, width in zip(pips, widths, strict=True):
            line += [Span(" " * (gap - 1)), *fitted(drawn, width)] if width else []
        return line

    def _pips(self, row: Row, track: Track) -> Line:
        tracker, unit = track.tracker, row.unit.id
        if track.limit > self.most_pips:
            click = SetLevel(unit, tracker.state, min(track.level + 1, track.limit))
            return [
                Span(f"{track.level}/{track.limit}", tracker.tone if track.level else "dim", click)
            ]
        return [
            Span(
                tracker.pips[level > track.level] + " " * (self.large and level < track.limit),
                tracker.tone if level <= track.level else "dim",
                SetLevel(unit, tracker.state, level - (level == track.level)),
            )
            for level in range(1, track.limit + 1)
        ]

    def _with_badges(self, row: Row, line: Line, width: int, wrap: bool) -> list[Line]:
        """Badges that do not fit go on further lines, or failing that, are shortened."""
        if not wrap:
            choices = [(self._badges(row, each), n) for each, n in _ever_shorter(row.badges)]
            room = width - width_of(line)
            drawn, hidden = next((c for c in choices if width_of(c[0]) <= room), choices[-1])
            self.hidden_badges += hidden
            return [fitted(line, min(width_of(line), width - width_of(drawn))) + drawn]
        lines = [line]
        for badge in row.badges:
            drawn = self._badges(row, [badge])
            if width_of(lines[-1]) + width_of(drawn) > width:
                lines.append([Span("   ")])
            lines[-1] = lines[-1] + drawn
        return lines

    def _badges(self, row: Row, badges: Sequence[Phrase]) -> Line:
        line = []
        for badge in badges:
            unit, level = row.unit.id, badge.level
            click = SetLevel(unit, badge.state, level - 1) if level else Open("sheet_of", (unit,))
            line += [Span(" "), words(badge.text, badge.tone, click)]
        return line


def _ever_shorter(badges: Sequence[Phrase]) -> Iterator[tuple[Sequence[Phrase], int]]:
    """Dim notes go first, then the ends of long words, then whole badges, bad news last.

    With each comes how many it hides.
    """
    yield badges, 0
    kept = [badge for badge in badges if badge.tone != "dim"]
    yield kept, 0
    kept = [b._replace(text=re.sub(r"(?<=[^\W\d]{4})[^\W\d]{3,}", ".", b.text)) for b in kept]
    yield kept, 0
    in_order = sorted(kept, key=lambda badge: badge.tone == "bad")
    for hidden in range(1, len(kept) + 1):
        yield [*in_order[hidden:], Phrase(f"+{hidden}", "note")], hidden


@lru_cache(maxsize=500)
def _stats(cells: tuple[Cell, ...], widths: tuple[int, ...], gap: int, faded: bool) -> Line:
    line: Line = []
    for cell, width in zip(cells, widths, strict=False):
        role = {1: "raised", -1: "lowered"}.get(cell.change, "faded" if faded else "plain")
        text = fitted([Span(cell.text, role)], min(width, cell_len(cell.text)))
        # The arrow takes the place of the gap, so that no meaning rests on colour alone.
        mark = {1: "↑", -1: "↓"}.get(cell.change, " ")
        line += [Span(" " * (gap - 1 + width - cell_len(cell.text))), *text, Span(mark, role)]
    return line
