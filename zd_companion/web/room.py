"""One table with its guests: their commands go in one at a time, and each is sent its frames."""

import asyncio
import json
import secrets
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from typing import Any

from zd_companion.errors import Query, Refusal
from zd_companion.table.door import Table
from zd_companion.table.requests import Do, Stale
from zd_companion.web.guests import Guest, GuestList
from zd_companion.web.messages import Command, Joining, frame_data, request_of

REPLIES_KEPT = 500
SECONDS_BETWEEN_PULSES = 10
"""So that a phone can tell a quiet table from a lost network."""


class Room:
    """It runs on the same event loop as the terminal, so nothing in it needs a lock."""

    def __init__(self, table: Table, guests: GuestList, on_change: Callable[[str], object]) -> None:
        self.table, self.guests, self._on_change = table, guests, on_change
        self.is_open, self.news = True, ""
        self._offset = secrets.randbelow(2**30) * 1_000_000
        """Revisions start afresh whenever a game is opened, and an old one must not match."""
        self._replies: OrderedDict[tuple[str, str], dict[str, Any]] = OrderedDict()
        self._wakers: dict[asyncio.Event, Guest] = {}
        self._told = table.revision
        self._seat_everyone()

    @property
    def streams(self) -> int:
        return len(self._wakers)

    def is_connected(self, guest: Guest) -> bool:
        return any(each is guest for each in self._wakers.values())

    def seats(self) -> dict[str, Any]:
        holders = {held: g.name for g in self.guests.guests for held in g.units or g.sides or ()}
        sides = [
            {
                "id": side.id,
                "name": side.name,
                "holder": holders.get(side.id, ""),
                "units": [
                    {"id": u.id, "name": u.name, "holder": holders.get(u.id, "")} for u in units
                ],
            }
            for side, units in self.table.places_to_sit()
        ]
        return {"game": self.table.reference.game_name, "sides": sides}

    def join(self, wish: Joining, earlier: Guest | None) -> Guest:
        places = {
            side.id: {unit.id for unit in units} for side, units in self.table.places_to_sit()
        }
        sides = wish.sides or []
        if not (
            set(sides) <= places.keys()
            and set(wish.units) <= {u for side in sides for u in places[side]}
        ):
            raise Refusal("There is no such seat.")
        guest = self.guests.admit(Guest(**wish.model_dump()), earlier)
        self._seat_everyone()
        self._on_change(f"{guest.name} has joined.")
        return guest

    def revoke(self) -> None:
        self.guests.revoke()
        self._seat_everyone()

    def close(self) -> None:
        self.is_open = False
        self.table.seat_guests([])
        self._wake()

    def _seat_everyone(self) -> None:
        self.table.seat_guests(guest.seat for guest in self.guests.guests)
        self._wake()

    def obey(self, guest: Guest, command: Command) -> dict[str, Any]:
        """A command that comes again gets its first reply, and does nothing."""
        if (key := (guest.secret, command.id)) not in self._replies:
            self._replies[key] = self._carry_out(guest, command)
            if len(self._replies) > REPLIES_KEPT * len(self.guests.guests):
                self._replies.popitem(last=False)
        return self._replies[key]

    def _carry_out(self, guest: Guest, command: Command) -> dict[str, Any]:
        request, before = request_of(command), self.table.revision
        try:
            said = self.table.send(request, command.revision - self._offset, guest.seat)
            status = "done"
        except Refusal as refusal:
            said = str(refusal)
            status = (
                "stale"
                if isinstance(refusal, Stale)
                else "queried"
                if isinstance(refusal, Query)
                else "refused"
            )
        if self.table.revision != before:
            is_news = isinstance(request, Do) and request.command in ("undo", "redo")
            self.notice_change(f"{guest.name}: {said}" * is_news)
            self._on_change(self.news)
        else:
            self._wake(guest)
        return {"status": status, "message": said, "revision": self.table.revision + self._offset}

    def notice_change(self, news: str = "") -> None:
        if self._told != self.table.revision:
            self._told, self.news = self.table.revision, news
            self._wake()

    def _wake(self, only: Guest | None = None) -> None:
        for waker, guest in self._wakers.items():
            if only is None or guest is only:
                waker.set()

    def frame_for(self, guest: Guest) -> dict[str, Any]:
        revision = self.table.revision + self._offset
        return frame_data(self.table, guest.seat) | {"revision": revision, "news": self.news}

    async def frames(self, guest: Guest) -> AsyncIterator[str]:
        """Nothing is queued: a phone that reads slowly just misses the frames in between."""
        self._wakers[waker := asyncio.Event()] = guest
        odds, sent = self.table.odds_of(guest.seat), ""
        try:
            while self.is_open and any(each is guest for each in self.guests.guests):
                waker.clear()
                text = json.dumps(self.frame_for(guest), separators=(",", ":"))
                yield f"data: {text}\n\n" if text != sent else ": still here\n\n"
                sent = text
                # Every phone has its frame before any odds are worked out.
                await _wait(waker, 0.03 if odds.wanted else SECONDS_BETWEEN_PULSES)
                if odds.wanted and not waker.is_set():
                    working = asyncio.ensure_future(asyncio.to_thread(odds.work_out))
                    working.add_done_callback(lambda _: waker.set())
                    await waker.wait()
                    odds.wanted = []
                    await working
        finally:
            del self._wakers[waker]


async def _wait(event: asyncio.Event, seconds: float) -> None:
    with suppress(TimeoutError):
        await asyncio.wait_for(event.wait(), seconds)
