"""Assigning to variables and attributes, for steps and for the player's corrections alike."""

import ast
from functools import lru_cache
from typing import Any, NamedTuple

from zd_companion import limits
from zd_companion.engine.model import entities
from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play.events import fire
from zd_companion.engine.play.run import Run
from zd_companion.errors import RuleFault
from zd_companion.rules.formula import Scope, parse
from zd_companion.rules.template import spoken
from zd_companion.rules.vocabulary import WRITABLE_ATTRIBUTES


class Slot(NamedTuple):
    """What a target such as `foe.wounded` names. A bare name has no owner."""

    name: str
    owner: Any = None
    bare: bool = True


@lru_cache(maxsize=5_000)
def _split(target: str) -> tuple[str | None, str]:
    """Formulas for the target's owner and for its name."""
    match parse(target):
        case ast.Attribute(value=owner, attr=name):
            return ast.unparse(owner), repr(name)
        case ast.Subscript(value=owner, slice=key):
            return ast.unparse(owner), ast.unparse(key)
    return None, repr(target)


def find_slot(world: World, target: str, scope: Scope) -> Slot:
    owner, name = _split(target)
    if owner is None:
        return Slot(target)
    found = world.evaluate(owner, scope)
    if not isinstance(found, Entity | None):
        raise RuleFault(f"`{target}` cannot be changed: `{owner}` is not a unit, item or side.")
    return Slot(str(world.evaluate(name, scope)), found, bare=False)


def current(world: World, slot: Slot, scope: Scope) -> Any:
    if slot.bare:
        return scope[slot.name] if slot.name in scope else world.lookup(slot.name)
    if slot.name in world.rules.attribute_sections and slot.owner:
        return world.base(slot.owner, slot.name)
    return world.attribute(slot.owner, slot.name)


def assign(run: Run, slot: Slot, value: Any, scope: Scope) -> None:
    world = run.world
    if slot.owner:
        set_attribute(run, slot.owner, slot.name, value)
    elif not slot.bare:
        return
    elif slot.name == "mission" and value not in world.sections.missions:
        raise RuleFault(f"There is no mission '{spoken(value)}'.")
    elif slot.name == "mission" or world.rules.global_sections.get(slot.name) in _STORED:
        world.state.variables[slot.name] = world.freeze(value)
        world.changed() if slot.name == "mission" else world.changed_only(slot.name)
    else:
        scope[slot.name] = value


_STORED = ("variables", "options")


def set_attribute(run: Run, entity: Entity, name: str, value: Any, corrected: bool = False) -> None:
    world = run.world
    match world.rules.attribute_sections.get(name):
        case "states":
            _set_state(run, entity, name, _whole(name, value), corrected)
        case "upgrades":
            _set_upgrade(world, entity, name, _whole(name, value))
        case "stats" | "variables":
            entities.store(world, entity, name, value)
        case _ if name in WRITABLE_ATTRIBUTES:
            _set_built_in(world, entity, name, value)
        case _:
            raise RuleFault(f"The '{name}' of {entity} cannot be set.")


def _set_state(run: Run, entity: Entity, name: str, level: int, corrected: bool) -> None:
    world, state = run.world, run.world.sections.states[name]
    old = entity.states.get(name, 0)
    if level == old or (state.owners and not world.rules.is_a(entity.kind, state.owners)):
        return
    scope: Scope = {"unit": entity, "old": old, "new": level, "corrected": corrected}
    if not corrected:
        fire(run, "before", name, scope, "unit")
        if fire(run, "instead", name, scope, "unit"):
            return
    limit = state_limit(world, entity, name)
    new = scope["new"] = max(0, min(_whole(name, scope["new"]), limit))
    if new == (was := entity.states.get(name, 0)):
        return
    entity.states[name] = new
    entity.states = {key: value for key, value in entity.states.items() if value}
    world.changed_only(name)
    if corrected or not state.quiet:
        label = (state.name or name).lower()
        change = label if new else state.ended or f"no longer {label}"
        if max(limit, was) > 1:
            change = f"{label} {was} → {new}"
        run.say(
            f"{'Corrected: ' * corrected}{entity}: {change}", state.tone if new > old else "plain"
        )
    fire(run, "after", name, scope, "unit")


def _set_upgrade(world: World, entity: Entity, name: str, level: int) -> None:
    built_in = world.base(entity, name) - entity.upgrades.get(name, 0)
    wanted = max(0, min(level, limits.COPIES) - built_in)
    while entity.upgrades.get(name, 0) > wanted:
        entities.revoke(world, entity, name)
    while entity.upgrades.get(name, 0) < wanted:
        if made := entities.grant(world, entity, name):
            entities.assign_numbers(world, [made])


def _set_built_in(world: World, entity: Entity, name: str, value: Any) -> None:
    match name, value:
        case "name", _:
            entity.name = spoken(value)
        case "removed", _:
            entity.removed = bool(value)
        case "number", _:
            entity.number = _whole(name, value)
        case "kind", str() if value in world.rules.kinds:
            entity.kind = value
        case "parent", Entity() if entity.parent and entity not in world.lineage(value):
            entity.parent = value.id
        case ("player", str()) | ("notes", list()):
            entity.variables[name] = world.freeze(value)
        case _:
            raise RuleFault(f"The {name} of {entity} cannot become '{spoken(value)}'.")
    world.changed()


def _whole(name: str, value: Any) -> int:
    if not isinstance(value, int | float | None):
        raise RuleFault(f"'{name}' must be a number, not '{spoken(value)}'.")
    return int(value or 0)


def expire(world: World, moment: str, only: list[Entity] | None = None) -> None:
    """Resets the states and variables that last `until` this moment, setting off no triggers."""
    state, sections = world.state, world.sections
    states = [name for name, entry in sections.states.items() if moment in entry.until]
    variables = [name for name, entry in sections.variables.items() if moment in entry.until]
    holders = state.entities.values() if only is None else only
    stores: list[tuple[dict[str, Any], list[str]]] = [(state.variables, variables)] * (only is None)
    for entity in holders:
        stores += [(entity.states, states), (entity.variables, variables)]
    for values, names in stores:
        for name in values.keys() & names:
            del values[name]
            world.changed_only(name)
