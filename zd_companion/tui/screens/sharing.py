"""The code and the link that phones join by."""

import segno
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from zd_companion.table.requests import Do
from zd_companion.tui.drawing.ink import Line, Span, beside, keyed, width_of, words, wrapped
from zd_companion.tui.widgets.canvas import Canvas
from zd_companion.web.sharing import Sharing

KEYS = {"escape": "Back to the table", "n": "New link, and unseat everyone", "s": "Stop sharing"}
QUIET_ZONE = 2


def code_lines(link: str) -> list[Line]:
    rows = [
        [*row]
        for row in segno.make_qr(link, error="l", boost_error=False).matrix_iter(border=QUIET_ZONE)
    ]
    rows.append([0] * len(rows[0]))
    pairs = (zip(*rows[y : y + 2], strict=True) for y in range(0, len(rows) - 1, 2))
    return [
        [Span(" "), Span("".join(" ▄▀█"[2 * top + low] for top, low in pair), "code")]
        for pair in pairs
    ]


class SharingScreen(Screen[bool], inherit_bindings=False):
    """Its result is whether to go on sharing."""

    def __init__(self, sharing: Sharing) -> None:
        super().__init__()
        self.sharing, self.canvas = sharing, Canvas()

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.set_interval(0.5, self.on_canvas_resized)

    def on_canvas_resized(self) -> None:
        room, code = self.sharing.room, code_lines(self.sharing.link)
        left = width_of(code[0]) + 2
        text: list[Line] = [[Span("Join this table", "heading")], []]
        text += wrapped(
            [Span("Scan the code with a phone on the same network, or type the link.")],
            self.app.size.width - left,
        )
        text += [
            [],
            *(
                [words(g.name, "value"), Span("" if room.is_connected(g) else " (away)", "dim")]
                for g in room.guests.guests[:8]
            ),
        ]
        text += [[], *(keyed(key[:3], label, Do(key)) for key, label in KEYS.items())]
        link = wrapped([Span(f" {self.sharing.link}", "key")], self.app.size.width)
        self.canvas.show([[], *beside(code, left, text), [], *link])

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._press(event.key)

    def on_canvas_clicked(self, clicked: Canvas.Clicked) -> None:
        if isinstance(clicked.click, Do):
            self._press(clicked.click.command)

    def _press(self, key: str) -> None:
        if key == "n":
            self.sharing.room.revoke()
            self.on_canvas_resized()
        elif key in ("escape", "enter", "s") and self.is_current:
            self.dismiss(key != "s")
