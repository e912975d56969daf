"""Lines of spans, and how they are fitted to a width. A span is always text, never markup."""

import re
from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from rich.cells import cell_len, chop_cells, set_cell_size

from zd_companion.table.requests import Request
from zd_companion.text import in_centimetres, printable


class Open(NamedTuple):
    """Another screen, by the name of what `TableDialogs` does."""

    what: str
    arguments: tuple[str, ...] = ()


class OnTheMap(NamedTuple):
    """The point under a span's first cell, and how far it is to the next."""

    x: float
    y: float
    per_cell: float
    figure: Request | None


Click = Request | Open | OnTheMap | None
"""What a click on a span asks for."""
ENTRY = "entry"
"""The role of the space that a text box is laid over."""

CENTIMETRES: ContextVar[bool] = ContextVar("centimetres", default=False)


class Span(NamedTuple):
    text: str
    role: str = "plain"
    """One or more of the roles that the stylesheet gives a look, parted by spaces."""
    click: Click = None

    def saying(self, text: str) -> "Span":
        return Span(text, self.role, self.click)


Line = list[Span]
BLANK = Span(" ")

_TEXT = attrgetter("text")
_cells = lru_cache(maxsize=4_000)(cell_len)


def words(text: str, role: str = "plain", click: Click = None) -> Span:
    """A span of a ruleset's or a player's words, in the player's units."""
    text = printable(text)
    return Span(in_centimetres(text) if CENTIMETRES.get() else text, role, click)


def width_of(line: Iterable[Span]) -> int:
    # A frame measures some two thousand spans, so this loop is kept out of Python.
    return sum(map(_cells, map(_TEXT, line)))


def fitted(line: Sequence[Span], width: int, fill: Span = BLANK) -> Line:
    """The line padded or cut to exactly `width` cells."""
    spare = width - width_of(line)
    if spare >= 0:
        return [*line, fill.saying(fill.text * spare)] if spare else list(line)
    kept: Line = []
    for span in line:
        if cell_len(span.text) >= width:
            return (
                [*kept, span.saying(set_cell_size(span.text, width - 1) + "…")]
                if width > 0
                else kept
            )
        kept.append(span)
        width -= cell_len(span.text)
    return kept


def spread(left: Line, right: Line, width: int, fill: Span = BLANK) -> Line:
    room = max(0, width - width_of(right))
    return fitted([*fitted(left, room, fill), *right], width)


def wrapped(line: Sequence[Span], width: int, indent: int = 0) -> list[Line]:
    """Breaks at spaces, and inside a word only if it is longer than a line."""
    if width_of(line) <= max(0, width):
        return [list(line)]
    lines: list[Line] = [[]]
    used, room = 0, max(2, width - indent)
    for span in line:
        for word in re.findall(r"\S+ *| +", span.text):
            for piece in chop_cells(word, room) if cell_len(word.rstrip()) > room else [word]:
                if used + cell_len(piece.rstrip()) > width and lines[-1]:
                    lines.append([Span(" " * indent)])
                    used = indent
                lines[-1].append(span.saying(piece))
                used += cell_len(piece)
    return [[*each[:-1], each[-1].saying(each[-1].text.rstrip())] for each in lines]


def flowed(items: Iterable[Line], width: int, gap: int = 2, indent: int = 0) -> list[Line]:
    """Items side by side, each kept whole if it fits on a line."""
    lines: list[Line] = []
    used = width
    for item in items:
        size = width_of(item)
        if used + gap + size <= width:
            lines[-1] += [Span(" " * gap), *item]
            used += gap + size
        else:
            margin = [Span(" " * indent)] if lines and indent else []
            lines += wrapped(margin + item, width, indent)
            used = width_of(lines[-1])
    return lines


def beside(left: Sequence[Line], width: int, right: Sequence[Line]) -> list[Line]:
    rows = range(max(len(left), len(right)))
    return [
        [
            *fitted(left[row] if row < len(left) else [], width),
            *(right[row] if row < len(right) else []),
        ]
        for row in rows
    ]


def boxed(
    title: Line,
    body: Sequence[Line],
    width: int,
    height: int | None = None,
    foot: Line | None = None,
    role: str = "border",
) -> list[Line]:
    rule, inner = Span("─", role), width - 4
    rows = [*body, *[[] for _ in range(height or 0)]][: max(0, height - 2)] if height else body
    left, right = Span("│ ", role), Span(" │", role)
    return [
        [Span("╭─", role), *fitted(title, inner, rule), Span("─╮", role)],
        *([left, *fitted(row, inner), right] for row in rows),
        [Span("╰─", role), *spread([], foot or [], inner, rule), Span("─╯", role)],
    ]


def on_the_bar(line: Line) -> Line:
    return [Span(span.text, f"bar {span.role}", span.click) for span in line]


def heading(text: str, click: Click = None) -> Line:
    return [words(f" {text} ", "heading", click)]


def keyed(key: str, label: str, click: Click = None, role: str = "plain") -> Line:
    return [Span(f"{key} " if key else "", "key", click), words(label, role, click)]


def lettered(key: str, label: str, click: Click = None, role: str = "plain") -> Line:
    """The key is underlined in the label, where it is one of its letters."""
    said = words(label, role, click)
    pattern = re.escape(key)
    found = re.search(rf"\b{pattern}", said.text, re.I) or re.search(pattern, said.text, re.I)
    if not (found and (key.isalpha() or key == label) and key in (found[0], found[0].lower())):
        return keyed(key, label, click, role)
    look = f"{role if role == 'cursor' else 'key'} letter"
    before, after = said.text[: found.start()], said.text[found.end() :]
    return [said.saying(before), Span(found[0], look, click), said.saying(after)]


def bar(share: float, width: int, role: str) -> Line:
    full = max(share > 0, min(width, round(share * width)))
    return [Span("█" * full, role), Span("░" * (width - full), "border")]
