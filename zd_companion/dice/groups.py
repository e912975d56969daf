"""Groups to a target, opposed by counter dice that cancel matching faces."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from typing import Any, ClassVar

from zd_companion import limits
from zd_companion.dice.grouping import best_groups
from zd_companion.dice.groups_odds import group_odds
from zd_companion.dice.mechanic import (
    Arranged,
    Die,
    Distribution,
    Faces,
    Mechanic,
    PoolName,
    Score,
    dice_of,
    lowest_first,
    spaced,
)


@dataclass(frozen=True)
class Groups(Mechanic):
    """Each group of dice that reaches the target is a success, and so is each highest face.

    A counter die removes one die of the same face before grouping. A counter die showing the
    highest face also cancels a success.
    """

    target: int = 1

    OUTPUTS: ClassVar = ("successes",)
    MOST_DICE: ClassVar = limits.GROUPED_DICE

    def score(self, faces: Faces, counter_faces: Faces) -> Score:
        left = _without(faces, counter_faces)
        groups = best_groups(left, self.target)
        lucky, blocked = left.count(self.die), list(counter_faces).count(self.die)
        parts = [f"[{'+'.join(map(str, group))}]" for group in groups]
        parts.append(spaced(sorted(_without(left, chain(*groups)), reverse=True)))
        if lucky:
            parts.append(f"+{lucky} lucky")
        if counter_faces:
            removed = _without(faces, left)
            parts.append(f"vs {spaced(counter_faces)}")
            effects = [f"removes {spaced(removed)}"] if removed else []
            effects += [f"blocks {blocked}"] if blocked else []
            parts.append(f"({', '.join(effects)})" if effects else "")
        working = " ".join(part for part in parts if part) or "no dice"
        return Score((max(0, len(groups) + lucky - blocked),), working)

    def arranged(self, faces: Faces, counter_faces: Faces) -> Arranged:
        left = _without(faces, counter_faces)
        groups = best_groups(left, self.target)

        def marked(some: Iterable[int], mark: Any) -> list[Die]:
            return [Die(face, "lucky" if face == self.die else mark) for face in some]

        spare = marked(sorted(_without(left, chain(*groups)), reverse=True), "idle")
        idle = _positions_outside(counter_faces, faces, self.die)
        return Arranged(
            [marked(group, "counts") for group in groups],
            spare + dice_of(_without(faces, left), "cancelled"),
            [
                Die(face, "idle" if at in idle else "counts")
                for at, face in enumerate(counter_faces)
            ],
            str(self.target),
        )

    def needs_counter(self, faces: Faces) -> bool:
        return self.counter > 0 and self.score(faces, ()).outputs[0] > 0

    def worth_rerolling(self, pool: PoolName, faces: Faces, counter_faces: Faces) -> list[int]:
        if pool == "dice":
            spare = self._spare(faces)
            # A spare die that is above average is better kept, to group with the new ones.
            return [at for at in spare if faces[at] <= self.die / 2] or spare[:1]
        if not self.score(faces, counter_faces).outputs[0]:
            return []
        return _positions_outside(counter_faces, faces, self.die)

    def _spare(self, faces: Faces) -> list[int]:
        """The lowest dice that no group needs, however the rest must then be grouped."""
        kept, groups, spare = list(faces), len(best_groups(faces, self.target)), []
        for position in lowest_first(faces, range(len(faces))):
            rest = _without(kept, [faces[position]])
            if faces[position] == self.die or len(best_groups(rest, self.target)) < groups:
                break
            kept = rest
            spare.append(position)
        return spare

    def exact_odds(self) -> Distribution | None:
        chances = group_odds(self.count("dice"), self.die, self.target, self.count("counter"))
        return {(successes,): p for successes, p in chances.items()} if chances else None


def _without(faces: Faces, removed: Iterable[int]) -> list[int]:
    return list((Counter(faces) - Counter(removed)).elements())


def _positions_outside(faces: Faces, useful: Iterable[int], lucky: int) -> list[int]:
    spare = Counter(useful)
    idle = []
    for position, face in enumerate(faces):
        if spare[face] > 0:
            spare[face] -= 1
        elif face != lucky:
            idle.append(position)
    return lowest_first(faces, idle)
