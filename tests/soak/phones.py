"""Six phones that send commands at random, lose replies, repeat themselves and fall behind."""

import asyncio
import random
from collections import Counter

from tests.support import start
from tests.web.serving import Phone, shared
from zd_companion.table.door import Table
from zd_companion.table.session import Session

SHARED_PARTS = ("revision", "table", "log", "log_length", "steps")


async def crowd(seed, commands):
    """Gives how the commands fared."""
    table, luck, fates, applied = Table(start(seed=seed)), random.Random(seed), Counter(), []
    send = table.send

    def counted(request, revision, seat):
        before = len(table.session.save.steps)
        said = send(request, revision, seat)
        applied.append(len(table.session.save.steps) - before)
        return said

    table.send, first_steps = counted, len(table.session.save.steps)
    async with shared(table, rate=1e6) as (sharing, http):
        units = [each.id for each in table.places_to_sit()[0][1]]
        seats = [(["team"], [each]) for each in units] + [(None, [])] * 2
        phones = [
            await Phone(http, sharing.link).join(f"P{n}", *seat) for n, seat in enumerate(seats)
        ]

        async def play(phone):
            frame = await phone.frame()
            while fates.total() < commands:
                if luck.random() < 0.6:
                    frame = await phone.frame()
                command = phone.command(frame["revision"], *any_request(frame, units, luck))
                # A reply that is lost on the way has the phone send the same command again.
                replies = [await phone.post(command) for _ in range(luck.choice([1, 1, 1, 2, 3]))]
                assert all(reply == replies[0] for reply in replies)
                assert "rolled back" not in replies[0]["message"]
                fates[replies[0]["status"]] += 1

        await asyncio.gather(*map(play, phones))
        ends = [await phone.frame() for phone in phones]
    assert all(
        [end[part] for part in SHARED_PARTS] == [ends[0][part] for part in SHARED_PARTS]
        for end in ends
    )
    reopened = Session.open(table.path)
    assert (len(applied), len(reopened.save.steps)) == (fates["done"], first_steps + sum(applied))
    assert reopened.moment.state.to_data() == table.session.moment.state.to_data()
    return fates


def any_request(frame, units, luck):
    form, roll = frame["form"], luck.random()
    if form and roll < 0.4:
        return "press", luck.choice("123456")
    if roll < 0.85 and (commands := [each["id"] for each in frame["commands"] if each["shown"]]):
        return "do", luck.choice(commands), False
    return luck.choice(
        [
            ("select", luck.choice(units)),
            ("level", luck.choice(units), "stressed", luck.randrange(2)),
        ]
    )
