"""Another game with the same teams and options, and new dice."""

import secrets

from zd_companion.engine.model.world import DEALT
from zd_companion.engine.play.game import Moment, begin
from zd_companion.errors import Refusal
from zd_companion.storage.saves import new_save_path
from zd_companion.table.session import Session


def _first_moment(session: Session) -> Moment:
    return session.moment_at(session.save.step(1))


def next_mission(session: Session) -> tuple[str, str] | None:
    """The id and name of the next in the list, if the same teams can play it."""
    first = _first_moment(session)
    missions = first.rules.sections.missions
    played = missions[mission_id := (first.start or first.state).variables["mission"]]
    if played.deals:
        return mission_id, "a new mission"
    later = [*missions][[*missions].index(mission_id) + 1 :] if played.listed else [*missions]
    for key in later:
        each = missions[key]
        if each.listed and (each.teams, each.starters) == (played.teams, played.starters):
            return key, each.name or key
    return None


def play_again(session: Session, mission: str | None = None) -> Session:
    first = _first_moment(session)
    if first.start is None:
        raise Refusal("This save does not hold its teams as they began. Start a new game instead.")
    rules, state, now = first.rules, first.start.copy(), session.moment.state.variables
    state.seed = secrets.randbits(48)
    state.variables |= {name: now[name] for name in rules.options.keys() & now.keys()}
    if mission:
        state.variables.pop(DEALT, None)
    state.variables["mission"] = mission or state.variables["mission"]
    moment = begin(rules, state)
    name = game_name(
        [team.name for team in moment.world.lookup("teams")], moment.world.mission.name
    )
    return Session.create(new_save_path(name), name, moment, session.keeper.overlays)


def game_name(teams: list[str], mission: str) -> str:
    return f"{' v '.join(teams)} · {mission}"
