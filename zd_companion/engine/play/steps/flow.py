"""Steps that decide which other steps run."""

from collections.abc import Callable
from itertools import count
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
    caller[step.result_name] = scope["result"]


@performs(steps.If)
def branch(run: Run, step: steps.If, scope: Scope) -> None:
    run.steps(step.then if run.world.holds(step.condition, scope) else step.otherwise, scope)


@performs(steps.Then)
def block(run: Run, step: steps.Then, scope: Scope) -> None:
    run.steps(step.then, scope)


@performs(steps.Cases)
def first_case(run: Run, step: steps.Cases, scope: Scope) -> None:
    if case := next((each for each in step.cases if run.world.holds(each.when, scope)), None):
        run.perform(case, scope)


@performs(steps.Require)
def require(run: Run, step: steps.Require, scope: Scope) -> None:
    if not run.world.holds(step.require, scope):
        run.steps(step.otherwise, scope)
        raise Ended(None)


@performs(steps.Each)
def for_each(run: Run, step: steps.Each, scope: Scope) -> None:
    for item in run.passes(list(run.world.items(step.source, scope)), scope):
        end_pass = _begin_pass(run, step, scope)
        scope[step.each] = item
        if run.world.holds(step.where, scope):
            run.steps(step.steps, scope)
        end_pass()


@performs(steps.Repeat)
def repeat(run: Run, step: steps.Repeat, scope: Scope) -> None:
    times = run.world.number(step.times, scope) if step.times else float("inf")
    for done in run.passes(count(), scope):
        if done >= times or not run.world.holds(step.condition, scope):
            return
        end_pass = _begin_pass(run, step, scope)
        run.steps(step.repeat, scope)
        is_over = step.until and run.world.holds(step.until, scope)
        end_pass()
        if is_over:
            return


def _begin_pass(run: Run, loop: steps.Loop, scope: Scope) -> Callable[[], None]:
    """What it gives ends the pass. An open question still reads the pass's names, so no `with`."""
    run.world.spend(1)
    outer = [(name, value) for name, value in scope.items() if name in loop.own_names]

    def end_pass() -> None:
        for name in loop.own_names:
            scope.pop(name, None)
        scope.update(outer)

    return end_pass


@performs(steps.End)
def end(run: Run, step: steps.End, scope: Scope) -> None:
    result: Any = run.world.evaluate(step.end, scope) if step.end else None
    raise Ended(result)
