"""Driving the real screens."""

import asyncio
import random
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key

from zd_companion.table.door import Table
from zd_companion.table.frame import OnBar
from zd_companion.tui.app import Companion

MOST_QUESTIONS = 50


def key_event(key):
    character = " " if key == "space" else key if len(key) == 1 else None
    return events.Key(_character_to_key(key) if len(key) == 1 else key, character)


def click_events(x, y):
    return [
        kind(None, x, y, 0, 0, 1, False, False, False)
        for kind in (events.MouseDown, events.MouseUp)
    ]


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.pressed = []

    @property
    def session(self):
        return self.app.table.session

    @property
    def presenter(self):
        return self.app.screen.presenter

    @property
    def editor(self):
        return self.app.table.controls().editor

    @property
    def question(self):
        return self.editor.question.title if self.editor else ""

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def send(self, *inputs):
        """All at once, as over a slow link. It returns when they have had their whole effect."""
        for event in inputs:
            event.set_sender(self.app)
            await self.app.on_event(event)
        await self.until(self.app.gate.until_idle())

    async def until(self, condition):
        """Fails at once if the app stops."""
        waiting = asyncio.ensure_future(condition)
        await asyncio.wait([waiting, self.app.task], return_when=asyncio.FIRST_COMPLETED)
        waiting.cancel()
        if self.app.crash:
            raise self.app.crash
        if self.app.is_running and self.app.screen._layout_required:
            self.app.screen._on_timer_update()
            await self.until(self.app.gate.until_idle())

    async def press(self, keys):
        """Keys parted by spaces."""
        for key in keys.split():
            self.pressed.append(key)
            await self.send(key_event(key))

    async def paste(self, text):
        await self.send(events.Paste(str(text)))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.send()

    async def type(self, text):
        await self.press(" ".join("space" if letter == " " else letter for letter in text))

    async def click(self, text):
        """Clicks on the last place where the screen shows `text`."""
        row, line = [(y, line) for y, line in enumerate(self.lines) if text in line][-1]
        await self.send(*click_events(cell_len(line[: line.index(text)]), row))

    async def wait_for(self, text):
        """Lets the app's threads finish, after which `text` must be showing."""
        await self.finish_work()
        assert text in self.text

    async def finish_work(self):
        while True:
            await self.send()
            threads = [w for w in self.app.workers if w._thread_worker and not w.is_finished]
            if threads:
                await self.until(asyncio.wait([worker._task for worker in threads]))
            elif hasattr(self.app.screen, "presenter") and self.app.table.odds.wanted:
                self.app.screen._work_out_odds()
            else:
                return

    async def settle(self, number="8"):
        """Answers open questions with what they show, declining whatever is optional."""
        for _ in range(MOST_QUESTIONS):
            if not self.editor:
                return
            if self.editor.lacks_a_number:
                await self.type(number)
            await self.press("enter" if self.editor.question.declined is None else "space")
        raise AssertionError(self.text)

    async def wander(self, seed, keys):
        """Presses keys that the screen offers, at random, and fails on any fault."""
        luck = random.Random(seed)
        while len(self.pressed) < keys and (self.editor or not self.session.moment.over):
            await self.press(self._any_key(luck))
            assert "rolled back" not in self.presenter.message

    def _any_key(self, luck):
        editor, table = self.editor, self.presenter
        if editor and editor.lacks_a_number and editor.focused.type == "number":
            return luck.choice("2345")
        if editor and table.message:
            return luck.choice(["right", "1", "escape", "u", "enter"])
        if editor:
            picks = [o.key for o in editor.focused.options if o.key.isalnum()]
            return luck.choice(
                ["enter", "enter", *picks[:2], *["space"] * (editor.question.declined is not None)]
            )
        actions = [c.key for c in table.commands if c.shown is OnBar.FIRST and c.key.isalnum()]
        return luck.choice(
            ["down", "space", luck.choice(actions or ["down"]), luck.choice(actions or ["space"])]
        )


@asynccontextmanager
async def at_the_screen(session=None, size=(80, 24)):
    app = Companion(session and Table(session))
    async with app.run_test(size=size, notifications=True) as pilot:
        await (player := Player(pilot)).send()
        yield player
    app.close_table()
