"""Triggers: steps that run before, instead of or after a procedure, a test or a change of state."""

from collections.abc import Callable, Iterator

from zd_companion.engine.model.modifiers import bearing_on
from zd_companion.engine.play.run import Run
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import Sourced
from zd_companion.rules.schema.effects import Trigger


def happen(run: Run, event: str, scope: Scope, subject: str, effect: Callable[[], None]) -> None:
    """Runs `effect` among its triggers, which may edit `scope`. `subject` is the default role."""
    fire(run, "before", event, scope, subject)
    if not fire(run, "instead", event, scope, subject):
        effect()
        fire(run, "after", event, scope, subject)


def fire(run: Run, timing: str, event: str, scope: Scope, subject: str) -> bool:
    """Whether any trigger ran. Only the first `instead` does."""
    ran = False
    for sourced in run.world.rules.triggers.get((timing, event), []):
        for inner in _scopes(run, sourced, event, scope, subject):
            # A trigger that sets off its own event again does not run inside itself.
            key = (id(sourced), getattr(inner["self"], "id", None))
            if key in run.triggers_running:
                continue
            run.triggers_running.add(key)
            try:
                with run.world.deeper(event), run.because(sourced.label, sourced.source.page):
                    # With no page of its own, it must not borrow that of the rule that set it off.
                    run.cause = run.cause if sourced.source.page else ""
                    result = run.body(sourced.effect.steps, inner)
            finally:
                run.triggers_running.discard(key)
            scope.update([(name, value) for name, value in inner.items() if name in scope])
            if result is not None and "result" in scope:
                scope["result"] = result
            if timing == "instead":
                return True
            ran = True
    return ran


def _scopes(
    run: Run, sourced: Sourced[Trigger], event: str, scope: Scope, subject: str
) -> Iterator[Scope]:
    affected = scope.get(sourced.effect.role or subject)
    if sourced.section == "states" and sourced.source_id == event:
        # A state's triggers on itself must also run while the unit does not have it.
        inner = scope | {"self": affected, "level": run.world.attribute(affected, event)}
        yield from [inner] * run.world.holds(sourced.effect.when, inner)
    else:
        yield from bearing_on(run.world, sourced, affected, scope)
