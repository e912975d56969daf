"""Who is looking at a game, and what they may see and answer."""

from collections.abc import Iterable
from typing import NamedTuple

from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.veil import VeiledWorld
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import LogLine, Question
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


def sides_known_to(seat: Seat, world: World) -> frozenset[str] | None:
    """Whose secrets it may see. None for everyone's."""
    players = app_players(world.state)
    if seat.sides is not None or not players or world.is_over:
        return seat.sides
    return frozenset(world.sections.sides.keys() - players.keys())


def world_for(seat: Seat, world: World) -> World:
    """With the decks, and whatever else is hidden from it, face down or as it began."""
    if (sides := sides_known_to(seat, world)) is None:
        return world
    return world.kept((world_for, sides), lambda: VeiledWorld(world, sides))


def log_for(seat: Seat, world: World, log: Iterable[LogLine]) -> list[LogLine]:
    """A secret keeps its place, so that the lines are counted alike at every seat."""
    if (sides := sides_known_to(seat, world)) is None or world.is_over:
        return [*log]
    return [line if line.secret_of in ("", *sides) else LogLine("", "secret") for line in log]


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
    veiled = world_for(seat, world)
    secrets = veiled.secrets() if isinstance(veiled, VeiledWorld) else []
    return any(secret in text for text in texts for secret in secrets)
