"""Odds that are worked out apart from the frames that show them, so that keys never wait."""

from zd_companion.dice.mechanic import Odds
from zd_companion.engine.outcomes.prospect import Prospect, odds_of
from zd_companion.engine.outcomes.sequels import Sequels
from zd_companion.engine.play.game import Moment
from zd_companion.engine.questions.question import Draft, Offer, Outlook, Preview, Throw
from zd_companion.table.frame import FormView
from zd_companion.text import percent

TOO_RARE_TO_SHOW = 1e-7
MOST_IN_BRIEF = 4


class OddsCache:
    def __init__(self) -> None:
        self.wanted: list[Throw | Prospect] = []
        """What the latest frame went without. Emptying it stops the work."""
        self._moment: Moment | None = None
        self._unseen: list[str] = []
        self._pools: dict[Throw, Odds] = {}
        self._prospects: dict[str | Offer, Prospect] = {}
        self._kept: dict[str, Sequels] = {}
        self._shown: tuple[Preview, Outlook] | None = None

    def begin_frame(self, moment: Moment, unseen: list[str]) -> None:
        if moment is not self._moment or unseen != self._unseen:
            self._moment, self._unseen = moment, unseen
            self._prospects, self._pools, self._kept = {}, {}, {}
        self.wanted = []

    def on_form(self, form: FormView, preview: Preview | None, draft: Draft | None) -> FormView:
        """With whatever is ready. `draft` is None for a form that is not the game's question."""
        if preview:
            form = form._replace(outlook=self._own_outlook(preview))
        if draft is None or self._moment is None:
            return form
        prospect = self._prospect(
            repr(draft), Prospect.of_answer(self._moment, draft, self._unseen, self._kept)
        )
        if not preview and (first := prospect.first) and _says_something(first.outlook):
            form = form._replace(working=first.working, outlook=first.outlook, caveat=first.caveat)
        elif not preview and prospect.first:
            # What follows such a roll is not shown either, so keys need not share time with it.
            self.wanted = [each for each in self.wanted if each is not prospect]
        elif not (preview or prospect.has_begun) and self._has_led_to_a_roll():
            form = form._replace(
                working=[""]
            )  # The rows are held, so that the strip does not jump.
        if not (form.outlook and (whole := prospect.whole)):
            return form
        # An estimate takes the place of the bars, but must not cost the player what is exact.
        exact = [_in_brief(form.outlook)] * (form.outlook.exact and not whole.exact)
        return form._replace(whole=whole, working=[*(form.working or ()), *exact])

    def of_offer(self, offer: Offer) -> Outlook | None:
        assert self._moment
        prospect = self._prospect(offer, Prospect.of_offer(self._moment, offer, self._unseen))
        return prospect.first and (prospect.whole or prospect.first.outlook)

    def work_out(self) -> None:
        """Until there is something new to show. It touches no game, so any thread may run it."""
        while waiting := [each for each in self.wanted if not self._has(each)]:
            # Every first roll comes before any whole outcome.
            job = min(waiting, key=lambda each: isinstance(each, Prospect) and each.has_begun)
            if not isinstance(job, Prospect):
                odds = odds_of(job)
                likely = {outputs: p for outputs, p in odds.chances.items() if p > TOO_RARE_TO_SHOW}
                self._pools[job] = Odds(likely, odds.exact)
                return
            if job.advance():
                return

    def _has(self, job: Throw | Prospect) -> bool:
        return job.is_done if isinstance(job, Prospect) else job in self._pools

    def _has_led_to_a_roll(self) -> bool:
        return any(each.first for key, each in self._prospects.items() if isinstance(key, str))

    def _prospect(self, key: str | Offer, new: Prospect) -> Prospect:
        prospect = self._prospects.setdefault(key, new)
        self.wanted += [] if prospect.is_done else [prospect]
        return prospect

    def _own_outlook(self, preview: Preview) -> Outlook | None:
        if not (self._shown and self._shown[0] is preview):
            outlook = preview.outlook(self._pool)
            self._shown = (preview, outlook) if outlook else None
        return self._shown[1] if self._shown else None

    def _pool(self, throw: Throw) -> Odds | None:
        if (known := self._pools.get(throw)) is None:
            self.wanted.append(throw)
        return known


def _in_brief(outlook: Outlook) -> str:
    likeliest = sorted(outlook.outcomes, key=lambda outcome: -outcome[1])[:MOST_IN_BRIEF]
    shown = (each for each in outlook.outcomes if each in likeliest)
    return "this roll: " + ", ".join(f"{name} {percent(chance)}" for name, chance in shown)


def _says_something(outlook: Outlook) -> bool:
    """Bare numbers, such as a roll-off's, mean nothing under a question about something else."""
    names = [name for name, _ in outlook.outcomes]
    return len(names) > 1 and not all(map(str.isdigit, names))
