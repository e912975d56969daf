"""A whole game on the map, with the app playing every side."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from zd_companion.engine.model.mapping import MAP, MapChoice
from zd_companion.engine.model.players import PLAYERS, AppPlayer
from zd_companion.engine.play.game import Moment, Moves, advance, new_game
from zd_companion.engine.play.inputs import Answer, Input
from zd_companion.engine.play.onward import finish
from zd_companion.engine.views.profiles import profile
from zd_companion.engine.views.summary import winner_of
from zd_companion.errors import RuleFault
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team

MOST_INPUTS = 3_000


class Played(NamedTuple):
    winner: int | None
    """The place of its side among the teams. One past the last if nobody's team won or drew."""
    parts: dict[tuple[int, str], Counter[str]]
    """What each unit of each team did."""
    fault: str = ""


def begun(
    rules: Ruleset,
    seed: int,
    mission: str,
    teams: Sequence[Team],
    players: Sequence[AppPlayer],
    options: Mapping[str, Any],
) -> Moment:
    sides = [key for key, side in rules.sections.sides.items() if side.team][: len(teams)]
    seated = {side: [*player] for side, player in zip(sides, players, strict=True)}
    return new_game(
        rules, seed, mission, teams, {MAP: MapChoice("alone")._asdict(), PLAYERS: seated, **options}
    )


def play_out(moment: Moment, watch: Callable[[Input, Moment], object] = lambda *_: None) -> Moment:
    """Raises a RuleFault if anything is left for a person to answer, or the game does not end."""
    for _ in range(MOST_INPUTS):
        if question := moment.question:
            if not question.is_pause:
                raise RuleFault(f"'{question.title}' was left for a person to answer.")
            moves: Moves = [(Answer(), advance(moment, Answer()))]
        elif moment.over:
            return moment
        elif not (moves := finish(moment, {})):
            raise RuleFault("The game has stalled: no side has anything to do.")
        for entry, after in moves:
            watch(entry, after)
        moment = moves[-1][1]
    raise RuleFault(f"The game was not over after {MOST_INPUTS:,} turns.")


def outcome(first: Moment, last: Moment) -> Played:
    world, teams = last.world, [team.id for team in first.world.lookup("teams")]
    parts = {}
    for place, team in enumerate(first.world.lookup("teams")):
        for began in first.world.children(team):
            unit = world.state.entities.get(began.id)
            record = Counter(
                {
                    "survived": int(
                        bool(unit and not world.holds(last.rules.game.fallen, {"self": unit}))
                    )
                }
            )
            for tally in profile(world, unit).tallies if unit else ():
                record[tally.label] += int(tally.text) if tally.text.isdecimal() else 0
            parts[place, began.name] = record
    winner = winner_of(last)
    return Played(
        None if winner is None else teams.index(winner.id) if winner.id in teams else len(teams),
        parts,
    )
