"""Which of a ruleset's actions can be started now."""

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.rules.schema.play import Action


def is_available(world: World, action: Action, actor: Entity | None, interrupting: bool) -> bool:
    if not action.name or (interrupting and not action.anytime):
        return False
    if action.owners and not (actor and world.rules.is_a(actor.kind, action.owners)):
        return False
    return all(world.holds_for(actor, condition) for condition in action.when)


def available_actions(world: World, actor: Entity | None, interrupting: bool) -> dict[str, Action]:
    def find() -> dict[str, Action]:
        actions = world.rules.actions.items()
        return {key: a for key, a in actions if is_available(world, a, actor, interrupting)}

    return world.kept((available_actions, actor, interrupting), find)


def unmet_needs(world: World, action: Action, actor: Entity | None) -> list[str]:
    unmet = [need for need in action.needs if not world.holds_for(actor, need.that)]
    return [world.text(need.otherwise, {"actor": actor}) for need in unmet]
