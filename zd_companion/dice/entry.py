"""Real dice, as a player types them."""

import re
from collections.abc import Callable

from zd_companion.dice.mechanic import Faces
from zd_companion.errors import Refusal
from zd_companion.text import plural

ONE_KEY_FACES = {"0": 10, "-": 11, "=": 12}
"""The three keys that follow 9 on the top row."""

Due = Callable[[Faces], int]
"""How many dice a pool holds, given its faces: some faces earn bonus dice."""


def parse_result(text: str) -> int | None:
    """The 2 of `r2`, for a player who has worked the result out already."""
    found = re.fullmatch(r"\s*[rR]\s*(-?[0-9]{1,4})\s*", text)
    return int(found[1]) if found else None


def split_faces(text: str) -> list[int]:
    return [_face(word) for word in re.split(r"[\s,;]+", text) if word]


def parse_faces(text: str, sides: int, due: Due) -> list[int]:
    """Reads `11 9 8`, or the same dice at one key each: `-98`."""
    word = text.strip()
    one_key_each = re.fullmatch(r"[0-9=-]{2,}", word) and sides <= 12 and due(()) > 1
    faces = [_face(key) for key in word] if one_key_each else split_faces(word)
    check_faces(faces, sides, due)
    return faces


def check_faces(faces: Faces, sides: int, due: Due) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")
    expected = due(())
    while expected <= len(faces) and due(faces[:expected]) > expected:
        expected = due(faces[:expected])
    if len(faces) != expected:
        bonus = ", counting bonus dice" if expected > due(()) else ""
        raise Refusal(f"That is {plural(len(faces), 'die')}; this roll has {expected}{bonus}.")


def _face(word: str) -> int:
    if word in ONE_KEY_FACES:
        return ONE_KEY_FACES[word]
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise Refusal(f"'{word[:20]}' is not a die face. Type them like 11 9 8.")
    return int(word)
