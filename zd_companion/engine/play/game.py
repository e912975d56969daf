"""The engine's one entry point: a moment and an input give the next moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from zd_companion.dice.stream import Chance
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.sides import empty_world, place_teams
from zd_companion.engine.model.state import State
from zd_companion.engine.model.world import World
from zd_companion.engine.play.actions import available_actions, carry_out, play_journal
from zd_companion.engine.play.falls import NOTHING_RECALLED, Fall, Recalled
from zd_companion.engine.play.inputs import (
    Answer,
    Aside,
    Escape,
    Input,
    Retype,
    Revise,
    Start,
    Take,
)
from zd_companion.engine.play.run import BY_HAND_KEY, Paused, Rewound, Run, Walked
from zd_companion.engine.play.throwing import FACES
from zd_companion.engine.questions.question import Draft, LogLine, Offer, Question
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.rules.vocabulary import EARLIER_REROLL_KEY, PRIMARY_KEY, REROLL_KEY


@dataclass(frozen=True)
class Moment:
    """Where a game stands. The latest action is kept even once it is over, for its offers."""

    world: World
    start: State | None = None
    journal: Sequence[Input] = ()
    lines: Sequence[LogLine] = ()
    question: Question | None = None
    offers: Sequence[Offer] = ()
    last_form: int | None = None
    last_typed: int | None = None
    falls: Sequence[Fall] = ()
    recalled: Recalled = NOTHING_RECALLED
    walks: Sequence[Walked] = ()

    @property
    def state(self) -> State:
        return self.world.state

    @property
    def rules(self) -> Ruleset:
        return self.world.rules

    @property
    def over(self) -> bool:
        conditions = (self.rules.game.over, self.world.mission.over or "false")
        return any(self.world.holds(condition, {}) for condition in conditions)

    def begins_action(self, entry: Input) -> bool:
        return self.question is None and isinstance(entry, Start | Aside)


Moves = list[tuple[Input, Moment]]
"""Inputs, each with the moment that it leads to."""


def new_game(
    rules: Ruleset, seed: int, mission: str, teams: Sequence[Team], options: Mapping[str, Any]
) -> Moment:
    world = empty_world(rules, seed, mission)
    world.state.variables.update(options)
    place_teams(world, teams)
    return begin(rules, world.state)


def begin(rules: Ruleset, state: State) -> Moment:
    """`state` has the teams, the mission and the options, and nothing has happened in it."""
    for name, deck in rules.decks.items():
        state.piles[name] = Chance(state.seed, f"deck/{name}", 0).shuffled([c.key for c in deck])
    return replay(rules, state, [Start(rules.game.setup)])


def advance(moment: Moment, entry: Input) -> Moment:
    """Raises a Refusal, and changes nothing, if the input cannot be accepted.

    After Esc cancels a whole action without trace, the moment that comes back has no journal.
    """
    if moment.begins_action(entry):
        return replay(moment.rules, moment.state, [entry])
    if isinstance(entry, Revise):
        return _reopen(moment, moment.last_form, "There is no form to go back to.")
    if isinstance(entry, Retype):
        return _reopen(moment, moment.last_typed, "No dice or cards were typed in this action.")
    if isinstance(entry, Take) and entry.offer not in [offer.number for offer in moment.offers]:
        raise Refusal("That offer has passed.")
    if moment.start is None or (moment.question is None and isinstance(entry, Answer | Escape)):
        raise Refusal("There is no question to answer.")
    return replay(moment.rules, moment.start, [*moment.journal, entry], moment.recalled)


def replay(
    rules: Ruleset, start: State, journal: Sequence[Input], recalled: Recalled = NOTHING_RECALLED
) -> Moment:
    world = GameWorld(rules, start.copy())
    if not journal:
        return Moment(world)
    run, question = Run(world, journal, carry_out, recalled), None
    try:
        play_journal(run)
    except Paused as paused:
        question = paused.question
    except Rewound as rewound:
        return replay(rules, start, journal[: rewound.length], recalled)
    return Moment(
        world,
        start,
        journal,
        run.lines,
        question,
        _on_show(run.offers),
        run.last_form,
        run.last_typed,
        run.falls,
        recalled,
        run.walks,
    )


def _on_show(offers: list[Offer]) -> list[Offer]:
    """The latest offer for each key, the re-roll before the latest, and the first to type."""
    by_key = {offer.key: offer for offer in offers if offer.key != BY_HAND_KEY}
    earlier = [
        replace(offer, key=EARLIER_REROLL_KEY, label="Re-roll the dice before")
        for offer in [offer for offer in offers if offer.key == REROLL_KEY][-2:-1]
    ]
    typing = [offer for offer in offers if offer.key == BY_HAND_KEY]
    return [*by_key.values(), *earlier, *typing[:1]]


def _reopen(moment: Moment, position: int | None, if_none: str) -> Moment:
    if position is None or moment.start is None:
        raise Refusal(if_none)
    before, (answer, *after) = moment.journal[:position], moment.journal[position:]
    assert isinstance(answer, Answer)
    typed = [e.values[FACES] for e in after if isinstance(e, Answer) and FACES in e.values]
    kept = [entry for entry in after if isinstance(entry, Aside)]
    return replay(
        moment.rules, moment.start, [*before, *kept, Revise(answer.values, typed)], moment.recalled
    )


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
    if not (moves and _stands_alone(moment)) and (action := primary_action(moment.world)):
        moves.append((Start(action), advance(moment, Start(action))))
    return moves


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
