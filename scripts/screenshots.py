"""Remakes screenshots/: `python -m scripts.screenshots [NAME...]`. It needs Chromium."""

import asyncio
import os
import re
import shutil
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.piloting import at_the_screen
from tests.support import GAMES, ROOT, play, rules_of, start, starter, team_from, value
from tests.web.browsing import PHONE, browser, sit, tap
from tests.web.serving import shared
from zd_companion.engine.bot import Bot
from zd_companion.engine.model.mapping import MapChoice
from zd_companion.storage.settings import Settings, save_settings
from zd_companion.table.door import Table
from zd_companion.table.session import Session
from zd_companion.table.starting import SetUp

LARGE, SMALL = (120, 36), (80, 24)
A_SHOT = "1 f 5 1 4 c"
A_TURN = "1 m tab tab enter space 2 f enter space space"
STEPS_INTO_A_GAME = 30
MILLISECONDS_A_KEY = 1_500
FOLDER = ROOT / "screenshots"


def sample(name):
    copy = Path(os.environ["ZD_HOME"], f"{name}.zd")
    return Session.open(Path(shutil.copy(ROOT / "saves" / copy.name, copy)))


def at_a_roll(game):
    """The bot's game, at the first form with odds and choices once it is well under way."""
    session, bot = start(game, seed=3), Bot(3)

    def is_worth_showing(question):
        fields = question.fields({}) if question and question.rolls else []
        return len(fields) > 1 and all(field.default is not None for field in fields)

    while session.step.number < STEPS_INTO_A_GAME or not is_worth_showing(session.moment.question):
        session.play(lambda: [bot.move(session.moment)])
    return session


def on_the_map():
    teams, alone = [starter("nightjar")], MapChoice("alone")
    return SetUp(rules_of(), "data-grab", teams, seed=3, map=alone).start(True).session


def crowded():
    team = team_from("""
        game: zero-dark
        name: Long Night
        units:
          - {name: Sergeant Okonkwo, upgrades: [leader, cp dog]}
          - {name: Bartholomew Pike, upgrades: [cp dog]}
          - {name: Ines Vasconcelos, upgrades: [cp dog]}
          - {name: Dr Halloran}
    """)
    session = play(start(teams=[team]), *["do add_bogey", "Grunt"] * 3)
    for each in value(session, "characters")[::2]:
        play(session, *(f"set {each}.{state} 1" for state in ("prone", "wounded", "overwatch")))
    return session


def played_out():
    session, bot = start(teams=[starter("nightjar")], seed=4), Bot(4)
    while not session.moment.over:
        session.play(lambda: [bot.move(session.moment)])
    return session


def scenes():
    """For each picture: how to get its game, its keys, its size and its theme."""
    to_the_builder = "down down down enter enter n i g h t j enter enter"
    return {
        "zero-dark": (lambda: sample("data-grab"), A_SHOT, LARGE, "dark"),
        "roll": (lambda: sample("data-grab"), "1 f 2 2 l enter", SMALL, "light"),
        "briefing": (lambda: None, "enter enter", LARGE, "dark"),
        "deployment": (lambda: None, "enter enter ctrl+g", LARGE, "dark"),
        "crowded": (crowded, "1", SMALL, "dark"),
        "summary": (played_out, "", SMALL, "dark"),
        "map": (on_the_map, "1 m", LARGE, "dark"),
        "light": (lambda: sample("data-grab"), "#", LARGE, "light"),
        "distance": (lambda: sample("data-grab"), "=", LARGE, "contrast"),
        "operation": (lambda: sample("gemini"), "", LARGE, "dark"),
        "builder": (lambda: None, to_the_builder + " down" * 5, LARGE, "dark"),
        "upgrades": (lambda: None, f"{to_the_builder} down a", LARGE, "dark"),
        **{
            game: (lambda game=game: at_a_roll(game), "right left", LARGE, "dark")
            for game in GAMES
            if game != "zero-dark"
        },
    }


async def picture_of(player, chromium):
    await player.finish_work()
    svg = re.sub(r"@font-face \{.*?\}", "", player.app.export_screenshot(), flags=re.S)
    width = round(float(re.search(r'viewBox="0 0 (\S+) ', svg)[1]))
    page = await chromium.new_page()
    style = f"<style>svg {{width: {width}px; display: block}}</style>"
    await page.set_content(style + svg.replace("Fira Code", "DejaVu Sans Mono"))
    taken = await page.locator("svg").first.screenshot(omit_background=True)
    await page.close()
    return Image.open(BytesIO(taken))


async def still(name, chromium):
    game, keys, size, theme = scenes()[name]
    save_settings(Settings(theme=theme, hints=False))
    async with at_the_screen(game(), size) as player:
        await player.press(keys)
        (await picture_of(player, chromium)).save(FOLDER / f"{name}.png", optimize=True)


async def turn(name, chromium):
    save_settings(Settings(hints=False))
    frames = []
    async with at_the_screen(on_the_map(), LARGE) as player:
        for key in A_TURN.split():
            await player.press(key)
            frames.append((await picture_of(player, chromium)).convert("RGB"))
    first, *rest = frames
    path = FOLDER / f"{name}.gif"
    first.save(path, save_all=True, append_images=rest, duration=MILLISECONDS_A_KEY, loop=0)


async def phones(name, chromium):
    (width, height), gap = PHONE, 24
    async with shared(Table(sample("data-grab"))) as (sharing, _):
        ann = await sit(chromium, sharing.link, PHONE, "Ann", "Nightjar", ["Rook"])
        ben = await sit(chromium, sharing.link, PHONE, "Ben", "Nightjar", ["Vesper"], "light")
        await ann.locator(".own button.name").first.click()
        for button in ("Shoot", "Elite 5", "1", "4"):
            await tap(ann, button)
        await ann.locator("meter").first.wait_for()
        both = Image.new("RGBA", (2 * width + gap, height))
        for at, page in enumerate((ann, ben)):
            both.paste(Image.open(BytesIO(await page.screenshot())), (at * (width + gap), 0))
    both.save(FOLDER / f"{name}.png", optimize=True)


async def main(names):
    makers = dict.fromkeys(scenes(), still) | {"turn": turn, "phones": phones}
    async with browser() as chromium:
        for name in names or makers:
            with tempfile.TemporaryDirectory() as os.environ["ZD_HOME"]:
                await makers[name](name, chromium)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
