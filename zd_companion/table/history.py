"""The tree of steps as a player thinks of it: the answers that led here, and the other branches."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from zd_companion.engine.play.falls import Fall
from zd_companion.engine.play.inputs import Answer, Input, is_the_apps
from zd_companion.storage.save import Save, Step
from zd_companion.table.records import Record
from zd_companion.text import plural


class Played(NamedTuple):
    """An input that still counts, with the step that brought it."""

    entry: Input
    step: Step
    record: Record


class PlayedAction(NamedTuple):
    inputs: list[Played]
    falls: list[Fall]


class PastAnswer(NamedTuple):
    number: int
    question: str
    answer: str
    log_position: int
    """How long the log was when it was given."""
    step: int

    def __str__(self) -> str:
        return f"{self.question}: {self.answer}"


class Branch(NamedTuple):
    number: int
    is_current: bool
    parts_at: str
    """Where it leaves the line that led to the cursor."""
    steps: int
    """How many it has from there on."""
    reached: str
    end: int

    def __str__(self) -> str:
        if self.is_current and not self.steps:
            return f"You are here: {self.reached}"
        how = "Ahead of you, from" if self.is_current else "Parts at"
        return f"{how} {self.parts_at}. {plural(self.steps, 'step')} to {self.reached}"


def actions_up_to(save: Save, end: Step) -> Iterator[PlayedAction]:
    """Each as it finally stood, without the answers that were revised or the offers given back."""
    line = [*save.ancestry(end)][::-1]
    for _, steps in groupby(line, key=lambda step: step.action):
        inputs: dict[int, Played] = {}
        falls: list[Fall] = []
        for step in steps:
            if record := Record.read(step):
                inputs = {at: each for at, each in inputs.items() if at < record.inputs_kept}
                for at, entry in enumerate(record.inputs, record.inputs_kept):
                    inputs[at] = Played(entry, step, record)
                falls[record.falls_kept :] = record.falls
        yield PlayedAction([*inputs.values()], falls)


def answers_up_to(save: Save, end: Step) -> list[PastAnswer]:
    answered = [
        played
        for action in actions_up_to(save, end)
        for played in action.inputs
        if isinstance(played.entry, Answer)
        and not played.record.was_pause
        and not is_the_apps(played.entry)
    ]
    return [
        PastAnswer(
            number,
            record.asked,
            record.answer,
            min(save.step(step.parent).log_end, end.log_end),
            step.number,
        )
        for number, (_, step, record) in enumerate(answered, 1)
    ]


def branches_of(save: Save, cursor: Step) -> list[Branch]:
    """Numbered in the order in which they began, so that a number lasts as play goes on."""
    here = {step.number for step in save.ancestry(cursor)}
    ends, ahead = _branch_ends(save, here), cursor
    while ahead.redo_to:
        ahead = save.step(ahead.redo_to)
    # After an undo several branches may lie ahead, and the current one is that which redo follows.
    beyond = [end for end in ends if ahead in save.ancestry(end)]
    current = max(beyond, key=lambda end: end.number, default=None)
    branches = []
    for number, end in enumerate(ends, 1):
        own = [*takewhile(lambda step: step.number not in here, save.ancestry(end))]
        parts_at = f"step {_depth(save, own[-1])}, {_first_difference(own[-1])}" if own else ""
        branches.append(
            Branch(number, end is current, parts_at, len(own), _reached(end), end.number)
        )
    return branches


def _branch_ends(save: Save, here: set[int]) -> list[Step]:
    live = set(here)
    for step in reversed(save.steps):
        if step.number in live or not step.backed_out:
            live |= {step.number, step.parent}
    ends: list[Step] = []
    branch_ending_at: dict[int, int] = {}
    for step in save.steps:
        if step.number in live:
            branch = branch_ending_at.pop(step.parent, len(ends))
            ends[branch : branch + 1], branch_ending_at[step.number] = [step], branch
    return ends


def _depth(save: Save, step: Step) -> int:
    return sum(1 for _ in save.ancestry(step))


def _first_difference(step: Step) -> str:
    record = Record.read(step)
    return f"{record.asked}: {record.answer}" if record and record.asked else step.label


def _reached(end: Step) -> str:
    record = Record.read(end)
    return f"{end.label} · {record.summary}" if record else end.label
