"""Which page, if any, stands in the panels' place."""

from collections.abc import Callable

from zd_companion.table.frame import Frame
from zd_companion.table.reference import Reference
from zd_companion.tui.drawing.pages import Page

BRIEFING, DEPLOYMENT, SUMMARY, TABLE = "Briefing", "Deployment", "Summary", "Table"


class Pages:
    """A page gives way at the next key, which still acts. The first and the last stay longer."""

    def __init__(self, reference: Reference, briefs: bool, frame: Frame) -> None:
        self._reference, self._revision = reference, frame.revision
        self.shown: Page | None = None
        self.name = self.was_open = ""
        self.is_opening = briefs
        """Whether the briefing that the game opened on is still waiting for its first answer."""
        self._was_over = False
        self._open(BRIEFING if briefs else "")

    def _open(self, name: str) -> None:
        reference = self._reference
        makers: dict[str, Callable[[], Page]] = {
            BRIEFING: reference.briefing,
            DEPLOYMENT: reference.deployment,
            SUMMARY: reference.summary,
        }
        self.name, self.shown = (name, makers[name]()) if name in makers else ("", None)

    def close(self) -> None:
        self.is_opening = False
        self._open("")

    def reopen(self) -> None:
        self._open(self.was_open)

    def before_input(self) -> None:
        self.was_open = self.name
        if not self.is_opening and not (self._was_over and self.name == SUMMARY):
            self.close()

    def follow(self, frame: Frame) -> None:
        has_moved, self._revision = frame.revision != self._revision, frame.revision
        is_over = frame.is_over and not frame.form
        if is_over and not self._was_over:
            summary = self._reference.summary()
            self.name, self.shown = (SUMMARY, summary) if summary.luck else ("", None)
        elif has_moved and self.is_opening:
            self.close()
            # The briefing has stood over a picture of the deployment, which is still to be copied.
            if not (frame.form or frame.is_under_way):
                deployment = self._reference.deployment()
                self.name, self.shown = (
                    (DEPLOYMENT, deployment) if deployment.panels else ("", None)
                )
        elif has_moved:
            self.close()
        self.is_opening &= bool(frame.form)
        self._was_over = is_over

    def next_name(self, frame: Frame) -> str:
        return _after(self.name, frame)

    def turn(self, frame: Frame) -> None:
        self.is_opening = False
        self._open(_after(self.was_open, frame))


def _after(name: str, frame: Frame) -> str:
    order = [SUMMARY] * frame.is_over + [BRIEFING, DEPLOYMENT, TABLE]
    if name == SUMMARY or name not in order:
        return TABLE if name else order[0]
    return order[order.index(name) + 1]
