"""Steps that decide which other steps run."""

from typing import Any

from zd_companion.engine.model.arguments import call_scope, subject_of
from zd_companion.engine.play.events import happen
from zd_companion.engine.play.run import Ended, Run, performs
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps


@performs(steps.Run)
def run_procedure(run: Run, step: steps.Run, caller: Scope) -> None:
    procedure = run.world.sections.procedures[step.run]
    scope: Scope = call_scope(run.world, procedure, step, caller) | {"result": None}

    def body() -> None:
        scope["result"] = run.body(procedure.steps, scope)

    with run.world.deeper(step.run), run.because(procedure.name, procedure.page):
        if procedure.escapable:
            with run.frame(escapable=True):
                happen(run, step.run, scope, subject_of(procedure), body)
        else:
            happen(run, step.run, scope, subject_of(procedure), body)
    caller[step.name or step.run] = scope["result"]


@performs(steps.If)
def branch(run: Run, step: steps.If, scope: Scope) -> None:
    run.steps(step.then if run.world.holds(step.condition, scope) else step.otherwise, scope)


@performs(steps.Each)
def for_each(run: Run, step: steps.Each, scope: Scope) -> None:
    for item in list(run.world.items(step.source, scope)):
        run.world.spend(1)
        scope[step.each] = item
        if run.world.holds(step.where, scope):
            run.steps(step.steps, scope)


@performs(steps.Repeat)
def repeat(run: Run, step: steps.Repeat, scope: Scope) -> None:
    left = run.world.number(step.times, scope) if step.times else float("inf")
    while left > 0 and run.world.holds(step.condition, scope):
        run.world.spend(1)
        run.steps(step.repeat, scope)
        left -= 1


@performs(steps.End)
def end(run: Run, step: steps.End, scope: Scope) -> None:
    result: Any = run.world.evaluate(step.end, scope) if step.end else None
    raise Ended(result)
