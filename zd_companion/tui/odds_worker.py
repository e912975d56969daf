"""Works out odds on another thread, so that keys never wait for them."""

import time
from collections.abc import Callable, Sequence
from threading import Lock, Thread

from zd_companion.dice.mechanic import Odds
from zd_companion.engine.questions import Outlook, Preview, Throw

REMEMBERED = 500
TOO_RARE_TO_SHOW = 1e-7
SECONDS_LEFT_TO_THE_FRAME = 0.01
"""Threads share the interpreter, so the key that asked for odds is painted first."""


class OddsWorker:
    def __init__(self, on_ready: Callable[[], object]) -> None:
        self._on_ready = on_ready
        self._known: dict[Throw, Odds] = {}
        self._wanted: list[Throw] = []
        self._shown: dict[Preview, Outlook | None] = {}
        self._busy = False
        self._lock = Lock()

    def outlooks(self, previews: Sequence[Preview]) -> dict[Preview, Outlook]:
        """Those that are ready. Pools that only earlier previews wanted are dropped."""
        with self._lock:
            self._wanted = []
        self._shown = {each: self._shown.get(each) or each.outlook(self._odds) for each in previews}
        return {preview: outlook for preview, outlook in self._shown.items() if outlook}

    def _odds(self, throw: Throw) -> Odds | None:
        with self._lock:
            if throw not in self._known:
                self._wanted.append(throw)
                if not self._busy:
                    self._busy = True
                    Thread(target=self._work, daemon=True).start()
            return self._known.get(throw)

    def _work(self) -> None:
        time.sleep(SECONDS_LEFT_TO_THE_FRAME)
        while throw := self._next():
            odds = throw.odds()
            likely = {outputs: p for outputs, p in odds.chances.items() if p > TOO_RARE_TO_SHOW}
            with self._lock:
                if len(self._known) >= REMEMBERED:
                    self._known.clear()
                self._known[throw] = Odds(likely, odds.exact)
        self._on_ready()

    def _next(self) -> Throw | None:
        with self._lock:
            wanted = next((each for each in self._wanted if each not in self._known), None)
            self._busy = wanted is not None
            return wanted
