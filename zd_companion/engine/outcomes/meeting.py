"""Trials that leave off where another has come to the same thing."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from zd_companion.engine.outcomes.ground import Ground
from zd_companion.engine.outcomes.naming import Change
from zd_companion.engine.outcomes.sequels import Course, Reading
from zd_companion.engine.outcomes.stretches import Mentions, Stretch, difference
from zd_companion.engine.outcomes.trial import SUPPOSED, Trial, shares_of
from zd_companion.engine.outcomes.way import Left, Way
from zd_companion.engine.play.run import Ended
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.steps import BaseStep


def follow(ground: Ground, way: Way) -> tuple[dict[Change, float], int]:
    """How it ends, and after how many throws. It is played only if no draft has gone that way."""
    course, trial = ground.opening and Course(ground.opening, way), None
    try:
        if not (ending := course.recall() if course else None):
            way.go_back()
            trial = (Trial if way.is_sample else MeetingTrial)(ground, way)
            ending, course = trial.play(), trial.course
    except Left:
        return {}, trial.throws if trial else 0
    ground.is_exact &= ending.is_exact
    if ending.shares is None:
        assert course
        return shares_of(course.roll), ending.throws
    return ending.shares, ending.throws


class MeetingTrial(Trial):
    _difference = -1, ""
    """From the state before the dice, with a count that tells whether it still holds."""

    def body(self, steps: Sequence[BaseStep], scope: Scope) -> Any:
        stretch, result = Stretch(self._trace, scope, self._rolls), None
        try:
            for position, step in enumerate(steps):
                self.steps([step], scope)
                if self._may_meet_in(stretch):
                    self._meet(stretch, step, self.ground.mentions_after(steps, position))
        except Ended as ended:
            result = ended.result
        if self._may_meet_in(stretch):
            self._meet(stretch, steps, {}, result)
        return result

    def passes(self, items: Iterable[Any], scope: Scope) -> Iterator[Any]:
        stretch, loop = Stretch(self._trace, scope, self._rolls), self._step and self._step[0]
        for number, item in enumerate(items):
            if self._may_meet_in(stretch):
                self._meet(stretch, loop, None, ["pass", number])
            yield item

    @property
    def _trace(self) -> Hashable:
        """How it came here. On a course, that is told in a way that holds for every draft."""
        return self.course.so_far if self.course else self._way.path

    def _may_meet_in(self, stretch: Stretch) -> bool:
        return self._trace != stretch.trace and bool(self.course or self._way.can_meet)

    def _meet(
        self, stretch: Stretch, after: object, wanted: Mentions | None, result: Any = None
    ) -> None:
        """Leaves off, if another trial has come to the same thing at this point of the stretch."""
        if (done := stretch.done(wanted, result)) is None or not self.ground.before:
            return
        # Remembering an answer is not counted as a change.
        if self._difference[0] != (now := self.world.changes + self._passed):
            self._difference = now, difference(self.ground.before.state, self.world.state)
        place = stretch.trace, self.world.depth, id(after)
        own = self._latest_words(), min(self.throws, 2), self._is_exact, len(self.moved_ahead)
        likeness = place, done, self._difference[1], own
        if self.course:
            self.course.read(Reading("meeting", likeness))
        else:
            self._way.meet(likeness)

    def _latest_words(self) -> str | None:
        """What would name the ending, were nothing to change."""
        if self.latest_outcome is not SUPPOSED or not self._latest:
            return self.latest_outcome
        if self.course and self._latest is self.course.roll:
            return repr(self._latest.settled)
        return repr([(text, round(share, 9)) for text, share in self._latest.outcomes().items()])
