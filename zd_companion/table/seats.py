"""Who is looking at a game, and what they may see and answer."""

from collections.abc import Iterable
from typing import NamedTuple

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Question
from zd_companion.engine.views.forecast import hidden_piles
from zd_companion.rules.cards import FACE_DOWN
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
    """With the decks, and the hidden piles of other sides, face down."""
    if seat.sides is None:
        return world

    def veiled() -> World:
        state = world.state.copy()
        for key in [*world.sections.decks, *_piles_kept_from(seat, world)]:
            state.piles[key] = [FACE_DOWN.key] * len(state.piles[key])
        return GameWorld(world.rules, state)

    return world.kept((world_for, seat.sides), veiled)


def may_answer(seat: Seat, world: World, question: Question, starter: Seat | None) -> bool:
    """A question is for the side that is acting, or failing one, for whoever began its action."""
    if seat.sides is None:
        return True
    actor = world.state.entities.get(question.actor or "")
    if not (seat.plays(world, actor) if actor else seat == starter):
        return False
    options = [option for field in question.fields(question.draft) for option in field.options]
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
    owners = {key: world.state.entities.get(key.partition("/")[2]) for key in hidden_piles(world)}
    return [key for key, owner in owners.items() if not (owner and seat.plays(world, owner))]
