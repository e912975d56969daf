"""One pass over an action: its starting state and its journal, replayed up to the open question."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

from zd_companion.dice.mechanic import Mechanic
from zd_companion.dice.stream import Chance
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.opponent.asking import FactNeeded
from zd_companion.engine.opponent.deciding import decide, takes
from zd_companion.engine.opponent.mind import Mind
from zd_companion.engine.opponent.sharing import Sharing, decider_for
from zd_companion.engine.play.falls import NOTHING_RECALLED, Fall, Recalled
from zd_companion.engine.play.inputs import (
    Answer,
    Correct,
    Escape,
    FreeRoll,
    Input,
    Note,
    Overrule,
    Revise,
    Start,
    Take,
    Tell,
    Think,
)
from zd_companion.engine.questions.question import (
    LogLine,
    Offer,
    Preview,
    Question,
    TableFact,
    Walked,
)
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.glossary import cite
from zd_companion.rules.schema.steps import BaseStep
from zd_companion.text import printable

SomeStep = TypeVar("SomeStep", bound=BaseStep)
Performer = Callable[["Run", SomeStep, Scope], None]

BY_HAND_KEY = "tab"

_PERFORMERS: dict[type[BaseStep], Performer[Any]] = {}


def performs(step: type[SomeStep]) -> Callable[[Performer[SomeStep]], Performer[SomeStep]]:
    """Marks a function as the one that carries out a kind of step."""
    return lambda performer: _PERFORMERS.setdefault(step, performer)


def has_a_say(offers: Sequence[Offer]) -> bool:
    """Whether going on would cost the player something more than the chance to type a roll."""
    return any(offer.key not in (BY_HAND_KEY, "") for offer in offers)


class Paused(Exception):
    """The journal has run out at a question."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Ended(Exception):
    """An `end` step is leaving its procedure, action or trigger."""

    def __init__(self, result: Any) -> None:
        self.result = result


class Rewound(Exception):
    """Esc came before any effect, so the journal is cut back to this length."""

    def __init__(self, length: int) -> None:
        self.length = length


class Stumped(Exception):
    """The app can find no answer that the rules accept."""


class _Escaped(Exception):
    pass


class _Lapsed(Exception):
    """An interruption has made the `when` of the step that was asking untrue."""


@dataclass
class _Frame:
    """An action or procedure that Esc can end, or an offer that it can give back."""

    escapable: bool
    entry: int
    """The journal position of the input that led to it."""
    commitments: int
    is_offer: bool = False
    changes: int | None = None
    """The world's count of changes when it first asked something."""


