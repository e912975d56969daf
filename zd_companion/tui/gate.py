"""Hands over keys and clicks one at a time, each once the last has had its whole effect.

Textual routes an event as it arrives, so keys typed ahead would go to the wrong screen.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Any

from textual import events
from textual.app import App
from textual.message_pump import MessagePump


class Gate:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self._queue: deque[events.Event] = deque()
        self._arrived, self._task_changed, self._idle = (asyncio.Event() for _ in range(3))
        self._tasks = 0
        self._answers: set[asyncio.Future[Any]] = set()

    @staticmethod
    def is_input(event: events.Event) -> bool:
        is_input = isinstance(event, events.InputEvent | events.Paste)
        return is_input and not event.is_forwarded and not isinstance(event, events.MouseMove)

    def put(self, event: events.Event, first: bool = False) -> None:
        (self._queue.appendleft if first else self._queue.append)(event)
        self._idle.clear()
        self._arrived.set()

    async def run(self) -> None:
        while True:
            await self._settle()
            if not self._queue:
                self._arrived.clear()
                self._idle.set()
                await self._arrived.wait()
            await self._deliver(self._queue.popleft())

    async def until_idle(self) -> None:
        """Until every input so far has had its whole effect."""
        await self._idle.wait()
        await self._settle()

    def task_began(self) -> None:
        """Of a task that leads the player through screens. Input waits while one is at work."""
        self._tasks += 1

    def task_ended(self) -> None:
        self._tasks -= 1
        self._task_changed.set()

    @contextmanager
    def awaiting(self, answer: asyncio.Future[Any]) -> Iterator[None]:
        """A task that waits for a screen's answer is not at work."""
        self._answers.add(answer)
        self._task_changed.set()
        try:
            yield
        finally:
            self._answers.discard(answer)

    @property
    def _is_working(self) -> bool:
        return self._tasks > sum(not answer.done() for answer in self._answers)

    async def _settle(self) -> None:
        while True:
            while self._is_working:
                self._task_changed.clear()
                await self._task_changed.wait()
            pumps = self._pumps()
            for pump in pumps:
                await _drained(pump)
            is_quiet = not any(pump.message_queue_size for pump in pumps if pump.is_running)
            if is_quiet and pumps == self._pumps() and not self._is_working:
                return

    def _pumps(self) -> list[MessagePump]:
        """Innermost first, which is the way that messages travel."""
        screens = self._app.screen_stack[-1:]
        return [
            *(n for screen in screens for n in screen.walk_children(with_self=True, reverse=True)),
            self._app,
        ]


async def _drained(pump: MessagePump) -> None:
    reached = asyncio.get_running_loop().create_future()
    # A widget that is removed in the meantime never gets to the message, but its task ends.
    if pump._task and pump.call_later(reached.set_result, None):
        await asyncio.wait([reached, pump._task], return_when=asyncio.FIRST_COMPLETED)
