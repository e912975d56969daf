"""What the trials of one input have in common."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from zd_companion.dice.mechanic import Odds
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.world import World
from zd_companion.engine.outcomes.records import Result
from zd_companion.engine.outcomes.sequels import Opening, Sequels
from zd_companion.engine.outcomes.stretches import Mentions, mentions_after_each
from zd_companion.engine.outcomes.way import Path
from zd_companion.engine.play.game import Moment
from zd_companion.engine.play.inputs import Input
from zd_companion.engine.questions.question import Outlook, Throw
from zd_companion.rules.schema.steps import BaseStep


class FirstRoll(NamedTuple):
    working: list[str]
    outlook: Outlook
    caveat: str


@dataclass
class Ground:
    """What all the trials of one input share."""

    moment: Moment
    entry: Input
    odds_of: Callable[[Throw], Odds]
    unseen: Sequence[str] = ()
    """The keys of the piles whose cards must not sway the odds."""
    kept: dict[str, Sequels] = field(default_factory=dict)
    """For every draft of the question, by all that drafts must agree on to share them."""
    opening: Opening | None = None
    by_faces: set[str] = field(default_factory=set)
    """Tests that must be thrown die by die."""
    first: FirstRoll | None = None
    before: World | None = None
    """As it stands when the first die is picked up."""
    is_exact: bool = True
    results: dict[tuple[Path, int], list[Result]] = field(default_factory=dict)
    _mentions: dict[int, list[Mentions]] = field(default_factory=dict)

    def mentions_after(self, steps: Sequence[BaseStep], position: int) -> Mentions:
        if id(steps) not in self._mentions:
            self._mentions[id(steps)] = mentions_after_each(steps)
        return self._mentions[id(steps)][position]

    def open(
        self, prepared: PreparedTest, results: list[Result], handed_on: Collection[str]
    ) -> Opening:
        """`handed_on` are the names that the roll's caller gets, where no reading is seen."""
        if self.opening is None:
            world, scope = prepared.world, prepared.scope
            numbers = {k: v for k, v in scope.items() if isinstance(v, int) and k not in handed_on}
            rest = world.freeze({k: v for k, v in scope.items() if k not in numbers})
            state = world.state.to_data() | {"answers": None}
            likeness = repr((state, rest, [*numbers], sorted(self.by_faces)))
            sequels = self.kept.setdefault(likeness, {})
            self.opening = Opening(prepared.id, results, numbers, {**world.state.answers}, sequels)
        return self.opening