class Run:
    def __init__(
        self,
        world: World,
        journal: Sequence[Input],
        interrupt: Callable[["Run", Input], None],
        recalled: Recalled = NOTHING_RECALLED,
    ) -> None:
        self.world, self.journal, self.interrupt = world, [*journal], interrupt
        self.position, self.reached = 0, world.rules.reached
        self.lines: list[LogLine] = []
        self.offers: list[Offer] = []
        self.falls: list[Fall] = []
        self.walks: list[Walked] = []
        self.moved_ahead: list[Entity] = []
        self.decides = True
        """Whether the app's sides make the decisions that the journal does not hold yet."""
        self.latest_outcome: str | None = ""
        """Of the latest roll that was shown, or None in the middle of one."""
        self.spoken_for, self._recalled = recalled.spoken_for, list(recalled.falls)
        self.last_form: int | None = None
        self.last_typed: int | None = None
        self.started = Start("")
        """The innermost action that is running."""
        self._told: dict[str, str | None] = {}
        """The facts that the app has asked for in this action, and for which side."""
        self.by_hand = False
        self.typed_before: list[str] = []
        """Dice typed before a form was reopened, which become the defaults for its rolls."""
        self.cause = ""
        """The rule and page behind whatever is happening now, for the log."""
        self.triggers_running: set[tuple[int, Any]] = set()
        self.commitments = 0
        """Dice rolled, cards shown and corrections made: things that Esc must not take back."""
        self._commitments_at_input = self._lines_at_input = 0
        self._waiting = False
        self._frames: list[_Frame] = []
        self._step: tuple[BaseStep, Scope] | None = None

    def next_input(self) -> Input:
        self.position += 1
        self.offers, self._waiting = [], False
        self._commitments_at_input = self.commitments
        entry = self.journal[self.position - 1]
        self._lines_at_input = len(self.lines)
        if (reason := getattr(entry, "reason", None)) and reason[0]:
            self.lines.append(LogLine(reason[0], "reason", "; ".join(reason[1:])))
        return entry

    @property
    def is_ahead(self) -> bool:
        return self.position == len(self.journal)

    def steps(self, steps: Sequence[BaseStep], scope: Scope) -> None:
        for step in steps:
            self.world.spend(1)
            if self.world.holds(step.when, scope):
                self.perform(step, scope)

    def perform(self, step: BaseStep, scope: Scope) -> None:
        if self.reached is not None:
            self.reached.add(id(step))
        outer = self._step, self.cause
        self._step, self.cause = (step, scope), cite("", step.page) if step.page else self.cause
        try:
            _PERFORMERS[type(step)](self, step, scope)
        except _Lapsed:
            pass
        except RuleFault as fault:
            fault.within(step)
            raise
        finally:
            self._step, self.cause = outer

    def body(self, steps: Sequence[BaseStep], scope: Scope) -> Any:
        """Runs steps that `end` can leave, and returns the value that it gave."""
        try:
            self.steps(steps, scope)
        except Ended as ended:
            return ended.result
        return None

    @contextmanager
    def because(self, rule: str, page: str) -> Iterator[None]:
        before = self.cause
        if page:
            self.cause = cite(rule, page)
        try:
            yield
        finally:
            self.cause = before

    def say(self, text: str, tone: str = "plain", detail: str = "", secret_of: str = "") -> None:
        self.world.spend(len(text) // 10)
        cause = self.cause.removeprefix(f"{text.partition(':')[0]} ") * (tone != "heading")
        self.lines.append(
            LogLine(text, tone, " · ".join(filter(None, [detail, cause])), "", secret_of)
        )
        if tone == "heading":
            self._put_the_reason_last()

    def _put_the_reason_last(self) -> None:
        """An action may first close the last activation, but its reason belongs to its own."""
        opening = self.lines[self._lines_at_input :]
        if opening[0].tone == "reason" and all(line.tone != "roll" for line in opening):
            self.lines[self._lines_at_input :] = [*opening[1:], opening[0]]

    def ask(self, build: Callable[[], Question | None]) -> dict[str, Any] | None:
        """The answer, or None if there is nothing to ask.

        The question is built afresh after each correction or interruption, which may change it.
        At a pause for offers, Esc declines them and does not end the action.
        """
        reopened, sharing = Revise(), Sharing(self.world, self._told)
        while whole := build():
            for frame in self._frames:
                frame.changes = self.world.changes if frame.changes is None else frame.changes
            question = sharing.share_of(whole)
            if sharing.decider:
                self.before_revealing()
            if self.is_ahead and sharing.decider and not self.decides:
                return whole.accept(sharing.settled, True)
            if self.is_ahead:
                self._wait_for(question, whole, sharing, reopened)
            match entry := self.next_input():
                case Answer():
                    if question.revisable and entry.reason is None:
                        self.last_form = self.position - 1
                        self.by_hand = entry.by_hand or bool(self.typed_before and reopened.typed)
                    if question.is_typed:
                        self.last_typed = self.position - 1
                    self.by_hand |= entry.by_hand
                    if sharing.is_complete_with(question, whole, entry.values):
                        return whole.accept(sharing.settled, entry.insist)
                case Revise():
                    reopened, self.typed_before = entry, list(entry.typed)
                case Overrule():
                    sharing.is_overruled = True
                case Tell():
                    self.tell(sharing.decider, entry)
                case _ if self._is_declined(entry, question):
                    return {}
        return None

    def tell(self, side: str | None, told: Tell) -> None:
        self.world.state.answers[told.key] = [told.answer, False]
        self._told[told.key] = side

    def _is_declined(self, entry: Input, question: Question) -> bool:
        """Deals with whatever is no answer."""
        match entry:
            case Escape() if question.is_pause:
                return True
            case Escape():
                self._escape()
            case Start() | Correct() | Note() | FreeRoll():
                self.interrupt(self, entry)
                if self._step and not self.world.holds(self._step[0].when, self._step[1]):
                    raise _Lapsed
            case _:
                raise Refusal("That offer has passed.")
        return False

    def _wait_for(
        self, question: Question, whole: Question, sharing: Sharing, reopened: Revise
    ) -> None:
        """Adds the app's answer to the journal, or else stops for the player's."""
        if sharing.decider:
            try:
                mind = Mind(self.world, sharing.decider, self.started.action, self.started.actor)
                if decided := decide(mind, whole, sharing):
                    self.journal.append(Answer(decided[0], reason=decided[1]))
                    return
                if isinstance(self.journal[0], Think):
                    raise Stumped
            except FactNeeded as needed:
                question = needed.question
        elif question.is_foregone and not (sharing.is_overruled or has_a_say(self.offers)):
            pick = question.fields({})[-1]
            said = f"{question.title} {pick.option(pick.default).label}, by the map."
            self.journal.append(Answer(reason=[said]))
            return
        question.draft = reopened.values
        self.pause_at(question)

    def pause_at(self, question: Question) -> NoReturn:
        question.action, question.actor = self.started.action, self.started.actor
        can_end = bool(self._frames) and self._innermost().escapable
        question.escapable = can_end and not question.is_pause
        raise Paused(question)

    def forgive_changes(self) -> None:
        """Esc may still take back what has happened so far, such as a move ahead of its form."""
        for frame in self._frames:
            frame.changes = None

    def offer(
        self,
        label: str,
        key: str,
        wait: bool = False,
        side: str | None = None,
        fact: TableFact | None = None,
        names: Scope | None = None,
    ) -> bool:
        """Whether the player came back for this offer. If not, it is open until the next input."""
        number = len(self.offers) + 1
        decider = None if fact or key == BY_HAND_KEY else decider_for(self.world, side)
        if decider and self.is_ahead and self.decides:
            mind = Mind(self.world, decider, self.started.action, self.started.actor)
            if (reason := takes(mind, key, label, names or {})) is not None:
                self.journal.append(Take(number, reason))
        upcoming = None if self.is_ahead else self.journal[self.position]
        if isinstance(upcoming, Take) and upcoming.offer == number:
            self.next_input()
            return True
        self.offers.append(Offer(number, printable(label), "" if decider else key, side, fact))
        self._waiting |= wait and not decider
        return False

    # These seven do nothing in play. A run that works out odds takes over through them.

    @property
    def is_following_a_roll(self) -> bool:
        return False

    def about_to_throw(self, title: str, preview: Callable[[], Preview]) -> None: ...

    def about_to_draw(self) -> None: ...

    def passes(self, items: Iterable[Any], scope: Scope) -> Iterable[Any]:
        return items

    def new_record(self, scope: Scope) -> Scope:
        return scope

    def supposed_total(self, mechanic: Mechanic) -> int | None:
        return None

    def supposed_record(
        self, prepared: PreparedTest, fallen: Sequence[int] | None, between: Callable[[Scope], None]
    ) -> Scope | None:
        """`fallen` is the first pool, if it has been thrown. If not, `between` has yet to run."""
        return None

    def before_revealing(self) -> None:
        """Stops if an offer that could help is open, so that it is not taken with hindsight."""
        if self._waiting:
            note = "Take an offer below, or press Enter to go on."
            question = Question.of(self.lines[-1].text if self.lines else "Go on?", [], note)
            question.declined, question.is_pause = {}, True
            self.ask(lambda: question)

    def wants_to_type(self, always: bool, label: str) -> bool:
        self.by_hand = self.by_hand or (not always and self.offer(label, BY_HAND_KEY))
        return always or self.by_hand

    def chance(self, stream: str, name: str = "") -> Chance:
        # An offer has dice of its own, so taking it leaves later rolls as they fell.
        stream += "/offer" * any(frame.is_offer for frame in self._frames)
        streams = self.world.state.streams
        if earlier := self.recall(stream, name):
            counter = earlier.counter
        else:
            counter = streams[stream] = streams.get(stream, 0) + 1
        self.commitments += 1
        self.falls.append(Fall(name, stream, counter))
        return Chance(self.world.state.seed, stream, counter)

    def recall(self, stream: str, name: str) -> Fall | None:
        """How this fell before the game was amended. Each fall is recalled once."""
        for fall in self._recalled:
            if (fall.stream, fall.name) == (stream, name):
                self._recalled.remove(fall)
                return fall
        return None

    @contextmanager
    def frame(self, escapable: bool) -> Iterator[None]:
        self._frames.append(_Frame(escapable, self.position - 1, self._commitments_at_input))
        try:
            yield
        except _Escaped:
            self.say("Cut short.", "dim")
        finally:
            self._frames.pop()

    @contextmanager
    def taking_offer(self) -> Iterator[None]:
        self._frames.append(_Frame(True, self.position - 1, self.commitments, is_offer=True))
        try:
            yield
        finally:
            self._frames.pop()

    def _innermost(self) -> _Frame:
        """An offer can be given back only until it has revealed something."""
        live = [f for f in self._frames if not f.is_offer or f.commitments == self.commitments]
        return live[-1]

    def _escape(self) -> None:
        frame = self._innermost()
        if not frame.escapable:
            raise Refusal("This needs an answer. Undo goes back a step.")
        is_untouched = (frame.commitments, frame.changes) == (self.commitments, self.world.changes)
        if frame.is_offer or is_untouched:
            raise Rewound(frame.entry)
        raise _Escaped
