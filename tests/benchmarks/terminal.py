"""A program in a real pseudo-terminal, timed from outside. This needs Linux."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

COLUMNS, ROWS = 120, 36
KEYS = {"space": " ", "enter": "\r", "escape": "\x1b", "right": "\x1b[C", "down": "\x1b[B"}
SECONDS_WITHIN_A_FRAME = 0.002


class Terminal:
    def __init__(self, *arguments):
        self.master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env=environment,
        )
        os.close(slave)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)

    def read(self, seconds):
        return (
            os.read(self.master, 1 << 16)
            if select.select([self.master], [], [], seconds)[0]
            else b""
        )

    def seconds_until(self, text):
        shown = b""
        while text.encode() not in shown:
            more = self.read(20)
            assert more, f"'{text}' never appeared"
            shown += more
        return time.perf_counter() - self.started

    def listen(self, seconds):
        """Everything that it writes in that time."""
        end, shown = time.perf_counter() + seconds, b""
        while (left := end - time.perf_counter()) > 0:
            shown += self.read(left)
        return shown

    def write(self, text):
        os.write(self.master, text.encode())

    def until_it_exits(self):
        """Everything that it writes from now on."""
        shown = b""
        # Linux ends a pseudo-terminal with an error, and macOS with an empty read.
        with suppress(OSError):
            while more := self.read(None):
                shown += more
        return shown.decode(errors="replace")

    def press(self, key):
        """Seconds from the key to the last byte of the repaint."""
        pressed = time.perf_counter()
        self.write(KEYS.get(key, key))
        assert self.read(5), f"{key} repainted nothing"
        painted = time.perf_counter()
        while self.read(SECONDS_WITHIN_A_FRAME):
            painted = time.perf_counter()
        return painted - pressed

    def megabytes(self):
        pages = int(Path(f"/proc/{self.process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    def cpu_seconds(self):
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
