"""The table's controls: what is selected, what is being answered, and the inputs that they send."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from zd_companion.engine.actions import available_actions, unmet_needs
from zd_companion.engine.changes import state_limit
from zd_companion.engine.inputs import Answer, Correct, Escape, Input, Revise, Start, Take
from zd_companion.engine.questions import Question
from zd_companion.engine.run import BY_HAND_KEY
from zd_companion.engine.state import Entity
from zd_companion.errors import Query, Refusal
from zd_companion.rules.vocabulary import PRIMARY_KEY
from zd_companion.storage.session import Session
from zd_companion.tui.commands import Command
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
        self._aside: ToInput | None = None
        """Set while the strip holds a form of the app's own, such as the dice roller."""
        self._shown: object = None
        self.catch_up()

    def catch_up(self) -> None:
        """Follows the session to wherever it now stands."""
        moment = self.session.moment
        if moment is not self._shown:
            self._shown, self._aside, before = moment, None, self.editor
            self.editor = FormEditor(moment.question) if moment.question else None
            # What was half typed survives a correction made in the middle of the question.
            corrected = moment.journal and isinstance(moment.journal[-1], Correct)
            if (
                corrected
                and before
                and moment.question
                and before.question.title == moment.question.title
            ):
                self.editor = FormEditor(replace(moment.question, draft=before.answer()))
        focus = self.session.view.focus
        if focus and focus.id != self._focus:
            self._selected = focus.id
        self._focus = focus.id if focus else None

    @property
    def units(self) -> list[Entity]:
        return list(dict.fromkeys(row.entity for p in self.session.view.panels for row in p.rows))

    @property
    def selected(self) -> Entity | None:
        units = self.units
        return next((unit for unit in units if unit.id == self._selected), next(iter(units), None))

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

    def submit(self, entry: Input) -> None:
        """Giving a queried input a second time insists on it."""
        again, self._queried = entry == self._queried, None
        try:
            self.session.submit(
                replace(entry, insist=True)
                if again and isinstance(entry, Start | Answer)
                else entry
            )
        except Query as query:
            self._queried = entry
            raise Refusal(f"{query} Press it again to go ahead anyway.") from query

    def ask_aside(self, question: Question, to_input: ToInput) -> None:
        self.editor, self._aside = FormEditor(question), to_input

    def answer(self, by_hand: bool = False) -> None:
        assert self.editor
        try:
            if self._aside:
                self.submit(self._aside(self.editor.question.accept(self.editor.answer(), False)))
            else:
                self.submit(Answer(self.editor.answer(), by_hand))
        except Refusal:
            self.editor.start_afresh()
            raise

    def escape(self) -> None:
        if self._aside:
            self._shown = self.editor = None
        else:
            self.submit(Escape())

    def finish(self) -> None:
        if self._aside or not self.session.finish(self.editor.answer() if self.editor else {}):
            raise Refusal(
                "This needs an answer. Enter takes what is shown."
                if self.editor
                else "Nothing comes next."
            )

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

    def commands(self) -> Iterator[Command]:
        """Those of the game, in the order in which they claim a key."""
        if self.editor:
            yield from self._question_commands(self.editor)
        if self._aside:
            return
        for offer in self.session.moment.offers:
            take, typing = partial(self.submit, Take(offer.number)), offer.key == BY_HAND_KEY
            yield Command(
                f"offer/{offer.key}",
                offer.key,
                offer.label,
                take,
                rank=2 * typing,
                is_offer=not typing,
            )
        yield from self._action_commands()
        yield from self._tracker_commands()
        if self.session.moment.last_form is not None:
            about = "Reopens the last form. The dice stay as they fell."
            yield Command("revise", "E", "Edit last form", partial(self.submit, Revise()), about)

    def _question_commands(self, editor: FormEditor) -> Iterator[Command]:
        question = editor.question
        rolls = question.rolls or (self._aside and editor.preview)
        yield Command("answer", "enter", "Roll" if rolls else "OK", self.answer, rank=1)
        if question.rolls:
            by_hand = partial(self.answer, by_hand=True)
            yield Command(
                "by_hand", BY_HAND_KEY, "Type dice", by_hand, "Roll real dice for this.", 1
            )
        about = "Declines whatever is optional, and moves the game on."
        yield Command(
            "finish", PRIMARY_KEY, "Done", self.finish, about, question.declined is not None
        )
        yield Command(
            "escape", "escape", "Cancel", self.escape, "Ends the action here.", question.escapable
        )

    def _action_commands(self) -> Iterator[Command]:
        world, unit = self.session.world, self.selected
        actions = available_actions(world, unit, interrupting=bool(self.editor)).items()
        for action_id, action in sorted(
            actions, key=lambda pair: (pair[1].key != PRIMARY_KEY, not pair[1].owners)
        ):
            start = Start(action_id, unit.id if unit and action.owners else None)
            rank = 0 if action.rare else 2 if self.editor or unmet_needs(world, action, unit) else 1
            name = f"{world.rules.game.id}/{action_id}"
            yield Command(
                name, action.key, action.name, partial(self.submit, start), action.about, rank
            )

    def _tracker_commands(self) -> Iterator[Command]:
        world, unit = self.session.world, self.selected
        on_roster = {
            track.state for p in self.session.view.panels for row in p.rows for track in row.tracks
        }
        acts = unit and world.rules.is_a(unit.kind, self._actors())
        for state_id, state in world.sections.states.items():
            if not (unit and state.key and state_limit(world, unit, state_id)):
                continue
            name, level = f"{world.rules.game.id}/{state_id}", unit.states.get(state_id, 0)
            set_to, label = (
                partial(self.set_level, unit.id, state_id),
                state.label or state.name or state_id,
            )
            rank = 2 * (state_id in on_roster or not acts)
            if state.max == "1":
                yield Command(name, state.key, label, partial(set_to, 1 - level), state.about, rank)
                continue
            yield Command(
                f"{name}+", state.key, f"{label} +", partial(set_to, level + 1), state.about, rank
            )
            yield Command(
                f"{name}-",
                state.key.swapcase(),
                f"{label} −",
                partial(set_to, level - 1),
                state.about,
            )

    def _actors(self) -> list[Any]:
        actions = self.session.moment.rules.actions.values()
        return [kind for action in actions if not action.rare for kind in action.owners]
