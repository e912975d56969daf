"""The application: the way from one screen to another, and in and out."""

import sys
from typing import Any

from textual.screen import Screen

from zd_companion.errors import Refusal
from zd_companion.table.door import Table
from zd_companion.tui.keyboard import keep_hurried_escapes
from zd_companion.tui.shell import Shell

LONGEST_WAIT_FOR_ODDS_THREAD = 0.0005
"""Seconds. A key regains the interpreter several times, and by default each wait is 5 ms."""


class Companion(Shell):
    _warned = False

    def on_mount(self) -> None:
        self.push_screen(
            self._table_screen(self.table, resumed=True) if self.table else self._home()
        )
        self.run_worker(self.gate.run())
        if self.settings.problem:
            self.complain(self.settings.problem)

    def open_table(self, table: Table, resumed: bool, briefs: bool = False) -> None:
        self.close_table()
        screen, self.table = self._table_screen(table, resumed, briefs), table
        while len(self.screen_stack) > 2:
            self.pop_screen()
        self.switch_screen(screen)

    def go_home(self) -> None:
        if self.table and self.table.unsaved:
            raise Refusal("This game is not saved. Save it elsewhere first, with Ctrl+S.")
        self.close_table()
        self.switch_screen(self._home())

    def close_table(self) -> None:
        self.stop_sharing()
        if self.table:
            self.table.close()
        self.table = None

    async def action_quit(self) -> None:
        is_unsaved = (self.table and self.table.unsaved) or self.unsaved_team
        if is_unsaved and not self._warned:
            self._warned = True
            what = "game" if self.table else "team"
            self.complain(f"This {what} is not saved. Ctrl+S saves it; quitting again gives it up.")
        else:
            self.exit()

    def _table_screen(self, table: Table, resumed: bool, briefs: bool = False) -> Screen[Any]:
        from zd_companion.tui.screens.table import TableScreen

        return TableScreen(self, table, resumed, briefs)

    def _home(self) -> Screen[Any]:
        from zd_companion.tui.screens.home import HomeScreen

        return HomeScreen(self)


def run_app(table: Table | None) -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise Refusal("The screens need a terminal. For text alone, use: zd play SAVE --plain")
    sys.setswitchinterval(LONGEST_WAIT_FOR_ODDS_THREAD)
    keep_hurried_escapes()
    app = Companion(table)
    try:
        app.run()
        if app.crash:
            raise app.table.crash(app.crash) if app.table else app.crash
        if app.table:
            print(
                f"Not saved. {app.table.unsaved}"
                if app.table.unsaved
                else f"Saved in {app.table.path}"
            )
    finally:
        app.close_table()
