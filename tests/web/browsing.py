"""Phones in the system's Chromium."""

import shutil
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright, expect

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
PHONE, NARROW, TABLET = (390, 844), (360, 740), (1024, 768)
QUIET = ["--disable-background-networking", "--no-proxy-server"]

expect.set_options(timeout=30_000)


@asynccontextmanager
async def browser():
    async with async_playwright() as playwright:
        yield await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)


async def sit(chromium, link, size, name, side, units=(), scheme="dark"):
    context = await chromium.new_context(
        viewport={"width": size[0], "height": size[1]}, color_scheme=scheme
    )
    page = await context.new_page()
    page.faults = []
    page.on("pageerror", lambda error: page.faults.append(error))
    await page.goto(link)
    await page.get_by_label("Your name").fill(name)
    for each in units:
        await page.get_by_label(each, exact=True).check()
    await tap(page, f"Play {side}" if side else "The whole table")
    await expect(page.locator("header h1")).to_be_visible()
    return page


async def tap(page, name):
    async with page.expect_response(lambda reply: reply.request.method == "POST") as replied:
        await page.get_by_role("button", name=name, exact=True).last.click()
    await caught_up(page, await (await replied.value).json())


async def caught_up(page, reply):
    if "revision" in reply:
        await expect(page.locator("body")).to_have_attribute(
            "data-revision", str(reply["revision"])
        )
