"""Moving a game on with one key: several inputs at once, up to the next thing to be asked."""

from zd_companion.engine.model.availability import available_actions
from zd_companion.engine.model.state import State
from zd_companion.engine.model.world import World
from zd_companion.engine.opponent.deciding import side_to_think
from zd_companion.engine.play.game import Moment, Moves, advance
from zd_companion.engine.play.inputs import (
    Answer,
    Start,
    Think,
)
from zd_companion.engine.play.run import has_a_say
from zd_companion.engine.questions.question import Draft
from zd_companion.rules.vocabulary import PRIMARY_KEY

MOST_ACTIONS_AT_ONCE = 12


def primary_action(world: World) -> str | None:
    actions = available_actions(world, None, interrupting=False)
    return next((key for key, action in actions.items() if action.key == PRIMARY_KEY), None)


def finish(moment: Moment, draft: Draft, is_filled_in: bool = False) -> Moves:
    """What the primary key does: declines whatever is optional, then starts the primary action.

    A form that has been filled in is accepted. It stops at a question that needs an answer or
    that follows new dice or cards, and it does not follow one primary action with another.
    """
    moves: Moves = []
    while question := moment.question:
        if question.declined is None and not (is_filled_in or (question.rolls and draft)):
            return moves
        before, entry = moment, Answer({**draft, **(question.declined or {})})
        moment, draft, is_filled_in = advance(moment, entry), {}, False
        moves.append((entry, moment))
        revealed = (before.falls, before.state.piles) != (moment.falls, moment.state.piles)
        if revealed and moment.question:
            return moves
    if moves and _stands_alone(moment):
        return moves
    if (side := side_to_think(moment.world)) and not moment.over:
        return moves + think(moment, side)
    if action := primary_action(moment.world):
        moves.append((Start(action), advance(moment, Start(action))))
    return moves


def think(moment: Moment, side: str) -> Moves:
    """One activation of the app's: its actions for as long as they are the same unit's."""
    moves: Moves = []
    actor, barred = None, list[list[str | None]]()
    while len(moves) < MOST_ACTIONS_AT_ONCE and len(barred) < MOST_ACTIONS_AT_ONCE:
        after = advance(moment, entry := Think(side, [*barred]))
        started = next((each for each in after.journal if isinstance(each, Start)), None)
        if not (started or after.question) or (actor and not (started and started.actor == actor)):
            break
        if started and not after.question and _is_as_it_was(moment.state, after.state):
            barred.append([started.action, started.actor])
            continue
        moves.append((entry, moment := after))
        actor, barred = started.actor if started else None, []
        if (
            not actor
            or after.question
            or has_a_say(after.offers)
            or after.over
            or side_to_think(after.world) != side
        ):
            break
    if not moves and (action := primary_action(moment.world)):
        return [(Start(action), advance(moment, Start(action)))]
    return moves


def _is_as_it_was(before: State, after: State) -> bool:
    return before.to_data() == after.to_data()


def _stands_alone(moment: Moment) -> bool:
    """Whether the latest action is not a unit's, and so does not lead on to the primary one."""
    first = moment.journal[0]
    return not (isinstance(first, Start) and moment.rules.actions[first.action].owners)


def with_default_answers(moment: Moment) -> Moves:
    moves: Moves = []
    while question := moment.question:
        entry = Answer(dict(question.declined or {}))
        moves.append((entry, moment := advance(moment, entry)))
    return moves
