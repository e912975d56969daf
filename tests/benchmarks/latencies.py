"""How long the map, the opponent, the phones, the generator and the records keep a player."""

import asyncio
import random
import shutil
from statistics import median, quantiles
from time import perf_counter

from tests.support import GAMES, play, rules_of, start, starter
from tests.web.serving import Phone, shared
from zd_companion.authoring.simulating import seated
from zd_companion.engine.bot import Bot
from zd_companion.engine.model.generating import deal_job
from zd_companion.engine.model.mapping import MapChoice
from zd_companion.engine.model.sides import empty_world
from zd_companion.engine.play import actions, run
from zd_companion.engine.simulation import begun, play_out
from zd_companion.storage.settings import Settings
from zd_companion.table.door import Table
from zd_companion.table.starting import SetUp
from zd_companion.tui.drawing.table import draw_table
from zd_companion.tui.presenter import Presenter

PIECES, FIGURES, SAVES = 40, 24, 200


def report(measure, seconds):
    times = [1000 * each for each in seconds]
    high = quantiles(times, n=20)[-1]
    print(f"{measure}: median {median(times):.0f} ms, p95 {high:.0f}, worst {max(times):.0f}")


def timed(times, deed):
    def timing(*given):
        began = perf_counter()
        try:
            return deed(*given)
        finally:
            times.append(perf_counter() - began)

    return timing


def _crowded_table(seed):
    luck, kinds, pieces = random.Random(seed), [*rules_of().sections.terrain], []
    for square in luck.sample(range(64), PIECES):
        x, y, kind = 6 * (square % 8) + 1, 6 * (square // 8) + 1, luck.choice(kinds)
        outline = [[x, y], [x + 3, y], [x + 3, y + 2], [x, y + 2]]
        pieces.append({"kind": kind, "outline": outline, "height": luck.choice([0.7, 3])})
    choice = MapChoice("alone", "own", size=[48, 48], terrain=pieces)
    table = SetUp(rules_of(), "data-grab", seed=seed, map=choice).start(True)
    while len(table.frame().table.units) < FIGURES:
        play(table.session, "do add_bogey", "Grunt")
        while table.session.moment.question:
            play(table.session, "")
    return table


def map_flips():
    """From Space to the drawn lines of a 120×36 screen, with the save committed."""
    times = []
    for seed in range(10):
        screen = Presenter(_crowded_table(seed), Settings(), id, False)

        def flip(screen=screen):
            screen.press("space", " ")
            draw_table(screen.scene(), 120, 36)

        screen.press("1", "1")
        draw_table(screen.scene(), 120, 36)
        for _ in range(30):
            timed(times, flip)() if not screen.frame.form else screen.press("enter")
    report(f"A flip on the map, of {len(times)}", times)


def decisions():
    """Each choice of an action and each answer, in games between `hard` and `normal`."""
    for game in GAMES:
        rules, times = rules_of(game), []
        teams = SetUp(rules, rules.game.mission).all_teams()
        kept = (run.decide, actions.choose_action)
        run.decide, actions.choose_action = (timed(times, each) for each in kept)
        for seed in range(5):
            players = [seated(rules, level, seed) for level in ("hard", "normal")[: len(teams)]]
            play_out(begun(rules, seed, rules.game.mission, teams, players, {}))
        run.decide, actions.choose_action = kept
        report(f"A decision in {game}, of {len(times)}", times)


def taps():
    """From sending a command until all of six phones have its frame."""

    async def measure(seed):
        table, luck = Table(start(teams=[starter("nightjar")], seed=seed)), random.Random(seed)
        async with shared(table, rate=1e6) as (sharing, http):
            phones = [await Phone(http, sharing.link).join(f"P{n}", None) for n in range(6)]
            streams = [phone.frames() for phone in phones]
            frame, *_ = [await anext(each) for each in streams]

            async def caught_up(stream, revision):
                while (latest := await anext(stream))["revision"] != revision:
                    pass
                return latest

            for _ in range(40):
                wanted = ("answer", "escape") if frame["form"] else ("zero-dark/flip",)
                command = phones[0].command(frame["revision"], "do", luck.choice(wanted), True)
                began, reply = perf_counter(), await phones[0].post(command)
                if reply["revision"] != frame["revision"]:
                    waits = (caught_up(each, reply["revision"]) for each in streams)
                    frame, *_ = await asyncio.gather(*waits)
                    times.append(perf_counter() - began)
            for each in streams:
                await each.aclose()

    times = []
    for seed in range(8):
        asyncio.run(measure(seed))
    report(f"A tap on six phones, of {len(times)}", times)


def dealing():
    for game in ("zero-dark", "deadzone"):
        world, times = empty_world(rules_of(game), 0, "generated"), []
        for seed in range(300):
            timed(times, deal_job)(world, "generated", seed, [])
        report(f"Dealing a mission of {game}", times)


def records():
    session, bot = start(), Bot(1)
    while not session.moment.over:
        session.submit(bot.move(session.moment)[0])
    for number in range(SAVES - 1):
        shutil.copy(session.path, session.path.with_stem(f"copy-{number}"))
    times = []
    assert all(timed(times, Table.records)()["games"] >= SAVES for _ in range(5))
    report(f"The records of {SAVES} saves", times)
