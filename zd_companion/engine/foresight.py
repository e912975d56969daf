"""Works out the likeliest next inputs while the player is still thinking.

The engine is a pure function, so this changes nothing but how soon their answers are ready.
"""

from contextlib import suppress

from zd_companion.engine.actions import available_actions
from zd_companion.engine.game import Moment, advance, finish
from zd_companion.engine.inputs import Answer, Input
from zd_companion.engine.questions import Draft
from zd_companion.engine.state import Entity
from zd_companion.engine.view import table_view

MOST_KEPT = 2


def foresee(moment: Moment, draft: Draft, selected: Entity | None) -> None:
    """For the primary key, and for answering with the draft as it stands."""
    if len(moment.foreseen) > MOST_KEPT:
        moment.foreseen.clear()
    # Whatever goes wrong here goes wrong again, and is reported, if the input is really given.
    with suppress(Exception):
        if moment.question:
            answer = Answer(dict(draft))
            _keep(moment, [(answer, advance(moment, answer))], selected)
    with suppress(Exception):
        _keep(moment, finish(moment, draft), selected)


def _keep(moment: Moment, moves: list[tuple[Input, Moment]], selected: Entity | None) -> None:
    for entry, after in moves:
        moment.foreseen[repr(entry)] = after
        moment = after
    # A world keeps what it works out, so this is most of the next frame's work as well.
    table_view(moment.world)
    _ = moment.offer_previews
    actor = moment.state.entities.get(selected.id) if selected else None
    available_actions(moment.world, actor, interrupting=bool(moment.question))
