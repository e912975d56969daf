"""The card, its order and the clock in type that reads from across the table."""

from zd_companion.engine.view import TableView
from zd_companion.tui.drawing.ink import Line, Span, bar, beside, flowed, words, wrapped
from zd_companion.tui.drawing.pictures import suit_role

# Five rows of pixels for each letter, each row a digit whose bits are its three pixels.
_LETTERS = dict(
    zip(
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-/",
        [
            "25755",
            "65656",
            "34443",
            "65556",
            "74647",
            "74644",
            "34553",
            "55755",
            "72227",
            "11152",
            "55655",
            "44447",
            "57755",
            "65555",
            "25552",
            "65644",
            "25563",
            "65655",
            "34216",
            "72222",
            "55557",
            "55552",
            "55775",
            "55255",
            "55222",
            "71247",
            "75557",
            "26227",
            "71747",
            "71317",
            "55711",
            "74717",
            "74757",
            "71122",
            "75757",
            "75717",
            "00700",
            "11244",
        ],
        strict=True,
    )
)
_SUITS = {
    "♣": (".###.", ".###.", "#####", "##.##", "..#.."),
    "♦": ("..#..", ".###.", "#####", ".###.", "..#.."),
    "♥": ("##.##", "#####", "#####", ".###.", "..#.."),
    "♠": ("..#..", ".###.", "#####", "#.#.#", "..#.."),
    "★": ("..#..", "#####", ".###.", ".#.#.", "#...#"),
}


def _pixels(text: str) -> list[str]:
    def row(letter: str, y: int) -> str:
        if letter in _SUITS:
            return _SUITS[letter][y]
        return f"{int(_LETTERS[letter][y]):03b}".replace("1", "#") if letter in _LETTERS else "."

    return [".".join(row(letter, y) for letter in text.upper()) for y in range(5)]


def huge(text: str, role: str) -> list[Line]:
    return [[Span("".join("██" if p == "#" else "  " for p in row), role)] for row in _pixels(text)]


def large(text: str, role: str) -> list[Line]:
    """Half blocks put two rows of pixels on each line."""
    rows = _pixels(text)
    rows.append("." * len(rows[0]))
    return [
        [
            Span(
                "".join(
                    " ▄▀█"[2 * (a == "#") + (b == "#")]
                    for a, b in zip(*rows[y : y + 2], strict=True)
                ),
                role,
            )
        ]
        for y in (0, 2, 4)
    ]


def distance_view(view: TableView, width: int, height: int) -> list[Line]:
    panel = next((each for each in view.panels if each.spec.card), None)
    card, phrases = (panel.card, panel.lines) if panel else (None, [])
    face: list[Line] = []
    if card and card.values["symbol"]:
        role = suit_role(card)
        rows = huge(f" {card.values['rank']}{card.values['symbol']} ", role)
        margin = [[Span(" " * len(rows[0][0].text), role)]] * (height >= 17)
        face = [[Span(" "), *row] for row in margin + rows + margin]
    clock: list[Line] = []
    if view.clock:
        clock = [[]] * (height >= 17) + huge(f"{view.clock.left:g}", "clock")
        clock[-1] = [*clock[-1], words(f"  {view.clock.text}", "clock")]
        clock += [bar(view.clock.left / (view.clock.of or 1), 24, "clock")] * (height >= 17)
    lines = beside(face, max(0, width - 34), clock)
    titles = [phrase.text for phrase in phrases if phrase.tone == "heading"] or [view.goal]
    for line in wrapped([words(titles[0])], width // 4):
        lines += [[Span(" "), *row] for row in large("".join(s.text for s in line), "heading")]
    orders = [p for p in phrases if p.tone != "heading"]
    orders += [p for each in view.panels if each.spec.reminders for p in each.lines]
    for phrase in orders:
        lines += [[Span(" "), *row] for row in flowed([[words(phrase.text, "value")]], width - 2)]
    return [*lines, *[[]] * height][:height]
