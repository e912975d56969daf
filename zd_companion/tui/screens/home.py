"""The first screen."""

from functools import partial

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import OptionList

from zd_companion.engine.questions.dialogs import Item
from zd_companion.storage.library import installed_games
from zd_companion.storage.saves import list_saves
from zd_companion.table.door import Table
from zd_companion.tui.drawing.ink import Span, beside
from zd_companion.tui.drawing.lettering import huge, large
from zd_companion.tui.screens.records import show_records
from zd_companion.tui.screens.saves import manage_saves
from zd_companion.tui.screens.settings import edit_settings
from zd_companion.tui.screens.setup import set_up_game, start_guide
from zd_companion.tui.screens.teams import manage_teams
from zd_companion.tui.shell import Shell
from zd_companion.tui.widgets.canvas import Canvas
from zd_companion.tui.widgets.item_list import ItemList


class HomeScreen(Screen[None]):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell, self.options = shell, ItemList(wraps_asides=True)
        self.items: list[Item] = []

    def compose(self) -> ComposeResult:
        banner = Canvas().add_class("banner")
        name = beside(
            [[Span("     "), *row] for row in huge("ZD", "heading")],
            24,
            [[], [], *large("Companion", "clock")],
        )
        banner.show(
            [
                *name,
                [],
                [Span("     Unofficial. You need the rulebooks and the miniatures.", "dim")],
            ]
        )
        yield banner
        yield self.options

    def on_screen_resume(self) -> None:
        latest = next((save for save in list_saves() if not save.problem), None)

        async def resume(shell: Shell) -> None:
            assert latest
            shell.open_table(Table.of_save(latest.path), resumed=True)

        async def leave(shell: Shell) -> None:
            shell.exit()

        was_on = self.items[self.options.highlighted or 0].label if self.items else ""
        self.items = (
            [Item("Continue", resume, f"{latest.name}  {latest.summary}")] if latest else []
        )
        self.items += [
            Item("New game", set_up_game),
            *(
                Item(
                    "Learn to play", partial(start_guide, game.id), f"a guided game of {game.name}"
                )
                for game in installed_games()
                if game.guide
            ),
            Item("Saves", manage_saves, "open, rename, copy or bin"),
            Item("Teams", manage_teams, "build, edit or import"),
            Item("Records", show_records, "games won and lost, and careers"),
            Item("Settings", edit_settings),
            Item("Quit", leave),
        ]
        self.options.show(self.items)
        labels = [item.label for item in self.items]
        self.options.highlighted = labels.index(was_on) if was_on in labels else 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.shell.begin(partial(self.options.item_of(event.option).value, self.shell))
