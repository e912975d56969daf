"""The table's controls: what is selected, what is being answered, and the inputs that they send."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from zd_companion.engine.changes import state_limit
from zd_companion.engine.game import Moment
from zd_companion.engine.inputs import Answer, Correct, Escape, FreeRoll, Input, Note, Start
from zd_companion.engine.questions import Draft, Question
from zd_companion.engine.state import Entity
from zd_companion.errors import Query, Refusal
from zd_companion.storage.session import Session
from zd_companion.tui.editor import FormEditor

ToInput = Callable[[dict[str, Any]], Input]


class Controls:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.editor: FormEditor | None = None
        self.message = ""
        self._selected: str | None = None
        self._focus: str | None = None
        self._queried: Input | None = None
        self._insistable: Input | None = None
        self._aside: ToInput | None = None
        """Set while the strip holds a form of the app's own, such as the dice roller."""
        self._shown: Moment | None = None
        self._put_by: dict[str, Draft] = {}
        self.catch_up()
        begun = next(iter(session.moment.journal), None)
        if self.editor and isinstance(begun, Start) and begun.actor:
            self.select(begun.actor)

    def catch_up(self) -> None:
        """Follows the session to wherever it now stands."""
        moment = self.session.moment
        if moment is not self._shown:
            if self._shown and _interrupts(moment, self._shown):
                self._put_form_by()
            if self.editor and not (self._aside or moment.question):
                # A unit that was selected behind the form gives way to the one whose turn it is.
                self._focus = None
            self.editor = self._editor_for(moment)
            self._shown, self._aside = moment, None
        focus = self.session.view.focus
        if focus and focus.id != self._focus:
            self._selected = focus.id
        self._focus = focus.id if focus else None

    def _put_form_by(self) -> None:
        """What was half answered survives whatever is done in the middle of the question."""
        if self.editor and not self._aside:
            self._put_by[self.editor.question.title] = self.editor.answer()

    def _editor_for(self, moment: Moment) -> FormEditor | None:
        if (asked := moment.question) is None:
            self._put_by.clear()
            return None
        draft = _undone_answer(moment, self._shown) or asked.draft
        return FormEditor(replace(asked, draft=self._put_by.pop(asked.title, draft)))

    @property
    def units(self) -> list[Entity]:
        return list(dict.fromkeys(row.entity for p in self.session.view.panels for row in p.rows))

    @property
    def selected(self) -> Entity | None:
        units = self.units
        return next((unit for unit in units if unit.id == self._selected), next(iter(units), None))

    @property
    def is_aside(self) -> bool:
        return self._aside is not None

    def select(self, unit_id: str) -> None:
        self._selected = unit_id

    def select_number(self, digit: int) -> None:
        """0 stands for 10. A number that the ruleset gives no digit is found on any roster."""
        first = self.session.view.by_digit.get(digit or 10)
        alike = [unit for unit in self.units if unit.number and unit.number % 10 == digit]
        if unit := first or next(iter(alike), None):
            self.select(unit.id)

    def step(self, by: int) -> None:
        if selected := self.selected:
            units = self.units
            self.select(units[(units.index(selected) + by) % len(units)].id)

    def step_panel(self, by: int) -> None:
        rosters = [[row.entity for row in p.rows] for p in self.session.view.panels if p.rows]
        for position, units in enumerate(rosters):
            if self.selected in units:
                self.select(rosters[(position + by) % len(rosters)][0].id)
                return

    def before_a_key(self) -> None:
        """Only the very next key or click can insist on what was queried."""
        self.message, self._insistable, self._queried = "", self._queried, None

    def submit(self, entry: Input) -> None:
        """Giving a queried input a second time insists on it."""
        if entry == self._insistable and isinstance(entry, Start | Answer):
            entry = replace(entry, insist=True)
        try:
            self.session.submit(entry)
        except Query as query:
            self._queried = entry
            raise Refusal(f"{query} Press it again to go ahead anyway.") from query

    def ask_aside(self, question: Question, to_input: ToInput) -> None:
        self._put_form_by()
        self.editor, self._aside = FormEditor(question), to_input

    def answer(self, by_hand: bool = False) -> None:
        assert self.editor
        try:
            if self._aside:
                self.submit(self._aside(self.editor.question.accept(self.editor.answer(), False)))
            else:
                self.submit(Answer(self.editor.answer(), by_hand))
        except Refusal as refusal:
            self.editor.recover_from(refusal)
            raise

    def escape(self) -> None:
        if self._aside:
            self._shown = self.editor = None
        else:
            self.submit(Escape())

    def finish(self) -> None:
        if self._aside or not self.session.finish(self.editor.answer() if self.editor else {}):
            needed = "This needs an answer. Enter takes what is shown."
            raise Refusal(needed if self.editor else "Nothing comes next.")

    def set_level(self, unit_id: str, state_id: str, level: int) -> None:
        world = self.session.world
        unit, state = world.state.entities[unit_id], world.sections.states[state_id]
        limit = state_limit(world, unit, state_id)
        if not 0 <= level <= limit:
            raise Refusal(f"{unit}: {state.name or state_id} goes from 0 to {limit}.")
        self.submit(Correct(unit_id, {state_id: level}))

    def undo(self) -> None:
        self.message = f"Undid {self.session.undo()}."

    def redo(self) -> None:
        self.message = f"Redid {self.session.redo()}."


def _interrupts(moment: Moment, before: Moment) -> bool:
    follows = bool(moment.journal) and [*moment.journal[:-1]] == [*before.journal]
    return follows and isinstance(moment.journal[-1], Start | Correct | FreeRoll | Note)


def _undone_answer(moment: Moment, before: Moment | None) -> Draft:
    """So that one field can be changed without entering the rest again."""
    given, kept = [*before.journal] if before else [], len(moment.journal)
    undone = given[kept] if given[:kept] == [*moment.journal] and len(given) > kept else None
    return dict(undone.values) if isinstance(undone, Answer) else {}
