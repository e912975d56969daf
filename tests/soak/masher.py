"""Random keys, bursts, clicks, pastes and resizes, sent to whatever screen is up."""

import asyncio
import contextlib
import os
import random
import string
import tempfile
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from textual import events

from tests.piloting import at_the_screen, click_events, key_event
from tests.support import GAMES, start
from zd_companion.disk import slug
from zd_companion.engine.bot import check_moment
from zd_companion.engine.questions import dialogs
from zd_companion.storage.paths import home
from zd_companion.storage.savefile import read_save
from zd_companion.table.keeper import Keeper
from zd_companion.table.session import Session

COMMON = ["enter"] * 6 + ["space", "escape", "down"] * 3 + ["up", "left", "right", *"1234"]
RARE = [
    *string.ascii_letters,
    *string.digits,
    *"?:,%#;=<>+-&$![",
    *["tab", "shift+tab", "backspace", "delete", "pageup", "pagedown", "home", "end", "f5"],
    *["left_shift", "caps_lock", "é", "夜"],
    *(f"ctrl+{letter}" for letter in "eklnoprstuxyz"),
]
PASTES = ["", "12", "[bold]x[/", "a\nb\tc", "9" * 600, "夜鷹 \x1b[2J", "qs 10h"]
SIZES = [(80, 24), (120, 36), (80, 24), (120, 36), (1, 1), (200, 60), (40, 14), (80, 5), (7, 30)]
WAYS_IN = ["", "", "/", *(f"ctrl+o {'down ' * n}enter" for n in (1, 3, 4))]


def mash(seed, count):
    """How many events each screen had. The seed also picks the game and the first screen."""
    committed, commit = {}, Keeper.commit

    def commit_and_remember(keeper, change):
        commit(keeper, change)
        if not keeper.unsaved:
            steps = committed.setdefault(keeper.path.resolve(), {})
            steps.update({step.number: step.snapshot for step in change.steps})

    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        patch.dict(os.environ, {"ZD_HOME": folder, "HOME": folder, "USERPROFILE": folder}),
        # Whatever is typed as a path, the file goes in this run's own folder.
        patch.object(dialogs, "typed_path", lambda text: Path(folder, slug(text[-40:]))),
        patch.object(Keeper, "commit", commit_and_remember),
    ):
        screens = asyncio.run(_send_events(seed, count))
        reports = [path.read_text(encoding="utf-8") for path in home().glob("reports/*")]
        assert not reports, reports[0][:3_000]
        _check_saves(committed)
    return screens


async def _send_events(seed, count):
    luck, screens, game = random.Random(seed), Counter(), GAMES[seed % len(GAMES)]
    typed = luck.random() < 0.3
    async with at_the_screen(start(game, seed=seed, real_dice=typed)) as player:
        player.app.exit = lambda: None
        await player.press(way_in := luck.choice(WAYS_IN))
        if way_in == WAYS_IN[3]:
            await player.type(game[:4])
            await player.press("enter down down enter enter")
        while screens.total() < count:
            screen = type(player.app.screen).__name__
            if luck.random() < 0.02:
                await player.resize(*luck.choice(SIZES))
                screens[screen] += 1
                continue
            inputs = [_any_input(luck, player) for _ in range(luck.choice([1, 1, 1, 2, 8]))]
            await player.send(*(event for each in inputs for event in each))
            screens[screen] += len(inputs)
            assert player.lines
        del player.app.exit
    return screens


def _any_input(luck, player):
    kind, (width, height) = luck.random(), player.app.size
    x, y = luck.randrange(width), luck.randrange(height)
    if kind < 0.12:
        return click_events(x, y)
    if kind < 0.14:
        wheel = luck.choice([events.MouseScrollUp, events.MouseScrollDown])
        return [wheel(None, x, y, 0, 0, 0, False, False, False)]
    if kind < 0.16:
        return [events.Paste(luck.choice(PASTES))]
    key = luck.choice(COMMON if kind < 0.6 else RARE)
    return [key_event(key) for _ in range(luck.choice([1] * 30 + [6]))]


def _check_saves(committed):
    """A save may have been moved to the bin and back, so each is looked for by what it holds."""
    files = [
        path for path in Path.cwd().rglob("*") if path.is_file() and "backups" not in path.parts
    ]
    saves = [path for path in files if path.read_bytes().startswith(b"SQLite")]
    held = [{step.number: step.snapshot for step in read_save(path).steps} for path in saves]
    for path in saves:
        check_moment(Session.open(path).moment)
    for path, steps in committed.items():
        assert any(steps.items() <= each.items() for each in held), f"{path} has lost a step."
