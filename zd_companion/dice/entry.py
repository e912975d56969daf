"""Real dice, as a player types them."""

import re

from zd_companion.dice.mechanic import Mechanic, PoolName, spaced
from zd_companion.errors import Refusal, Unfinished
from zd_companion.text import plural

ONE_KEY_FACES = {"0": 10, "-": 11, "=": 12}
"""The three keys that follow 9 on the top row."""


class StandIns(list[int]):
    """Faces that nobody rolled, for a pool of which the player gave only the successes."""


def parse_successes(text: str) -> int | None:
    """The 2 of `s2`, which is of one pool, where `r2` is of the whole roll."""
    found = re.fullmatch(r"\s*[sS]\s*([0-9]{1,2})\s*", text)
    return int(found[1]) if found else None


def parse_result(text: str) -> int | None:
    """The 2 of `r2`, for a player who has worked the result out already."""
    found = re.fullmatch(r"\s*[rR]\s*(-?[0-9]{1,4})\s*", text)
    return int(found[1]) if found else None


def split_faces(text: str) -> list[int]:
    return [_face(word) for word in re.split(r"[\s,;]+", text) if word]


def parse_faces(text: str, mechanic: Mechanic, pool: PoolName) -> list[int]:
    """Reads `11 9 8`, or the same dice at one key each: `-98`."""
    word, count = text.strip(), mechanic.count(pool)
    one_key_each = re.fullmatch(r"[0-9=-]{2,}", word) and mechanic.sides(pool) <= 12 and count > 1
    faces = [_face(key) for key in word] if one_key_each else split_faces(word)
    for position, face in enumerate(faces):
        sides = mechanic.sides_at(pool, position)
        if not 1 <= face <= sides:
            raise Refusal(f"A d{sides} cannot show {face}.")
    expected = count
    while expected <= len(faces) and mechanic.due(pool, faces[:expected]) > expected:
        expected = mechanic.due(pool, faces[:expected])
    if count <= len(faces) < expected:
        more = plural(expected - len(faces), "die").replace(" ", " bonus ")
        raise Unfinished(f"That earns {more}. Roll and add to the faces.", f"{spaced(faces)} ")
    if len(faces) < count:
        # Dice that were typed at one key each go on in the same way.
        raise Unfinished(
            f"That is {plural(len(faces), 'die')}; this roll has {count}.",
            text.lstrip() if one_key_each else f"{word} ",
        )
    if len(faces) != expected:
        bonus = ", counting bonus dice" if expected > count else ""
        raise Refusal(f"That is {plural(len(faces), 'die')}; this roll has {expected}{bonus}.")
    return faces


def _face(word: str) -> int:
    if word in ONE_KEY_FACES:
        return ONE_KEY_FACES[word]
    if not re.fullmatch(r"[0-9]{1,6}", word):
        raise Refusal(f"'{word[:20]}' is not a die face. Type them like 11 9 8.")
    return int(word)
