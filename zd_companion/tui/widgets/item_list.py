"""A list whose rows have a key, a label and an aside, each in a column."""

from collections.abc import Sequence
from typing import Literal

from rich.cells import cell_len, set_cell_size
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from zd_companion.engine.questions.dialogs import Item
from zd_companion.tui.drawing.ink import Span, flowed, words

WIDEST_LABEL_COLUMN = 26
NARROWEST_ASIDE = 12


class _Row(Option):
    def __init__(self, prompt: Content, item: Item) -> None:
        super().__init__(prompt)
        self.item = item


class ItemList(OptionList):
    def __init__(self, wraps_asides: bool = False) -> None:
        super().__init__(markup=False)
        self._items: Sequence[Item] = ()
        self._wraps_asides = wraps_asides

    def show(self, items: Sequence[Item]) -> None:
        self._items = items
        key_width = max((len(item.key) + 1 for item in items if item.key), default=0)
        label_width = max((cell_len(item.label) for item in items if item.aside), default=0)
        label_width = min(label_width, WIDEST_LABEL_COLUMN)
        group_width = max((cell_len(item.group) + 2 for item in items if item.group), default=0)
        rows = []
        for before, item in zip([None, *items], items, strict=False):
            # A group is named once, beside its first row.
            group = "" if before and before.group == item.group else plain_text(item.group)
            heading = Content.styled(set_cell_size(group, group_width), "italic")
            rows.append(_Row(heading + self._row(item, key_width, label_width), item))
        self.set_options(rows)

    def item_of(self, option: Option) -> Item:
        """The list may have been filled again since a message about the option was sent."""
        assert isinstance(option, _Row)
        return option.item

    def _move_page(self, direction: Literal[-1, 1]) -> None:
        # Textual pages by the lines that it has laid out, and a tiny window leaves it none.
        if (self.highlighted or 0) in self._index_to_line and self._lines:
            super()._move_page(direction)

    def on_resize(self) -> None:
        if self._wraps_asides:
            highlighted = self.highlighted
            self.show(self._items)
            self.highlighted = highlighted

    def _row(self, item: Item, key_width: int, label_width: int) -> Content:
        label, aside = plain_text(item.label), plain_text(item.aside)
        gap = " " * (2 + max(0, label_width - cell_len(label)))
        indent = key_width + cell_len(label + gap)
        room = self.size.width - self.styles.scrollbar_size_vertical - indent
        if self._wraps_asides and room > NARROWEST_ASIDE:
            lines = flowed(([Span(figure)] for figure in aside.split("  ")), room)
            aside = f"\n{' ' * indent}".join("".join(span.text for span in line) for line in lines)
        name = (f"({label})", "dim") if item.is_faded else label
        gap = gap[2 * item.is_faded :] or " "
        return Content.assemble((item.key.ljust(key_width), "bold"), name, (gap + aside, "dim"))


def plain_text(text: str) -> str:
    return "\n".join(words(line).text for line in text.split("\n"))
