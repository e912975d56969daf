"""Making entities, and what they may have."""

from collections.abc import Mapping
from itertools import chain, count
from typing import Any

from zd_companion import limits
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.errors import RuleFault, suggestion

_NUMERALS = ("II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X")


def create(world: World, kind_id: str, parent: Entity | None = None, name: str = "") -> Entity:
    """A new entity with its kind's parts. It has no number until `assign_numbers`."""
    state, kind = world.state, world.rules.kinds.get(kind_id)
    if kind is None:
        raise RuleFault(f"There is no kind '{kind_id}'.{suggestion(kind_id, world.rules.kinds)}")
    if len(state.entities) >= limits.ENTITIES:
        raise RuleFault(f"Over the limit of {limits.ENTITIES:,} units and items in one game.")
    parent_id = parent.id if parent else kind.side
    if parent_id is None:
        raise RuleFault(f"A {kind_id} has no `side`, so say what it goes `inside`.")
    state.spawned += 1
    entity = Entity(f"e{state.spawned}", kind_id, name or kind.name or kind_id, str(parent_id))
    state.entities[entity.id] = entity
    world.changed()
    with world.deeper(kind_id):
        for part in kind.parts:
            for _ in range(part.count):
                create(world, part.kind, entity)
    return entity


def assign_numbers(world: World, entities: list[Entity]) -> None:
    """Numbers are never reused within a side, so each can match a mark on a base."""
    for entity in entities:
        kind = world.rules.kinds[entity.kind]
        if kind.numbered and not entity.number:
            entity.number = _highest_number(world, world.attribute(entity, "side")) + 1
            if entity.name == kind.name:
                entity.name = f"{kind.name} {entity.number}"
            others = (each for each in world.present() if each.number and each is not entity)
            entity.name = unlike(entity.name, {each.name for each in others})
            world.changed()


def unlike(name: str, taken: set[str]) -> str:
    """Lists, odds and the log tell sides and their units apart by name alone."""
    marks = chain(["", *(f" {mark}" for mark in _NUMERALS)], (f" ({n})" for n in count(11)))
    return next(name + mark for mark in marks if name + mark not in taken)


def _highest_number(world: World, side: Entity) -> int:
    highest = 0
    # The newest usually has it, so going backwards looks up few entities' sides.
    for entity in reversed(world.state.entities.values()):
        if entity.number > highest and world.attribute(entity, "side") is side:
            highest = entity.number
    return highest


def grant(world: World, holder: Entity, upgrade_id: str, number: int = 1) -> Entity | None:
    """Gives one more copy of an upgrade, and returns the entity that it creates, if any."""
    upgrade = world.sections.upgrades[upgrade_id]
    holder.upgrades[upgrade_id] = holder.upgrades.get(upgrade_id, 0) + number
    world.changed()
    made = None
    if upgrade.creates:
        existing = _created(world, holder, upgrade.creates) if upgrade.shared else []
        made = existing[0] if existing else create(world, upgrade.creates, holder)
    for name, choices in upgrade.options.items():
        owner = made or holder
        if choices and name not in owner.variables and name not in owner.stats:
            store(world, owner, name, choices[0])
    return made


def revoke(world: World, holder: Entity, upgrade_id: str) -> None:
    upgrade = world.sections.upgrades[upgrade_id]
    holder.upgrades[upgrade_id] -= 1
    if not holder.upgrades[upgrade_id]:
        del holder.upgrades[upgrade_id]
    if upgrade.creates and not (upgrade.shared and upgrade_id in holder.upgrades):
        for made in _created(world, holder, upgrade.creates)[-1:]:
            forget(world, made)
    world.changed()


def store(world: World, entity: Entity, name: str, value: Any) -> None:
    """Sets a stat or a variable."""
    is_stat = name in world.sections.stats
    (entity.stats if is_stat else entity.variables)[name] = world.freeze(value)
    world.changed_only(name)


def forget(world: World, entity: Entity) -> None:
    """Deletes an entity for good, so that a long campaign does not grow without end."""
    state = world.state
    for child in [each for each in state.entities.values() if each.parent == entity.id]:
        forget(world, child)
    state.entities.pop(entity.id, None)
    state.answers = {k: v for k, v in state.answers.items() if entity.id not in k.split("/")}
    for pile in [key for key in state.piles if key.endswith(f"/{entity.id}")]:
        for card in state.piles.pop(pile):
            state.piles[world.rules.cards[card].deck].append(card)
    world.changed()


def _created(world: World, holder: Entity, kind: str) -> list[Entity]:
    return [child for child in world.children(holder) if child.kind == kind]


def state_limit(world: World, entity: Entity, name: str) -> int:
    """The highest level of a state that an entity can have: zero if it is not for its kind."""
    state = world.sections.states[name]
    if state.owners and not world.rules.is_a(entity.kind, state.owners):
        return 0
    return max(0, int(world.number(state.max, {"self": entity})))


def named_first(text: str, names: Mapping[str, str]) -> str | None:
    """The id, among those of `names`, of whoever a sentence opens with."""
    opening = [key for key, name in names.items() if text.startswith(f"{name} ")]
    return max(opening, key=lambda key: len(names[key]), default=None)
