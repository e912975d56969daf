"""Real dice at one key each. The roll is complete when its last die is typed."""

from contextlib import suppress

from zd_companion.dice.entry import ONE_KEY_FACES, parse_faces, split_faces
from zd_companion.dice.mechanic import spaced
from zd_companion.engine.questions.question import Handful
from zd_companion.errors import Refusal
from zd_companion.table.frame import DiceView

SUCCESSES_KEY = "r"
MOST_SIDES_AT_ONE_KEY = 12


class DiceKeys:
    def __init__(self, handful: Handful, text: str, counts_successes: bool = False) -> None:
        self.mechanic, self.pool, self.letter = handful
        self.prefers_successes = counts_successes
        self.faces: list[int] = []
        self._is_half_typed = False
        """Whether the die under the cursor could take a second digit."""
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self.text, self.faces = text, []
        with suppress(Refusal):
            self.faces = split_faces(text)
        with suppress(Refusal):
            self.faces = parse_faces(text, self.mechanic, self.pool)
        self.at = min(len(self.faces), self.due - 1)

    @property
    def counts_successes(self) -> bool:
        return self.prefers_successes and bool(self.letter)

    @property
    def due(self) -> int:
        return self.mechanic.due(self.pool, self.faces)

    @property
    def is_complete(self) -> bool:
        if self.counts_successes:
            return self.text.startswith(self.letter)
        return len(self.faces) == self.due and not self._is_half_typed

    def view(self) -> DiceView:
        sides = self.mechanic.sides_at(self.pool, self.at)
        faces = [*self.faces, *[0] * (self.due - len(self.faces))]
        return DiceView(faces, self.at, sides, bool(self.letter), self.counts_successes)

    def press(self, character: str) -> bool:
        """Whether it had a use for the key."""
        if character == SUCCESSES_KEY and self.letter:
            self.prefers_successes = not self.prefers_successes
            self.set_text("")
        elif self.counts_successes and character in "0123456789":
            self.text = self.letter + character
        elif character in " ," and self._is_half_typed:
            self._go_on()
        elif character in "0123456789-=" and not self.counts_successes:
            self._type(character)
        else:
            return False
        return True

    def _type(self, character: str) -> None:
        sides = self.mechanic.sides_at(self.pool, self.at)
        if self._is_half_typed and character.isdigit():
            face = int(f"{self.faces[self.at]}{character}")
        else:
            face = ONE_KEY_FACES.get(character) or int(character)
        if face > sides:
            raise Refusal(f"A d{sides} cannot show {face}.")
        self.faces[self.at : self.at + 1] = [face]
        self._is_half_typed = sides > MOST_SIDES_AT_ONE_KEY and face * 10 <= sides
        self._write()
        if not self._is_half_typed:
            self._go_on()

    def _go_on(self) -> None:
        self._is_half_typed, self.at = False, min(len(self.faces), self.due - 1)

    def move(self, by: int) -> None:
        self._is_half_typed = False
        self.at = max(0, min(self.at + by, len(self.faces), self.due - 1))

    def erase(self) -> None:
        self.faces = self.faces[:-1]
        self._write()
        self._go_on()

    def _write(self) -> None:
        # A die that has been mended may no longer earn the bonus die that followed it.
        while len(self.faces) > self.due:
            self.faces.pop()
        # The comma keeps a lone 12 from being read as two dice.
        self.text = spaced(self.faces) + "," * (len(self.faces) == 1 < self.due)
