"""The world as some sides may know it: no deck's order, and no other side's secrets."""

from typing import Any

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.rules.cards import FACE_DOWN, Card
from zd_companion.rules.schema.pieces import Concealable


class VeiledWorld(GameWorld):
    """It shares the state and its entities. To outlast a change, it must be among the `views`."""

    def __init__(self, world: World, sides: frozenset[str]) -> None:
        super().__init__(world.rules, world.state)
        self._whole, self._sides = world, sides

    def pile(self, key: str) -> list[Card]:
        cards = super().pile(key)
        return (
            [FACE_DOWN] * len(cards)
            if key in self.sections.decks or self.is_kept_from_us(key)
            else cards
        )

    def is_kept_from_us(self, pile_key: str) -> bool:
        name, _, owner = pile_key.partition("/")
        pile = self.sections.piles.get(name)
        return bool(pile and not self._may_see(pile, self.state.entities.get(owner)))

    def base(self, entity: Entity, name: str) -> Any:
        variable = name not in self.rules.stored_attributes and self.sections.variables.get(name)
        if variable and variable.owners and not self._may_see(variable, entity):
            return self.thaw(variable.default)
        return super().base(entity, name)

    def _global(self, name: str) -> Any:
        variable = self.sections.variables.get(name)
        if variable and not variable.owners and not self._may_see(variable, None):
            return self.thaw(variable.default)
        return super()._global(name)

    def _may_see(self, thing: Concealable, owner: Entity | None) -> bool:
        whole = self._whole
        if thing.hidden == "false":
            return True
        self.depend_on()
        if not whole.holds(thing.hidden, {"self": owner}):
            return True
        viewers = [
            each for each in whole.items(thing.seen_by, {"self": owner}) if isinstance(each, Entity)
        ]
        return any(whole.attribute(each, "side").id in self._sides for each in viewers)
