"""Letters built from blocks, which read from across the table."""

from zd_companion.tui.drawing.ink import Line, Span

# After each letter come its five rows, each a digit whose bits are that row's three pixels.
_FONT = """
    A25755 B65656 C34443 D65556 E74647 F74644 G34553 H55755 I72227 J11152 K55655 L44447
    N65555 O25552 P65644 Q25563 R65655 S34216 T72222 U55557 V55552 X55255 Y55222 Z71247
    075557 126227 271747 371317 455711 574717 674757 771122 875757 975717
    -00700 /11244 +02720 "55000 '22000 .00002 ,00024 :02020 ·00200 (12221 )42224
"""
_LETTERS = {entry[0]: [f"{int(row):03b}" for row in entry[1:]] for entry in _FONT.split()} | {
    "M": ["10001", "11011", "10101", "10001", "10001"],
    "W": ["10001", "10001", "10101", "11011", "10001"],
    "♣": ["01110", "01110", "11111", "11011", "00100"],
    "♦": ["00100", "01110", "11111", "01110", "00100"],
    "♥": ["11011", "11111", "11111", "01110", "00100"],
    "♠": ["00100", "01110", "11111", "10101", "00100"],
    "★": ["00100", "11111", "01110", "01010", "10001"],
    " ": ["0"] * 5,
}


def letters_in(width: int, text: str) -> int:
    """How many letters of the text fit on a line in `large` type, whichever they are."""
    extra = sum(len(_LETTERS.get(letter, ["000"])[0]) > 3 for letter in text.upper()) * 2
    return max(1, (width - min(extra, width // 3)) // 4)


def can_spell(text: str) -> bool:
    return _LETTERS.keys() >= set(text.upper())


def _pixels(text: str) -> list[str]:
    letters = [_LETTERS.get(letter, _LETTERS[" "]) for letter in text.upper()]
    return ["0".join(letter[y] for letter in letters) for y in range(5)]


def huge(text: str, role: str) -> list[Line]:
    return [[Span(row.replace("1", "██").replace("0", "  "), role)] for row in _pixels(text)]


def large(text: str, role: str) -> list[Line]:
    """Half blocks put two rows of pixels on each line."""
    rows = _pixels(text)
    rows.append("0" * len(rows[0]))
    pairs = [zip(*rows[y : y + 2], strict=True) for y in (0, 2, 4)]
    return [[Span("".join(" ▄▀█"[int(a + b, 2)] for a, b in pair), role)] for pair in pairs]
