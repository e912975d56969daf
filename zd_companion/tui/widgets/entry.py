"""The text box for one field of a form."""

from textual.widgets import Input

from zd_companion.engine.questions.question import LONGEST_TEXT
from zd_companion.table.requests import Edit
from zd_companion.text import printable
from zd_companion.tui.widgets.canvas import Canvas

EDITING_KEYS = ("home", "end", "backspace", "delete", "ctrl+u", "ctrl+w", "ctrl+left", "ctrl+right")


class Entry(Input):
    def __init__(self, title: str, field_id: str, value: str) -> None:
        super().__init__(value, max_length=LONGEST_TEXT, select_on_focus=False, compact=True)
        self._field, self.cursor_blink = (title, field_id), False
        self._sent = value

    @property
    def stands_for(self) -> tuple[str, str, str]:
        """The question, the field, and the value that the form should have for it."""
        return *self._field, self._sent

    def on_mount(self) -> None:
        self.focus()
        self.select_all()

    def takes(self, key: str) -> bool:
        """An arrow at the end of the text goes on to the form."""
        at_edge = {"left": self.cursor_at_start, "right": self.cursor_at_end}
        if key in at_edge:
            return not (at_edge[key] and self.selection.is_empty)
        return key in EDITING_KEYS

    def on_input_changed(self, event: Input.Changed) -> None:
        event.stop()
        if (text := printable(event.value)) != self._sent:
            self._sent = text
            self.post_message(Canvas.Clicked(Edit("set_text", (text,))))
