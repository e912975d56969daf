"""The first screen."""

from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import OptionList

from zd_companion.storage.saves import list_saves
from zd_companion.storage.session import Session
from zd_companion.tui.drawing.ink import Span, beside
from zd_companion.tui.drawing.lettering import huge, large
from zd_companion.tui.screens.saves import manage_saves
from zd_companion.tui.screens.settings import edit_settings
from zd_companion.tui.screens.setup import set_up_game
from zd_companion.tui.screens.teams import manage_teams
from zd_companion.tui.widgets.canvas import Canvas
from zd_companion.tui.widgets.item_list import Item, ItemList

if TYPE_CHECKING:
    from zd_companion.tui.app import Companion


class HomeScreen(Screen[None]):
    def __init__(self, companion: "Companion") -> None:
        super().__init__()
        self.companion, self.options = companion, ItemList(wraps_asides=True)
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

        async def resume(app: "Companion") -> None:
            assert latest
            app.open_table(Session.open(latest.path), resumed=True)

        async def leave(app: "Companion") -> None:
            app.exit()

        was_on = self.items[self.options.highlighted or 0].label if self.items else ""
        self.items = (
            [Item("Continue", resume, f"{latest.name}  {latest.summary}")] if latest else []
        )
        self.items += [
            Item("New game", set_up_game),
            Item("Saves", manage_saves, "open, rename, copy or bin"),
            Item("Teams", manage_teams, "build, edit or import"),
            Item("Settings", edit_settings),
            Item("Quit", leave),
        ]
        self.options.show(self.items)
        labels = [item.label for item in self.items]
        self.options.highlighted = labels.index(was_on) if was_on in labels else 0

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.companion.begin(self.items[event.option_index].value(self.companion))
