"""A ruleset's test, worked out: its pools with their working, its results and its odds.

Procedures, the odds in the strip, `zd roll` and `zd odds` all go through here.
"""

from collections import defaultdict
from typing import Any

from zd_companion.dice import MECHANICS
from zd_companion.dice.mechanic import Odds
from zd_companion.engine.modifiers import Part, apply, bearing_on, working
from zd_companion.engine.questions import Preview
from zd_companion.engine.world import World
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import Sourced
from zd_companion.rules.schema.chance import Routine, Sum
from zd_companion.rules.template import spoken
from zd_companion.text import plural


def subject_of(routine: Routine) -> str:
    """The parameter that effects bear on unless they name another `role`."""
    return next(iter([*routine.params, *routine.defaults]), "")


class PreparedTest:
    def __init__(self, world: World, test_id: str, scope: Scope) -> None:
        """`scope` holds the parameters and fields, and any values that the caller overrides."""
        self.world, self.id, self.test = world, test_id, world.rules.tests[test_id]
        self.scope = dict(scope)
        self.parts: dict[str, list[Part]] = {}
        for name, written in self.test.values.items():
            parts = [Part(scope[name] or 0, "")] if name in scope else self._parts(written)
            active = [
                (sourced, inner)
                for sourced in world.rules.roll_modifiers[test_id]
                if sourced.effect.to == name
                for inner in self.reached_by(sourced)
            ]
            self.scope[name], changes = apply(world, sum(part.amount for part in parts), active)
            self.parts[name] = parts + changes
        self.mechanic = MECHANICS[self.test.mechanic or "total"].configured(self.scope)

    def reached_by(self, sourced: Sourced[Any], names: Scope | None = None) -> list[Scope]:
        scope = self.scope | (names or {})
        subject = scope.get(sourced.effect.role or subject_of(self.test))
        return list(bearing_on(self.world, sourced, subject, scope))

    def _parts(self, written: Sum) -> list[Part]:
        labelled: dict[Any, Any] = written if isinstance(written, dict) else {"": written}
        return [
            Part(self.world.number(formula, self.scope), self.world.text(label, self.scope))
            for label, formula in labelled.items()
        ]

    def working(self) -> list[str]:
        mechanic, scope = self.mechanic, self.scope
        headings = {
            "dice": mechanic.notation("dice"),
            "target": f"target {spoken(scope.get('target'))}",
            "add": scope.get("add") and f"{scope['add']:+g}",
            "counter": mechanic.counter > 0 and f"against {plural(mechanic.counter, 'die')}",
            "counter_target": mechanic.counter > 0 and f"at {spoken(scope.get('counter_target'))}+",
            "counter_add": scope.get("counter_add") and f"{scope['counter_add']:+g}",
        }
        if mechanic.counter > 0 and [*mechanic.sizes("counter")] != [mechanic.die]:
            headings["counter"] = f"against {mechanic.notation('counter')}"
        return [
            f"{heading} = {working(parts)}" if any(p.label and p.amount for p in parts) else heading
            for name, heading in headings.items()
            if heading and (parts := self.parts.get(name)) is not None
        ]

    def record(self, outputs: tuple[int, ...], faces: list[int], counter_faces: list[int]) -> Scope:
        """Everything that later steps can read from the roll."""
        record = self.scope | dict(zip(self.mechanic.OUTPUTS, outputs, strict=True))
        record |= {"faces": faces, "counter_faces": counter_faces}
        for name, formula in self.test.results.items():
            record[name] = self.world.evaluate(formula, record)
        result = self.test.result
        record["result"] = self.world.evaluate(result, record) if result else outputs[0]
        record["outcome"] = self.world.text(self.test.outcome, record) or spoken(record["result"])
        return record

    def chances(self, odds: Odds, of: str) -> list[tuple[Any, float]]:
        """The chance of each `result` or `outcome`, from the lowest roll up."""
        merged: dict[Any, float] = defaultdict(float)
        for outputs, chance in sorted(odds.chances.items()):
            self.world.renew_budget()
            merged[self.record(outputs, [], [])[of]] += chance
        return list(merged.items())

    def preview(self) -> Preview:
        rerolls = any(self.reached_by(sourced) for sourced in self.world.rules.rerolls[self.id])
        return Preview(self.working(), self.mechanic, lambda o: self.chances(o, "outcome"), rerolls)
