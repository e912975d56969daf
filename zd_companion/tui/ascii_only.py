"""Redraws everything in ASCII, cell for cell, for terminals that have nothing more."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "+": "╭╮╰╯┌┐└┘├┤┼┬┴◎",
    "-": "─━−–—▁▔",
    "|": "│▌▊▎▏↕",
    "#": "█▀▄▂▃▅▆▇◆╔╗╚╝║╤╧",
    "=": "═≡",
    "%": "▓§",
    "/": "↗↙",
    "\\": "↘↖",
    "X": "✛",
    "~": "↻≈",
    ".": "░·…∘",
    "*": "●★•✎∙",
    "o": "○◇",
    ":": "▒",
    ">": "▶›→",
    "<": "‹←",
    "^": "↑",
    "v": "↓",
    "x": "×",
    "C": "♣",
    "D": "♦",
    "H": "♥",
    "S": "♠",
}
_PLAIN = {symbol: plain for plain, symbols in _STAND_INS.items() for symbol in symbols}


@lru_cache(maxsize=2_000)
def _stand_in(character: str) -> str:
    unaccented = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return (_PLAIN.get(character) or unaccented[:1] or "?") * cell_len(character)


class AsciiOnly(LineFilter):
    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [
            each if each.text.isascii() else Segment("".join(map(_stand_in, each.text)), each.style)
            for each in segments
        ]
