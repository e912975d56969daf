"""Works out odds on another thread, so that keys never wait for them."""

import time
from collections.abc import Callable
from threading import Lock, Thread

from zd_companion.dice.mechanic import Mechanic, Odds
from zd_companion.engine.questions import Outlook, Preview

REMEMBERED = 500
TOO_RARE_TO_SHOW = 1e-7
SECONDS_LEFT_TO_THE_FRAME = 0.01
"""Threads share the interpreter, so the key that asked for odds is painted first."""


class OddsWorker:
    def __init__(self, on_ready: Callable[[], object]) -> None:
        self._on_ready = on_ready
        self._known: dict[Mechanic, Odds] = {}
        self._wanted: list[Mechanic] = []
        self._latest: tuple[Preview | None, Outlook | None] = (None, None)
        self._busy = False
        self._lock = Lock()

    def outlook(self, preview: Preview) -> Outlook | None:
        """None until it is ready. Pools that only earlier previews wanted are dropped."""
        if self._latest[0] is not preview or self._latest[1] is None:
            with self._lock:
                self._wanted = []
            self._latest = preview, preview.outlook(self._odds)
        return self._latest[1]

    def _odds(self, mechanic: Mechanic) -> Odds | None:
        with self._lock:
            if mechanic not in self._known:
                self._wanted.append(mechanic)
                if not self._busy:
                    self._busy = True
                    Thread(target=self._work, daemon=True).start()
            return self._known.get(mechanic)

    def _work(self) -> None:
        time.sleep(SECONDS_LEFT_TO_THE_FRAME)
        while mechanic := self._next():
            odds = mechanic.odds()
            likely = {outputs: p for outputs, p in odds.chances.items() if p > TOO_RARE_TO_SHOW}
            with self._lock:
                if len(self._known) >= REMEMBERED:
                    self._known.clear()
                self._known[mechanic] = Odds(likely, odds.exact)
        self._on_ready()

    def _next(self) -> Mechanic | None:
        with self._lock:
            wanted = next((each for each in self._wanted if each not in self._known), None)
            self._busy = wanted is not None
            return wanted
