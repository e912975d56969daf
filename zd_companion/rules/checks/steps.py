"""Checks on what one step or effect asks of the rest of the ruleset."""

import re
from collections.abc import Iterator
from functools import cached_property

from zd_companion.dice.notation import parse_notation
from zd_companion.errors import Refusal
from zd_companion.rules.checks.findings import Finding, Weight, not_among
from zd_companion.rules.checks.formulas import Remarks
from zd_companion.rules.checks.scopes import Scopes
from zd_companion.rules.checks.shapes import Names
from zd_companion.rules.problems import Trail
from zd_companion.rules.schema import steps
from zd_companion.rules.schema.base import Formula, Model, Text
from zd_companion.rules.schema.chance import Table
from zd_companion.rules.schema.effects import Effect, Modifier, Trigger
from zd_companion.rules.schema.walk import walk

BUILT_IN_EXPIRIES = {"action", "reminders", "answers"}


class StepCheck:
    def __init__(self, scopes: Scopes, set_aside: set[str]) -> None:
        self.scopes, self.rules, self.set_aside = scopes, scopes.rules, set_aside

    def check(self, model: Model, names: Names) -> Remarks:
        match model:
            case steps.Call():
                yield from self._call(model)
            case Effect():
                yield from self._effect(model)
            case steps.Expire() if model.expire not in self._expiries | self.set_aside:
                yield not_among(model.expire, self._expiries, "as any `until`"), Weight.ERROR
            case steps.Draw() if self.rules.decks.get(model.deck) == []:
                yield f"'{model.deck}' has no cards. Give it `cards` or `suits`.", Weight.STRICT
            case steps.Dice() if "{" not in model.dice:
                try:
                    parse_notation(model.dice)
                except Refusal as refusal:
                    yield str(refusal), Weight.ERROR
            case steps.Cases() if any(case.when is None for case in model.cases[:-1]):
                yield "Only the last of the cases can go without a `when`.", Weight.ERROR
        if _is_a_decision(model) and not ("actor" in names or getattr(model, "by", None)):
            yield "Say whose decision this is with `by`, or give its `fact`.", Weight.ADVICE

    @cached_property
    def _expiries(self) -> set[str]:
        sections = self.rules.sections
        declared = [state.until for state in sections.states.values()]
        declared += [variable.until for variable in sections.variables.values()]
        return BUILT_IN_EXPIRIES.union(*declared)

    def _call(self, step: steps.Call) -> Remarks:
        if (routine := self.rules.routine(step)) is None:
            return
        if isinstance(routine, Table) and not routine.notation and not getattr(step, "on", None):
            yield f"The table '{step.callee}' has no die, so say which row with `on`.", Weight.ERROR
        usage = f"{step.callee}({', '.join(routine.signature)})"
        in_order = routine.signature[: len(step.in_order)]
        accepted = {
            *routine.signature,
            *(self.scopes.test(step.callee) if step.VERB == "roll" else ()),
        }
        if len(step.in_order) > len(in_order):
            yield f"That is too many arguments for {usage}.", Weight.ERROR
        for name in step.arguments:
            if name in in_order:
                yield f"'{name}' is given twice to {usage}.", Weight.ERROR
            elif name not in accepted | self.set_aside:
                yield not_among(name, accepted, "to give"), Weight.ERROR
        for name in {*routine.params} - {*in_order, *step.arguments, *routine.defaults}:
            yield f"This needs '{name}'. Write it as {usage}.", Weight.ERROR

    def _effect(self, effect: Effect) -> Remarks:
        events = effect.events if isinstance(effect, Trigger) else getattr(effect, "roll", [])
        for event in events if not self.set_aside.intersection(events) else ():
            names, test = self.scopes.event(event), self.rules.tests.get(event)
            if effect.role and effect.role not in names:
                yield not_among(effect.role, names, f"in '{event}' to be the role"), Weight.ERROR
            if isinstance(effect, Modifier) and test and effect.to not in test.values:
                where = f"among the values of '{event}'"
                yield not_among(effect.to, test.values, where), Weight.ERROR


def _is_a_decision(model: Model) -> bool:
    match model:
        case steps.Choose() if not model.fact:
            return not model.random
        case steps.Choose() | steps.Ask():
            return any(not (field.fact or field.by) for field in model.fields.values())
    return isinstance(model, steps.Offer) and not model.fact


def leaks(loop: steps.Loop, trail: Trail, names: Names) -> Iterator[Finding]:
    """A name that a pass may leave unset, and then reads, has what an earlier pass left in it."""
    body = loop.steps if isinstance(loop, steps.Each) else getattr(loop, "repeat", [])
    sure = set(names)
    for position, step in enumerate(body if loop.keep else ()):
        own = steps.bound_in(step) - sure
        if step.when is None:
            sure |= own
            continue
        for at, later in [*enumerate(body)][position + 1 :]:
            for name in own & _words_in(later) if later.when != step.when else ():
                message = f"If this pass does not set '{name}', it reads an earlier pass's."
                here = (*trail, "steps" if isinstance(loop, steps.Each) else "repeat", at)
                yield Finding(here, f"{message} Format 2 starts afresh.", Weight.OLD_HABIT)


def _words_in(step: Model) -> set[str]:
    texts = [part for _, part in walk(step) if isinstance(part, Formula | Text)]
    return set(re.findall(r"(?<![.\w])\w+", " ".join(texts)))
