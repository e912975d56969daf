"""A ruleset's test, worked out: its pools with their working, its results and its odds.

Procedures, the odds in the strip, `zd roll` and `zd odds` all go through here.
"""

from collections import defaultdict
from typing import Any, Self

from zd_companion.dice import MECHANICS
from zd_companion.dice.mechanic import Odds
from zd_companion.engine.model.arguments import subject_of
from zd_companion.engine.model.modifiers import apply, bearing_on, working
from zd_companion.engine.model.world import Part, World
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import Sourced
from zd_companion.rules.schema.chance import Sum
from zd_companion.rules.template import spoken

NO_DICE = "no dice"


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

    @classmethod
    def unasked(cls, world: World, test_id: str, given: Scope) -> Self:
        """With no form: whatever is not given takes its written default, or else 0."""
        test, scope = world.rules.tests[test_id], dict(given)
        added = [sourced.effect.fields for sourced in world.rules.roll_fields[test_id]]
        usual = {name: "0" for fields in added for name in fields}
        usual |= {name: field.default or "0" for name, field in test.fields.items()}
        for name, formula in (test.defaults | usual | test.defaults).items():
            if name not in scope:
                words = test.fields[name].options if name in test.fields else ()
                scope[name] = world.evaluate_among(test.one_of.get(name, words), formula, scope)
        return cls(world, test_id, scope)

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
            "dice": mechanic.notation("dice") if mechanic.count("dice") else NO_DICE,
            "target": f"target {spoken(scope.get('target'))}",
            "add": self._bonus("add"),
            "counter": mechanic.counter > 0 and f"against {mechanic.notation('counter')}",
            "counter_target": mechanic.counter > 0 and f"at {spoken(scope.get('counter_target'))}+",
            "counter_add": self._bonus("counter_add"),
        }
        return [
            _explained(heading, parts)
            for name, heading in headings.items()
            if heading and (parts := self.parts.get(name)) is not None
        ]

    def _bonus(self, name: str) -> str:
        """Modifiers that cancel out are still shown, lest they seem to have been forgotten."""
        is_modified = any(part.amount for part in self.parts.get(name, ()))
        return f"{self.scope[name]:+g}" if is_modified else ""

    def record(
        self,
        outputs: tuple[int, ...],
        faces: list[int],
        counter_faces: list[int],
        is_given: bool = False,
    ) -> Scope:
        """Everything that later steps can read from the roll."""
        record = self.scope | dict(zip(self.mechanic.OUTPUTS, outputs, strict=True))
        record |= {"faces": faces, "counter_faces": counter_faces, "is_given": is_given}
        for name, formula in self.test.results.items():
            record[name] = self.world.evaluate(formula, record)
        result = self.test.result
        record["result"] = self.world.evaluate(result, record) if result else outputs[0]
        record["outcome"] = self.world.text(self.test.outcome, record) or spoken(record["result"])
        return record

    def chances(self, odds: Odds) -> dict[int, float]:
        """The chance of each `result`."""
        merged: dict[int, float] = defaultdict(float)
        for outputs, chance in odds.chances.items():
            merged[self.record(outputs, [], [])["result"]] += chance
        return dict(sorted(merged.items()))


def _explained(heading: str, parts: list[Part]) -> str:
    counted = [part for part in parts if part.amount]
    if not any(part.label for part in counted):
        return heading
    if len(counted) == 1 and heading[0] in "+-":
        return f"{heading} {counted[0].label}"
    if len(counted) == 1 and counted[0].label.lower() in heading.split():
        return heading
    return f"{heading} = {working(parts)}"
