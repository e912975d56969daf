"""One seat's controls: what is selected, what is being answered, and the inputs that they send."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play.game import Moment, advance
from zd_companion.engine.play.inputs import Answer, Correct, Escape, FreeRoll, Note, Start
from zd_companion.engine.play.roller import roller_question
from zd_companion.engine.questions.question import Draft, Field, Question
from zd_companion.engine.views.parts import TableView
from zd_companion.engine.views.table import table_view
from zd_companion.errors import Query, Refusal
from zd_companion.table.amending import Amendment
from zd_companion.table.editor import FormEditor
from zd_companion.table.seats import Seat, may_answer, world_for
from zd_companion.table.selection import Selection
from zd_companion.table.session import Session

UNDO_KEYS = "uUER"
"""These, and the re-roll, mean the same whatever is being asked."""

Aside = Callable[[Draft, bool], object]
"""What is done with the draft of a form that is not the game's own question."""


class Controls:
    def __init__(
        self, session: Session, seat: Seat, habits: dict[str, Any], keeps_drafts: bool = True
    ) -> None:
        self.session, self.seat, self._keeps_drafts = session, seat, keeps_drafts
        self.selection, self._habits = Selection(), habits
        self.editor: FormEditor | None = None
        self._aside: Aside | None = None
        self._shown: Moment | None = None
        self._put_by: dict[str, Draft] = {}
        self._counts_successes = False
        self.selection.follow(self.view)
        if seat.units:
            self.selection.resume(min(seat.units))
        elif question := session.moment.question:
            self.selection.resume(question.actor)
        elif not self.view.focus:
            self.selection.resume(session.latest_actor)

    @property
    def world(self) -> World:
        """As this seat may see it."""
        return world_for(self.seat, self.session.world)

    @property
    def view(self) -> TableView:
        return table_view(self.world)

    @property
    def selected(self) -> Entity | None:
        unit = self.selection.unit
        return self.session.world.state.entities[unit.id] if unit else None

    @property
    def is_aside(self) -> bool:
        return self._aside is not None

    def catch_up(self) -> None:
        """Follows the session to wherever it now stands."""
        moment, before = self.session.moment, self._shown
        if moment is before:
            return
        if before and (_interrupts(moment, before) or _asks_the_same(moment, before)):
            self._put_form_by()
        if before and before.world.mission.name != moment.world.mission.name:
            self.selection = Selection()
        # A unit that was selected behind the form gives way to the one whose turn it is.
        has_answered = bool(self.editor) and not (self._aside or moment.question)
        self.selection.follow(self.view, refocus=has_answered)
        if self.editor:
            self._learn_from(self.editor)
        self.editor, self._aside = None, None
        self.editor, self._shown = self._editor_for(moment), moment

    def sit_as(self, seat: Seat) -> None:
        if seat != self.seat:
            self._put_form_by()
            self.seat, self._shown = seat, None

    def answer_for_them(self) -> None:
        """The shared screen shows a question that it was keeping private."""
        if question := self.session.moment.question:
            self.editor = FormEditor(question, keys_taken=UNDO_KEYS)

    def _learn_from(self, editor: FormEditor) -> None:
        if editor.dice:
            self._counts_successes = editor.dice.prefers_successes
        given = editor.answer()
        self._habits |= {
            self._habit(f): given[f.id] for f in editor.fields if f.is_habit and f.id in given
        }

    def _habit(self, field: Field) -> str:
        return f"{self.session.moment.rules.game.id}/{field.id}"

    def _put_form_by(self) -> None:
        """What was half answered survives whatever is done in the middle of the question."""
        if self.editor and not self._aside:
            self._put_by[self.editor.question.title] = self.editor.answer()

    def _editor_for(self, moment: Moment) -> FormEditor | None:
        if (asked := moment.question) is None:
            self._put_by.clear()
        if asked is None or not may_answer(self.seat, moment.world, asked):
            return None
        if self._keeps_drafts:
            habits = [(f.id, self._habit(f)) for f in asked.fields(asked.draft) if f.is_habit]
            usual = {name: self._habits[key] for name, key in habits if key in self._habits}
            draft = _undone_answer(moment, self._shown) or asked.draft or usual
            asked = replace(asked, draft=self._put_by.pop(asked.title, draft))
        taken = {*UNDO_KEYS, *(offer.key for offer in moment.offers)}
        taken |= {
            each.key for each in moment.rules.actions.values() if each.anytime and not each.rare
        }
        editor = FormEditor(asked, keys_taken=taken)
        if editor.dice and not editor.dice.text:
            editor.dice.prefers_successes = self._counts_successes
        return editor

    def fill_in(self, draft: Draft) -> None:
        if self.editor:
            self.editor.fill_in(draft)

    def open_roller(self) -> None:
        question = roller_question(self.session.world)
        self.ask_aside(
            question,
            lambda draft, _: self.session.submit(FreeRoll(**question.accept(draft, False))),
        )

    def open_note(self) -> None:
        question = Question.of("A note for the log", [Field("text", "text", "Note", "")])
        self.ask_aside(
            question, lambda draft, _: self.session.submit(Note(**question.accept(draft, False)))
        )

    def open_amendment(self, amendment: Amendment) -> None:
        title = f"Amend: {amendment.question.title}"
        self.ask_aside(replace(amendment.question, title=title, rolls=False), amendment.make)

    def ask_aside(self, question: Question, aside: Aside) -> None:
        self._put_form_by()
        self.editor, self._aside = FormEditor(question, keys_taken=UNDO_KEYS), aside

    def answer(self, insist: bool = False, by_hand: bool = False) -> object:
        assert self.editor
        try:
            if self._aside:
                return self._aside(self.editor.answer(), insist)
            self.session.submit(Answer(self.editor.answer(), by_hand, insist))
        except Refusal as refusal:
            self.editor.recover_from(refusal)
            raise
        return None

    def escape(self, insist: bool) -> None:
        if self._aside:
            self._shown = self.editor = None
            return
        with self.session.faults_reported():
            if not insist and _would_cut_short(self.session.moment):
                raise Query("That skips the rest of this action. Undo goes back one answer.")
        self.session.submit(Escape())

    def finish(self) -> object:
        editor = self.editor
        draft, is_filled_in = (editor.answer(), editor.is_filled_in) if editor else ({}, False)
        if self._aside and is_filled_in:
            return self.answer()
        if self._aside or not self.session.finish(draft, is_filled_in):
            can_enter = editor and not editor.lacks_a_number
            needed = f"This needs an answer.{' Enter takes what is shown.' * bool(can_enter)}"
            raise Refusal(needed if editor else "Nothing comes next.")
        return None

    def set_level(self, unit_id: str, state_id: str, level: int) -> None:
        world = self.session.world
        unit, state = world.state.entities.get(unit_id), world.sections.states.get(state_id)
        if unit is None or state is None:
            raise Refusal("That is no longer on the table.")
        if not self.seat.may_correct(world, unit):
            raise Refusal(f"{unit} is another player's.")
        limit = state_limit(world, unit, state_id)
        if not 0 <= level <= limit:
            raise Refusal(f"{unit}: {state.name or state_id} goes from 0 to {limit}.")
        self.session.submit(Correct(unit_id, {state_id: level}))


def _would_cut_short(moment: Moment) -> bool:
    """Whether Esc would lose something, and neither decline nor take the action back."""
    is_needed = bool(moment.question and moment.question.declined is None)
    return is_needed and len(advance(moment, Escape()).journal) > len(moment.journal)


def _interrupts(moment: Moment, before: Moment) -> bool:
    follows = bool(moment.journal) and [*moment.journal[:-1]] == [*before.journal]
    return follows and isinstance(moment.journal[-1], Start | Correct | FreeRoll | Note)


def _asks_the_same(moment: Moment, before: Moment) -> bool:
    """As when another seat has made a correction and then undone it."""
    is_as_it_was = [*moment.journal] == [*before.journal[: len(moment.journal)]]
    return is_as_it_was and all(
        isinstance(e, Correct | Note | FreeRoll) for e in before.journal[len(moment.journal) :]
    )


def _undone_answer(moment: Moment, before: Moment | None) -> Draft:
    """So that one field can be changed without entering the rest again."""
    given, kept = [*before.journal] if before else [], len(moment.journal)
    undone = given[kept] if given[:kept] == [*moment.journal] and len(given) > kept else None
    return dict(undone.values) if isinstance(undone, Answer) else {}
