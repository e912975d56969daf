"""Names for what has changed between two states, from the ruleset's `outcomes`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World


class Change(NamedTuple):
    unit: str
    """Its name, or nothing where only the dice have spoken."""
    rank: int
    """Where its wording comes in the ruleset."""
    text: str


class _Was(dict[str, Any]):
    """An entity's attributes in an earlier world."""

    def __init__(self, world: World, entity: Entity) -> None:
        super().__init__(name=entity.name)
        self._world, self._entity = world, entity

    def get(self, name: str, default: Any = None) -> Any:
        return self._world.attribute(self._entity, name)


def changes(before: World, after: World) -> Iterator[Change]:
    for unit in _touched(before, after):
        was = before.state.entities[unit.id]
        named = _declared(before, was, after, unit) if after.sections.outcomes else None
        for rank, text in named or _plain(after, was, unit):
            if text:
                yield Change(was.name, rank, text)
                break


def _touched(before: World, after: World) -> list[Entity]:
    """Whatever has changed, or holds something that has."""
    old, found = before.state.entities, dict[str, Entity]()
    for entity in after.state.entities.values():
        if entity.id not in old or facts_of(entity) != facts_of(old[entity.id]):
            found |= {each.id: each for each in after.lineage(entity) if each.id in old}
    return [*found.values()]


def facts_of(entity: Entity) -> tuple[Any, ...]:
    held = entity.states, entity.stats, entity.upgrades, entity.variables
    return entity.removed, entity.parent, entity.kind, *held


def _declared(before: World, was: Entity, after: World, unit: Entity) -> Iterator[tuple[int, str]]:
    scope = {"unit": unit, "was": _Was(before, was)}
    for rank, outcome in enumerate(after.sections.outcomes.values()):
        is_for_it = not outcome.owners or after.rules.is_a(unit.kind, outcome.owners)
        if is_for_it and after.holds(outcome.when, scope):
            yield rank, after.text(outcome.text, scope)


def _plain(world: World, was: Entity, unit: Entity) -> Iterator[tuple[int, str]]:
    """For a ruleset with no `outcomes`: leaving the table, or else the states that are logged."""
    if unit.removed and not was.removed:
        yield 0, "removed"
    gains = [
        (state.name or name).lower() + (f" +{gain}" if state.max != "1" else "")
        for name, state in world.sections.states.items()
        if not state.quiet and (gain := unit.states.get(name, 0) - was.states.get(name, 0)) > 0
    ]
    yield 1, ", ".join(gains)
