"""Measures every figure in docs/performance.md: `python -m tests.benchmarks [PART...]`."""

import compileall
import gc
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import chain, islice
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks import latencies
from tests.benchmarks.keys import KeyPlayer, attack_keys, zero_dark_keys
from tests.benchmarks.latencies import dealing, decisions, map_flips, records, taps
from tests.benchmarks.opponents import data_grab, generated, pairings, unmapped
from tests.benchmarks.terminal import Terminal
from tests.soak.odds import forms_met
from tests.support import GAMES, ROOT, start, starter
from zd_companion.cli.group import OBJECTS_BETWEEN_COLLECTIONS
from zd_companion.engine.bot import Bot
from zd_companion.engine.outcomes import prospect as prospects
from zd_companion.engine.outcomes.prospect import Prospect, odds_of

HERE = Path(__file__).parent
STARTS, ROUNDS = 21, 5
SECONDS_BETWEEN_KEYS = 0.08
SECONDS_TO_SETTLE = 2.5
TRACKER_KEYS = "wWsS" * 25


def report(measure, ours, yardstick, unit, target):
    ratio = ours / yardstick
    print(f"{measure}: {ours:.1f} / {yardstick:.1f} {unit} = {ratio:.2f}x (target {target})")


def one_label():
    return Terminal(HERE / "one_label.py"), "Ready"


def table(save):
    """Each run has a copy, so that all start from the same step."""
    copy = shutil.copy(save, save.with_name(f"copy-of-{save.name}"))
    return Terminal("-m", "zd_companion", "play", copy), "Help"


def settled(stack, terminal, sign):
    stack.enter_context(terminal).seconds_until(sign)
    terminal.listen(SECONDS_TO_SETTLE)
    return terminal


def start_times(*launchers):
    """The launchers take turns, so that a busy spell on the machine slows them alike."""
    times = [[] for _ in launchers]
    for _ in range(STARTS):
        for launch, taken in zip(launchers, times, strict=True):
            terminal, sign = launch()
            with terminal:
                taken.append(1000 * terminal.seconds_until(sign))
    return [median(taken) for taken in times]


def key_times(keys, *launchers):
    """The 95th percentile for each launcher, and its megabytes at the end.

    All run at once and get each key in turn, so that a busy spell slows them alike.
    """
    times = [[] for _ in launchers]
    for _ in range(ROUNDS):
        with ExitStack() as stack:
            terminals = [settled(stack, *launch()) for launch in launchers]
            for key in keys:
                for terminal, taken in zip(terminals, times, strict=True):
                    taken.append(1000 * terminal.press(key))
                    terminal.listen(SECONDS_BETWEEN_KEYS)
            megabytes = [terminal.megabytes() for terminal in terminals]
    print(f"  medians: {', '.join(f'{median(taken):.1f}' for taken in times)} ms")
    return [quantiles(taken, n=20)[-1] for taken in times], megabytes


def screen():
    player = KeyPlayer("zero-dark", seed=1)
    save = Path(shutil.copy(player.session.path, player.session.path.with_name("fresh.zd")))
    keys = player.play(most_actions=12).keys
    report("Start", *start_times(lambda: table(save), one_label), "ms", "2.2x")
    times, megabytes = key_times(keys, lambda: table(save), one_label)
    report("Key to repaint, p95", *times, "ms", "5x")
    report("Memory", *megabytes, "MB", "2x")
    with ExitStack() as stack:
        terminal = settled(stack, *table(save))
        before, painted = terminal.cpu_seconds(), terminal.listen(10)
        share = (terminal.cpu_seconds() - before) / 10
        print(f"Idle: {len(painted)} bytes painted, {share:.2%} of a core")


def keys():
    for line in chain(zero_dark_keys(range(1, 21)), attack_keys(range(1, 21))):
        print(line)


def long_game():
    session = start(teams=[starter("nightjar")])
    session.close()
    early, late = (session.path.with_name(name) for name in ("early.zd", "late.zd"))
    with Terminal("-m", "zd_companion", "play", session.path) as terminal:
        terminal.seconds_until("Help")
        terminal.listen(SECONDS_TO_SETTLE)
        for step in range(1, 10_001):
            assert terminal.press(TRACKER_KEYS[step % 4 - 1])
            if step in (100, 1_000, 10_000):
                print(f"Memory at step {step:,}: {terminal.megabytes():.1f} MB")
                shutil.copy(session.path, early if step == 100 else late)
    launchers = (lambda: table(late), lambda: table(early))
    report("Resume at step 10,000", *start_times(*launchers), "ms", "1.2x")
    report("Key at step 10,000, p95", *key_times(TRACKER_KEYS, *launchers)[0], "ms", "1.2x")


def odds():
    def cold(which):
        runs = [
            json.loads(subprocess.check_output([sys.executable, HERE / "odds.py", which]))
            for _ in range(5)
        ]
        return 1000 * median(run["seconds"] for run in runs), runs[0]["chances"]

    (ours, chances), (theirs, expected), (countered, _) = map(
        cold, ("ours", "icepool", "countered")
    )
    assert all(abs(chances[result] - chance) < 1e-12 for result, chance in expected.items())
    report("icepool against our odds", theirs, ours, "ms", "10x or more")
    report("Odds with 7 counter dice", countered, ours, "ms", "3x")


def outcomes():
    """Until the whole outcome is first shown, and for those that end exact, until then too."""
    # The final sample cannot make anything exact, and would take most of this run.
    prospects.SAMPLES = 1
    for game in GAMES:
        shown, exact = [], []
        for moment, draft in islice(forms_met(game, range(6), inputs=150), 0, None, 2):
            odds_of.cache_clear()
            prospect, began = Prospect.of_answer(moment, draft), time.perf_counter()
            while not (prospect.is_done or prospect.whole):
                prospect.advance()
            if prospect.first:
                shown.append(time.perf_counter() - began)
                if (prospect.finished().whole or prospect.first.outlook).exact:
                    exact.append(time.perf_counter() - began)
        latencies.report(f"Whole outcome, {game}, {len(shown)} forms", shown)
        latencies.report(f"  {len(exact) / len(shown):.0%} end exact", exact)


def checking():
    overlay, times = ROOT / "tests/released/format-1/night-shift.yaml", []
    for _ in range(5):
        began = time.perf_counter()
        subprocess.check_output([sys.executable, "-m", "zd_companion", "check", overlay])
        times.append(time.perf_counter() - began)
    print(f"Checking an overlay: {median(times):.1f} s")


def save_size():
    for mission in ("data-grab", "gemini"):
        session, bot = start(mission=mission, teams=[starter("nightjar")]), Bot(1)
        while not session.moment.over and session.step.number < 1_000:
            session.submit(bot.move(session.moment)[0])
        size, steps = session.path.stat().st_size / 1000, session.step.number
        print(f"Save size, {mission}: {size:.0f} KB / {steps} steps = {size / steps:.2f} KB")


if __name__ == "__main__":
    timings = (screen, odds, outcomes, checking, save_size, long_game)
    waits = (map_flips, decisions, taps, dealing, records)
    games = (keys, pairings, unmapped, data_grab, generated)
    parts = {part.__name__: part for part in (*timings, *waits, *games)}
    # An installed app has its bytecode, as Textual does, even where Python may not write any.
    compileall.compile_dir(ROOT / "zd_companion", quiet=1)
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    with tempfile.TemporaryDirectory() as home:
        os.environ["ZD_HOME"] = home
        for name in sys.argv[1:] or parts:
            parts[name]()
