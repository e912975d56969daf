"""How a team fares when the app plays it, game by game as the results come."""

import asyncio

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from zd_companion.authoring.simulating import Results, Trial, play_one, results_in_words
from zd_companion.engine.questions.dialogs import Item
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.table.starting import SetUp
from zd_companion.tui.drawing.ink import Span, bar, boxed, heading, keyed, words
from zd_companion.tui.shell import Shell
from zd_companion.tui.widgets.canvas import Canvas

GAMES = 30


async def try_out(shell: Shell, rules: Ruleset, team: Team) -> None:
    missions = [
        Item(m.name, key, detail=m.about)
        for key, m in rules.sections.missions.items()
        if m.listed and not m.starters
    ]
    if mission := await shell.pick(f"Try {team.name} in", missions):
        set_up = SetUp(rules, mission, [team])
        set_up.check_map()
        teams = set_up.all_teams()
        await shell.ask(TrialScreen(Trial(rules.game.id, mission, teams, ["normal"] * len(teams))))


class TrialScreen(Screen[None], inherit_bindings=False):
    def __init__(self, trial: Trial) -> None:
        super().__init__()
        self.trial, self.results, self.canvas = trial, Results([0, 0]), Canvas()

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.run_worker(self._play())

    async def _play(self) -> None:
        for seed in range(1, GAMES + 1):
            self.results.add(await asyncio.to_thread(play_one, self.trial, seed))
            self.on_canvas_resized()

    def on_canvas_resized(self) -> None:
        (width, height), played = self.app.size, self.results.games
        lines = [[*bar(played / GAMES, 30, "clock"), Span(f" {played} of {GAMES}")], []]
        lines += (
            [[words(line)] for line in results_in_words(self.trial, self.results)] if played else []
        )
        self.canvas.show(
            [
                *boxed(heading("Played by the app"), lines, width, max(3, height - 1)),
                keyed(" esc", "Back"),
            ]
        )

    def on_key(self, event: events.Key) -> None:
        event.stop()
        if event.key in ("escape", "enter") and self.is_current:
            self.dismiss()
