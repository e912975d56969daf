"""The application: settings, and the way from one screen to another."""

import asyncio
import gc
import sys
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from zd_companion.errors import Refusal
from zd_companion.storage.reports import report_fault
from zd_companion.storage.session import Session
from zd_companion.storage.settings import load_settings, save_settings
from zd_companion.tui.ascii_only import AsciiOnly
from zd_companion.tui.drawing.ink import CENTIMETRES
from zd_companion.tui.themes import THEMES

Result = TypeVar("Result")

OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""More than a key makes, so that collecting is left for when the table is idle."""
LONGEST_WAIT_FOR_ODDS_THREAD = 0.0005
"""Seconds. A key regains the interpreter several times, and by default each wait is 5 ms."""


class Companion(App[None]):
    TITLE = "ZD Companion"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, session: Session | None = None) -> None:
        self.settings = load_settings()
        self.session = session
        self.latest_team: tuple[str, Path] | None = None
        """The game and file of the team last in the builder, which a new game starts with."""
        self._warned = False
        self._ascii = AsciiOnly()
        super().__init__()
        for theme in THEMES.values():
            self.register_theme(theme)
        self.apply_settings()

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return THEMES["dark"].variables

    def get_line_filters(self) -> Sequence[LineFilter]:
        unicode = "utf" in (getattr(sys.__stdout__, "encoding", None) or "utf").lower()
        return [*super().get_line_filters(), *[self._ascii] * (self.settings.ascii or not unicode)]

    def apply_settings(self) -> None:
        self.theme = THEMES.get(self.settings.theme, THEMES["dark"]).name
        self.set_class(self.settings.four_colours, "four-colours")
        CENTIMETRES.set(self.settings.centimetres)

    def keep_settings(self) -> None:
        self.apply_settings()
        self.refresh_css(animate=False)
        save_settings(self.settings)

    def on_mount(self) -> None:
        self.push_screen(self._table(self.session, resumed=True) if self.session else self._home())
        if self.settings.problem:
            self.complain(self.settings.problem)

    def on_ready(self) -> None:
        gc.enable()

    def open_table(self, session: Session, resumed: bool) -> None:
        self.session = session
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(self._table(session, resumed))

    def go_home(self) -> None:
        if self.session and self.session.unsaved:
            raise Refusal("This game is not saved. Save it elsewhere first, with Ctrl+S.")
        self.close_session()
        self.switch_screen(self._home())

    def close_session(self) -> None:
        if self.session:
            self.session.close()
        self.session = None

    async def action_quit(self) -> None:
        if self.session and self.session.unsaved and not self._warned:
            self._warned = True
            self.complain("This game is not saved. Ctrl+S saves it; quitting again gives it up.")
        else:
            self.exit()

    def complain(self, message: str) -> None:
        self.notify(message, severity="error", timeout=10, markup=False)

    async def read_rules(self, read: Callable[[], Result]) -> Result:
        """Checking a whole ruleset takes long enough to want a word on the screen."""
        self.notify("Reading the rules…")
        try:
            return await asyncio.to_thread(read)
        finally:
            self.clear_notifications()

    def begin(self, errand: Awaitable[object]) -> None:
        """Runs something that leads the player through other screens."""

        async def guarded() -> None:
            try:
                await errand
            except Refusal as refusal:
                self.complain(str(refusal))
            except Exception as error:
                self.complain(report_fault(error, self.session.path if self.session else None, {}))

        self.run_worker(guarded())

    def _table(self, session: Session, resumed: bool) -> Screen[Any]:
        from zd_companion.tui.screens.table import TableScreen

        return TableScreen(self, session, resumed)

    def _home(self) -> Screen[Any]:
        from zd_companion.tui.screens.home import HomeScreen

        return HomeScreen(self)


def run_app(session: Session | None) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The screens need a terminal. For text alone, use: zd play SAVE --plain")
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(LONGEST_WAIT_FOR_ODDS_THREAD)
    app = Companion(session)
    try:
        app.run()
        if app.session and not app.session.unsaved:
            print(f"Saved in {app.session.path}")
    finally:
        app.close_session()
