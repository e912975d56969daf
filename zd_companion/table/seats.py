"""Who is looking at a game, and what they may see and answer."""

from collections.abc import Iterable
from typing import NamedTuple

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Question
from zd_companion.engine.views.forecast import hidden_piles
from zd_companion.rules.cards import FACE_DOWN
from zd_companion.rules.schema.pieces import Concealable
from zd_companion.rules.template import spoken


class Seat(NamedTuple):
    name: str
    """Each seat has its own selection and drafts."""
    sides: frozenset[str] | None = None
    """The ids of the sides that it plays: None for the whole table, and empty to watch."""

    @property
    def only_watches(self) -> bool:
        return self.sides == frozenset()

    def plays(self, world: World, entity: Entity) -> bool:
        return self.sides is None or world.attribute(entity, "side").id in self.sides


WHOLE_TABLE = Seat("table")


def world_for(seat: Seat, world: World) -> World:
    """With the decks, and whatever else is hidden from it, face down or as it began."""
    if seat.sides is None:
        return world

    def veiled() -> World:
        state = world.state.copy()
        for key in [*world.sections.decks, *_piles_kept_from(seat, world)]:
            state.piles[key] = [FACE_DOWN.key] * len(state.piles[key])
        for name, variable in world.sections.variables.items():
            for owner in [*world.state.entities.values()] if variable.owners else [None]:
                values = state.entities[owner.id].variables if owner else state.variables
                if name in values and not _may_see(seat, world, variable, owner):
                    del values[name]
        return GameWorld(world.rules, state)

    return world.kept((world_for, seat.sides), veiled)


def may_answer(seat: Seat, world: World, question: Question, starter: Seat | None) -> bool:
    """A decision is its side's. The rest are for the side that acts, or who began the action."""
    if seat.sides is None:
        return True
    actor = world.state.entities.get(question.actor or "")
    fields = question.fields(question.draft)
    if deciders := {question.side, *(field.side for field in fields)} - {None}:
        if deciders.isdisjoint(seat.sides):
            return False
    elif not (seat.plays(world, actor) if actor else seat == starter):
        return False
    options = [option for field in fields for option in field.options]
    texts = [question.title, question.note(question.draft)]
    texts += [f"{option.label} {option.detail} {spoken(option.value)}" for option in options]
    return not gives_away(seat, world, texts)


def gives_away(seat: Seat, world: World, texts: Iterable[str]) -> bool:
    """Whether any text names a card that the seat may not see."""
    secrets = [str(card) for key in _piles_kept_from(seat, world) for card in world.pile(key)]
    return any(secret in text for text in texts for secret in secrets)


def _piles_kept_from(seat: Seat, world: World) -> list[str]:
    if seat.sides is None:
        return []
    return [
        key
        for key in hidden_piles(world)
        for name, _, owner in [key.partition("/")]
        if not _may_see(seat, world, world.sections.piles[name], world.state.entities.get(owner))
    ]


def _may_see(seat: Seat, world: World, thing: Concealable, owner: Entity | None) -> bool:
    if not world.holds(thing.hidden, {"self": owner}):
        return True
    viewers = world.items(thing.seen_by, {"self": owner})
    return any(isinstance(each, Entity) and seat.plays(world, each) for each in viewers)
