"""Plain dice notation, such as 3d6+1, 2d6!, 4d6kh3, d66 or d%."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from zd_companion import limits
from zd_companion.dice.mechanic import Distribution, Faces, Mechanic, PoolName, Score
from zd_companion.dice.threshold import NEGLIGIBLE, added_up
from zd_companion.dice.total import MOST_EXACT_WORK, Total
from zd_companion.errors import Refusal

_TERM = re.compile(
    r"\s*(?P<sign>[+-]?)\s*(?:(?P<count>[0-9]{0,6})d(?P<sides>[0-9]{1,6}|%)"
    r"(?:(?P<explodes>!)|k(?P<end>[hl]?)(?P<keep>[0-9]{1,3}))?|(?P<constant>[0-9]{1,6}))\s*",
    re.IGNORECASE,
)


class Term(NamedTuple):
    count_of_dice: int
    sides: int
    times: int = 1
    """Negative for dice that are subtracted, and 10 for the first of a d66."""
    keep: int = 0
    """As in `Total`."""
    explodes: bool = False

    def counted(self, faces: Faces) -> list[int]:
        kept = sorted(faces, reverse=self.keep > 0)[: abs(self.keep)] if self.keep else faces
        return [face * self.times for face in kept]

    def odds(self) -> dict[int, float] | None:
        if not self.explodes:
            odds = Total(self.count_of_dice, self.sides, keep=self.keep).exact_odds()
            return {total * self.times: p for (total, *_), p in odds.items()} if odds else None
        one_die, chance, carried = dict[int, float](), 1 / self.sides, 0
        while chance > NEGLIGIBLE:
            one_die |= {(carried + face) * self.times: chance for face in range(1, self.sides)}
            chance, carried = chance / self.sides, carried + self.sides
        if (len(one_die) * self.count_of_dice) ** 2 > MOST_EXACT_WORK * 10:
            return None
        totals = {0: 1.0}
        for _ in range(self.count_of_dice):
            totals = added_up(totals, one_die)
        return totals


@dataclass(frozen=True)
class Notation(Mechanic):
    """The faces come in the order of the terms, and then those of dice that exploded."""

    terms: tuple[Term, ...] = ()
    add: int = 0
    text: str = field(default="", compare=False)

    OUTPUTS: ClassVar = ("total",)

    def notation(self, pool: PoolName) -> str:
        return self.text

    def sides_at(self, pool: PoolName, position: int) -> int:
        return self.terms[self._term_at(position)].sides

    def due(self, pool: PoolName, faces: Faces) -> int:
        terms = [self.terms[self._term_at(position)] for position in range(len(faces))]
        pairs = zip(terms, faces, strict=True)
        return self.count(pool) + sum(t.explodes and face == t.sides for t, face in pairs)

    def _term_at(self, position: int) -> int:
        owners = [at for at, term in enumerate(self.terms) for _ in range(term.count_of_dice)]
        exploding = next((at for at, term in enumerate(self.terms) if term.explodes), 0)
        return owners[position] if position < len(owners) else exploding

    def total(self, faces: Faces) -> int:
        for position, face in enumerate(faces):
            if not 1 <= face <= (sides := self.sides_at("dice", position)):
                raise Refusal(f"A d{sides} cannot show {face}.")
        if len(faces) != (due := self.due("dice", faces)):
            raise Refusal(f"That roll has {due} dice, but {len(faces)} were given.")
        return self.score(faces, ()).outputs[0]

    def score(self, faces: Faces, counter_faces: Faces) -> Score:
        own = defaultdict(list)
        for position, face in enumerate(faces):
            own[self._term_at(position)].append(face)
        counted = [n for at, term in enumerate(self.terms) for n in term.counted(own[at])]
        dice = "".join(f"{number:+}" for number in counted).removeprefix("+")
        working = f"[{dice}]" + (f" {self.add:+}" if self.add else "")
        also = f" (of {' '.join(map(str, faces))})" * (len(counted) < len(faces))
        return Score((sum(counted) + self.add,), working + also)

    def worth_rerolling(self, pool: PoolName, faces: Faces, counter_faces: Faces) -> list[int]:
        return []

    def exact_odds(self) -> Distribution | None:
        totals = {self.add: 1.0}
        for term in self.terms:
            if (odds := term.odds()) is None or len(odds) * len(totals) > MOST_EXACT_WORK:
                return None
            totals = added_up(totals, odds)
        return {(total,): chance for total, chance in totals.items()}

    def usual_totals(self) -> list[int]:
        """Those that a table must have rows for: the ends, or all of them where there are gaps."""
        if any(abs(term.times) > 1 for term in self.terms):
            return sorted(total for (total,) in self.exact_odds() or ())
        ends = [
            sorted(sum(t.counted([f] * t.count_of_dice)) for f in (1, t.sides)) for t in self.terms
        ]
        return [self.add + sum(end) for end in zip(*ends, strict=True)]


def parse_notation(text: str) -> Notation:
    terms, constant, position = list[Term](), 0, 0
    while position < len(text):
        found = _TERM.match(text, position)
        if not found or (position and not found["sign"]):
            raise Refusal(f"Cannot read '{text[position:][:20]}' as dice. Write it like 3d6+1.")
        sign, position = -1 if found["sign"] == "-" else 1, found.end()
        if found["constant"]:
            constant += sign * int(found["constant"])
        else:
            terms += _terms_of(found, sign)
        if sum(term.count_of_dice for term in terms) > limits.DICE_PER_POOL:
            raise Refusal(f"A pool holds at most {limits.DICE_PER_POOL} dice.")
    if not (dice := sum(term.count_of_dice for term in terms)):
        raise Refusal("There are no dice in that. Write it like 3d6+1.")
    if sum(term.explodes for term in terms) > 1:
        raise Refusal("Only one kind of die in a roll can explode.")
    die = max(term.sides for term in terms)
    return Notation(dice, die, terms=tuple(terms), add=constant, text=text.strip())


def _terms_of(found: re.Match[str], sign: int) -> list[Term]:
    count, sides = int(found["count"] or 1), 100 if found["sides"] == "%" else int(found["sides"])
    if not 2 <= sides <= limits.DIE_SIDES:
        raise Refusal(f"A die has 2 to {limits.DIE_SIDES} sides, not {sides}.")
    if found["keep"] and not 0 < int(found["keep"]) <= count:
        raise Refusal(f"Of {count} dice, keep 1 to {count}.")
    if sides == 66 and not (found["keep"] or found["explodes"]):
        return [Term(1, 6, 10 * sign), Term(1, 6, sign)] * min(count, limits.DICE_PER_POOL)
    keep = int(found["keep"] or 0) * (-1 if (found["end"] or "").lower() == "l" else 1)
    return [Term(count, sides, sign, keep, bool(found["explodes"]))]
