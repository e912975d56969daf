"""Plain dice notation, such as 3d6+1 or 2D8 - d4."""

import re
from dataclasses import dataclass

from zd_companion import limits
from zd_companion.dice.mechanic import Faces
from zd_companion.dice.stream import Chance
from zd_companion.errors import Refusal

_TERM = re.compile(r"\s*([+-]?)\s*(?:([0-9]{0,6})[dD]([0-9]{1,6})|([0-9]{1,6}))\s*")


@dataclass(frozen=True)
class Notation:
    dice: tuple[int, ...]
    """The sides of each die, negative for one that is subtracted."""
    constant: int

    def roll(self, chance: Chance) -> list[int]:
        return [chance.face(abs(sides)) for sides in self.dice]

    def total(self, faces: Faces) -> int:
        if len(faces) != len(self.dice):
            raise Refusal(f"That roll has {len(self.dice)} dice, but {len(faces)} were given.")
        for face, sides in zip(faces, self.dice, strict=True):
            if not 1 <= face <= abs(sides):
                raise Refusal(f"A d{abs(sides)} cannot show {face}.")
        return self.constant + sum(self._signed(faces))

    def working(self, faces: Faces) -> str:
        dice = "".join(f"{face:+}" for face in self._signed(faces)).removeprefix("+")
        return f"[{dice}]" + (f" {self.constant:+}" if self.constant else "")

    def _signed(self, faces: Faces) -> list[int]:
        return [face if sides > 0 else -face for face, sides in zip(faces, self.dice, strict=True)]


def parse_notation(text: str) -> Notation:
    dice: list[int] = []
    constant = position = 0
    while position < len(text):
        term = _TERM.match(text, position)
        if not term or (position and not term[1]):
            raise Refusal(f"Cannot read '{text[position:][:20]}' as dice. Write it like 3d6+1.")
        sign = -1 if term[1] == "-" else 1
        if term[4]:
            constant += sign * int(term[4])
        else:
            count, sides = int(term[2] or 1), int(term[3])
            if not 2 <= sides <= limits.DIE_SIDES:
                raise Refusal(f"A die has 2 to {limits.DIE_SIDES} sides, not {sides}.")
            if len(dice) + count > limits.DICE_PER_POOL:
                raise Refusal(f"A pool holds at most {limits.DICE_PER_POOL} dice.")
            dice += [sign * sides] * count
        position = term.end()
    if not dice:
        raise Refusal("There are no dice in that. Write it like 3d6+1.")
    return Notation(tuple(dice), constant)
