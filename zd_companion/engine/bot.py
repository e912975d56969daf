"""A seeded player who does anything that it is allowed to, for shaking faults out of rules."""

import random
from typing import Any

from zd_companion.engine.model.availability import available_actions, unmet_needs
from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.play.game import Moment, advance
from zd_companion.engine.play.inputs import Answer, Escape, Input, Start, Take
from zd_companion.engine.play.onward import primary_action
from zd_companion.engine.questions.chance_answers import any_answer
from zd_companion.engine.questions.question import Question
from zd_companion.engine.views.table import table_view
from zd_companion.errors import Refusal, RuleFault

ATTEMPTS = 200


class Bot:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)

    def play_out(self, moment: Moment, most_inputs: int = 20_000) -> Moment:
        """Plays until the game is over, checking every moment on the way."""
        for _ in range(most_inputs):
            if moment.over and not moment.question:
                return moment
            _, moment = self.move(moment)
            check_moment(moment)
        raise RuleFault(f"The game was not over after {most_inputs:,} inputs.")

    def move(self, moment: Moment) -> tuple[Input, Moment]:
        refused = None
        for attempts_left in reversed(range(ATTEMPTS)):
            # A correction can leave a question with no answer, and a player would then cancel it.
            entry = self._choose(moment) if attempts_left else Escape()
            try:
                return entry, advance(moment, entry)
            except RuleFault:
                raise
            except Refusal as refusal:
                refused = refusal if attempts_left else refused
        asked = f" at '{moment.question.title}'" if moment.question else ""
        raise RuleFault(f"The bot is stuck{asked}: {refused}")

    def _choose(self, moment: Moment) -> Input:
        luck, world = self.random.random(), moment.world
        if moment.offers and luck < 0.1:
            return Take(self.random.choice(moment.offers).number)
        if moment.question and luck < 0.98:
            return Answer(self.draft_for(moment.question))
        primary = None if moment.question else primary_action(world)
        if primary and luck > 0.7:
            return Start(primary)
        units = [
            world.state.entities[row.unit.id]
            for panel in table_view(world).panels
            for row in panel.rows
        ]
        self.random.shuffle(units)
        for actor in [*units, None]:
            actions = available_actions(world, actor, interrupting=bool(moment.question))
            sensible = [
                key
                for key, action in actions.items()
                if not action.rare
                and bool(action.owners) == bool(actor and luck > 0.2)
                and not unmet_needs(world, action, actor)
            ]
            if sensible:
                return Start(self.random.choice(sensible), actor.id if actor else None)
        return Start(primary) if primary else Answer()

    def draft_for(self, question: Question) -> dict[str, Any]:
        draft: dict[str, Any] = {}
        while unanswered := [each for each in question.fields(draft) if each.id not in draft]:
            draft[unanswered[0].id] = any_answer(unanswered[0], self.random)
        question.note(draft)
        question.preview(draft)
        return draft


def check_moment(moment: Moment) -> None:
    """Raises a RuleFault for a state out of range, a lost card or a table that cannot be drawn."""
    world = moment.world
    for entity in world.present():
        for name, level in entity.states.items():
            if not 0 < level <= state_limit(world, entity, name):
                raise RuleFault(f"{entity} has {name} {level}, which is out of range.")
    held = [key for pile in moment.state.piles.values() for key in pile]
    if sorted(held) != sorted(moment.rules.cards):
        raise RuleFault("The decks and piles no longer hold each card exactly once.")
    table_view(world)
