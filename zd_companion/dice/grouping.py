"""Split dice into as many groups as possible that each reach a target."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

Dice = tuple[int, ...]


def best_groups(faces: Sequence[int], target: int) -> tuple[Dice, ...]:
    """The most disjoint groups whose sums reach `target`. A greedy split often finds fewer."""
    alone = tuple((face,) for face in sorted(faces, reverse=True) if face >= target)
    rest = tuple(face for face in sorted(faces, reverse=True) if face < target)
    return alone + _search(rest, target)


@lru_cache(maxsize=20_000)
def _search(dice: Dice, target: int) -> tuple[Dice, ...]:
    most_possible = _upper_bound(dice, target)
    best: tuple[Dice, ...] = ()
    if not most_possible:
        return best
    # The highest die can stand in for any other, so some best split uses it.
    options = sorted(_completions(dice[:1], dice[1:], target), key=lambda pair: sum(pair[0]))
    for group, left in options:
        if 1 + _upper_bound(left, target) > len(best):
            best = max(best, (group, *_search(left, target)), key=len)
        if len(best) == most_possible:
            break
    return best


def _upper_bound(dice: Dice, target: int) -> int:
    if sum(dice) < target:
        return 0
    smallest_group = -(-target // dice[0])
    return min(sum(dice) // target, len(dice) // smallest_group)


def _completions(
    group: Dice, dice: Dice, target: int, passed: Dice = ()
) -> Iterator[tuple[Dice, Dice]]:
    """Each way to fill `group` from `dice` (highest first), with the dice that it leaves."""
    missing = target - sum(group)
    for position, face in enumerate(dice):
        following = dice[position + 1 :]
        if position and face == dice[position - 1]:
            continue
        if face < missing:
            yield from _completions((*group, face), following, target, passed + dice[:position])
        elif not any(missing <= lower < face for lower in following):
            # Of the dice that would close the group, only the lowest is worth spending.
            yield (*group, face), passed + dice[:position] + following
