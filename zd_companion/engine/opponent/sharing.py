"""A form that the app and the player answer between them, each their own fields."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.world import World
from zd_companion.engine.opponent.asking import fact_key
from zd_companion.engine.questions.question import Draft, Field, Question


def decider_for(world: World, side: str | None) -> str | None:
    """The app's side that makes a side's decisions. With no person playing, it makes them all."""
    if not (players := app_players(world.state)):
        return None
    if side in players:
        return side
    return (
        next(iter(players)) if all(team.id in players for team in world.lookup("teams")) else None
    )


class Sharing:
    """Fields are answered in their order, so each answerer knows what came before its own."""

    def __init__(self, world: World, told: Mapping[str, str | None]) -> None:
        self._world, self._is_shared = world, bool(app_players(world.state))
        self._told = told
        self.settled: dict[str, Any] = {}
        self.is_overruled = False
        self.decider: str | None = None
        """Of the share that was given last. None for the player's."""

    def decider_of(self, field: Field) -> str | None:
        if field.proposal or self.is_overruled:
            return None
        if field.kind == "decision":
            return decider_for(self._world, field.side)
        # What the app has just asked in order to decide, it fills in by itself.
        is_fresh = field.is_remembered and not field.stale
        return self._told.get(fact_key(*field.fact)) if field.fact and is_fresh else None

    def left_of(self, whole: Question, draft: Draft) -> list[Field]:
        return [
            each for each in whole.fields({**self.settled, **draft}) if each.id not in self.settled
        ]

    def share_of(self, whole: Question) -> Question:
        self.decider = None
        if not self._is_shared or whole.is_pause:
            return whole
        if whole.is_a_place or not (left := self.left_of(whole, {})):
            self.decider = None if self.is_overruled else decider_for(self._world, whole.side)
            return whole
        if decider := self.decider_of(left[0]):
            self.decider = decider
            return whole
        return replace(
            whole,
            fields=lambda draft: [f for f in self.left_of(whole, draft) if not self.decider_of(f)],
            note=lambda draft: whole.note({**self.settled, **draft}),
            preview=lambda draft: whole.preview({**self.settled, **draft}),
            declined=None if self.settled and whole.declined else whole.declined,
        )

    def is_complete_with(self, share: Question, whole: Question, given: Draft) -> bool:
        if not self._is_shared or whole.is_a_place:
            self.settled = dict(given)
            return True
        own = [] if self.decider else share.fields(given)
        for each in own:
            each.read(given.get(each.id, each.default), True)
        self.settled |= {each.id: each.default for each in own} | dict(given)
        return not self.left_of(whole, {})
