"""A list to search and pick from, with the details of what is highlighted."""

from collections.abc import Sequence
from typing import Any, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Input, OptionList, Static

from zd_companion.engine.questions.dialogs import Item, matching
from zd_companion.tui.widgets.item_list import ItemList, plain_text
from zd_companion.tui.widgets.keys import KeyStrip


class MenuScreen(Screen[Any]):
    """Its result is the value of the item that was picked, or None."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "dismiss"),
        Binding("up", "list('cursor_up')"),
        Binding("down", "list('cursor_down')"),
        Binding("pageup", "list('page_up')"),
        Binding("pagedown", "list('page_down')"),
    ]

    def __init__(self, title: str, items: Sequence[Item], query: str = "", start: int = 0) -> None:
        super().__init__()
        self.items, self.shown, self.start = items, list(items), start
        self.search = Input(query, placeholder="Type to search")
        self.search.cursor_blink = False
        self.options, self.detail = ItemList(), Static(markup=False)
        self.options.border_title = Content(plain_text(title))
        self.options.can_focus = False

    def compose(self) -> ComposeResult:
        yield self.search
        with Container(classes="panes"):
            yield self.options
            if any(item.detail for item in self.items):
                self.options.add_class("one-line")
                yield VerticalScroll(self.detail, classes="detail", can_focus=False)
        yield KeyStrip({"enter": "Choose", "escape": "Back"})

    def on_mount(self) -> None:
        self._fill()

    def on_input_changed(self) -> None:
        self._fill()

    def _fill(self) -> None:
        query = self.search.value.strip()
        self.shown = matching(self.items, query) if query else list(self.items)
        self.options.show(self.shown)
        self.options.highlighted = (0 if query else max(0, self.start)) if self.shown else None
        self.on_option_list_option_highlighted()

    def on_option_list_option_highlighted(self) -> None:
        at = self.options.highlighted
        self.detail.update(
            "Nothing matches." if at is None else plain_text(self.shown[at].explained())
        )

    def on_input_submitted(self) -> None:
        self.options.action_select()

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        if (value := self.options.item_of(event.option).value) is not None and self.is_current:
            self.dismiss(value)

    async def action_list(self, action: str) -> None:
        await self.options.run_action(action)
