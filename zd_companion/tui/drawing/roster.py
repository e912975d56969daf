"""Rows of units: numbers, stats, pips and badges, folded into columns when room is short."""

from collections.abc import Sequence
from math import ceil

from rich.cells import cell_len

from zd_companion.engine.view import PanelView, Phrase, Row, Track
from zd_companion.engine.world import World
from zd_companion.tui.drawing.ink import Line, Span, beside, fitted, width_of, words

MOST_PIPS = 6
LONGEST_NAME = 22
LONGEST_HEADING = 8
NARROWEST_COLUMN = 22
ROOM_FOR_BADGES = 6


class Roster:
    def __init__(self, world: World, panel: PanelView, selected: str | None, large: bool) -> None:
        self.states, self.panel = world.sections.states, panel
        self.world, self.selected, self.large = world, selected, large
        rows = panel.rows
        # A number that the name already ends in is not shown twice.
        self.numbered = any(
            r.entity.number and not r.entity.name.endswith(f" {r.entity.number}") for r in rows
        )
        self.names = [self._name(row) for row in rows]
        self.gap, self.most_pips = 2 if large else 1, MOST_PIPS
        self.cell_widths = [
            min(12, max(cell_len(heading), *(cell_len(row.cells[i].text) for row in rows)))
            for i, heading in enumerate(panel.headings)
        ]
        self.pip_labels = [
            self.states[s].label or self.states[s].name or s for s in panel.spec.pips
        ]
        self._measure_tracks(LONGEST_HEADING)

    def _measure_tracks(self, longest_heading: int) -> None:
        self.pips = [[self._pips(row, track) for track in row.tracks] for row in self.panel.rows]
        self.pip_widths = [max(map(width_of, column)) for column in zip(*self.pips, strict=True)]
        self.headed_widths = [
            width and max(width, min(cell_len(label), longest_heading))
            for width, label in zip(self.pip_widths, self.pip_labels, strict=True)
        ]

    @property
    def figures_width(self) -> int:
        return sum(width + self.gap for width in self.cell_widths + self.headed_widths if width) + 1

    @property
    def name_width(self) -> int:
        longest = max(*map(width_of, self.names), cell_len(self.panel.title) + 2)
        return min(longest, LONGEST_NAME + 6 * self.large)

    @property
    def wanted_width(self) -> int:
        return self.name_width + self.figures_width + ROOM_FOR_BADGES

    def narrow_to(self, width: int) -> None:
        """Long rows of pips become counts before any name is cut."""
        if self.name_width + self.figures_width > width:
            self.gap, self.most_pips, self.large = 1, 3, False
            self._measure_tracks(5)

    def most_columns(self, width: int) -> int:
        return max(1, width // NARROWEST_COLUMN)

    def selected_line(self, columns: int) -> int:
        ids = [row.entity.id for row in self.panel.rows]
        return ids.index(self.selected) % ceil(len(ids) / columns) if self.selected in ids else 0

    def draw(
        self, title: Line, width: int, columns: int, wrap: bool
    ) -> tuple[Line, list[Line], list[int]]:
        """The top border with its headings, the lines, and the line on which each row starts."""
        if columns > 1:
            return title, self._folded(width, columns), []
        gap, name_width = self.gap, max(8, min(self.name_width, width - self.figures_width))
        wrap = wrap or width - name_width - self.figures_width < ROOM_FOR_BADGES
        lines: list[Line] = []
        starts = []
        for position, row in enumerate(self.panel.rows):
            line = fitted(self.names[position], name_width, self._blank(row))
            line += self._figures(row, self.pips[position], gap)
            starts.append(len(lines))
            lines += self._with_badges(row, line, width, wrap)
        return self._headings(title, name_width, gap), lines, starts

    def _folded(self, width: int, columns: int) -> list[Line]:
        column_width, rows = width // columns, self.panel.rows
        name_width = min(max(map(width_of, self.names)), column_width - sum(self.pip_widths) - 5)
        cells = []
        for row, name, pips in zip(rows, self.names, self.pips, strict=True):
            line = fitted(name, max(6, name_width), self._blank(row))
            for drawn, pip_width in zip(pips, self.pip_widths, strict=True):
                line += [Span(" "), *fitted(drawn, pip_width)] if pip_width else []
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
            text.rjust(w) for text, w in zip(self.panel.headings, self.cell_widths, strict=True)
        ]
        pairs = zip(self.pip_labels, self.headed_widths, strict=True)
        labels += [label[:width].ljust(width) for label, width in pairs if width]
        return (
            [*line, Span((" " * (gap - 1) + (" " * gap).join(labels)).rstrip() + " ", "dim")]
            if labels
            else line
        )

    def _name(self, row: Row) -> Line:
        unit, chosen = row.entity, row.entity.id == self.selected
        click, role = ("unit", unit.id), "selected" if chosen else "faded" if row.faded else "plain"
        number = f"{unit.number or ' '} " if self.numbered else ""
        player = self.world.attribute(unit, "player")
        return [
            Span("▶" if chosen else " ", "key", click),
            Span(number, "selected" if chosen else "key", click),
            words(unit.name, role, click),
            words(f" ({player})" if player else "", "dim", click),
        ]

    def _blank(self, row: Row) -> Span:
        return Span(" ", "plain", ("unit", row.entity.id))

    def _figures(self, row: Row, pips: list[Line], gap: int) -> Line:
        line: Line = [Span(" ")]
        for cell, width in zip(row.cells, self.cell_widths, strict=True):
            role = {1: "raised", -1: "lowered"}.get(cell.change, "faded" if row.faded else "plain")
            pad = " " * (gap - 1 + width - cell_len(cell.text))
            # The arrow takes the place of the gap, so that no meaning rests on colour alone.
            mark = {1: "↑", -1: "↓"}.get(cell.change, " ")
            line += [
                Span(pad),
                *fitted([Span(cell.text, role)], min(width, cell_len(cell.text))),
                Span(mark, role),
            ]
        for drawn, width in zip(pips, self.headed_widths, strict=True):
            line += [Span(" " * (gap - 1)), *fitted(drawn, width + 1)] if width else []
        return line

    def _pips(self, row: Row, track: Track) -> Line:
        state, unit = self.states[track.state], row.entity.id
        if track.limit > self.most_pips:
            click = ("level", unit, track.state, min(track.level + 1, track.limit))
            return [
                Span(f"{track.level}/{track.limit}", state.tone if track.level else "dim", click)
            ]
        return [
            Span(
                state.pips[level > track.level] + " " * (self.large and level < track.limit),
                state.tone if level <= track.level else "dim",
                ("level", unit, track.state, level - (level == track.level)),
            )
            for level in range(1, track.limit + 1)
        ]

    def _with_badges(self, row: Row, line: Line, width: int, wrap: bool) -> list[Line]:
        """Badges that do not fit go on further lines, or failing that, are shortened."""
        room = width - width_of(line)
        for letters in (99,) if wrap else (99, 4, 2, 1):
            badges = self._badges(row, row.badges, letters)
            if width_of(badges) <= room:
                return [line + badges]
        if not wrap:
            return [fitted(line + badges, width)]
        lines = [line]
        for badge in row.badges:
            drawn = self._badges(row, [badge], 99)
            if width_of(lines[-1]) + width_of(drawn) > width:
                lines.append([Span("   ")])
            lines[-1] = lines[-1] + drawn
        return lines

    def _badges(self, row: Row, badges: Sequence[Phrase], letters: int) -> Line:
        line = []
        for badge in badges:
            level = row.entity.states.get(badge.state, 0)
            click = ("level", row.entity.id, badge.state, level - 1) if level else ()
            text = badge.text
            if len(text) > letters:
                text = text[:letters].strip() + "".join(filter(str.isdigit, text[letters:]))
            line += [Span(" "), words(text, badge.tone, click)]
        return line
