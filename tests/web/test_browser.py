"""The page in a real browser: two phones and the terminal at one table."""

import json
import random

import pytest
from playwright.async_api import expect

from tests.piloting import at_the_screen
from tests.support import play, start, team_from, unit, value
from tests.web.browsing import CHROMIUM, NARROW, PHONE, TABLET, browser, caught_up, sit, tap
from tests.web.serving import shared
from zd_companion.table.door import Table
from zd_companion.web.sharing import LOOPBACK

SMALL_TARGETS = """[...document.querySelectorAll('button, summary, input:not([type=checkbox])')]
  .map((each) => [each.textContent, each.getBoundingClientRect()])
  .filter(([, box]) => box.width && Math.min(box.width, box.height) < 43.5).map(([text]) => text)"""
UNLABELLED = """[...document.querySelectorAll('button')]
  .filter((each) => !(each.ariaLabel || each.textContent.trim())).length"""
WORTH_A_TAP = "#asking .main, #asking .field > button, .own .choices > button:visible, .own .name"

TAPS = 40

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed.")


async def is_comfortable(page):
    is_too_wide = await page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return (
        await page.evaluate(SMALL_TARGETS),
        await page.evaluate(UNLABELLED),
        is_too_wide,
        page.faults,
    ) == ([], 0, False, [])


async def test_two_phones_and_the_terminal_play_a_mission(monkeypatch):
    monkeypatch.setattr("zd_companion.web.sharing.addresses", lambda: [(LOOPBACK, "lo")])
    monkeypatch.setattr("zd_companion.web.sharing.USUAL_PORT", 0)
    team = team_from("game: zero-dark\nname: Pair\nunits: [{name: Rook}, {name: <i>Wren</i>}]")
    session = start(teams=[team], real_dice="mine", real_cards=True)
    async with at_the_screen(session) as terminal, browser() as chromium:

        async def flip(card):
            await terminal.press("space")
            await terminal.type(card)
            await terminal.press("enter")
            await terminal.settle()

        await terminal.press("ctrl+f escape")
        link = terminal.app.sharing.link
        ann = await sit(chromium, link, PHONE, "Ann", "Pair", ["Rook"])
        ben = await sit(chromium, link, TABLET, "Ben", "Pair", ["<i>Wren</i>"], "light")
        if not await ann.get_by_role("button", name="Interact").count():
            await ann.get_by_text("Other actions").click()
        await tap(ann, "Interact")
        await expect(ben.get_by_text("Waiting for Ann")).to_be_visible()
        await tap(ann, "the node")
        assert await is_comfortable(ann)
        for face in ("9", "2", "1"):
            await tap(ann, face)
        await expect(ben.get_by_text("Rook has the node").first).to_be_visible()
        await terminal.wait_for("Rook has the node")
        await flip("2h")
        for page, hero, card in ((ben, "<i>Wren</i>", "3h"), (ann, "Rook", "")):
            await page.locator(".own button.name", has_text=hero).click()
            await expect(page.locator(".own .selected")).to_be_visible()
            await tap(page, "Leave the table")
            await terminal.send()
            await (flip(card) if card else terminal.settle())
        assert value(session, "verdict") == "won"
        assert await is_comfortable(ben)
        assert await ben.locator("i").count() == 0


async def test_two_phones_play_with_neither_hand_in_any_byte_sent_to_the_other():
    table, luck, leaks = Table(start("cybernekro", seed=4)), random.Random(4), []
    async with shared(table) as (sharing, _), browser() as chromium:
        sides, frame_for = [side for side, _ in table.places_to_sit()], sharing.room.frame_for

        def watched(guest):
            world, data = table.session.world, frame_for(guest)
            (other,) = (side.id for side in sides if [side.id] != guest.sides)
            sent = json.dumps(data, ensure_ascii=False)
            leaks.extend(
                str(card)
                for card in world.pile(f"hand/{other}")
                if card.values["suit"] and str(card) in sent
            )
            return data

        sharing.room.frame_for = watched
        pages = [
            await sit(chromium, sharing.link, size, f"P{n}", side.name)
            for n, (size, side) in enumerate(zip((NARROW, PHONE), sides, strict=True))
        ]
        for _ in range(TAPS):
            page = luck.choice(pages)
            choices = page.locator(WORTH_A_TAP)
            if found := await choices.count():
                async with page.expect_response("**/command") as replied:
                    await choices.nth(luck.randrange(found)).dispatch_event("click")
                await caught_up(page, await (await replied.value).json())
        for page, side in zip(pages, sides, strict=True):
            await expect(
                page.get_by_text(str(table.session.world.pile(f"hand/{side.id}")[0])).first
            ).to_be_attached()
            assert await is_comfortable(page)
    assert (leaks, table.session.step.number > 5) == ([], True)


async def test_a_phone_says_when_it_has_lost_the_table_and_catches_up():
    async with shared(table := Table(start())) as (sharing, _), browser() as chromium:
        page = await sit(chromium, sharing.link, PHONE, "Ann", None)
        await page.context.set_offline(True)
        await expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
        play(table.session, "set Rook.wounded 2")
        await page.context.set_offline(False)
        await expect(page.get_by_label("Wounded 2 of 5")).to_be_visible()
        assert unit(table.session, "Rook").states == {"wounded": 2}
