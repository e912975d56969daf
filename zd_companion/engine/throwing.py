"""Getting the faces of a pool: from the app or from the player's own dice, then any re-rolls."""

from dataclasses import dataclass
from typing import Any

from zd_companion.dice.entry import parse_faces, parse_result
from zd_companion.dice.mechanic import Mechanic, PoolName, spaced
from zd_companion.dice.stream import Chance
from zd_companion.engine.forms import assign_keys
from zd_companion.engine.pools import PreparedTest
from zd_companion.engine.questions import Field, Option, Question
from zd_companion.engine.run import Run
from zd_companion.errors import Refusal
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import REAL_DICE, Sourced
from zd_companion.rules.schema.effects import Reroll

DICE_STREAM = "dice"
REROLL_KEY = "R"
FACES = "faces"


def throw(
    run: Run, mechanic: Mechanic, pool: PoolName, title: str, note: str, quiet: bool = False
) -> list[int] | int:
    """The pool's faces, or just the result if that is what the player gave."""
    if not mechanic.count(pool):
        return []
    if not quiet:
        run.before_revealing()
    typed = None
    if not quiet and run.wants_to_type(run.world.lookup(REAL_DICE), "Type the dice"):
        question = Question.of(title, [_dice_field(run, mechanic, pool)], note)
        typed = (run.ask(lambda: question) or {})[FACES]
    chance = run.chance(DICE_STREAM)
    result: list[int] | int = mechanic.roll(pool, chance) if typed is None else typed
    return result


def _dice_field(run: Run, mechanic: Mechanic, pool: PoolName) -> Field:
    def parse(text: str, insist: bool) -> list[int] | int | None:
        if not text.strip():
            return None
        result = parse_result(text)
        if result is not None:
            return result
        return parse_faces(text, mechanic, pool)

    def sample() -> list[str]:
        return [spaced(mechanic.roll(pool, Chance(0, "sample", n))) for n in range(12)]

    label = mechanic.notation(pool) + (" against it" if pool == "counter" else "")
    hint = "faces, or r2 for a result of 2; blank lets the app roll"
    default = run.typed_before.pop(0) if run.typed_before else ""
    return Field(FACES, "dice", label, default, hint=hint, parse=parse, sample=sample)


@dataclass(frozen=True)
class _Allowance:
    sourced: Sourced[Reroll]
    scope: Scope
    dice: int


class Rerolls:
    """Offers re-rolls on one pool. No die is re-rolled twice, whatever the source."""

    def __init__(self, run: Run, prepared: PreparedTest, pool: PoolName) -> None:
        self.run, self.prepared, self.pool = run, prepared, pool
        self.mechanic = prepared.mechanic
        self.done: set[int] = set()
        self.used: dict[tuple[int, Any], int] = {}

    def offer(self, record: Scope) -> list[int] | None:
        """The pool's new faces, or None if the player lets them stand."""
        faces = record[FACES if self.pool == "dice" else "counter_faces"]
        free = [
            i for i in range(min(len(faces), self.mechanic.count(self.pool))) if i not in self.done
        ]
        allowances = self._allowances(record, len(free)) if free else []
        if not allowances:
            return None
        useless = self.mechanic.worth_rerolling(self.pool, record[FACES], record["counter_faces"])
        worth = [position for position in useless if position in free]
        labels = ", ".join(dict.fromkeys(map(self._label, allowances)))
        wait = bool(worth) and any(self._worth_waiting(each, record) for each in allowances)
        if not self.run.offer(f"Re-roll ({labels})", REROLL_KEY, wait):
            return None
        most = min(len(free), sum(each.dice for each in allowances))
        chosen = self._choose(faces, free, worth[:most], most, labels)
        return self._reroll(faces, chosen, allowances) if chosen else None

    def _allowances(self, record: Scope, free: int) -> list[_Allowance]:
        world, found = self.run.world, []
        sources = world.rules.rerolls[self.prepared.id]
        for sourced in sorted(sources, key=lambda each: -each.effect.priority):
            if sourced.effect.pool != self.pool:
                continue
            for scope in self.prepared.reached_by(sourced, record):
                dice = (
                    int(world.number(sourced.effect.dice, scope)) if sourced.effect.dice else free
                )
                if sourced.effect.dice and not sourced.effect.pay:
                    # An allowance that nothing pays for does not shrink by itself as it is used.
                    dice -= self.used.get(_identity(sourced, scope), 0)
                if dice > 0:
                    found.append(_Allowance(sourced, scope, dice))
        return found

    def _label(self, allowance: _Allowance) -> str:
        sourced = allowance.sourced
        return self.run.world.text(sourced.effect.label, allowance.scope) or sourced.label

    def _worth_waiting(self, allowance: _Allowance, record: Scope) -> bool:
        if wait := allowance.sourced.effect.wait:
            return self.run.world.holds(wait, allowance.scope)
        return self.pool == "counter" or record[self.mechanic.OUTPUTS[0]] <= 0

    def _choose(
        self, faces: list[int], free: list[int], worth: list[int], most: int, labels: str
    ) -> list[int]:
        options = [Option(str(position), str(faces[position]), position) for position in free]
        which = Field("dice", "several", "Dice", [*map(str, worth)], options, max=most)
        assign_keys(self.run.world, [which])
        question = Question.of(f"Re-roll which dice? ({labels})", [which])
        question.rolls = True
        chosen: list[int] = (self.run.ask(lambda: question) or {})["dice"]
        return sorted(chosen)

    def _reroll(
        self, faces: list[int], chosen: list[int], allowances: list[_Allowance]
    ) -> list[int]:
        old, new = [faces[position] for position in chosen], list(faces)
        smaller = self.mechanic.rerolling(self.pool, chosen)
        thrown = throw(self.run, smaller, "dice", "Re-roll", f"in place of {spaced(old)}")
        if isinstance(thrown, int):
            raise Refusal("A re-roll needs the faces, since the other dice stay.")
        for position, face in zip(chosen, thrown, strict=False):
            new[position] = face
        self.done.update(chosen)
        self.run.say(
            f"Re-rolled {spaced(old)} → {spaced(thrown)}",
            "plain",
            self._pay(len(chosen), allowances),
        )
        new += thrown[len(chosen) :]
        new = self.mechanic.roll(self.pool, self.run.chance(DICE_STREAM), new)
        return new[: self.mechanic.due(self.pool, new)]

    def _pay(self, dice: int, allowances: list[_Allowance]) -> str:
        paid = []
        for allowance in allowances:
            if used := min(dice, allowance.dice):
                dice -= used
                key = _identity(allowance.sourced, allowance.scope)
                self.used[key] = self.used.get(key, 0) + used
                self.run.body(allowance.sourced.effect.pay, allowance.scope | {"used": used})
                paid.append(f"{used} from {allowance.sourced.label}")
        return ", ".join(paid)


def _identity(sourced: Sourced[Reroll], scope: Scope) -> tuple[int, Any]:
    return id(sourced), getattr(scope["self"], "id", None)
