"""kill -9 at a random moment of a game in the line mode. This needs a system that can fork."""

import os
import random
import re
import signal
import sys
import time
from functools import cache

from tests.support import ROOT, play, start
from zd_companion.cli import main
from zd_companion.engine.bot import check_moment
from zd_companion.storage.paths import home
from zd_companion.storage.savefile import journal_of, read_save
from zd_companion.table.session import Session

# Each round leaves a branch by undoing, and another by amending a shot.
ROUND = "note step {0}\nnote step {0} undone\nundo\namend {1} range={2}\n"
SHOT = ("do shoot Rook", "Grunt 1", "9", "r0")
OLD_SAVE = ROOT / "saves/format-1.zd"
LONGEST_WAIT = 0.1


def start_playing(save, lines):
    """The process and its output. Forking spares each of a thousand games its imports."""
    (typed := save.with_suffix(".txt")).write_text(lines)
    reading, writing = os.pipe()
    if process := os.fork():
        os.close(writing)
        return process, os.fdopen(reading)
    try:
        sys.stdin, sys.stdout = typed.open(), os.fdopen(writing, "w", buffering=1)
        main(["play", str(save), "--plain"])
    finally:
        os._exit(1)


@cache
def with_a_shot_to_amend():
    session = play(start(real_dice=True), *SHOT)
    return session.path.read_bytes(), len(session.answers()) - 1


def kill_while_playing(seed):
    """Whether the kill landed in the middle of a write. One seed in five migrates its save."""
    (content, shot), is_old = with_a_shot_to_amend(), seed % 5 == 0
    home().mkdir(exist_ok=True)
    (save := home() / "killed.zd").write_bytes(OLD_SAVE.read_bytes() if is_old else content)
    lines = "".join(ROUND.format(n, shot, 10 + n % 50) for n in range(200))
    before = len(read_save(save).steps)
    process, output = start_playing(save, re.sub("amend.*\n", "", lines) if is_old else lines)
    with output:
        assert "Type help for the commands.\n" in output, "The game stopped by itself."
        time.sleep(random.Random(seed).uniform(0, LONGEST_WAIT))
        os.kill(process, signal.SIGKILL)
        shown = [line.strip() for line in output]
    os.waitpid(process, 0)
    mid_write = journal_of(save).exists()
    session = Session.open(save)
    check_moment(session.moment)
    ends = [session.save.step(branch.end) for branch in session.branches()]
    saved = {line.text for end in ends for line in session.save.log(end)}
    assert {line for line in shown if line.startswith("step ")} <= saved
    assert len(ends) > sum(line.startswith("Amended") for line in shown)
    assert len(session.save.steps) >= before
    journal_of(save).unlink(missing_ok=True)
    return mid_write
