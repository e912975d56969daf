"""A line of keys that can also be clicked."""

from zd_companion.table.requests import Do
from zd_companion.tui.drawing.ink import Span, fitted, keyed, on_the_bar
from zd_companion.tui.keymap import key_name
from zd_companion.tui.widgets.canvas import Canvas


class KeyStrip(Canvas):
    def __init__(self, labels: dict[str, str]) -> None:
        super().__init__()
        self.labels = labels
        self.add_class("keys")

    def on_canvas_resized(self) -> None:
        line = [
            span
            for key, label in self.labels.items()
            for span in (Span(" "), *keyed(key_name(key), label, Do(key)), Span(" "))
        ]
        self.show([on_the_bar(fitted(line, self.size.width))])

    def on_canvas_clicked(self, clicked: Canvas.Clicked) -> None:
        if isinstance(clicked.click, Do):
            self.app.simulate_key(clicked.click.command)
