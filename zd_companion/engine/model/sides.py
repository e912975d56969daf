"""Putting teams into a game."""

from collections.abc import Sequence

from zd_companion.engine.model import entities
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.state import Entity, State
from zd_companion.engine.model.world import World
from zd_companion.errors import Refusal, suggestion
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
    return GameWorld(rules, state)


def place_teams(world: World, teams: Sequence[Team]) -> Origins:
    sides = [world.state.entities[key] for key, side in world.sections.sides.items() if side.team]
    if len(teams) > len(sides):
        raise Refusal(f"{world.rules.game.name} has room for {plural(len(sides), 'team')}.")
    origins: Origins = {}
    for side, team in zip(sides, teams, strict=False):
        rivals = [other for other in sides if not other.removed]
        taken = {unit.name for other in rivals for unit in world.children(other)}
        side.name = entities.unlike(team.name, {other.name for other in rivals})
        side.removed = False
        for name in team.design.keys() & world.sections.variables.keys():
            side.variables[name] = team.design[name]
        world.changed()
        for member in team.members:
            _add_member(world, member, side, origins)
        entities.assign_numbers(world, world.attribute(side, "contents"))
        for unit in world.children(side):
            unit.name = entities.unlike(unit.name, taken)
    return origins


def _add_member(world: World, member: Member, parent: Entity, origins: Origins) -> None:
    for copy in range(member.count):
        name = f"{member.name} {copy + 1}" if member.name and member.count > 1 else member.name
        entity = entities.create(world, member.kind, parent, name)
        entity.stats.update(member.stats)
        extras = {"player": member.player, "notes": member.notes}
        entity.variables |= {name: value for name, value in extras.items() if value}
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
