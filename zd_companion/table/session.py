"""A game being played: each input is worked out, committed to the save, and only then shown."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby, islice, takewhile
from pathlib import Path
from typing import Self

from zd_companion.engine.model.world import World
from zd_companion.engine.play.game import Moment, Moves, advance
from zd_companion.engine.play.inputs import (
    Answer,
    Escape,
    Input,
    Overrule,
    Revise,
    Start,
    Think,
    is_the_apps,
)
from zd_companion.engine.play.onward import finish, think
from zd_companion.engine.questions.question import Draft, LogLine
from zd_companion.engine.views.parts import TableView
from zd_companion.engine.views.table import table_view
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.whereabouts import whereabouts
from zd_companion.storage.damage import reading
from zd_companion.storage.places import overlays_of
from zd_companion.storage.reports import report_fault
from zd_companion.storage.save import Change, Head, Save, SavedRules, Step
from zd_companion.storage.savefile import read_save
from zd_companion.table.history import Branch, PastAnswer, answers_up_to, branches_of
from zd_companion.table.keeper import CaughtUp, Keeper
from zd_companion.table.notation import next_moves, read_line
from zd_companion.table.records import Record, deeds_in, summary_of
from zd_companion.table.seats import WHOLE_TABLE, log_for, world_for
from zd_companion.table.snapshots import restore, snapshot
from zd_companion.table.steps import is_bare_form, new_step, read_rules, saved_rules
from zd_companion.text import printable

RECENT_LINES = 40


class Session:
    step: Step
    moment: Moment
    recent_log: list[LogLine]

    def __init__(self, keeper: Keeper, rules: Ruleset | None = None) -> None:
        self.keeper = keeper
        self.revision = 0
        """Goes up whenever the game changes."""
        self.shared_seat = WHOLE_TABLE
        """That of the screen which everyone can see."""
        self.authors: dict[int, str] = {}
        """The name of the seat that played each step, since the game was opened."""
        self._rules: dict[int, Ruleset] = {1: rules} if rules else {}
        self._load()

    @classmethod
    def open(cls, path: Path) -> Self:
        save = read_save(path)
        return cls(Keeper(path, save, overlays_of(path, save)))

    @classmethod
    def create(cls, path: Path, name: str, moment: Moment, overlays: Sequence[Path] = ()) -> Self:
        """If the file cannot be written, the game goes on in memory and `unsaved` says why."""
        save = Save(Head(name, moment.rules.game.id, [printable(each.name) for each in overlays]))
        first = new_step(save, 1, None, None, moment.journal[0], moment)
        head = save.next_head(summary=summary_of(moment))
        save.apply(Change(head, [first], [saved_rules(save, moment.rules)]))
        session = cls(Keeper(path, save, overlays), moment.rules)
        try:
            session.save_as(path)
        except Refusal as refusal:
            session.keeper.unsaved = str(refusal)
        return session

    @property
    def save(self) -> Save:
        return self.keeper.save

    @property
    def path(self) -> Path:
        return self.keeper.path

    @property
    def name(self) -> str:
        return printable(self.save.head.name)

    @property
    def unsaved(self) -> str:
        return self.keeper.unsaved

    @property
    def world(self) -> World:
        return self.moment.world

    @property
    def known_world(self) -> World:
        """Less what the app's side keeps secret."""
        return world_for(self.shared_seat, self.world)

    @property
    def view(self) -> TableView:
        return table_view(self.known_world)

    @property
    def has_just_reopened(self) -> bool:
        """Whether the latest step went back to a form that was answered, which Esc can undo."""
        journal = self.moment.journal
        return bool(self.moment.question and journal and isinstance(journal[-1], Revise))

    @property
    def has_lost_its_question(self) -> bool:
        """Whether one was open at this step, but replaying its action gave another state."""
        with reading(self.path):
            record = Record.read(self.step)
        return bool(record and record.is_asking and not self.moment.question)

    @property
    def latest_actor(self) -> str | None:
        with reading(self.path):
            recent = islice(self.save.ancestry(self.step), RECENT_LINES)
            records = filter(None, map(Record.read, recent))
            starts = (
                entry for each in records for entry in each.inputs if isinstance(entry, Start)
            )
            return next((start.actor for start in starts if start.actor), None)

    def close(self) -> None:
        self.keeper.close()

    def save_as(self, path: Path) -> None:
        self.keeper.save_as(path)

    def whole_log(self, last: int | None = None) -> list[LogLine]:
        with reading(self.path):
            return log_for(self.shared_seat, self.world, self.save.log(self.step, last))

    def story(self) -> list[list[LogLine]]:
        """The lines of each action, from the first."""
        with reading(self.path):
            pairs = [*self.save.log_backwards(self.step)][::-1]
        actions = ([line for _, line in own] for _, own in groupby(pairs, key=lambda pair: pair[0]))
        return [log_for(self.shared_seat, self.world, lines) for lines in actions]

    def answers(self) -> list[PastAnswer]:
        with reading(self.path):
            return answers_up_to(self.save, self.step)

    def branches(self) -> list[Branch]:
        with reading(self.path):
            return branches_of(self.save, self.step)

    def submit(self, entry: Input) -> None:
        if entry == Escape() and self.has_just_reopened:
            self._back_out(self.save.step(self.step.parent))
        else:
            self.play(lambda: [(entry, advance(self.moment, entry))])

    def finish(self, draft: Draft, is_filled_in: bool = False) -> bool:
        """Whether the primary key had anything to do."""
        return self.play(lambda: finish(self.moment, draft, is_filled_in))

    def think(self, side: str) -> None:
        if not self.play(lambda: think(self.moment, side)):
            raise Refusal("The opponent finds nothing to do.")

    def overrule(self) -> str:
        if any(isinstance(entry, Answer) and is_the_apps(entry) for entry in self.moment.journal):
            self.submit(Overrule())
            return ""
        self._undo_to(self._before_the_action())
        return "Taken back. Select one of its units to act for it."

    def type_line(self, line: str) -> None:
        with self.faults_reported():
            entry = read_line(self.moment, line)
        if entry:
            self.submit(entry)
        else:
            self.play(lambda: next_moves(self.moment))

    def play(self, work_out: Callable[[], Moves]) -> bool:
        """Whether there was any move to make."""
        with self.faults_reported():
            if not (moves := work_out()):
                return False
        if moves[0][0] == Escape() and (earlier := self._left_by_escape(moves[0][1])):
            self._back_out(earlier)
        else:
            self.play_from(self.step, self.moment, moves)
        return True

    def play_from(self, step: Step, before: Moment, moves: Moves) -> None:
        """Anything that was played on from `step` stays, as another branch."""
        steps, chapter = list[Step](), _chapter(self.moment)
        with self.faults_reported():
            # This draws each moment: a save of one that cannot be drawn would never open.
            for number, (entry, moment) in enumerate(moves, len(self.save.steps) + 1):
                steps.append(step := new_step(self.save, number, step, before, entry, moment))
                before = moment
        self._go_to(step, before, steps)
        if chapter != _chapter(self.moment):
            self.keeper.back_up("mission")

    def undo(self) -> str:
        """Takes back one answer while a question is open, and otherwise one action."""
        undone = self.step
        if not undone.parent:
            raise Refusal("There is nothing to undo.")
        step = self.save.step(undone.parent) if self.moment.question else self._before_the_action()
        # The opponent would only do the same again, so undo goes on to the player's own decision.
        while (
            self._begins_a_thought(self.save.step(undone.action))
            and step.action != undone.action
            and step.parent
        ):
            undone, step = step, self.save.step(self.save.step(step.action).parent or 1)
        self._undo_to(step)
        return undone.label

    def _begins_a_thought(self, step: Step) -> bool:
        with reading(self.path):
            record = Record.read(step)
        return bool(record and record.inputs and isinstance(record.inputs[0], Think))

    def _undo_to(self, step: Step) -> None:
        step = step._replace(redo_to=self.step.number)
        self._go_to(step, self.moment_at(step), [step])

    def redo(self) -> str:
        if self.step.redo_to is None:
            raise Refusal("There is nothing to redo.")
        step = self.save.step(self.step.redo_to)
        self._go_to(step, self.moment_at(step))
        return step.label

    def go_to_branch(self, number: int) -> Branch:
        branches = self.branches()
        if not 0 < number <= len(branches):
            raise Refusal(f"There is no branch {number}. They go from 1 to {len(branches)}.")
        step = self.save.step(branches[number - 1].end)
        self._go_to(step, self.moment_at(step))
        return branches[number - 1]

    def adopt(self, moment: Moment) -> None:
        """Goes on under the moment's rules, as one step that can be undone."""
        rules = saved_rules(self.save, moment.rules)
        with self.faults_reported():
            step = new_step(self.save, len(self.save.steps) + 1, self.step, None, None, moment)
        step = step._replace(rules=rules.number)
        self._go_to(step, moment, [step], [rules])
        self._rules[rules.number] = moment.rules

    def moment_at(self, step: Step) -> Moment:
        with reading(self.path):
            if step.rules not in self._rules:
                self._rules[step.rules] = read_rules(self.save.rules[step.rules - 1], self.path)
            moment = restore(self._rules[step.rules], json.loads(self.save.snapshot_text(step)))
            table_view(moment.world)  # A state that cannot be drawn counts as damage.
            return moment

    @contextmanager
    def faults_reported(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, Refusal) and not isinstance(error, RuleFault):
                raise
            raise Refusal(self.report(error)) from error

    def report(self, error: Exception) -> str:
        """Writes a report of a fault that play goes on from, and gives what to tell the player."""
        # Reading rules from their files is slow to import, and only a fault needs it.
        from zd_companion.storage.library import files_behind

        rules = self.moment.rules
        where = whereabouts(error, rules, files_behind(rules, self.keeper.overlays))
        return report_fault(error, self.path, snapshot(self.moment), where)

    def _before_the_action(self) -> Step:
        return self.save.step(self.save.step(self.step.action).parent or 1)

    def _back_out(self, earlier: Step) -> None:
        """Nothing is added, so redo is as it was."""
        left = takewhile(lambda step: step != earlier, self.save.ancestry(self.step))
        with reading(self.path):
            marked = [step._replace(backed_out=True) for step in takewhile(is_bare_form, left)]
        self._go_to(earlier, self.moment_at(earlier), marked)

    def _left_by_escape(self, escaped: Moment) -> Step | None:
        """The earlier step that Esc leads to, where it leaves no trace."""
        if not escaped.journal:
            return self._before_the_action()
        if len(escaped.journal) < len(self.moment.journal):
            for step in self.save.ancestry(self.step):
                if step.action != self.step.action:
                    break
                if self.moment_at(step).journal == escaped.journal:
                    return step
        return None

    def _go_to(
        self,
        step: Step,
        moment: Moment,
        changed: Sequence[Step] = (),
        rules: Sequence[SavedRules] = (),
    ) -> None:
        head = self.save.next_head(
            cursor=step.number, summary=summary_of(moment), deeds=deeds_in(moment)
        )
        try:
            self.keeper.commit(Change(head, changed, rules))
        except CaughtUp:
            self._load()
            raise
        self._stand_at(step, moment)

    def _load(self) -> None:
        step = self.save.step(self.save.head.cursor)
        self._stand_at(step, self.moment_at(step))

    def _stand_at(self, step: Step, moment: Moment) -> None:
        self.step, self.moment, self.revision = step, moment, self.revision + 1
        with reading(self.path):
            self.recent_log = self.save.log(step, RECENT_LINES)


def _chapter(moment: Moment) -> tuple[str, bool]:
    return moment.world.mission.name, moment.over
