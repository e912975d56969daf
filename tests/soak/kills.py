"""kill -9 at a random moment of a game in the line mode."""

import random
import subprocess
import sys
import time
from contextlib import closing

from tests.support import start
from zd_companion.engine.bot import check_moment
from zd_companion.storage.session import Session

NOTES = 200
LONGEST_WAIT = 0.05


def kill_while_playing(seed):
    """Whether the kill landed in the middle of a write, leaving a journal to roll back."""
    with closing(start(seed=seed, assist="cards")) as session:
        path = session.path
    lines = [f"note step {n}\n" + "next\n" * (n % 10 == 0) for n in range(NOTES)]
    command = [sys.executable, "-u", "-m", "zd_companion", "play", path, "--plain"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
        game.stdin.write("".join(lines).encode())
        game.stdin.flush()
        shown = []
        while b"step 0" not in shown:
            line = game.stdout.readline()
            assert line, "The game stopped by itself."
            shown.append(line.strip())
        time.sleep(random.Random(seed).uniform(0, LONGEST_WAIT))
        game.kill()
        shown += game.stdout.read().splitlines()
    mid_write = path.with_name(f"{path.name}-journal").exists()
    with closing(Session.open(path)) as session:
        assert session.file.is_sound()
        check_moment(session.moment)
        saved = {line.text.encode() for line in session.whole_log()}
    assert {line for line in shown if line.startswith(b"step ")} <= saved
    path.unlink()
    return mid_write
