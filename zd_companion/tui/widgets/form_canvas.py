"""A canvas that lays Textual's own text box over the field of words that is being typed in."""

from typing import TYPE_CHECKING

from zd_companion.table.frame import FormView
from zd_companion.tui.drawing.ink import ENTRY, Line, width_of
from zd_companion.tui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from zd_companion.tui.widgets.entry import Entry


class FormCanvas(Canvas):
    _entry: "Entry | None" = None

    def show_form(self, lines: list[Line], form: FormView | None) -> None:
        self.show(lines)
        field = form.focused if form else None
        place = _place_of_entry(lines) if field and field.is_free_text else None
        wanted = (form.title, field.id, field.value) if form and field and place else None
        if self._entry and self._entry.stands_for != wanted:
            self.screen.set_focus(None)
            self._entry.display = False
            self._entry.remove()
            self._entry = None
        if wanted and not self._entry:
            # Few games type any words, and the text box is slow to import.
            from zd_companion.tui.widgets.entry import Entry

            self._entry = Entry(*wanted)
            self.screen.mount(self._entry)
        if self._entry and place:
            self._entry.styles.offset, self._entry.styles.width = place[:2], place[2]

    def entry_takes(self, key: str) -> bool:
        return bool(self._entry and self._entry.takes(key))


def _place_of_entry(lines: list[Line]) -> tuple[int, int, int] | None:
    for y, line in enumerate(lines):
        for at, span in enumerate(line):
            if span.role == ENTRY:
                return width_of(line[:at]), y, width_of(each for each in line if each.role == ENTRY)
    return None
