"""Odds that are worked out apart from the frames that show them, so that keys never wait."""

from collections.abc import Sequence

from zd_companion.dice.mechanic import Odds
from zd_companion.engine.questions.question import Outlook, Preview, Throw

REMEMBERED = 500
TOO_RARE_TO_SHOW = 1e-7


class OddsCache:
    def __init__(self) -> None:
        self.wanted: list[Throw] = []
        """The pools that the latest frame went without."""
        self._known: dict[Throw, Odds] = {}
        self._shown: dict[Preview, Outlook | None] = {}

    def outlooks(self, previews: Sequence[Preview]) -> dict[Preview | None, Outlook]:
        """Those that are ready. Pools that only earlier previews wanted are dropped."""
        self.wanted = []
        self._shown = {each: self._shown.get(each) or each.outlook(self._odds) for each in previews}
        return {preview: outlook for preview, outlook in self._shown.items() if outlook}

    def work_out(self) -> None:
        """It touches no game, so it may run on another thread."""
        while throw := next((each for each in self.wanted if each not in self._known), None):
            odds = throw.odds()
            likely = {outputs: p for outputs, p in odds.chances.items() if p > TOO_RARE_TO_SHOW}
            if len(self._known) >= REMEMBERED + len(self.wanted):
                self._known = {t: known for t in self.wanted if (known := self._known.get(t))}
            self._known[throw] = Odds(likely, odds.exact)

    def _odds(self, throw: Throw) -> Odds | None:
        if (known := self._known.get(throw)) is None:
            self.wanted.append(throw)
        return known
