"""Remakes screenshots/: `python -m scripts.screenshots [NAME...]`. It needs Chromium."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.piloting import at_the_screen
from tests.support import GAMES, ROOT, start
from zd_companion.engine.bot import Bot
from zd_companion.storage.settings import Settings, save_settings
from zd_companion.table.session import Session

LARGE, SMALL = (120, 36), (80, 24)
A_SHOT = "1 f 5 1 4 b"
STEPS_INTO_A_GAME = 30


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


def scenes():
    """For each picture: how to get its game, its keys, its size and its theme."""
    return {
        "zero-dark": (lambda: sample("data-grab"), A_SHOT, LARGE, "dark"),
        "zero-dark-small": (lambda: sample("data-grab"), A_SHOT, SMALL, "dark"),
        "light": (lambda: sample("data-grab"), "#", LARGE, "light"),
        "distance": (lambda: sample("data-grab"), "=", LARGE, "contrast"),
        "operation": (lambda: sample("gemini"), "", LARGE, "dark"),
        "deployment": (lambda: None, "enter enter", LARGE, "dark"),
        "builder": (
            lambda: None,
            "down down enter enter n i g h t j enter enter down down down down down",
            LARGE,
            "dark",
        ),
        "upgrades": (
            lambda: None,
            "down down enter enter n i g h t j enter enter down a",
            LARGE,
            "dark",
        ),
        **{
            game: (lambda game=game: at_a_roll(game), "right left", LARGE, "dark")
            for game in GAMES
            if game != "zero-dark"
        },
    }


async def as_svg(session, keys, size):
    async with at_the_screen(session, size) as player:
        await player.press(keys)
        await player.finish_work()
        svg = player.app.export_screenshot()
    return re.sub(r"@font-face \{.*?\}", "", svg, flags=re.S).replace(
        "Fira Code", "DejaVu Sans Mono"
    )


def save_as_png(svg, path):
    width, height = (round(float(n)) for n in re.search(r'viewBox="0 0 (\S+) (\S+)"', svg).groups())
    page = Path(os.environ["ZD_HOME"], "page.html")
    style = f"body {{margin: 0}} svg {{width: {width}px}}"
    page.write_text(f"<meta charset=utf-8><style>{style}</style>{svg}", encoding="utf-8")
    browser = shutil.which("chromium") or sys.exit("Chromium is not on the PATH.")
    flags = ["--headless", "--disable-gpu", "--disable-background-networking", "--hide-scrollbars"]
    flags += ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    flags += [f"--window-size={width},{height}", "--default-background-color=00000000"]
    flags += [f"--user-data-dir={page.with_name('browser')}", f"--screenshot={path}"]
    subprocess.run([browser, *flags, page.as_uri()], check=True, capture_output=True)


if __name__ == "__main__":
    for name in sys.argv[1:] or scenes():
        game, keys, size, theme = scenes()[name]
        with tempfile.TemporaryDirectory() as os.environ["ZD_HOME"]:
            save_settings(Settings(theme=theme, hints=False))
            svg = asyncio.run(as_svg(game(), keys, size))
            save_as_png(svg, ROOT / "screenshots" / f"{name}.png")
