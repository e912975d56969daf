"""One truth, seats' rights, and the door shut to everyone else."""

import asyncio
import json
from importlib.resources import files

import httpx
import pytest

from tests.duel import duel, said
from tests.piloting import at_the_screen
from tests.support import play, start, unit, zd
from tests.web.serving import Phone, shared
from zd_companion.errors import Refusal
from zd_companion.table.door import Table
from zd_companion.table.frame import as_data
from zd_companion.web.sharing import LOOPBACK, Sharing


async def two_heroes(table, sharing, http):
    return [
        await Phone(http, sharing.link).join(name, ["team"], [unit(table.session, hero).id])
        for name, hero in (("Ann", "Rook"), ("Ben", "Wren"))
    ]


async def test_of_two_taps_at_once_one_counts_and_a_repeat_acts_once():
    async with shared(table := Table(start(assist="cards"))) as (sharing, http):
        phones = await two_heroes(table, sharing, http)
        revision = (await phones[0].frame())["revision"]
        taps = [phone.command(revision, "do", "zero-dark/flip", False) for phone in phones]
        replies = await asyncio.gather(
            *(phone.post(tap) for phone, tap in zip(phones, taps, strict=True))
        )
        assert sorted(reply["status"] for reply in replies) == ["done", "stale"]
        assert [await phone.post(tap) for phone, tap in zip(phones, taps, strict=True)] == replies
    assert len(table.session.world.pile("discard")) == 1


async def test_a_decision_goes_to_its_owner_and_what_is_typed_survives_another_players_step():
    async with shared(table := Table(start())) as (sharing, http):
        ann, ben = await two_heroes(table, sharing, http)
        rook, wren = (unit(table.session, name).id for name in ("Rook", "Wren"))
        await ben.send("select", rook)
        assert (await ben.send("do", "zero-dark/shoot", False))["status"] == "refused"
        assert (await ben.send("level", rook, "wounded", 1))[
            "message"
        ] == "Rook is another player's."
        await ann.send("select", rook)
        await ann.send("do", "zero-dark/shoot", False)
        assert ((await ben.frame())["waiting_for"], bool(table.frame().form)) == ("Ann", True)
        await ann.send("press", "2")
        await ann.send("press", "7")
        await ben.send("level", wren, "wounded", 1)
        assert (await ann.frame())["form"]["fields"][0]["value"] == 7
        assert (await ann.send("do", "undo", False))["message"].endswith(", by Ben.")


async def test_a_hand_reaches_only_its_owner_and_leaves_the_shared_screen():
    async with shared(table := duel()) as (sharing, http):
        card = str(table.session.world.pile("hand/left")[0])
        assert card in json.dumps(as_data(table.frame()), ensure_ascii=False)
        seats = {"Ann": ["left"], "Ben": ["right"], "Telly": None, "Cat": []}
        phones = [await Phone(http, sharing.link).join(*seat) for seat in seats.items()]
        frames = [*[await phone.frame() for phone in phones], as_data(table.frame())]
        assert [card in json.dumps(each, ensure_ascii=False) for each in frames] == [
            True,
            False,
            False,
            False,
            False,
        ]
        assert await Phone(http, sharing.link).join("Spy", ["left"]) == "Ann is playing that."
        assert (await phones[3].send("do", "undo", False))["message"] == "This seat only watches."


async def test_phones_find_their_seats_after_a_restart_and_lose_them_to_a_new_link():
    async with shared(table := duel()) as (sharing, http):
        phone = await Phone(http, sharing.link).join("Ann", ["left"])
        old = phone.command((await phone.frame())["revision"], "do", "undo", False)
    async with shared(Table.of_save(table.path), port=None) as (again, phone.http):
        assert (again.link, (await phone.frame())["seat"]) == (sharing.link, "Ann")
        assert (await phone.post(old))["status"] == "stale"
        token = again.room.guests.token
        again.room.revoke()
        assert "Scan the code" in (await phone.http.get(phone.link)).text
    assert token.encode() not in table.path.read_bytes()


@pytest.mark.parametrize(
    ("path", "how", "status"),
    [
        ("../", {}, 404),
        ("..%2f..%2fpyproject.toml", {}, 404),
        ("", {"headers": {"Host": "example.test"}}, 400),
        ("command", {"headers": {"Origin": "http://example.test"}, "content": "{}"}, 403),
        ("frames", {"headers": {"X-Seat": "guess"}}, 401),
        ("command", {"content": "{"}, 400),
        ("command", {"json": {"id": "1", "revision": 1, "request": ["say", "set round 9"]}}, 400),
        ("command", {"content": "x" * 50_000}, 413),
    ],
)
async def test_a_bad_request_is_told_why_and_changes_nothing(path, how, status):
    async with shared(table := duel("off")) as (sharing, http):
        before, phone = table.revision, await Phone(http, sharing.link).join("Ann", None)
        how = how | {"headers": phone.headers | how.get("headers", {})}
        reply = await http.request(
            "POST" if path == "command" else "GET", sharing.link + path, **how
        )
        assert (reply.status_code, bool(reply.text), table.revision) == (status, True, before)
        assert "default-src 'none'" in reply.headers["Content-Security-Policy"]


async def test_a_flood_of_requests_is_slowed():
    async with shared(duel("off"), rate=0) as (sharing, http):
        statuses = [(await http.get(f"{sharing.link}seats")).status_code for _ in range(125)]
    assert (statuses[0], statuses[-1]) == (200, 429)


async def test_a_port_in_use_and_a_useless_address_are_refused():
    async with shared(table := duel("off")) as (sharing, _):
        with pytest.raises(Refusal, match="port is in use"):
            Sharing(table, LOOPBACK, sharing.room.guests.port)
    assert "cannot go in a link" in zd("serve", table.path, "--host", "my laptop").stderr


def test_the_first_load_is_small_and_loads_nothing_from_outside():
    page = b"".join(
        each.read_bytes() for each in files("zd_companion.web").joinpath("page").iterdir()
    )
    assert len(page) < 150_000
    assert page.count(b"://") == page.count(b"http://www.w3.org/2000/svg")


async def test_one_key_shares_and_the_terminal_follows_the_phones(monkeypatch):
    monkeypatch.setattr("zd_companion.web.sharing.addresses", lambda: [(LOOPBACK, "lo")])
    monkeypatch.setattr("zd_companion.web.sharing.USUAL_PORT", 0)
    async with (
        at_the_screen(session := play(start(), "note <b>Hi</b>")) as player,
        httpx.AsyncClient(trust_env=False) as http,
    ):
        await player.press("ctrl+f")
        link = player.app.sharing.link
        assert (link in player.text, sum("█" in line for line in player.lines) >= 14) == (
            True,
            True,
        )
        await player.press("escape")
        phone = await Phone(http, link).join("Ann", ["team"])
        await phone.send("level", unit(session, "Rook").id, "wounded", 2)
        await player.wait_for("●●○○○")
    assert said(session)[-1] == "Corrected: Rook: wounded 0 → 2"


async def test_a_phone_starts_on_its_own_hero_and_can_read_the_briefing():
    async with shared(table := Table(start())) as (sharing, http):
        _, ben = await two_heroes(table, sharing, http)
        assert (await ben.frame())["selected"]["unit"]["name"] == "Wren"
        (briefing,) = (await http.get(f"{sharing.link}look_up", headers=ben.headers)).json()
    assert "Won: Carry the node off the exit edge." in briefing["rows"]
