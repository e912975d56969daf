"""What procedures, tests and tables share: how they are given their values."""

from zd_companion.engine.model.world import World
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.chance import Routine
from zd_companion.rules.schema.steps import Call


def subject_of(routine: Routine) -> str:
    """The parameter that effects bear on unless they name another `role`."""
    return next(iter([*routine.params, *routine.defaults]), "")


def call_scope(world: World, routine: Routine, step: Call, caller: Scope) -> Scope:
    in_order = zip(routine.signature, step.in_order, strict=False) if step.in_order else ()
    scope: Scope = {
        name: world.evaluate_among(routine.one_of.get(name, ()), formula, caller)
        for name, formula in [*in_order, *step.arguments.items()]
    }
    for name, formula in routine.defaults.items():
        if name not in scope:
            scope[name] = world.evaluate_among(routine.one_of.get(name, ()), formula, scope)
    return scope
