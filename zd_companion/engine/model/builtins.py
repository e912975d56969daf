"""The names, attributes and functions that every game's formulas have."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from zd_companion.dice.mechanic import Mechanic, Odds
from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.rules.vocabulary import UPGRADE_ATTRIBUTES


def _missions(world: World) -> dict[str, Any]:
    return {
        key: {"id": key, "name": mission.name, "about": mission.about, **mission.values}
        | {"teams": mission.teams or world.rules.game.teams}
        for key, mission in (
            world.sections.missions | {world.state.variables["mission"]: world.mission}
        ).items()
    }


def _upgrades(world: World) -> list[dict[str, Any]]:
    return [
        {name: getattr(upgrade, name, key) for name in UPGRADE_ATTRIBUTES}
        for key, upgrade in world.sections.upgrades.items()
    ]


def _teams(world: World) -> list[Entity]:
    sides = [world.state.entities[key] for key, side in world.sections.sides.items() if side.team]
    return [side for side in sides if not side.removed]


def _contents(world: World, entity: Entity) -> list[Entity]:
    children = world.children(entity)
    return children + [inner for child in children for inner in _contents(world, child)]


def _taken(world: World, entity: Entity) -> list[str]:
    return list(dict.fromkeys([*world.rules.kinds[entity.kind].upgrades, *entity.upgrades]))


def copy_cost(world: World, entity: Entity, upgrade_id: str, copy: int) -> float:
    upgrade = world.sections.upgrades[upgrade_id]
    scope = {"self": entity, "copy": copy, "level": entity.upgrades.get(upgrade_id, 0)}
    return world.number(upgrade.cost, scope)


def _spent(world: World, entity: Entity) -> float:
    """What an entity cost: its kind, its upgrades and everything inside it, lost or not."""
    cost = world.rules.kinds[entity.kind].cost
    total = world.number(cost, {"self": entity}) if cost else 0
    for upgrade_id, level in entity.upgrades.items():
        copies = 1 if world.sections.upgrades[upgrade_id].parameter else level
        total += sum(copy_cost(world, entity, upgrade_id, copy + 1) for copy in range(copies))
    inside = [child for child in world.state.entities.values() if child.parent == entity.id]
    total += sum(world.attribute(child, "spent") for child in inside)
    return int(total) if total == int(total) else total


def objections(world: World, entity: Entity, upgrade_id: str) -> list[str]:
    """Why `entity` should not have an upgrade that it has."""
    upgrade, level = world.sections.upgrades[upgrade_id], entity.upgrades.get(upgrade_id, 0)
    if upgrade.owners and not world.rules.is_a(entity.kind, upgrade.owners):
        kinds = " or ".join(world.rules.kinds[kind].name or kind for kind in upgrade.owners)
        return [f"{upgrade.name} is only for: {kinds}."]
    found = world.unmet(upgrade.needs, {"self": entity, "level": level})
    if level > upgrade.max and not upgrade.parameter:
        times = "once" if upgrade.max == 1 else f"{upgrade.max} times"
        found.append(f"{upgrade.name} can be taken only {times}.")
    return found


def _supposing(world: World, entity: Entity, upgrade_id: str) -> tuple[World, Entity]:
    """A world in which `entity` has one more of an upgrade."""
    world.spend(len(world.state.entities))
    world.depend_on()
    other = type(world)(world.rules, world.state.copy())
    other.share_budget(world)
    twin = other.state.entities[entity.id]
    twin.upgrades[upgrade_id] = twin.upgrades.get(upgrade_id, 0) + 1
    return other, twin


def _fits(world: World, entity: Entity, upgrade_id: str) -> bool:
    def count(where: World, who: Entity) -> int:
        return sum(len(objections(where, who, taken)) for taken in who.upgrades)

    with world.deeper("fits"):
        return count(*_supposing(world, entity, upgrade_id)) <= count(world, entity)


def _price(world: World, entity: Entity, upgrade_id: str) -> float:
    with world.deeper("price"):
        other, twin = _supposing(world, entity, upgrade_id)
        return _spent(other, twin) - _spent(world, entity)


def _base(world: World, entity: Entity, name: str) -> Any:
    world.depend_on(name)
    return world.base(entity, name)


def _named(world: World, name: str) -> Entity | None:
    return next((e for e in world.state.entities.values() if e.name == name), None)


def _worked(world: World, test_id: str, given: dict[str, Any]) -> dict[str, Any]:
    with world.deeper(test_id):
        return PreparedTest.unasked(world, test_id, given).scope


def _results(world: World, test_id: str, given: dict[str, Any]) -> dict[int, float]:
    with world.deeper(test_id), world.unbounded():
        prepared = PreparedTest.unasked(world, test_id, given)
        return prepared.chances(_likely_odds(prepared.mechanic))


@lru_cache(maxsize=2_000)
def _likely_odds(mechanic: Mechanic) -> Odds:
    odds = mechanic.odds()
    return odds._replace(chances={key: p for key, p in odds.chances.items() if p > 1e-3})


def _expected(world: World, test_id: str, given: dict[str, Any]) -> float:
    return sum((result or 0) * p for result, p in _results(world, test_id, given).items())


def _chance_of(world: World, test_id: str, given: dict[str, Any], least: float) -> float:
    return sum(p for result, p in _results(world, test_id, given).items() if result >= least)


def _is_app(world: World, entity: Entity | None) -> bool:
    return bool(entity) and world.attribute(entity, "side").id in app_players(world.state)


def _sort(world: World, items: list[Any], by: str | None = None) -> list[Any]:
    return sorted(items, key=lambda item: world.attribute(item, by) if by else item)


NAMES: dict[str, Callable[[World], Any]] = {
    "mission": lambda world: world.state.variables["mission"],
    "missions": _missions,
    "teams": _teams,
    "upgrades": _upgrades,
}

ATTRIBUTES: dict[str, Callable[[World, Entity], Any]] = {
    "id": lambda world, entity: entity.id,
    "name": lambda world, entity: entity.name,
    "kind": lambda world, entity: entity.kind,
    "kind_name": lambda world, entity: world.rules.kinds[entity.kind].name,
    "number": lambda world, entity: entity.number,
    "removed": lambda world, entity: entity.removed,
    "parent": lambda world, entity: world.state.entities.get(entity.parent or ""),
    "side": lambda world, entity: [*world.lineage(entity)][-1],
    "children": lambda world, entity: world.children(entity),
    "contents": _contents,
    "spent": _spent,
    "taken": _taken,
    "player": lambda world, entity: entity.variables.get("player", ""),
    "notes": lambda world, entity: entity.variables.get("notes", []),
}

FUNCTIONS: dict[str, Callable[..., Any]] = {
    "base": _base,
    "every": lambda world, kind, removed_too=False: world.every(kind, removed_too),
    "fits": _fits,
    "named": _named,
    "price": _price,
    "sort": _sort,
    "worked": _worked,
    "is_app": _is_app,
    "expected": _expected,
    "chance_of": _chance_of,
}
