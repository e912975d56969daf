"""A team as it stands in a game, with what it has gained and lost, as a team file holds it."""

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.rules.team import Member, Pick, Team


def veterans(world: World, side: Entity) -> Team:
    """It is marked as a house rule, since experience takes a team past the usual limits."""
    game, design = world.rules.game, world.sections.team.design
    kinds = world.sections.team.kinds
    units = [
        u
        for u in world.children(side)
        if world.rules.is_a(u.kind, kinds) and not world.holds(game.fallen, {"self": u})
    ]
    allowances = {
        str(name): side.variables.get(name, each.default) for name, each in design.items()
    }
    return Team(
        game.id,
        side.name,
        allowances,
        [_member(world, unit) for unit in units],
        "Veterans.",
        house_rules=True,
    )


def _member(world: World, entity: Entity) -> Member:
    inside = [*world.children(entity)]
    for part in world.rules.kinds[entity.kind].parts:
        for _ in range(part.count):
            _take(inside, part.kind)
    picks = _picks(world, entity, inside)
    items = [
        _member(world, each)
        for each in inside
        if world.rules.is_a(each.kind, world.rules.kinds[entity.kind].holds)
    ]
    player, notes = (world.attribute(entity, name) for name in ("player", "notes"))
    return Member(entity.kind, entity.name, dict(entity.stats), picks, items, 1, player, [*notes])


def _picks(world: World, holder: Entity, inside: list[Entity]) -> list[Pick]:
    """Whatever an upgrade created is taken out of `inside`."""
    picks = []
    for upgrade_id, level in holder.upgrades.items():
        upgrade, made = world.sections.upgrades[upgrade_id], None
        for copy in range(1 if upgrade.parameter else level):
            is_first = not (copy and upgrade.shared)
            made = _take(inside, upgrade.creates) if upgrade.creates and is_first else made
            if upgrade.creates and (
                made is None or world.holds(world.rules.game.fallen, {"self": made})
            ):
                continue
            pick = Pick(upgrade_id, level if upgrade.parameter else 1)
            chosen = {name: world.base(made or holder, name) for name in upgrade.options}
            pick.options = {
                name: value for name, value in chosen.items() if value in upgrade.options[name]
            }
            if made and is_first:
                pick.called = made.name * bool(made.number)
                pick.picks = _picks(world, made, [*world.children(made)])
            picks.append(pick)
    return picks


def _take(entities: list[Entity], kind: str) -> Entity | None:
    if found := next((each for each in entities if each.kind == kind), None):
        entities.remove(found)
    return found
