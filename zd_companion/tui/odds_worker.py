"""Works out odds on another thread, so that keys never wait for them."""

from collections.abc import Callable
from threading import Lock, Thread

from zd_companion.dice.mechanic import Mechanic, Odds

REMEMBERED = 500
TOO_RARE_TO_SHOW = 1e-7


class OddsWorker:
    def __init__(self, on_ready: Callable[[], object]) -> None:
        self._on_ready = on_ready
        self._known: dict[Mechanic, Odds] = {}
        self._wanted: Mechanic | None = None
        self._busy = False
        self._lock = Lock()

    def odds(self, mechanic: Mechanic) -> Odds | None:
        """None until they are ready. Only the latest pool asked for is worked on next."""
        with self._lock:
            if mechanic not in self._known:
                self._wanted = mechanic
                if not self._busy:
                    self._busy = True
                    Thread(target=self._work, daemon=True).start()
            return self._known.get(mechanic)

    def _work(self) -> None:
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
            wanted = None if self._wanted in self._known else self._wanted
            self._wanted, self._busy = None, wanted is not None
            return wanted
