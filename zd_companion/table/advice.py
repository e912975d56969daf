"""What the tactics would do for the player's side. It rolls nothing and asks nothing."""

from collections.abc import Callable
from dataclasses import replace

from zd_companion.engine.model.players import AppPlayer, app_players
from zd_companion.engine.opponent.deciding import choose_action, decide, side_to_act, side_to_think
from zd_companion.engine.opponent.mind import Mind
from zd_companion.engine.opponent.sharing import Sharing
from zd_companion.engine.play.game import Moment
from zd_companion.engine.questions.question import Draft, Field, Question
from zd_companion.errors import Refusal
from zd_companion.table.records import in_words


class _AllDecisions(Sharing):
    def decider_of(self, field: Field) -> str | None:
        return self.decider if field.kind == "decision" else None

    def left_of(self, whole: Question, draft: Draft) -> list[Field]:
        return [field for field in whole.fields(draft) if self.decider_of(field)]


def advice(moment: Moment, fill_in: Callable[[Draft], object]) -> str:
    """An answer is also filled in, so that Enter takes it."""
    world, question = moment.world, moment.question
    if not question and side_to_think(world):
        raise Refusal("It is the opponent's turn.")
    deciders = [field.side for field in question.fields({}) if field.side] if question else []
    acting = side_to_act(world)
    own = [team.id for team in world.lookup("teams") if team.id not in app_players(world.state)]
    side = next(
        (each for each in [*deciders, acting.id if acting else None, *own] if each in own), None
    )
    if side is None or (question and not deciders):
        raise Refusal("The app has no advice here: it asks this of the table, or of the set-up.")
    mind = Mind(
        world,
        side,
        question.action if question else "",
        question.actor if question else None,
        AppPlayer("hard"),
    )
    mind.world = mind.view(may_ask=False)
    if question is None:
        if (chosen := choose_action(mind, [])) is None:
            return "I would press Space."
        who = f" for {world.state.entities[chosen.actor]}" if chosen.actor else ""
        return f"I would choose {world.rules.actions[chosen.action].name}{who}. {chosen.reason[0]}"
    unchecked = question if question.is_a_place else replace(question, accept=lambda *_: {})
    sharing = _AllDecisions(world, {})
    sharing.decider = side
    if (decided := decide(mind, unchecked, sharing)) is None:
        return "I would take another action."
    draft, (reason, *_) = decided
    fill_in(draft)
    fields = [field for field in question.fields(draft) if field.id in draft]
    if question.is_a_place:
        return f"I would pick the place that is now marked. {reason}"
    return f"I would answer: {in_words(fields, draft)}. {reason}"
