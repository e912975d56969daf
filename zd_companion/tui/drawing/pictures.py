"""A card drawn as a card, and a grid drawn as a map."""

from zd_companion.engine.view import Map
from zd_companion.rules.cards import Card
from zd_companion.tui.drawing.ink import Line, Span, flowed

_PIP_ROWS = {
    2: "010 000 010",
    3: "010 010 010",
    4: "101 000 101",
    5: "101 010 101",
    6: "101 101 101",
    7: "101 111 101",
    8: "111 101 111",
    9: "111 111 111",
    10: "111 101 101 111",
}


def suit_role(card: Card) -> str:
    return f"face {card.values['suit'] or 'joker'}"


def card_picture(card: Card | None, large: bool) -> list[Line]:
    """Its back, if there is no card."""
    width, height = (11, 6) if large else (5, 3)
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


def _face(card: Card, width: int, height: int) -> list[str]:
    symbol, rank = card.values["symbol"], card.values["rank"] or "JOKER"[:width]
    if height == 3:
        return [rank.ljust(width), symbol.center(width), rank.rjust(width)]
    pattern = _PIP_ROWS.get(card.values["number"], "000 010 000").split()
    middle = [
        " ".join(symbol if pip == "1" else " " for pip in row).center(width) for row in pattern
    ]
    corner = rank + symbol * bool(card.values["rank"])
    return [corner.ljust(width), *[*middle, " " * width][: height - 2], corner.rjust(width)]


def map_picture(grid: Map, width: int) -> list[Line]:
    step = max(2, min(5, (width - 3) // grid.size))
    numbers = range(1, grid.size + 1)
    lines = [[Span("   " + "".join(str(n).center(step) for n in numbers), "dim")]]
    crowded: list[Line] = []
    for down in numbers:
        line = [Span(f"{down:>2} ", "dim")]
        for across in numbers:
            marks = "+".join(grid.marks.get((across, down), []))
            if len(marks) > step:
                crowded.append([Span(f"{across}/{down}: ", "dim"), Span(marks, "mark")])
                marks = "*"
            central = {across, down} <= {(grid.size + 1) // 2, grid.size // 2 + 1}
            empty = (
                Span(grid.centre.center(step), "good")
                if central and grid.centre
                else Span("·".center(step), "border")
            )
            line.append(Span(marks.center(step), "mark") if marks else empty)
        lines.append(line)
    return lines + flowed(crowded, width)
