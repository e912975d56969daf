"""What every screen can count on: settings, dialogs, and keys that arrive in their turn."""

import asyncio
import sys
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, TypeVar

from textual import events
from textual.app import App
from textual.binding import Binding, BindingType
from textual.filter import LineFilter
from textual.screen import Screen

from zd_companion.engine.questions.dialogs import Item, Values
from zd_companion.engine.questions.question import Question
from zd_companion.errors import Refusal
from zd_companion.storage.reports import report_fault
from zd_companion.storage.settings import load_settings, save_settings
from zd_companion.table.door import Table
from zd_companion.tui.ascii_only import AsciiOnly
from zd_companion.tui.drawing.ink import CENTIMETRES
from zd_companion.tui.gate import Gate
from zd_companion.tui.keyboard import is_bare_modifier
from zd_companion.tui.themes import THEMES

if TYPE_CHECKING:
    from zd_companion.web.sharing import Sharing

Result = TypeVar("Result")


class Shell(App[None]):
    TITLE = "ZD Companion"
    CSS_PATH = "styles.tcss"
    ENABLE_COMMAND_PALETTE = False
    HORIZONTAL_BREAKPOINTS = [(0, "narrow"), (110, "wide")]
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, table: Table | None = None) -> None:
        self.settings = load_settings()
        self.table = table
        self.latest_team: tuple[str, Path] | None = None
        """The game and file of the team last in the builder, which a new game starts with."""
        self.unsaved_team = False
        self.sharing: Sharing | None = None
        self.crash: Exception | None = None
        self._ascii = AsciiOnly()
        super().__init__()
        self.gate = Gate(self, super().on_event)
        for theme in THEMES.values():
            self.register_theme(theme)
        self.apply_settings()

    @abstractmethod
    def open_table(self, table: Table, resumed: bool, briefs: bool = False) -> None: ...

    @abstractmethod
    def go_home(self) -> None: ...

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

    def remember(self) -> None:
        """An unreadable file is left for the player to mend, unless they change a setting."""
        if not self.settings.problem:
            with suppress(Refusal):
                save_settings(self.settings)

    def stop_sharing(self) -> None:
        if self.sharing:
            self.sharing.stop()
        self.sharing = None

    def complain(self, message: str) -> None:
        self.notify(message, severity="error", timeout=10, markup=False)

    async def on_event(self, event: events.Event) -> None:
        if not self.gate.is_input(event):
            await super().on_event(event)
        elif not is_bare_modifier(event):
            self.gate.put(event)

    def simulate_key(self, key: str) -> None:
        """It stands for the click that is being handled, so it goes before anything typed since."""
        self.gate.put(events.Key(key, None), first=True)

    def _fatal_error(self) -> None:
        """In place of Textual's traceback. The terminal is restored as the app closes."""
        self._close_messages_no_wait()

    def _handle_exception(self, error: Exception) -> None:
        self.crash = self.crash or getattr(error, "error", error)
        super()._handle_exception(error)

    def begin(self, task: Callable[[], Awaitable[object]]) -> None:
        """Runs something that leads the player through other screens."""

        async def guarded() -> None:
            try:
                await task()
            except Refusal as refusal:
                self.complain(str(refusal))
            except Exception as error:
                self.complain(
                    self.table.report(error) if self.table else report_fault(error, None, {})
                )
            finally:
                self.gate.task_ended()

        self.gate.task_began()
        self.run_worker(guarded())

    async def ask(self, screen: Screen[Result]) -> Result:
        answer = self.push_screen(screen, wait_for_dismiss=True)
        with self.gate.awaiting(answer):
            return await asyncio.shield(answer)

    async def pick(self, title: str, items: Sequence[Item], query: str = "", start: int = 0) -> Any:
        # Dialogs are imported only when one is wanted, which keeps start-up short.
        from zd_companion.tui.dialogs.menu import MenuScreen

        return await self.ask(MenuScreen(title, items, query, start))

    async def fill_in(self, question: Question, verb: str = "Done") -> Values | None:
        from zd_companion.tui.dialogs.form import FormScreen

        return await self.ask(FormScreen(question, verb))

    async def read_rules(self, read: Callable[[], Result]) -> Result:
        """Checking a whole ruleset takes long enough to want a word on the screen."""
        self.notify("Reading the rules…")
        try:
            return await asyncio.to_thread(read)
        finally:
            self.clear_notifications()
