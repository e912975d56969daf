"""One side's way of thinking: the tactics that its level and temperament allow, and its whims."""

from collections.abc import Callable, Iterator
from typing import Any

from zd_companion.dice.stream import Chance
from zd_companion.engine.model.players import AppPlayer, app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.opponent.asking import TacticalWorld
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.tactics import Tactic

LAPSES = {"easy": 0.35, "normal": 0.04}
"""How often a level overlooks a tactic that holds."""
BLUR = {"easy": 1.0, "normal": 0.12, "hard": 0.02}
"""How far a level misjudges a score, as a share of the spread of the scores."""
RANDOM = "random"


class Mind:
    def __init__(
        self,
        world: World,
        side: str,
        action: str = "",
        actor: str | None = None,
        player: AppPlayer | None = None,
    ) -> None:
        self.whole, self.side, self.action = world, side, action
        player = player or app_players(world.state)[side]
        temperaments = world.sections.opponent.temperaments
        # Formulas may count on there being one of the ruleset's, even after its rules have changed.
        usual = next(iter(temperaments), "")
        self.player = (
            player if player.temperament in temperaments else player._replace(temperament=usual)
        )
        self.actor = world.state.entities.get(actor or "")
        self.world = self.view(may_ask=True)
        self.passed_over: list[str] = []

    def view(self, may_ask: bool) -> World:
        """Being told a fact changes nothing else, so the count of answers is in the key."""
        told = sum(not is_stale for _, is_stale in self.whole.state.answers.values())
        views, key = self.whole.views, (self.side, may_ask, told)
        if key not in views:
            views[key] = TacticalWorld(self.whole, self.side, self.player.is_blind, may_ask)
        return views[key]

    def tactics(self, is_wanted: Callable[[Tactic], object]) -> Iterator[tuple[str, Tactic]]:
        level, temperament = self.player[:2]
        listed = sorted(self.world.sections.tactics.items(), key=lambda pair: -pair[1].priority)
        for key, tactic in listed:
            suits = level in tactic.levels and temperament in (tactic.temperaments or [temperament])
            if suits and (not tactic.during or self.action in tactic.during) and is_wanted(tactic):
                yield key, tactic

    def names(self, more: Scope) -> Scope:
        side = self.world.state.entities[self.side]
        return {"actor": self.actor, **more, "side": side, "temperament": self.player.temperament}

    def follows(self, key: str, tactic: Tactic, scope: Scope) -> bool:
        actor = scope.get("actor")
        if tactic.owners and not (
            isinstance(actor, Entity) and self.world.rules.is_a(actor.kind, tactic.owners)
        ):
            return False
        if not tactic.always and self.whim(key, actor) < LAPSES.get(self.player.level, 0):
            return False
        if all(self.world.holds(condition, scope) for condition in tactic.when):
            return True
        self.passed_over.append(key.replace("_", " "))
        return False

    def reason(self, tactic: Tactic, scope: Scope) -> list[str]:
        others = [*dict.fromkeys(self.passed_over)][-6:]
        return [
            self.world.text(tactic.why, scope),
            *[f"Ruled out: {', '.join(others)}"] * bool(others),
        ]

    def whim(self, *about: Any) -> float:
        """From 0 to 1. It counts the rolls so far, but never reads how they fell or will fall."""
        streams = self.whole.state.streams
        topic = "/".join(each.id if isinstance(each, Entity) else str(each) for each in about)
        return (Chance(self.player.seed, topic, sum(streams.values())).face(1_000) - 1) / 1_000

    def blurred(self, scores: dict[str, float], topic: str) -> dict[str, float]:
        spread = (max(scores.values(), default=0) - min(scores.values(), default=0)) or 1
        blur = spread * BLUR.get(self.player.level, 0)
        return {key: score + blur * (self.whim(topic, key) - 0.5) for key, score in scores.items()}
