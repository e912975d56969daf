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
    units: frozenset[str] = frozenset()
    """The ids of its own units, if it shares its side with other seats."""
    blind_to: frozenset[str] = frozenset()
    """Sides whose secrets are kept from it, though it plays the whole table."""

    @property
    def only_watches(self) -> bool:
        return self.sides == frozenset()

    def plays(self, world: World, entity: Entity) -> bool:
        if self.sides is None:
            return True
        *inside, side = (each.id for each in world.lineage(entity))
        is_shared = not (self.units and inside) or not self.units.isdisjoint(inside)
        return side in self.sides and is_shared

    def may_correct(self, world: World, entity: Entity) -> bool:
        """Its own, and whatever no team owns."""
        return self.plays(world, entity) or world.attribute(entity, "side") not in world.lookup(
            "teams"
        )


WHOLE_TABLE = Seat("table")


def name_of(seat_name: str) -> str:
    return "the laptop" if seat_name == WHOLE_TABLE.name else seat_name


def _sides_known_to(seat: Seat, world: World) -> frozenset[str] | None:
    """None for everyone's secrets."""
    if seat.sides is not None:
        return seat.sides
    kept = seat.blind_to | app_players(world.state).keys()
    return frozenset(world.sections.sides.keys() - kept) if kept and not world.is_over else None


def world_for(seat: Seat, world: World) -> World:
    """With the decks, and whatever else is hidden from it, face down or as it began."""
    if (sides := _sides_known_to(seat, world)) is None:
        return world
    return world.kept((world_for, sides), lambda: VeiledWorld(world, sides))


def log_for(seat: Seat, world: World, log: Iterable[LogLine]) -> list[LogLine]:
    """A secret keeps its place, so that the lines are counted alike at every seat."""
    if (sides := _sides_known_to(seat, world)) is None or world.is_over:
        return [*log]
    return [line if line.secret_of in ("", *sides) else LogLine("", "secret") for line in log]


def may_answer(seat: Seat, world: World, question: Question) -> bool:
    """A decision is its owner's. Anyone who is playing may give a fact, or go on from a pause."""
    if seat.only_watches:
        return False
    if seat.sides is None and not seat.blind_to:
        return True
    owners = owners_of(world, question)
    if owners and not any(seat.plays(world, owner) for owner in owners):
        return False
    options = [option for field in question.fields(question.draft) for option in field.options]
    texts = [question.title, question.note(question.draft)]
    texts += [f"{option.label} {option.detail} {spoken(option.value)}" for option in options]
    return not gives_away(seat, world, texts)


def owners_of(world: World, question: Question) -> list[Entity]:
    """The units or sides whose decision it is. A side that no team plays owns nothing."""
    fields = question.fields(question.draft)
    ids = [question.side, *(field.decider or field.side for field in fields)]
    if question.walked:
        ids = [
            question.walked.unit.id
            if world.attribute(question.walked.unit, "side").id == question.side
            else question.side
        ]
    owners = [
        world.state.entities[each] for each in dict.fromkeys(ids) if each in world.state.entities
    ]
    return [each for each in owners if world.attribute(each, "side") in world.lookup("teams")]


def piles_kept_from(seat: Seat, world: World) -> list[str]:
    veiled = world_for(seat, world)
    return (
        [*filter(veiled.is_kept_from_us, world.state.piles)]
        if isinstance(veiled, VeiledWorld)
        else []
    )


def hands_of(seat: Seat, world: World) -> list[tuple[str, list[str]]]:
    """The name and cards of each pile that it may see, and a mere watcher may not."""
    secret = piles_kept_from(Seat("", frozenset()), world) if seat.sides else []
    kept = piles_kept_from(seat, world)
    return [
        (world.sections.piles[key.partition("/")[0]].name, [*map(str, world.pile(key))])
        for key in secret
        if key not in kept and world.pile(key)
    ]


def gives_away(seat: Seat, world: World, texts: Iterable[str]) -> bool:
    """Whether any text names a card that the seat may not see."""
    secrets = [str(card) for key in piles_kept_from(seat, world) for card in world.pile(key)]
    return any(secret in text for text in texts for secret in secrets)
