"""A table of odds for any test that needs only numbers."""

import re
from threading import Thread

from zd_companion.dice import MECHANICS
from zd_companion.dice.mechanic import Mechanic
from zd_companion.engine.odds_table import odds_lines
from zd_companion.engine.questions import Draft, Field, Option, Question
from zd_companion.engine.roller import bare_tests, value_fields
from zd_companion.engine.world import World
from zd_companion.errors import Refusal
from zd_companion.tui.drawing.ink import Line, words
from zd_companion.tui.screens.form import FormScreen
from zd_companion.tui.screens.table import Redraw

TEST = "<test>"
RARE_RESULT = re.compile(r" *-?\d+ +\d+\.\d%(?!.*█)")


class OddsScreen(FormScreen):
    def __init__(self, world: World, like: Mechanic | None) -> None:
        """It opens on a roll `like` one that the player has just seen."""
        tests = [
            Option(key, world.rules.tests[key].name or key, key) for key in bare_tests(world.rules)
        ]
        if not tests:
            raise Refusal(f"{world.rules.game.name} has no test that needs only numbers.")

        def fields(draft: Draft) -> list[Field]:
            which = Field(TEST, "choice", "Test", tests[0].id, tests)
            return [*value_fields(world, draft.get(which.id, which.default)), which]

        draft = _draft_like(world, like) if like else {}
        super().__init__(Question("Odds", fields, lambda draft, insist: {}, draft=draft))
        self.world = world
        self._asked: object = None
        self._table: list[str] = []

    def on_redraw(self) -> None:
        self.redraw()

    def below(self, width: int) -> list[Line]:
        values = {field.id: self.editor.value(field) or 0 for field in self.editor.fields}
        if values != self._asked:
            self._asked, self._table = dict(values), []
            Thread(target=self._work_out, args=(values, self._table), daemon=True).start()
        room = self.app.size.height - len(self.editor.fields) - 4
        lines = [part for line in self._table for part in line.split("\n")]
        # In a short window the gaps go first, and then the rarest results.
        lines = lines if len(lines) <= room else [line for line in lines if line]
        lines = [line for line in lines if len(lines) <= room or not RARE_RESULT.match(line)]
        return [[words(line)] for line in [*lines, *[""] * room][: min(room, 20)]]

    def _work_out(self, values: dict[str, int], table: list[str]) -> None:
        # A world keeps what it has worked out, so this thread needs one of its own.
        world, test = World(self.world.rules, self.world.state), str(values.pop(TEST))
        try:
            for line in odds_lines(world, test, values):
                if table is not self._table:
                    return
                table.append(line)
                self.post_message(Redraw())
        except Refusal as refusal:
            table.append(str(refusal))
            self.post_message(Redraw())


def _draft_like(world: World, like: Mechanic) -> Draft:
    for test_id in bare_tests(world.rules):
        if isinstance(like, MECHANICS[world.rules.tests[test_id].mechanic or "total"]):
            settings = vars(like) | {"counter_die": like.sides("counter")}
            return {TEST: test_id} | {name: max(0, value) for name, value in settings.items()}
    return {}
