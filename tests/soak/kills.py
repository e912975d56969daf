"""kill -9 at a random moment of a game in the line mode. This needs a system that can fork."""

import os
import random
import shutil
import signal
import sys
import time
from contextlib import closing

from tests.support import ROOT
from zd_companion.cli import main
from zd_companion.engine.bot import check_moment
from zd_companion.storage.paths import home
from zd_companion.storage.session import Session

LINES = "".join(f"note step {n}\nset Wren.stressed {(n + 1) % 3}\n" for n in range(500))
OUR_LINES = ("step", "Corrected")
LONGEST_WAIT = 0.05


def start_playing(save):
    """The process and its output. Forking spares each of a thousand games its imports."""
    (typed := save.with_suffix(".txt")).write_text(LINES)
    reading, writing = os.pipe()
    if process := os.fork():
        os.close(writing)
        return process, os.fdopen(reading)
    try:
        sys.stdin, sys.stdout = typed.open(), os.fdopen(writing, "w", buffering=1)
        main(["play", str(save), "--plain"])
    finally:
        os._exit(1)


def kill_while_playing(seed):
    """Whether the kill landed in the middle of a write, leaving a journal to roll back."""
    home().mkdir(exist_ok=True)
    shutil.copy(ROOT / "saves/data-grab.zd", save := home() / "killed.zd")
    process, output = start_playing(save)
    with output:
        assert "step 0\n" in output, "The game stopped by itself."
        time.sleep(random.Random(seed).uniform(0, LONGEST_WAIT))
        os.kill(process, signal.SIGKILL)
        shown = [line.strip() for line in output if line.startswith(OUR_LINES)]
    os.waitpid(process, 0)
    mid_write = save.with_name("killed.zd-journal").exists()
    with closing(Session.open(save)) as session:
        assert session.file.is_sound()
        check_moment(session.moment)
        saved = [line.text for line in session.whole_log() if line.text.startswith(OUR_LINES)]
    assert saved[saved.index("step 0") + 1 :][: len(shown)] == shown
    save.with_name("killed.zd-journal").unlink(missing_ok=True)
    return mid_write
