"""A card drawn as a card, and a grid drawn as a map."""

from zd_companion.engine.views.parts import CardFace, Grid
from zd_companion.tui.drawing.ink import Line, Span, flowed

_PIP_ROWS = {
    2: "010 000 000 000 010",
    3: "010 000 010 000 010",
    4: "101 000 000 000 101",
    5: "101 000 010 000 101",
    6: "101 000 101 000 101",
    7: "101 010 101 000 101",
    8: "101 010 101 010 101",
    9: "101 101 010 101 101",
    10: "101 101 101 101 101",
}
_ONE_PIP = "000 000 010 000 000"


def suit_role(card: CardFace) -> str:
    return f"face {card.suit or 'joker'}"


def card_picture(card: CardFace | None, large: bool) -> list[Line]:
    """Its back, if there is no card."""
    width, height = (11, 7) if large else (5, 3)
    if card is None:
        rows, role = ["▒" * width] * height, "border"
    else:
        rows, role = _face(card, width, height), suit_role(card)
    edge = "face edge" if card else "border"
    return [
        [Span("╭" + "─" * width + "╮", edge)],
        *([Span("│", edge), Span(row, role), Span("│", edge)] for row in rows),
        [Span("╰" + "─" * width + "╯", edge)],
    ]


def _face(card: CardFace, width: int, height: int) -> list[str]:
    symbol, rank = card.symbol, card.rank or "JOKER"[:width]
    if height == 3:
        return [rank.ljust(width), symbol.center(width), rank.rjust(width)]
    pattern = _PIP_ROWS.get(card.number, _ONE_PIP).split()
    middle = [
        " ".join(symbol if pip == "1" else " " for pip in row).center(width) for row in pattern
    ]
    corner = rank + symbol * bool(card.rank)
    return [corner.ljust(width), *middle, corner.rjust(width)]


def map_picture(grid: Grid, width: int, large: bool) -> list[Line]:
    """A large map leaves a line between its rows, which makes its squares nearly square."""
    step = max(2, min(5, (width - 3) // grid.size))
    numbers = range(1, grid.size + 1)
    lines = [[Span("   " + "".join(str(n).center(step) for n in numbers), "dim")]]
    for down in numbers:
        squares = [_square(grid, across, down, step) for across in numbers]
        lines += [[]] * (large and down > 1) + [[Span(f"{down:>2} ", "dim"), *squares]]
    crowded = [
        [Span(f"{across}/{down}: ", "dim"), Span("+".join(marks), "mark")]
        for across, down, marks in grid.marks
        if len("+".join(marks)) > step
    ]
    return lines + flowed(crowded, width)


def _square(grid: Grid, across: int, down: int, width: int) -> Span:
    if marks := "".join("+".join(here) for x, y, here in grid.marks if (x, y) == (across, down)):
        return Span((marks if len(marks) <= width else "*").center(width), "mark")
    if grid.centre and {across, down} <= {(grid.size + 1) // 2, grid.size // 2 + 1}:
        return Span(grid.centre.center(width), "good")
    return Span("·".center(width), "border")
