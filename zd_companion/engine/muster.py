"""Putting teams into a game, and judging whether a team is legal."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from zd_companion.engine import entities
from zd_companion.engine.builtins import objections
from zd_companion.engine.state import Entity, State
from zd_companion.engine.world import World
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.formula import Scope
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import SIDE, Ruleset
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.text import plural

Origins = dict[Entity, Member | Pick]
"""The part of its team that each entity was made from."""


def teams_needed(rules: Ruleset, mission: str) -> int:
    missions = rules.sections.missions
    if mission not in missions:
        hint = suggestion(mission, missions) or f" It has: {', '.join(missions)}."
        raise Refusal(f"{rules.game.name} has no mission '{mission}'.{hint}")
    return missions[mission].teams or rules.game.teams


def empty_world(rules: Ruleset, seed: int, mission: str) -> World:
    state = State(seed, variables={"mission": mission}, piles={name: [] for name in rules.decks})
    for side_id, side in rules.sections.sides.items():
        state.entities[side_id] = Entity(side_id, SIDE, side.name or side_id, removed=side.team)
    return World(rules, state)


def muster(world: World, teams: Sequence[Team]) -> Origins:
    sides = [world.state.entities[key] for key, side in world.sections.sides.items() if side.team]
    if len(teams) > len(sides):
        raise Refusal(f"{world.rules.game.name} has room for {plural(len(sides), 'team')}.")
    origins: Origins = {}
    for side, team in zip(sides, teams, strict=False):
        repeated = any(not other.removed and other.name == team.name for other in sides)
        side.name, side.removed = team.name + " II" * repeated, False
        for name in team.design.keys() & world.sections.variables.keys():
            side.variables[name] = team.design[name]
        world.changed()
        for member in team.members:
            _add_member(world, member, side, origins)
        entities.assign_numbers(world, world.attribute(side, "contents"))
    return origins


def _add_member(world: World, member: Member, parent: Entity, origins: Origins) -> None:
    for copy in range(member.count):
        name = f"{member.name} {copy + 1}" if member.name and member.count > 1 else member.name
        entity = entities.create(world, member.kind, parent, name)
        entity.stats.update(member.stats)
        entity.variables |= {
            k: v for k, v in [("player", member.player), ("notes", member.notes)] if v
        }
        origins[entity] = member
        _add_picks(world, member.picks, entity, origins)
        for item in member.items:
            _add_member(world, item, entity, origins)


def _add_picks(world: World, picks: list[Pick], holder: Entity, origins: Origins) -> None:
    for pick in picks:
        made = entities.grant(world, holder, pick.upgrade, pick.number)
        for name, value in pick.options.items():
            entities.store(world, made or holder, name, value)
        if made:
            made.name = pick.called or made.name
            origins.setdefault(made, pick)
        _add_picks(world, pick.picks, made or holder, origins)
    world.changed()


@dataclass(frozen=True)
class Tally:
    name: str
    value: float
    most: float | None

    @property
    def over(self) -> bool:
        return self.most is not None and self.value > self.most

    def __str__(self) -> str:
        return f"{self.name} {self.value:g}" + ("" if self.most is None else f"/{self.most:g}")


@dataclass(frozen=True)
class Objection:
    trail: Trail
    message: str


class Review:
    """A team as its game sees it. The builder and `zd check` both take their verdicts from here."""

    def __init__(self, rules: Ruleset, team: Team) -> None:
        self.rules, self.team = rules, team
        self.world = empty_world(rules, 0, rules.game.mission)
        self.origins = muster(self.world, [team])
        self.side: Entity = self.world.lookup("teams")[0]

    def entity_of(self, part: Member | Pick) -> Entity | None:
        return next((entity for entity, origin in self.origins.items() if origin is part), None)

    def tallies(self, entity: Entity | None = None) -> list[Tally]:
        """The running totals of one entity, or with none, of the whole team."""
        subject, world = entity or self.side, self.world
        scope = self._scope(subject)
        return [
            Tally(
                total.name,
                world.number(total.value, scope),
                world.number(total.most, scope) if total.most else None,
            )
            for total in self.rules.sections.team.totals
            if self._concerns(total.each, subject) and world.holds(total.when, scope)
        ]

    def objections(self) -> list[Objection]:
        everyone = [self.side, *self.world.attribute(self.side, "contents")]
        found = [objection for entity in everyone for objection in self._objections_to(entity)]
        return list(dict.fromkeys(found))

    def _objections_to(self, entity: Entity) -> Iterator[Objection]:
        self.world.renew_budget()
        origin = self.origins.get(entity)
        trail = origin.trail if origin else ("units",)
        who = "" if entity is self.side else f"{entity}: "
        for tally in self.tallies(entity):
            if tally.over:
                excess = f"{tally.name} is {tally.value:g}, over the limit of {tally.most:g}."
                yield Objection(trail, who + excess)
        limits = [n for n in self.rules.sections.team.limits if self._concerns(n.each, entity)]
        for message in self.world.unmet([*limits], self._scope(entity)):
            yield Objection(trail, who + message)
        for name, value in entity.stats.items():
            stat = self.rules.sections.stats[name]
            if (
                isinstance(value, int)
                and value not in stat.words.values()
                and not stat.min <= value <= stat.max
            ):
                message = (
                    f"{stat.label or name} must be from {stat.min} to {stat.max}, not {value}."
                )
                yield Objection((*trail, "stats", name), who + message)
        for upgrade_id in entity.upgrades:
            picks = [pick for pick in getattr(origin, "picks", []) if pick.upgrade == upgrade_id]
            for message in objections(self.world, entity, upgrade_id):
                yield Objection(picks[-1].trail if picks else trail, who + message)

    def _concerns(self, kinds: Sequence[str], entity: Entity) -> bool:
        return self.rules.is_a(entity.kind, [*kinds] or [SIDE])

    def _scope(self, entity: Entity) -> Scope:
        return {**self.team.design, "self": entity}
