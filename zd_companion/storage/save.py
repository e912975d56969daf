"""A save as it is held in memory: its rules, and a tree of steps with a cursor in it."""

import json
import secrets
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from zd_companion import limits
from zd_companion.engine.questions.question import LogLine

SAVE_FORMAT = 2
STEPS_PER_KEYFRAME = 50


class Head(NamedTuple):
    name: str
    game: str
    overlays: list[str]
    """File names alone, so that a save which is passed on says nothing of its owner's machine."""
    summary: str = ""
    cursor: int = 1
    revision: int = 0
    stamp: str = ""
    """New at every write, so that a file which anything else has changed or replaced is known."""
    deeds: str = ""
    """As JSON, what the records say of the game at its cursor, so that they need no rules."""


class SavedRules(NamedTuple):
    number: int
    format: int
    digest: str
    data: bytes


class Step(NamedTuple):
    """Where the game stood after one input. Only `redo_to` and `backed_out` ever change."""

    number: int
    parent: int
    """0 for the first step."""
    label: str
    action: int
    """The number of the step that began its action."""
    rules: int
    log_start: int
    """Where its action's lines begin. Taking an offer rewrites the lines from there on."""
    log_end: int
    lines: str
    """As JSON, the lines up to `log_end` that are not its parent's."""
    record: str
    """As JSON, what was asked, answered and rolled. Steps from format 1 have none."""
    keyframe: int
    """The step whose snapshot this one's is compressed against, or 0."""
    snapshot: bytes
    redo_to: int | None = None
    backed_out: bool = False
    """Whether it is part of a form that Esc left, which is no branch worth listing."""


class Change(NamedTuple):
    """What one write does. Each of its steps is new, or replaces the one with its number."""

    head: Head
    steps: Sequence[Step] = ()
    rules: Sequence[SavedRules] = ()


@dataclass
class Save:
    head: Head
    rules: list[SavedRules] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    format: int = SAVE_FORMAT
    """That of its file, which stays as it is until there is something to write."""
    overlay_paths: list[str] = field(default_factory=list)
    """Where a file of format 1 said that its overlays were."""

    def step(self, number: int) -> Step:
        return self.steps[number - 1]

    def next_head(self, **changes: Any) -> Head:
        revision, stamp = self.head.revision + 1, secrets.token_hex(8)
        return self.head._replace(revision=revision, stamp=stamp, **changes)

    def apply(self, change: Change) -> None:
        self.head = change.head
        self.rules += change.rules
        for step in change.steps:
            self.steps[step.number - 1 : step.number] = [step]

    def ancestry(self, step: Step) -> Iterator[Step]:
        """The step, its parent, and so on back to the first."""
        yield step
        while step.parent:
            yield (step := self.step(step.parent))

    def log_backwards(self, step: Step) -> Iterator[tuple[int, LogLine]]:
        """The log as it stood at a step, each line with the number of its action."""
        end = step.log_end
        for each in self.ancestry(step):
            lines = json.loads(each.lines)
            start = each.log_end - len(lines)
            for line in reversed(lines[: max(0, end - start)]):
                yield each.action, LogLine(*map(str, line))
            end = min(end, start)

    def log(self, step: Step, last: int | None = None) -> list[LogLine]:
        return [line for _, line in islice(self.log_backwards(step), last)][::-1]

    def snapshot_text(self, step: Step) -> bytes:
        return unzipped(step.snapshot, self._keyframe_text(step.keyframe))

    def packed_snapshot(self, data: Any, number: int, parent: Step | None) -> tuple[int, bytes]:
        """A keyframe and a blob. One step is so like the next that this saves nine tenths."""
        keyframe = (parent.keyframe or parent.number) if parent else 0
        if number - keyframe >= STEPS_PER_KEYFRAME or keyframe > len(self.steps):
            keyframe = 0
        packer = zlib.compressobj(zdict=self._keyframe_text(keyframe))
        return keyframe, packer.compress(compact(data).encode()) + packer.flush()

    def _keyframe_text(self, number: int) -> bytes:
        return unzipped(self.step(number).snapshot) if number else b""

    def continues(self, earlier: "Save") -> bool:
        """Whether this holds everything that was played in `earlier`."""
        pairs = zip(self.steps, earlier.steps, strict=False)
        is_alike = all((a.parent, a.snapshot) == (b.parent, b.snapshot) for a, b in pairs)
        return is_alike and len(self.steps) >= len(earlier.steps)

    def check(self) -> None:
        """Raises a ValueError unless every number leads backwards to something that is there."""
        if [each.number for each in self.rules] != [*range(1, len(self.rules) + 1)]:
            raise ValueError("rules are missing")
        for number, step in enumerate(self.steps, 1):
            if not (
                step.number == number
                and (number > 1) <= step.parent < number
                and 0 <= step.keyframe < number
                and 0 < step.action <= number
                and 0 < step.rules <= len(self.rules)
                and 0 <= step.log_start <= step.log_end
                and (step.redo_to is None or number < step.redo_to <= len(self.steps))
            ):
                raise ValueError(f"step {number} is out of place")
        if not 0 < self.head.cursor <= len(self.steps):
            raise ValueError("its last step is missing")
        if not all(isinstance(text, str) for text in (self.head.name, self.head.summary)):
            raise ValueError("its name is not text")


def compact(data: Any) -> str:
    return json.dumps(data, separators=(",", ":"))


def pack(data: Any) -> bytes:
    return zlib.compress(compact(data).encode())


def unzipped(blob: bytes, against: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=against)
    text = unpacker.decompress(blob, limits.UNZIPPED_BYTES)
    if not unpacker.eof:
        raise zlib.error("a part is cut short or too large")
    return text
