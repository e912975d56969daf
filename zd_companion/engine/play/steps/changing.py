"""Steps that change what is true."""

from typing import Any

from zd_companion.engine.model import entities
from zd_companion.engine.model.generating import deal_job
from zd_companion.engine.model.mapping import mark_moved
from zd_companion.engine.model.state import Entity, State
from zd_companion.engine.model.world import DEALT
from zd_companion.engine.play.changes import assign, current, expire, find_slot
from zd_companion.engine.play.run import Run, performs
from zd_companion.errors import RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps
from zd_companion.rules.template import spoken


@performs(steps.Let)
def let(run: Run, step: steps.Let, scope: Scope) -> None:
    for name, formula in step.let.items():
        scope[name] = run.world.evaluate(formula, scope)


@performs(steps.Set)
def set_values(run: Run, step: steps.Set, scope: Scope) -> None:
    for target, formula in step.set.items():
        slot = find_slot(run.world, target, scope)
        words = run.world.rules.words.get(slot.name, ())
        assign(run, slot, run.world.evaluate_among(words, formula, scope), scope)


@performs(steps.Write)
def write(run: Run, step: steps.Write, scope: Scope) -> None:
    for target, template in step.write.items():
        assign(run, find_slot(run.world, target, scope), run.world.text(template, scope), scope)


@performs(steps.Change)
def change(run: Run, step: steps.Change, scope: Scope) -> None:
    for target, formula in step.change.items():
        slot, amount = find_slot(run.world, target, scope), run.world.evaluate(formula, scope)
        old = current(run.world, slot, scope)
        if amount:
            total = run.world.evaluate("a + b", {"a": old, "b": amount}) if old else amount
            assign(run, slot, total, scope)
        elif old is None and slot.bare:
            assign(run, slot, amount, scope)


@performs(steps.Spawn)
def spawn(run: Run, step: steps.Spawn, scope: Scope) -> None:
    world = run.world
    kind = step.kind or spoken(world.evaluate(step.kind_from or "", scope))
    parent = next(iter(entities_of(run, step.inside, scope)), None) if step.inside else None
    scope[step.spawn] = made = entities.create(world, kind, parent, world.text(step.called, scope))
    entities.assign_numbers(world, [made, *world.attribute(made, "contents")])


@performs(steps.Remove)
def remove(run: Run, step: steps.Remove, scope: Scope) -> None:
    for entity in entities_of(run, step.remove, scope):
        if step.forget and entity.parent:
            entities.forget(run.world, entity)
        entity.removed = True
    run.world.changed()


@performs(steps.Expire)
def expire_now(run: Run, step: steps.Expire, scope: Scope) -> None:
    state = run.world.state
    only = entities_of(run, step.of, scope) if step.of else None
    if step.expire == "reminders" and only is None:
        state.reminders = []
    elif step.expire == "reminders":
        doers = {entity.id for entity in only or []}
        state.reminders = [each for each in state.reminders if each.about not in doers]
    elif step.expire == "answers" and only is None:
        state.answers = {}
    elif step.expire == "answers":
        mark_moved(run.world, only or [])
    else:
        expire(run.world, step.expire, only)


@performs(steps.Checkpoint)
def checkpoint(run: Run, step: steps.Checkpoint, scope: Scope) -> None:
    state = run.world.state
    if not step.restore:
        state.checkpoints[step.checkpoint] = state.copy().to_data() | {"checkpoints": {}}
        return
    if step.checkpoint not in state.checkpoints:
        raise RuleFault(f"There is no checkpoint '{step.checkpoint}' to go back to.")
    earlier = State.from_data(state.checkpoints[step.checkpoint]).copy()
    # The random streams run on, so a replay is a new game. Options stay as the player has them.
    options = {
        name: state.variables[name]
        for name in run.world.rules.options.keys() & state.variables.keys()
    }
    state.entities, state.variables = earlier.entities, earlier.variables | options
    state.piles, state.unseen = earlier.piles, earlier.unseen
    state.answers, state.reminders = earlier.answers, earlier.reminders
    run.world.changed()
    scope.update(run.world.thaw(run.world.freeze(scope)))


@performs(steps.Deal)
def deal(run: Run, step: steps.Deal, scope: Scope) -> None:
    run.about_to_draw()
    including, without = (run.world.items(each, scope) for each in (step.including, step.without))
    seed = run.chance("missions").face(2**40)
    scope[step.deal] = deal_job(run.world, step.mission, seed, [*filter(None, including)], without)


@performs(steps.Embark)
def embark(run: Run, step: steps.Embark, scope: Scope) -> None:
    job = run.world.evaluate(step.embark, scope)
    if not (isinstance(job, dict) and job.get("id") in run.world.sections.missions):
        raise RuleFault(f"`{step.embark}` is not a mission that was dealt.")
    run.world.state.variables |= {"mission": job["id"], DEALT: job}
    run.world.changed()


def entities_of(run: Run, formula: str, scope: Scope) -> list[Entity]:
    found: list[Any] = [item for item in run.world.items(formula, scope) if item is not None]
    if not all(isinstance(item, Entity) for item in found):
        raise RuleFault(f"`{formula}` must be units, items or sides, not '{spoken(found)}'.")
    return found
