"""The engine's one entry point: a moment and an input give the next moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from zd_companion.dice.stream import Chance
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.generating import deal_job
from zd_companion.engine.model.sides import empty_world, place_teams
from zd_companion.engine.model.state import State
from zd_companion.engine.model.world import DEALT, World
from zd_companion.engine.play.actions import carry_out, play_journal
from zd_companion.engine.play.falls import NOTHING_RECALLED, Fall, Recalled
from zd_companion.engine.play.inputs import (
    Answer,
    Aside,
    Escape,
    Input,
    Overrule,
    Retype,
    Revise,
    Start,
    Take,
    Tell,
    Think,
    is_the_apps,
)
from zd_companion.engine.play.run import BY_HAND_KEY, Paused, Rewound, Run, Stumped
from zd_companion.engine.play.throwing import FACES
from zd_companion.engine.questions.question import LogLine, Offer, Question, Walked
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.rules.vocabulary import EARLIER_REROLL_KEY, REROLL_KEY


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
    surveyed: Mapping[str, Any] = field(default_factory=dict)

    @property
    def state(self) -> State:
        return self.world.state

    @property
    def rules(self) -> Ruleset:
        return self.world.rules

    @property
    def over(self) -> bool:
        return self.world.is_over

    def begins_action(self, entry: Input) -> bool:
        return self.question is None and isinstance(entry, Start | Think | Aside)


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
    world = GameWorld(rules, state)
    if rules.sections.missions[state.variables["mission"]].deals and DEALT not in state.variables:
        state.variables[DEALT] = deal_job(world, state.variables["mission"], state.seed)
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
    if isinstance(entry, Overrule):
        return _overrule(moment)
    if isinstance(entry, Answer) and moment.question and moment.question.tells:
        (asked,) = moment.question.fields({})
        moment.question.accept(entry.values, entry.insist)
        entry = Tell(moment.question.tells, entry.values.get(asked.id, asked.default))
    if isinstance(entry, Take) and entry.offer not in [offer.number for offer in moment.offers]:
        raise Refusal("That offer has passed.")
    if moment.start is None or (moment.question is None and isinstance(entry, Answer | Escape)):
        raise Refusal("There is no question to answer.")
    return replay(
        moment.rules, moment.start, [*moment.journal, entry], moment.recalled, moment.surveyed
    )


def replay(
    rules: Ruleset,
    start: State,
    journal: Sequence[Input],
    recalled: Recalled = NOTHING_RECALLED,
    surveyed: Mapping[str, Any] | None = None,
) -> Moment:
    world = GameWorld(rules, start.copy())
    if not journal:
        return Moment(world)
    record: dict[str, Any] = {}
    world.surveyed, world.surveyed_before = record, surveyed or {}
    run, question = Run(world, journal, carry_out, recalled), None
    try:
        play_journal(run)
    except Paused as paused:
        question = paused.question
    except (Rewound, Stumped) as stop:
        length = stop.length if isinstance(stop, Rewound) else 0
        return replay(
            rules, start, _cut(run.journal, length, isinstance(stop, Stumped)), recalled, surveyed
        )
    world.surveyed = None
    return Moment(
        world,
        start,
        run.journal,
        run.lines,
        question,
        _on_show(run.offers),
        run.last_form,
        run.last_typed,
        run.falls,
        recalled,
        run.walks,
        record,
    )


def _cut(journal: Sequence[Input], length: int, is_stumped: bool) -> Sequence[Input]:
    """Where the app's own action comes to nothing, it thinks again, and not of that one."""
    thought = journal[0]
    starts = [at for at, entry in enumerate(journal) if isinstance(entry, Start)]
    if not (isinstance(thought, Think) and starts and (is_stumped or length <= starts[0])):
        # Going back to just before one of the app's inputs would only have it give that again.
        is_circular = length < len(journal) and is_the_apps(journal[length])
        return [
            *journal[:length],
            *[Overrule()] * (is_circular and isinstance(journal[length], Answer)),
        ]
    tried = journal[starts[0]]
    assert isinstance(tried, Start)
    told = [entry for entry in journal if isinstance(entry, Tell)]
    return [Think(thought.side, [*thought.barred, [tried.action, tried.actor]]), *told]


def _overrule(moment: Moment) -> Moment:
    """Goes back to the app's latest answer."""
    given = [
        at
        for at, each in enumerate(moment.journal)
        if isinstance(each, Answer) and is_the_apps(each)
    ]
    if not (given and moment.start):
        raise Refusal("The app has answered nothing here.")
    return replay(
        moment.rules, moment.start, [*moment.journal[: given[-1]], Overrule()], moment.recalled
    )


def _on_show(offers: list[Offer]) -> list[Offer]:
    """The latest offer for each key, the re-roll before the latest, and the first to type."""
    by_key = {offer.key: offer for offer in offers if offer.key not in (BY_HAND_KEY, "")}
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
