"""A game being played: each input is worked out, committed to the save, and only then shown."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Self

from zd_companion.engine.game import Moment, Moves, advance, finish
from zd_companion.engine.inputs import Input
from zd_companion.engine.lines import play_line
from zd_companion.engine.questions import Draft, LogLine
from zd_companion.engine.summary import result_of
from zd_companion.engine.view import TableView
from zd_companion.engine.world import World
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.problems import Problems
from zd_companion.rules.ruleset import Ruleset
from zd_companion.storage import backups
from zd_companion.storage.reports import report_fault
from zd_companion.storage.savefile import DamagedSave, SaveFile, Step, pack, reading, unpack
from zd_companion.storage.snapshots import label, restore, snapshot

RECENT_LINES = 40


class _Stale(Exception):
    pass


class Session:
    moment: Moment
    step: Step
    recent_log: list[LogLine]
    _revision: int

    def __init__(self, file: SaveFile, rules: Ruleset | None = None) -> None:
        self.file = file
        self.unsaved = ""
        """Why the game is only in memory, if it is."""
        self._rules: dict[int, Ruleset] = {1: rules} if rules else {}
        self._played = False
        self._load()

    @classmethod
    def open(cls, path: Path) -> Self:
        file = SaveFile.open(path)
        try:
            return cls(file)
        except Refusal:
            file.close()
            raise

    @classmethod
    def create(cls, path: Path, name: str, moment: Moment, overlays: Sequence[Path] = ()) -> Self:
        """If the file cannot be written, the game goes on in memory and `unsaved` says why."""
        file, lines = SaveFile.blank(path), moment.lines
        rules_id = file.add_rules(moment.rules)
        step = Step(1, "set-up", 1, rules_id, 0, len(lines), None, pack(snapshot(moment)))
        file.add_step(step, lines)
        file.set_meta(name=name, game=moment.rules.game.id, cursor=1, revision=0)
        file.set_meta(overlays=json.dumps([str(overlay.resolve()) for overlay in overlays]))
        session = cls(file, moment.rules)
        file.set_meta(summary=_summary(session.moment))
        try:
            session.save_as(path)
        except Refusal as refusal:
            session.unsaved = str(refusal)
        return session

    @property
    def path(self) -> Path:
        return self.file.path

    @property
    def view(self) -> TableView:
        return self.moment.view

    @property
    def world(self) -> World:
        self.moment.world.renew_budget()
        return self.moment.world

    def close(self) -> None:
        if self._played and not self.unsaved:
            backups.back_up(self.file, "closed")
        self.file.close()

    def save_as(self, path: Path) -> None:
        self.file.copy_to(path)
        self.file.close()
        self.file, self.unsaved = SaveFile.open(path), ""
        backups.back_up(self.file, "mission")

    def whole_log(self) -> list[LogLine]:
        return [line for lines in self.story() for line in lines]

    def story(self) -> list[list[LogLine]]:
        """The lines of each action, from the first."""
        with reading(self.path):
            actions = groupby(self.file.log_by_action(self.step), key=lambda pair: pair[0])
            return [[line for _, line in pairs] for _, pairs in actions]

    def submit(self, entry: Input) -> None:
        self.play(lambda: [(entry, advance(self.moment, entry))])

    def finish(self, draft: Draft) -> bool:
        """Whether the primary key had anything to do."""
        return self.play(lambda: finish(self.moment, draft))

    def type_line(self, line: str) -> None:
        self.play(lambda: play_line(self.moment, line))

    def play(self, work_out: Callable[[], Moves]) -> bool:
        with self._faults_reported():
            self.moment.world.renew_budget()
            if not (moves := work_out()):
                return False
            # A state that cannot be drawn must not be saved, or the save would never open.
            _ = moves[-1][1].view
        if not moves[-1][1].journal:
            self._go_back(self.step.action - 1, keep_redo=False)
            return True
        chapter = self._chapter(self.moment)
        self._commit(lambda: self._append(moves), moves[-1][1])
        if chapter != self._chapter(self.moment) and not self.unsaved:
            backups.back_up(self.file, "mission")
        return True

    def undo(self) -> str:
        """Takes back one answer while a question is open, and otherwise one action."""
        if self.step.number == 1:
            raise Refusal("There is nothing to undo.")
        undone = self.step.label
        self._go_back(self.step.number - 1 if self.moment.question else self.step.action - 1)
        return undone

    def redo(self) -> str:
        if self.step.redo_to is None:
            raise Refusal("There is nothing to redo.")
        step, moment = self._read(self.step.redo_to)
        self._commit(lambda: step, moment)
        return step.label

    def adopt(self, rules: Ruleset, moment: Moment) -> None:
        """Goes on under other rules, as one step that can be undone."""

        def write() -> Step:
            rules_id, end = self.file.add_rules(rules), self.step.log_end
            self._rules[rules_id], number = rules, self.step.number + 1
            blob = pack(snapshot(moment))
            step = Step(
                number, "adopting the new rules", number, rules_id, end, end + 1, None, blob
            )
            self.file.drop_after(self.step)
            self.file.add_step(step, [LogLine("Adopted the installed rules.", "note")])
            return step

        with self._faults_reported():
            _ = moment.view
        self._commit(write, moment)

    def _go_back(self, number: int, keep_redo: bool = True) -> None:
        step, moment = self._read(max(number, 1))

        def write() -> Step:
            if keep_redo:
                self.file.set_redo(step.number, self.step.number)
            else:
                self.file.drop_after(step)
            return step._replace(redo_to=self.step.number if keep_redo else None)

        self._commit(write, moment)

    def _append(self, moves: Moves) -> Step:
        step, before = self.step, self.moment
        self.file.drop_after(step)
        for entry, moment in moves:
            number, begins = step.number + 1, before.begins_action(entry)
            shown = [] if begins else before.lines
            pairs = zip(shown, moment.lines, strict=False)
            kept = next((i for i, (a, b) in enumerate(pairs) if a != b), len(shown))
            log_start = step.log_end if begins else step.log_start
            step = Step(
                number,
                label(entry, moment),
                number if begins else step.action,
                step.rules,
                log_start,
                log_start + len(moment.lines),
                None,
                pack(snapshot(moment)),
            )
            self.file.add_step(step, moment.lines[kept:])
            before = moment
        return step

    def _commit(self, write: Callable[[], Step], moment: Moment) -> None:
        summary = _summary(moment)
        try:
            with self.file.transaction():
                if self.file.meta()["revision"] != self._revision:
                    raise _Stale
                step = write()
                self.file.set_meta(cursor=step.number, revision=self._revision + 1, summary=summary)
                recent_log = self.file.log(step, RECENT_LINES)
        except _Stale:
            self._load()
            raise Refusal(_CAUGHT_UP) from None
        except sqlite3.Error as error:
            self._carry_on_in_memory(error)
            return self._commit(write, moment)
        self.step, self.moment, self.recent_log = step, moment, recent_log
        self._revision, self._played = self._revision + 1, True
        return None

    def _carry_on_in_memory(self, error: sqlite3.Error) -> None:
        if self.unsaved or error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise Refusal(f"{self.path}: That step was not made: {error}. Try again.") from error
        with reading(self.path):
            on_disk, self.file = self.file, self.file.in_memory()
        on_disk.close()
        self.unsaved = f"{self.path}: Cannot be written: {error}."

    def _load(self) -> None:
        with reading(self.path), self.file.transaction("DEFERRED"):
            meta = self.file.meta()
            self.name, self._revision = str(meta["name"]), meta["revision"]
            self.overlays = [Path(path) for path in json.loads(meta["overlays"])]
            self.step, self.moment = self._read(meta["cursor"])
            _ = self.view  # A state that cannot be drawn counts as damage.
            self.recent_log = self.file.log(self.step, RECENT_LINES)

    def _read(self, number: int) -> tuple[Step, Moment]:
        with reading(self.path):
            step = self.file.step(number)
            if step.rules not in self._rules:
                try:
                    self._rules[step.rules] = Ruleset(self.file.rules(step.rules))
                except Problems as problems:
                    message = (
                        f"{self.path}: Its rules cannot be read: {problems.problems[0].message}"
                    )
                    raise DamagedSave(message) from problems
            return step, restore(self._rules[step.rules], unpack(step.snapshot))

    @contextmanager
    def _faults_reported(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if isinstance(error, Refusal) and not isinstance(error, RuleFault):
                raise
            raise Refusal(report_fault(error, self.path, snapshot(self.moment))) from error

    @staticmethod
    def _chapter(moment: Moment) -> tuple[str, bool]:
        return moment.state.variables["mission"], moment.over


_CAUGHT_UP = "Another copy of the app has played on in this save. This one has caught up."


def _summary(moment: Moment) -> str:
    if moment.over:
        return f"Game over. {result_of(moment)}"
    view = moment.view
    return " · ".join(filter(None, [view.title, view.clock.text if view.clock else ""]))
