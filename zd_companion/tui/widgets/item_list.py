"""A list whose rows have a key, a label and an aside, each in a column."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from rich.cells import cell_len
from textual.content import Content
from textual.widgets import OptionList

from zd_companion.tui.drawing.ink import Span, flowed, words

WIDEST_LABEL_COLUMN = 26
NARROWEST_ASIDE = 12


@dataclass(frozen=True)
class Item:
    label: str
    value: Any = None
    aside: str = ""
    """Shown dimly after the label."""
    detail: str | Callable[[], str] = ""
    key: str = ""

    def explained(self) -> str:
        return self.detail() if callable(self.detail) else self.detail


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
        self.set_options([self._row(item, key_width, label_width) for item in items])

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
        return Content.assemble((item.key.ljust(key_width), "bold"), label, (gap + aside, "dim"))


def plain_text(text: str) -> str:
    return "\n".join(words(line).text for line in text.split("\n"))
