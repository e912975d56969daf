"""Re-rolls on one pool. No die is re-rolled twice, whatever the source."""

from typing import Any, NamedTuple

from zd_companion.dice.mechanic import PoolName, spaced
from zd_companion.dice.partly_rolled import IN_HAND, PartlyRolled
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.state import Entity
from zd_companion.engine.odds.previews import preview_of
from zd_companion.engine.play.run import Run
from zd_companion.engine.play.throwing import DICE_STREAM, FACES, Prompt, roll_name, throw
from zd_companion.engine.questions.facts import side_of
from zd_companion.engine.questions.field_keys import assign_keys
from zd_companion.engine.questions.question import Field, Option, Preview, Question
from zd_companion.errors import Refusal
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import Sourced
from zd_companion.rules.schema.effects import Reroll


class _Allowance(NamedTuple):
    sourced: Sourced[Reroll]
    scope: Scope
    dice: int


class Rerolls:
    def __init__(
        self, run: Run, prepared: PreparedTest, pool: PoolName, side: Entity | None
    ) -> None:
        self.run, self.prepared, self.pool, self.side = run, prepared, pool, side
        self.mechanic = prepared.mechanic
        self.name = f"{roll_name(prepared.id, prepared.test, prepared.scope)}/{pool}/re-roll"
        self.faces_name = FACES if pool == "dice" else "counter_faces"
        self.done: set[int] = set()
        self.used: dict[tuple[int, Any], int] = {}

    def offer(self, record: Scope, late: bool = False) -> list[int] | None:
        """The pool's new faces, or None if they stand."""
        thrown = range(min(len(record[self.faces_name]), self.mechanic.count(self.pool)))
        free = [position for position in thrown if position not in self.done]
        allowances = self._allowances(record, len(free), late) if free else []
        if not allowances:
            return None
        useless = self.mechanic.worth_rerolling(self.pool, record[FACES], record["counter_faces"])
        worth = [position for position in useless if position in free]
        automatic = [each for each in allowances if each.sourced.effect.automatic]
        if automatic and worth:
            return self._reroll(record, sorted(worth[: sum(a.dice for a in automatic)]), automatic)
        by_key: dict[str, list[_Allowance]] = {}
        for each in allowances:
            if each not in automatic and (worth or not self.mechanic.DICE_SCORE_ALONE):
                by_key.setdefault(each.sourced.effect.key, []).append(each)
        for key, offered in by_key.items():
            labels = self._labels(offered)
            wait = bool(worth) and any(self._worth_waiting(each, record) for each in offered)
            most = min(len(free), sum(each.dice for each in offered))
            is_obvious = most == 1 and self.mechanic.DICE_SCORE_ALONE
            side = side_of(self.run.world, offered[0].scope["self"])
            if self.run.offer(f"Re-roll ({labels})", key, wait, side, names=record):
                with self.run.taking_offer():
                    chosen = worth[:most]
                    if not is_obvious:
                        chosen = self._choose(record, free, chosen, most, labels, side)
                    return self._reroll(record, chosen, offered) if chosen else None
        return None

    def _allowances(self, record: Scope, free: int, late: bool) -> list[_Allowance]:
        world, found = self.run.world, []
        sources = world.rules.rerolls[self.prepared.id]
        for sourced in sorted(sources, key=lambda each: -each.effect.priority):
            if (sourced.effect.pool, sourced.effect.late) != (self.pool, late):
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

    def _labels(self, allowances: list[_Allowance]) -> str:
        text = self.run.world.text
        labels = [text(a.sourced.effect.label, a.scope) or a.sourced.label for a in allowances]
        return ", ".join(dict.fromkeys(labels))

    def _worth_waiting(self, allowance: _Allowance, record: Scope) -> bool:
        if wait := allowance.sourced.effect.wait:
            return self.run.world.holds(wait, allowance.scope)
        if allowance.sourced.effect.late:
            return False
        return self.pool == "counter" or record[self.mechanic.OUTPUTS[0]] <= 0

    def _choose(
        self,
        record: Scope,
        free: list[int],
        worth: list[int],
        most: int,
        labels: str,
        side: str | None,
    ) -> list[int]:
        faces = record[self.faces_name]
        options = [Option(str(position), str(faces[position]), position) for position in free]
        usual = [*map(str, worth)]
        which = Field("dice", "several", "Dice", usual, options, max=most, side=side)
        assign_keys(self.run.world, [which])
        question = Question.of(f"Re-roll which dice? ({labels})", [which])
        question.rolls = True
        question.preview = lambda draft: self._preview(record, which.read(draft.get("dice", usual)))
        chosen: list[int] = (self.run.ask(lambda: question) or {})["dice"]
        return sorted(chosen)

    def _preview(self, record: Scope, chosen: list[int]) -> Preview:
        faces = enumerate(record[self.faces_name])
        pools = record | {self.faces_name: [IN_HAND if at in chosen else f for at, f in faces]}
        rest = PartlyRolled(self.mechanic, (*pools[FACES],), (*pools["counter_faces"],))
        return preview_of(self.prepared, rest)

    def _reroll(self, record: Scope, chosen: list[int], allowances: list[_Allowance]) -> list[int]:
        faces = record[self.faces_name]
        old, new = [faces[position] for position in chosen], list(faces)
        title, note = f"Re-roll ({self._labels(allowances)})", f"In place of {spaced(old)}"
        prompt = Prompt(
            title, lambda: self._preview(record, chosen), self.side, note, is_reroll=True
        )
        # The odds are wanted before any question about paying.
        self.run.about_to_throw(title, prompt.preview)
        paid = self._pay(len(chosen), allowances)
        smaller = self.mechanic.rerolling(self.pool, chosen)
        thrown = throw(self.run, smaller, "dice", self.name, prompt)
        if isinstance(thrown, int):
            raise Refusal("A re-roll needs the faces, since the other dice stay.")
        for position, face in zip(chosen, thrown, strict=False):
            new[position] = face
        self.done.update(chosen)
        self.run.say(f"Re-rolled {spaced(old)} → {spaced(thrown)}", "plain", paid)
        new += thrown[len(chosen) :]
        new = self.mechanic.roll(self.pool, self.run.chance(DICE_STREAM, f"{self.name}/bonus"), new)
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
