"""The best grouping of every sorted roll, found for all of them at once.

Rolls of one size are listed by top face, and within that in the order of the size before. A roll's
progress is `groups * target + the sum of its open group`: the best, over each face that it shows,
of the progress of the roll without that face, with that face added. Progress fits in a byte, so a
whole list is one `bytes`, and the loops over rolls run inside the interpreter's own C.
"""

from collections.abc import Iterator
from math import comb

MOST_PROGRESS = 255
_SLOT, _GAP = b"%c\0", b"\0\0"


def count_rolls(size: int, sides: int) -> int:
    return comb(size + sides - 1, size) if sides else int(not size)


def groups_by_size(dice: int, sides: int, target: int) -> Iterator[bytes]:
    """For each size from one die up, the most groups that each sorted roll makes."""
    progress = b"\0"
    for size in range(1, dice + 1):
        with_each_face = (
            _slots(face, size, sides) % tuple(progress.translate(_adding(face, target)))
            for face in range(1, sides + 1)
        )
        progress = _greatest(with_each_face, count_rolls(size, sides))
        yield progress.translate(bytes(each // target for each in range(256)))


def _slots(face: int, size: int, sides: int) -> bytes:
    """A format with a slot for each roll that shows `face`, and a gap for each that does not.

    Taking the face out of those rolls gives every roll of the size before, in their order.
    """
    by_top = dict.fromkeys(range(face, sides + 1), _GAP)
    for dice in range(1, size + 1):
        so_far = _GAP * count_rolls(dice, face - 1)
        for top, stems in by_top.items():
            so_far += _SLOT * count_rolls(dice - 1, face) if top == face else stems
            by_top[top] = so_far
    return by_top[sides]


def _adding(face: int, target: int) -> bytes:
    """The progress that follows each progress. Whatever overshoots the target is wasted."""
    closed = [(each // target + 1) * target for each in range(256)]
    return bytes(min(each + face, closed[each], MOST_PROGRESS) for each in range(256))


def _greatest(lists: Iterator[bytes], length: int) -> bytes:
    """The greatest value at each position, for lists that keep a spare byte above each value.

    With a 1 in every spare byte, one long subtraction compares all the values: a 1 survives
    wherever nothing had to be borrowed.
    """
    spare, best = int.from_bytes(b"\0\1" * length, "little"), 0
    for values in lists:
        other = int.from_bytes(values, "little")
        keep = ((((best | spare) - other) & spare) >> 8) * 0xFF
        best = other ^ ((best ^ other) & keep)
    return best.to_bytes(2 * length, "little")[::2]


def repeats_by_size(dice: int, sides: int) -> Iterator[list[int]]:
    """For each size from one die up, each roll's bits: one for each die that repeats the last."""
    repeats = [0] * sides
    for size in range(1, dice + 1):
        yield repeats
        fresh, larger = [2 * bits for bits in repeats], []
        for top in range(1, sides + 1) if size < dice else ():
            lower, equal = count_rolls(size, top - 1), count_rolls(size, top)
            larger += fresh[:lower] + [bits + 1 for bits in fresh[lower:equal]]
        repeats = larger
