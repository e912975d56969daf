"""The ruleset's panels in two columns, fitted to the rows that there are."""

from collections.abc import Callable, Sequence

from zd_companion.engine.views.parts import PanelView
from zd_companion.tui.drawing.ink import (
    Line,
    Open,
    Span,
    beside,
    boxed,
    heading,
    width_of,
    words,
    wrapped,
)
from zd_companion.tui.drawing.pictures import card_picture, map_picture
from zd_companion.tui.drawing.roster import Roster

LEFT_SHARE, MOST_LEFT_SHARE = 0.6, 0.65
SMALLEST_BOX = 3
ROWS_FOR_REMINDERS = 3
LONG_ROSTER, SHORT_ROSTER = 7, 4


class _Box:
    """One panel, which can make itself more compact when asked."""

    def __init__(self, panel: PanelView, roster: Roster | None, width: int, large: bool) -> None:
        self.panel, self.roster, self.width, self.large = panel, roster, width, large
        if roster:
            roster.narrow_to(width - 4)
        self.columns, self.wrap, self.has_picture = 1, True, True
        self._lay_out()

    def _lay_out(self) -> None:
        panel, inner = self.panel, self.width - 4
        self.title, self.focus = heading(panel.title, Open("whole_panel", (panel.title,))), 0
        self.lines: list[Line] = []
        if self.roster:
            drawn = self.roster.draw(self.title, inner, self.columns, self.wrap)
            self.title, self.lines, starts = drawn
            selected = self.roster.selected_line(self.columns)
            self.focus = starts[selected] if starts else selected
        if panel.map:
            self.lines += map_picture(panel.map, inner, self.large)
        self.lines += self._card_and_text(inner)
        self.height = max(SMALLEST_BOX, len(self.lines) + 2)

    def _card_and_text(self, inner: int) -> list[Line]:
        card, lines = self.panel.card, []
        is_playing_card = (
            self.has_picture and self.panel.shows_card and (card is None or card.symbol)
        )
        picture = card_picture(card, self.large) if is_playing_card else []
        if card and not picture:
            lines = wrapped([words(card.name, "card"), words(f" {card.text}")], inner)
        margin = width_of(picture[0]) + 1 if picture else 0
        for phrase in self.panel.lines:
            is_task = phrase.tone == "table"
            rest = [Span("• " * is_task, "note"), words(phrase.text, phrase.tone)]
            # Text runs beside the picture, and takes the whole width once it is past it.
            narrow = wrapped(rest, inner - margin, 2 * is_task)[: max(0, len(picture) - len(lines))]
            taken = sum(len("".join(span.text for span in line).split()) for line in narrow)
            left = phrase.text.split()[taken:] if narrow else None
            lines += narrow
            if left is None:
                lines += wrapped(rest, inner, 2 * is_task)
            elif left:
                lines += wrapped([words(" ".join(left), phrase.tone)], inner)
        return beside(picture, margin, lines[: len(picture)]) + lines[len(picture) :]

    def tighten(self) -> bool:
        """Takes a smaller card, or folds a long roster. False if there was nothing to be done."""
        if self.large and not self.roster:
            self.large = False
        elif self.roster and self._can_fold(self.roster, LONG_ROSTER):
            return self._folds_with_nothing_hidden(self.roster)
        else:
            return False
        self._lay_out()
        return True

    def _folds_with_nothing_hidden(self, roster: Roster) -> bool:
        self.columns += 1
        self._lay_out()
        if hides := bool(roster.hidden_badges):
            self.columns -= 1
            self._lay_out()
        return not hides

    def squeeze(self) -> bool:
        """Gives up a card's picture, or a roster's stats, its extra lines, and its single file."""
        roster = self.roster
        wraps = roster and self.columns == 1 and len(self.lines) > len(self.panel.rows)
        if self.panel.shows_card and self.has_picture:
            self.has_picture = False
        elif roster and wraps:
            self.wrap = roster.drop_stats()
        elif roster and self._can_fold(roster, SHORT_ROSTER):
            self.columns += 1
        else:
            return False
        self._lay_out()
        return True

    @property
    def is_empty(self) -> bool:
        return not self.lines

    @property
    def hidden(self) -> int:
        """How many lines and badges it has no room for."""
        badges = self.roster.hidden_badges if self.roster else 0
        return max(0, len(self.lines) + 2 - self.height) + badges

    def _can_fold(self, roster: Roster, fewest_lines: int) -> bool:
        lines = len(self.panel.rows) / self.columns
        return lines >= fewest_lines and self.columns < roster.most_columns(self.width - 4)

    def draw(self) -> list[Line]:
        room = self.height - 2
        top = max(0, min(self.focus - room // 2, len(self.lines) - room))
        hidden = len(self.lines) - room
        more = [Span(f" {hidden} more ↕ ", "note", Open("whole_panel", (self.panel.title,)))]
        return boxed(
            self.title, self.lines[top:], self.width, self.height, more if hidden > 0 else None
        )


class Panels:
    def __init__(
        self,
        panels: Sequence[PanelView],
        width: int,
        selected: str | None,
        large: bool,
    ) -> None:
        self._given = panels, width, selected, large
        shown = [
            p for p in panels if p.rows or p.lines or p.map or p.shows_card or p.shows_reminders
        ]
        places = [[p for p in shown if p.place == place] for place in ("left", "right")]
        rosters = {id(p): Roster(p, selected, large) for p in shown if p.rows}
        for roster in rosters.values():
            roster.line_up_with([r for r in rosters.values() if r.panel.id == roster.panel.id])
        wanted = [rosters[id(panel)].wanted_width + 4 for panel in places[0] if panel.rows]
        share = min(max([round(width * LEFT_SHARE), *wanted]), round(width * MOST_LEFT_SHARE))
        self.left_width = share if all(places) else width * bool(places[0])
        widths = (self.left_width, width - self.left_width)
        self.columns = [
            [_Box(panel, rosters.get(id(panel)), column_width, large) for panel in column]
            for column, column_width in zip(places, widths, strict=True)
        ]
        self.has_map = any(panel.map for panel in shown)

    @property
    def natural_height(self) -> int:
        return max(sum(box.height for box in column) for column in self.columns)

    def draw(self, height: int, most: int) -> list[Line]:
        """Within `height` rows, or up to `most` where the panels would otherwise hide something."""
        lines, hidden = self._in_columns(height, most)
        if hidden and all(self.columns) and len(self.columns[0]) > 1 and self.columns[0][-1].roster:
            other, fewer = self._with_a_foot(most)
            return other if fewer < hidden else lines
        return lines

    def _in_columns(self, height: int, most: int) -> tuple[list[Line], int]:
        self._shrink(height, _Box.tighten)
        height = max(0, min(self.natural_height, most))
        self._shrink(height, _Box.squeeze)
        height = min(height, self.natural_height)
        left, right = (_fit(column, height) for column in self.columns)
        hidden = sum(box.hidden for column in self.columns for box in column)
        return beside(left, self.left_width, right), hidden

    def _with_a_foot(self, most: int) -> tuple[list[Line], int]:
        """The last roster takes the whole width, under the rest."""
        panels, width, selected, large = self._given
        last = self.columns[0][-1].panel
        rest = Panels([each for each in panels if each is not last], width, selected, large)
        foot = Panels([last], width, selected, large)
        room = max(SMALLEST_BOX, most - rest.natural_height)
        fewest = len(rest.columns[0][0].panel.rows) + 2
        below, hidden = foot._in_columns(
            max(room, (most - fewest) * 2 // 3), max(room, most - fewest)
        )
        above, more = rest._in_columns(most - len(below), most - len(below))
        return (above + below)[:most], hidden + more

    def _shrink(self, height: int, way: Callable[[_Box], bool]) -> None:
        for column in self.columns:
            while sum(box.height for box in column) > height:
                if not any(map(way, sorted(column, key=lambda box: -box.height))):
                    break


def _spare_rows(box: _Box) -> int:
    """A roster scrolls to whoever is selected, but a hidden reminder is a forgotten one."""
    return box.height - SMALLEST_BOX and box.height - ROWS_FOR_REMINDERS * box.panel.shows_reminders


def _fit(boxes: list[_Box], height: int) -> list[Line]:
    """Empty boxes go, the tallest give up rows, and the last takes any that are spare."""
    if sum(box.height for box in boxes) > height:
        boxes = [box for box in boxes if not box.is_empty]
    excess = sum(box.height for box in boxes) - height
    for _ in range(excess):
        tallest = max(boxes, key=_spare_rows)
        tallest.height = max(SMALLEST_BOX, tallest.height - 1)
    if boxes and excess < 0:
        boxes[-1].height -= excess
    return [line for box in boxes for line in box.draw()][:height]
