"""The long runs behind the figures in docs/saves.md: `python -m tests.soak --help`."""

import asyncio
import os
import tarfile
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import click

from tests.released.scripts import play_script, scripts_of, under_todays_rules
from tests.soak.fuzz import PARSERS, fuzz
from tests.soak.games import play_roughly
from tests.soak.kills import kill_while_playing
from tests.soak.limits import measure_limits
from tests.soak.masher import mash
from tests.soak.odds import disagreements, kinds_of_form
from tests.soak.opposed import play_opposed
from tests.soak.phones import crowd
from tests.support import GAMES, rules_of, zd
from zd_companion.authoring.simulating import Trial, simulate
from zd_companion.rules.first_release import ARCHIVE
from zd_companion.table.starting import SetUp


@click.group()
@click.pass_context
def soak(context):
    os.environ["ZD_HOME"] = context.with_resource(tempfile.TemporaryDirectory())


@soak.command()
@click.argument("names", nargs=-1, type=click.Choice(GAMES))
@click.option("--count", default=100)
@click.option("--first-seed", default=0)
def games(names, count, first_seed):
    """Bot games with undo, branches, amendments, corrections and reopening."""
    for game in names or GAMES:
        steps, failures = 0, 0
        for seed in range(first_seed, first_seed + count):
            try:
                steps += play_roughly(game, seed)
            except Exception as error:
                failures += 1
                click.echo(f"{game}, seed {seed}: {error!r}")
        click.echo(f"{game}: {count:,} games, {steps:,} steps, {failures} failures")


@soak.command()
@click.argument("names", nargs=-1, type=click.Choice(GAMES))
@click.option("--count", default=20)
@click.option("--map", "mode", default="off", type=click.Choice(["off", "beside"]))
def opposed(names, count, mode):
    """Bot games against the opponent, with any answer at all to what it asks."""
    for game in names or GAMES:
        inputs, failures = 0, 0
        for seed in range(count):
            try:
                inputs += play_opposed(game, seed, mode)
            except Exception as error:
                failures += 1
                click.echo(f"{game}, seed {seed}: {error!r}")
        click.echo(f"{game}: {count:,} games, {inputs:,} inputs, {failures} failures")


@soak.command()
@click.argument("names", nargs=-1, type=click.Choice(GAMES))
def released(names):
    """A release's rules must still be sound, and its scripts must end where they did."""
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(os.environ["ZD_HOME"], filter="data")
    for game in names or GAMES:
        checked = zd("check", Path(os.environ["ZD_HOME"], game))
        click.echo(checked.stderr or checked.stdout.splitlines()[-1])
        scripts = [*map(under_todays_rules, scripts_of(game))]
        changed = [each.seed for each in scripts if play_script(each) != (each.digest, "")]
        click.echo(f"{game}: {len(scripts)} scripts, {len(changed)} changed {' '.join(changed)}")


@soak.command()
@click.argument("names", nargs=-1, type=click.Choice(GAMES))
@click.option("--plays", default=1_000)
@click.option("--games", "count", default=12, help="Bot games in which to find forms.")
def odds(names, plays, count):
    """The odds of each kind of form, against real plays of it."""
    for game in names or GAMES:
        kinds, wrong = kinds_of_form(game, range(count)), 0
        for kind, (moment, draft) in kinds.items():
            if found := [*disagreements(moment, draft, plays)]:
                wrong += 1
                click.echo(f"{game}, {kind}: {'; '.join(found)}")
        click.echo(f"{game}: {len(kinds)} kinds of form, {plays:,} plays each, {wrong} disagree")


@soak.command()
@click.option("--count", default=1_000)
def kills(count):
    """Kills a game in progress at random moments, and opens its save."""
    mid_write = sum(kill_while_playing(seed) for seed in range(count))
    click.echo(f"{count:,} kills, {mid_write} in the middle of a write: every shown step was kept")


@soak.command("mash")
@click.option("--runs", default=100)
@click.option("--events", default=300, help="In each run.")
@click.option("--first-seed", default=0)
def mash_the_screens(runs, events, first_seed):
    """Random keys, bursts, clicks and resizes, after which every save must be whole."""
    screens, failures = Counter(), 0
    for seed in range(first_seed, first_seed + runs):
        try:
            screens += mash(seed, events)
        except Exception:
            failures += 1
            click.echo(f"Seed {seed}: {traceback.format_exc(-6)}")
    click.echo(f"{screens.total():,} events, {failures} failures: {dict(screens.most_common())}")


@soak.command("fuzz")
@click.argument("names", nargs=-1, type=click.Choice(list(PARSERS)))
@click.option("--seconds", default=600)
def fuzz_parsers(names, seconds):
    """Feeds mangled input to each parser, which may only accept it or refuse it."""
    for name in names or PARSERS:
        click.echo(f"{name}: {fuzz(name, seconds=seconds)}")


@soak.command()
@click.option("--runs", default=20)
@click.option("--commands", default=500, help="In each run.")
def phones(runs, commands):
    """Six clients at random, after which all must have the same game, and the save all of it."""
    fates = sum((asyncio.run(crowd(seed, commands)) for seed in range(runs)), Counter())
    click.echo(f"{fates.total():,} commands: {dict(fates)}")


@soak.command()
@click.argument("names", nargs=-1, type=click.Choice(GAMES))
@click.option("--count", default=20)
def missions(names, count):
    """Every mission to its end on the map alone, with no fact asked."""
    for game in names or GAMES:
        rules, games, faults = rules_of(game), 0, 0
        for key in (key for key, each in rules.sections.missions.items() if each.listed):
            teams = SetUp(rules, key).all_teams()
            results = simulate(
                Trial(game, key, teams, ["normal"] * len(teams)), range(1, count + 1), jobs=1
            )
            games, faults = games + results.games, faults + len(results.faults)
            click.echo("".join(f"{key}: {fault}\n" for fault in results.faults), nl=False)
        click.echo(f"{game}: {games} games, {faults} faults")


@soak.command()
def limits():
    """The time and memory that each refusal takes, and how cost grows below the limits."""
    for line in measure_limits():
        click.echo(line)


if __name__ == "__main__":
    soak()
