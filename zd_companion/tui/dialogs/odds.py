"""A table of odds for any test that needs only numbers."""

from collections.abc import Callable, Iterator
from functools import partial

from textual.message import Message
from textual.worker import get_current_worker

from zd_companion.engine.odds.odds_table import OddsLine
from zd_companion.engine.questions.dialogs import Values
from zd_companion.engine.questions.question import Question
from zd_companion.errors import Refusal
from zd_companion.tui.dialogs.form import FormScreen
from zd_companion.tui.drawing.ink import Line, words

MOST_ROWS = 20


class OddsScreen(FormScreen):
    class Grown(Message):
        """The worker has another line of the table."""

    def __init__(
        self, question: Question, table_for: Callable[[Values], Iterator[OddsLine]]
    ) -> None:
        super().__init__(question)
        self._table_for = table_for
        self._asked: Values | None = None
        self._table: list[OddsLine] = []

    def on_odds_screen_grown(self) -> None:
        self.redraw()

    def below(self, width: int) -> list[Line]:
        values = {field.id: self.editor.value(field) for field in self.editor.fields}
        if values != self._asked:
            self._asked, self._table = values, []
            self.run_worker(
                partial(self._work_out, values, self._table), thread=True, exclusive=True
            )
        room, lines = max(0, self.app.size.height - len(self.editor.fields) - 4), list(self._table)
        # In a short window the gaps go first, and then the rarest results.
        lines = lines if len(lines) <= room else [line for line in lines if line.text]
        texts = [line.text for line in lines if len(lines) <= room or not line.is_rare]
        return [[words(text)] for text in [*texts, *[""] * room][: min(room, MOST_ROWS)]]

    def _work_out(self, values: Values, table: list[OddsLine]) -> None:
        try:
            for line in self._table_for(values):
                if get_current_worker().is_cancelled:
                    return
                table.append(line)
                self.post_message(self.Grown())
        except Refusal as refusal:
            table.append(OddsLine(str(refusal)))
            self.post_message(self.Grown())
