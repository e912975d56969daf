"""The screen that carries a whole game."""

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen
from textual.worker import Worker

from zd_companion.table.door import Table
from zd_companion.table.requests import Edit, Select
from zd_companion.tui.drawing.ink import CENTIMETRES, Click, Open
from zd_companion.tui.drawing.table import draw_table
from zd_companion.tui.keyboard import character_of, key_of
from zd_companion.tui.presenter import REDRAW, Presenter
from zd_companion.tui.shell import Shell
from zd_companion.tui.widgets.canvas import Canvas
from zd_companion.tui.widgets.form_canvas import FormCanvas

SECONDS_BEFORE_COMPARING_RULES = 1.0
"""Reading them takes long enough to hold up the first keys."""


class Redraw(Message):
    """A worker has something new to show."""


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, shell: Shell, table: Table, resumed: bool, briefs: bool) -> None:
        super().__init__()
        self.shell, self.table, self._resumed = shell, table, resumed
        self.canvas = FormCanvas()
        self.presenter = Presenter(table, shell.settings, self._open, resumed, briefs)
        self._odds_worker: Worker[None] | None = None

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.draw()
        if self._resumed:
            self.set_timer(SECONDS_BEFORE_COMPARING_RULES, self._begin_comparing_rules)

    def _begin_comparing_rules(self) -> None:
        self.run_worker(self._compare_rules, thread=True)

    def _compare_rules(self) -> None:
        from zd_companion.table.adoption import newer_rules

        if newer_rules(self.table):
            self.presenter.has_newer_rules = True
            self.post_message(Redraw())

    def on_redraw(self) -> None:
        self.presenter.refresh()
        self.draw()

    def on_canvas_resized(self) -> None:
        self.draw()

    def on_key(self, event: events.Key) -> None:
        if not self.canvas.entry_takes(event.key):
            event.stop()
            self.presenter.press(key_of(event), character_of(event))
            self.draw()

    def on_paste(self, event: events.Paste) -> None:
        self._click(Edit("type_text", (event.text,)))

    def on_canvas_clicked(self, clicked: Canvas.Clicked) -> None:
        self._click(clicked.click)

    def on_mouse_scroll_down(self) -> None:
        self._click(Select("row", 1))

    def on_mouse_scroll_up(self) -> None:
        self._click(Select("row", -1))

    def _click(self, click: Click) -> None:
        self.presenter.click(click)
        self.draw()

    def draw(self) -> None:
        CENTIMETRES.set(self.shell.settings.centimetres)
        self.canvas.show_form(
            draw_table(self.presenter.scene(), *self.app.size), self.presenter.frame.form
        )
        if self.shell.sharing:
            said = self.presenter.message
            self.shell.sharing.room.notice_change(
                f"The laptop: {said}" * said.startswith(("Undid", "Redid"))
            )
        if self.table.odds.wanted:
            # The key that asked for odds is painted first, and only the canvas knows when that is.
            self.canvas.call_after_refresh(self._work_out_odds)

    def _work_out_odds(self) -> None:
        if self._odds_worker is None or self._odds_worker.is_finished:
            self._odds_worker = self.run_worker(self.table.odds.work_out, thread=True)

    def on_worker_state_changed(self, event: Worker.StateChanged) -> None:
        if event.worker is self._odds_worker and event.worker.is_finished:
            self.on_redraw()

    def _open(self, wanted: Open) -> None:
        if wanted == REDRAW:
            self.post_message(Redraw())
            return
        # The other screens are imported only when one is wanted, which keeps start-up short.
        from zd_companion.tui.screens.table_dialogs import TableDialogs

        async def then_redraw() -> None:
            try:
                await getattr(TableDialogs(self.shell, self.presenter), wanted.what)(
                    *wanted.arguments
                )
            finally:
                self.post_message(Redraw())

        self.shell.begin(then_redraw)
