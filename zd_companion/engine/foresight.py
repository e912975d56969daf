"""Works out the likeliest next inputs while the player is still thinking.

The engine is a pure function, so this changes nothing but how soon their answers are ready.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from zd_companion.engine.actions import available_actions, unmet_needs
from zd_companion.engine.game import Moment, Moves, advance, finish
from zd_companion.engine.inputs import Answer, Input, Start
from zd_companion.engine.profiles import profile
from zd_companion.engine.questions import Draft, Question
from zd_companion.engine.state import Entity

MOST_INPUTS = 10


def foresee(moment: Moment, draft: Draft, selected: Entity | None) -> Iterator[None]:
    """Works out one input each time it is resumed, so that a key need not wait for the rest."""

    def single(entry: Input) -> Moves:
        return [(entry, advance(moment, entry))]

    if len(moment.foreseen) > MOST_INPUTS:
        moment.foreseen.clear()
    moment.world.renew_budget()
    likely = _answers(moment.question, draft) if moment.question else _starts(moment, selected)
    ways: list[Callable[[], Moves]] = [partial(finish, moment, draft)]
    # Whatever goes wrong here goes wrong again, and is reported, if the input is really given.
    with suppress(Exception):
        ways += [partial(single, entry) for entry in islice(likely, MOST_INPUTS)]
    for way in ways:
        with suppress(Exception):
            _keep(moment, way(), selected)
        yield


def _answers(question: Question, draft: Draft) -> Iterator[Input]:
    yield Answer(dict(draft))
    for field in question.fields(draft):
        if field.submits:
            yield from (Answer({**draft, field.id: option.id}) for option in field.options)


def _starts(moment: Moment, actor: Entity | None) -> Iterator[Input]:
    world = moment.world
    for action_id, action in available_actions(world, actor, interrupting=False).items():
        if actor and action.owners and not action.rare and not unmet_needs(world, action, actor):
            yield Start(action_id, actor.id)


def _keep(moment: Moment, moves: Moves, selected: Entity | None) -> None:
    for entry, after in moves:
        moment.foreseen[repr(entry)] = after
        moment = after
    # A moment and its world keep what they work out, so this is most of the next frame as well.
    _ = moment.view, moment.offer_previews
    actor = moment.state.entities.get(selected.id) if selected else None
    for action in available_actions(moment.world, actor, bool(moment.question)).values():
        unmet_needs(moment.world, action, actor)
    if actor:
        profile(moment.world, actor)
