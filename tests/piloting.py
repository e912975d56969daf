"""Driving the real screens."""

import random
from contextlib import asynccontextmanager

from rich.cells import cell_len

from zd_companion.tui.app import Companion
from zd_companion.tui.commands import OnBar


class Player:
    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self.pressed = []

    @property
    def session(self):
        return self.app.session

    @property
    def editor(self):
        return self.app.screen.controls.editor

    @property
    def question(self):
        return self.editor.question.title if self.editor else ""

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    async def press(self, keys):
        """Keys parted by spaces."""
        for key in keys.split():
            self.pressed.append(key)
            screen = self.app.screen
            await self.pilot.press(key)
            if self.app.screen is not screen or not hasattr(screen, "canvas"):
                await self.pilot.pause()

    async def type(self, text):
        await self.press(" ".join("space" if letter == " " else letter for letter in text))

    async def click(self, text):
        """Clicks on the last place where the screen shows `text`."""
        row, line = [(y, line) for y, line in enumerate(self.lines) if text in line][-1]
        await self.pilot.click(offset=(cell_len(line[: line.index(text)]), row))
        await self.pilot.pause()

    async def wait_for(self, text):
        for _ in range(400):
            if text in self.text:
                return
            await self.pilot.pause(0.05)
        raise AssertionError(f"'{text}' never appeared:\n{self.text}")

    async def settle(self, number="8"):
        """Answers open questions with what they show, declining whatever is optional."""
        while self.editor:
            if self.editor.lacks_a_number:
                await self.type(number)
            await self.press("enter" if self.editor.question.declined is None else "space")

    async def wander(self, seed, keys):
        """Presses keys that the screen offers, at random, and fails on any fault."""
        luck = random.Random(seed)
        while len(self.pressed) < keys and (self.editor or not self.session.moment.over):
            await self.press(self._any_key(luck))
            assert "rolled back" not in self.app.screen.controls.message

    def _any_key(self, luck):
        editor, table = self.editor, self.app.screen
        if editor and editor.lacks_a_number and editor.focused.type == "number":
            return luck.choice("2345")
        if editor and table.controls.message:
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
    app = Companion(session)
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield Player(pilot)
    app.close_session()
