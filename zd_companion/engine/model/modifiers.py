"""Which effects bear on an entity, and what modifiers make of a value."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import Part, World
from zd_companion.errors import RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import Sourced
from zd_companion.rules.schema.effects import OPERATIONS, Modifier


def bearing_on(world: World, sourced: Sourced[Any], subject: Any, scope: Scope) -> Iterator[Scope]:
    """A scope for each holder of the effect that reaches `subject`, and whose `when` holds."""
    for holder, level in _holders(world, sourced, subject):
        inner = scope | {"self": holder, "level": level}
        if world.holds(sourced.effect.when, inner):
            yield inner


def _holders(world: World, sourced: Sourced[Any], subject: Any) -> list[tuple[Any, int]]:
    if sourced.section == "rules":
        return [(subject, 1)] * world.holds(world.sections.rules[sourced.source_id].when, {})
    if sourced.section == "missions":
        return [(subject, 1)] * (world.state.variables["mission"] == sourced.source_id)
    if sourced.section == "parts":
        return [(subject, 1)] * (sourced.source_id in world.mission.parts)
    candidates = _within_reach(world, sourced.effect.affects, subject)
    levels = [(each, world.attribute(each, sourced.source_id)) for each in candidates]
    return [(holder, level) for holder, level in levels if level]


def _within_reach(world: World, affects: str, subject: Any) -> list[Entity]:
    if affects == "all":
        return world.present()
    if not isinstance(subject, Entity):
        return []
    match affects:
        case "parent":
            return world.children(subject)
        case "children":
            return [*world.lineage(subject)][1:2]
        case "side":
            side = world.attribute(subject, "side")
            return [side, *world.attribute(side, "contents")]
    return [subject]


def modified_stat(world: World, entity: Entity, name: str) -> tuple[Any, list[Part]]:
    active = [
        (sourced, scope)
        for sourced in world.rules.stat_modifiers.get(name, [])
        # Most modifiers are some other unit's own, which is quick to rule out.
        if not sourced.is_personal or world.attribute(entity, sourced.source_id)
        for scope in bearing_on(world, sourced, entity, {"unit": entity})
    ]
    if not active:
        return world.base(entity, name), []
    stat = world.sections.stats.get(name)
    value, parts = apply(world, world.base(entity, name), active, stat.ladder if stat else ())
    if parts and stat and stat.floor is not None:
        value = max(value, stat.floor)
    return value, parts


def apply(
    world: World,
    value: Any,
    active: Iterable[tuple[Sourced[Modifier], Scope]],
    ladder: Sequence[int] = (),
) -> tuple[Any, list[Part]]:
    parts, active = [], list(active)
    for operation in OPERATIONS if active else ():
        for sourced, scope in active:
            if (formula := getattr(sourced.effect, operation)) is None:
                continue
            old = value
            if operation == "set":
                value = world.evaluate(formula, scope)
            elif isinstance(old, int | float):
                value = _operate(operation, old, world.number(formula, scope), ladder)
            else:
                raise RuleFault(f"{sourced.label} cannot {operation} what is not a number.")
            if value != old and isinstance(old, int | float) and isinstance(value, int | float):
                parts.append(Part(value - old, sourced.label, sourced.is_lasting))
    return value, parts


DIE_SIZES = (4, 6, 8, 10, 12, 20)


def _operate(operation: str, value: float, amount: float, ladder: Sequence[int]) -> float:
    match operation:
        case "cap":
            return min(value, amount)
        case "floor":
            return max(value, amount)
        case "shift":
            rungs = ladder or DIE_SIZES
            nearest = min(range(len(rungs)), key=lambda rung: abs(rungs[rung] - value))
            return rungs[max(0, min(nearest + int(amount), len(rungs) - 1))]
    return value + amount


def working(parts: Iterable[Part]) -> str:
    """`3 F + 1 token − 2 wounded`."""
    terms = [
        f"{'−' if part.amount < 0 else '+'} {abs(part.amount):g} {part.label}".strip()
        for part in parts
        if part.amount
    ]
    return " ".join(terms).removeprefix("+ ")
