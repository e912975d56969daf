"""One pass over an action that goes on past its journal, down one branch of the dice."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from zd_companion.dice.mechanic import Mechanic, Odds
from zd_companion.dice.partly_rolled import PartlyRolled
from zd_companion.dice.stream import Chance
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.odds.previews import as_thrown
from zd_companion.engine.outcomes.ground import FirstRoll, Ground
from zd_companion.engine.outcomes.naming import Change, changes
from zd_companion.engine.outcomes.records import (
    NeedsFaces,
    Record,
    Result,
    SupposedRoll,
    results_of,
    unknown_record,
)
from zd_companion.engine.outcomes.sequels import FORM, Course, Ending, Reading
from zd_companion.engine.outcomes.way import Way
from zd_companion.engine.play.actions import carry_out, play_journal
from zd_companion.engine.play.falls import Fall
from zd_companion.engine.play.inputs import Input
from zd_companion.engine.play.run import Paused, Run
from zd_companion.engine.questions.question import Preview, Question, Throw
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.steps import BaseStep, Roll

MOST_QUESTIONS_PASSED = 30
UNDECIDED = "undecided"
SUPPOSED = "<supposed>"


class _Unseen(Exception):
    """A card is about to be turned over."""


class _BranchingChance(Chance):
    def __init__(self, branch: Callable[[Sequence[float]], int]) -> None:
        self._branch = branch

    def face(self, sides: int) -> int:
        return self._branch([1] * sides) + 1

    def shuffled(self, items: list[Any]) -> list[Any]:
        return items


class _WatchedWorld(GameWorld):
    course: Course | None = None

    def remembered(self, key: str) -> list[Any] | None:
        if self.course:
            self.course.read(Reading("answer", key))
        return super().remembered(key)


def shares_of(roll: SupposedRoll) -> dict[Change, float]:
    return {Change("", 0, text): share for text, share in roll.outcomes().items()}


class Trial(Run):
    def __init__(self, ground: Ground, way: Way) -> None:
        moment = ground.moment
        assert moment.start
        self._watched = world = _WatchedWorld(moment.rules, moment.start.copy())
        journal = [*moment.journal, ground.entry]
        world.surveyed, world.surveyed_before = {}, moment.surveyed
        super().__init__(world, journal, carry_out, moment.recalled)
        self.ground, self._way = ground, way
        self.reached, self.decides = None, False
        self.throws = self._passed = 0
        self._is_exact = True
        self._latest: SupposedRoll | None = None
        self._rolls: list[SupposedRoll] = []
        self._answered: tuple[BaseStep, Scope] | None = None
        """The step that took the input."""

    @property
    def course(self) -> Course | None:
        return self._watched.course

    def play(self) -> Ending:
        with suppress(Paused, _Unseen):
            play_journal(self)
        ending = Ending(self._shares(), self.throws, self._is_exact)
        if self.course:
            self.course.end(ending)
        return ending

    def _shares(self) -> dict[Change, float] | None:
        """What has changed, or failing that, how the latest dice came out."""
        if not (self.throws and self.ground.before):
            return {}
        if named := dict.fromkeys(changes(self.ground.before, self.world), 1.0):
            return named
        if self.latest_outcome is SUPPOSED and self._latest:
            is_the_forms = self.course and self._latest is self.course.roll
            return None if is_the_forms else shares_of(self._latest)
        outcome = UNDECIDED if self.latest_outcome is None else self.latest_outcome
        return {Change("", 0, outcome or "no effect"): 1.0}

    def branch(self, weights: Sequence[float]) -> int:
        if self.course and len(weights) > 1:
            return int(self.course.read(Reading("dice", (*weights,))))
        return self._way.branch(weights)

    def next_input(self) -> Input:
        entry = super().next_input()
        if self.is_ahead:
            self._answered = self._step
            # A rule may read a deck without drawing from it, which must not give its order away.
            for deck in self.world.sections.decks:
                self.world.state.piles[deck].sort()
            for key in self.world.state.piles.keys() & self.ground.unseen:
                self.world.state.piles[key] = []
            self.world.cards_moved()
        return entry

    def ask(self, build: Callable[[], Question | None]) -> dict[str, Any] | None:
        if not self.is_ahead:
            return super().ask(build)
        if (question := build()) is None:
            return None
        self._passed += 1
        if self._passed > MOST_QUESTIONS_PASSED or not goes_by_itself(question, self):
            raise Paused(question)
        try:
            return question.accept(question.declined or {}, True)
        except RuleFault:
            raise
        except Refusal:
            raise Paused(question) from None

    def wants_to_type(self, always: bool, label: str) -> bool:
        return not self.is_ahead and super().wants_to_type(always, label)

    def chance(self, stream: str, name: str = "") -> Chance:
        if not self.is_ahead:
            return super().chance(stream, name)
        if not stream.startswith("deck/"):
            self._count_throw()
        self.falls.append(Fall(name, stream, 0))
        return _BranchingChance(self.branch)

    def about_to_throw(self, title: str, preview: Callable[[], Preview]) -> None:
        if self.is_ahead and not self.throws and not self.ground.first:
            shown = preview()
            if outlook := shown.outlook(self.ground.odds_of):
                self.ground.first = FirstRoll([f"{title}:", *shown.working], outlook, shown.caveat)

    @property
    def is_following_a_roll(self) -> bool:
        return self.throws > 0

    def about_to_draw(self) -> None:
        if self.is_ahead:
            raise _Unseen

    def new_record(self, scope: Scope) -> Scope:
        return Record(scope)

    def supposed_total(self, mechanic: Mechanic) -> int | None:
        if not self.is_ahead:
            return None
        self._count_throw()
        totals = sorted(self._odds(mechanic).chances.items())
        return totals[self.branch([chance for _, chance in totals])][0][0]

    def supposed_record(
        self, prepared: PreparedTest, fallen: Sequence[int] | None, between: Callable[[Scope], None]
    ) -> Scope | None:
        if not self.is_ahead or prepared.id in self.ground.by_faces:
            return None
        if fallen is None and "counter_faces" in prepared.scope:
            return None
        self._count_throw()
        if fallen is None:
            between(unknown_record(prepared))
        known = {} if fallen is None else {"faces": [*fallen]}
        if (key := (self._way.path, self.throws)) not in self.ground.results:
            rest = None if fallen is None else PartlyRolled(prepared.mechanic, (*fallen,))
            throw, is_whole, _ = as_thrown(prepared, rest)
            if not is_whole:
                raise NeedsFaces(prepared.id)
            # Each result is a world of its own, so together they do not use up this one's budget.
            with self.world.unbounded():
                self.ground.results[key] = results_of(prepared, self._odds(throw), known)
        if course := self._course_from(prepared, self.ground.results[key]):
            roll, record = course.roll, course.record(self.world)
        else:
            roll = SupposedRoll(prepared.id, self.ground.results[key], self.branch)
            record = roll.record(self.world, roll.settle)
        self._rolls.append(roll)
        if not (prepared.test.quiet or (prepared.test.incidental and self.throws > 1)):
            self._latest, self.latest_outcome = roll, SUPPOSED
        return unknown_record(prepared) | known | record  # type: ignore[no-any-return]

    def _course_from(self, prepared: PreparedTest, results: list[Result]) -> Course | None:
        """If this is the roll of the form that was answered, and nothing has come before it."""
        ground, step = self.ground, self._step and self._step[0]
        is_first = self.throws == 1 and not self._way.path and FORM not in ground.by_faces
        if not (is_first and self._step is self._answered and isinstance(step, Roll)):
            return None
        # The form's own roll is weighed afresh for each draft, so it is no part of an ending.
        ground.is_exact, self._is_exact = ground.is_exact and self._is_exact, True
        self._watched.course = Course(ground.open(prepared, results, step.fields), self._way)
        return self.course

    def _count_throw(self) -> None:
        self.throws += 1
        if self.ground.before is None:
            self.ground.before = GameWorld(self.world.rules, self.world.state.copy())

    def _odds(self, throw: Throw) -> Odds:
        odds = self.ground.odds_of(throw)
        self._is_exact &= odds.exact
        return odds


def goes_by_itself(question: Question, run: Trial) -> bool:
    """Whether it is no real decision, and asks for no fact that is still unknown."""
    is_in_a_roll = run.latest_outcome is None
    if question.is_pause or question.is_assumed or (is_in_a_roll and question.declined is not None):
        return True
    unknown = [each for each in question.fields({}) if each.fact and not each.is_remembered]
    # The first roll's own form is taken as it would first appear.
    return question.rolls and not (unknown and run.throws)
