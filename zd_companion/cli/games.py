"""Commands about many games: those that the app plays, deals and remembers."""

import secrets
import sys
from pathlib import Path

import click

from zd_companion.cli.completion import complete_game, complete_mission
from zd_companion.cli.group import json_flag, main, print_json
from zd_companion.cli.playing import FILE, overlay_option, read_option
from zd_companion.errors import Refusal


@main.command(short_help="Play many games on the map.")
@click.argument("game", shell_complete=complete_game)
@click.option("--mission", help="The mission's id.", shell_complete=complete_mission)
@click.option("--team", "teams", type=FILE, multiple=True, help="A team file; twice for two sides.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A set-up option.")
@overlay_option
@click.option("--players", default="normal", metavar="A,B", help="random, easy, normal or hard.")
@click.option("--games", type=click.IntRange(1), default=50, show_default=True)
@click.option("--seed", type=int, default=1, show_default=True, help="That of the first game.")
@click.option("--swap", is_flag=True, help="Change seats and forces, and count wins by player.")
@click.option("--jobs", type=click.IntRange(1), help="How many cores to use. Left out, all.")
@json_flag
def simulate(
    game: str,
    mission: str | None,
    teams: tuple[Path, ...],
    options: tuple[str, ...],
    overlays: tuple[Path, ...],
    players: str,
    games: int,
    seed: int,
    swap: bool,
    jobs: int | None,
    as_json: bool,
) -> None:
    """Play whole games on the map, and say who won and what each unit did."""
    from zd_companion.authoring import simulating
    from zd_companion.storage.library import load_game, load_team
    from zd_companion.table.starting import SetUp

    rules = load_game(game, overlays)
    set_up = SetUp(rules, mission or rules.game.mission, [load_team(team, rules) for team in teams])
    set_up.check_map()
    sides, names = set_up.all_teams(), [name.strip() for name in players.split(",")]
    if len(names) not in (1, len(sides)):
        raise Refusal(f"That is {len(names)} players, and this mission has room for {len(sides)}.")
    names *= len(sides) // len(names)
    for name in names:
        simulating.seated(rules, name, seed)
    given = dict(read_option(rules, written) for written in options)
    trial = simulating.Trial(
        rules.game.id, set_up.mission, sides, names, given, overlays, swap and len(sides) == 2
    )
    with click.progressbar(length=games, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        results = simulating.simulate(trial, range(seed, seed + games), jobs, lambda: bar.update(1))
    for fault in results.faults[:10]:
        click.echo(fault, err=True)
    if as_json:
        counts = {"games": results.games, "wins": results.wins, "draws": results.draws}
        units = [
            {"side": side + 1, "name": name, **record}
            for (side, name), record in results.parts.items()
        ]
        print_json(counts | {"faults": len(results.faults), "units": units})
    else:
        click.echo("\n".join(simulating.results_in_words(trial, results)))
    if results.faults:
        sys.exit(1)


@main.command(short_help="Deal a mission.")
@click.argument("game", shell_complete=complete_game)
@click.option("--seed", type=int, help="The same seed gives the same mission.")
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A set-up option.")
@overlay_option
@click.option("--out", type=FILE, help="Write it as an overlay, to edit or share.")
def mission(
    game: str,
    seed: int | None,
    options: tuple[str, ...],
    overlays: tuple[Path, ...],
    out: Path | None,
) -> None:
    """Print the briefing of a generated mission."""
    from zd_companion.authoring.missions import as_overlay, dealt_game
    from zd_companion.disk import write_text
    from zd_companion.engine.views.briefing import briefing
    from zd_companion.lines.wording import briefing_lines
    from zd_companion.storage.library import load_game

    if out and out.exists():
        raise Refusal(f"{out}: There is already a file here. Choose another name.")
    rules, seed = load_game(game, overlays), secrets.randbelow(1_000_000) if seed is None else seed
    moment = dealt_game(rules, seed, dict(read_option(rules, written) for written in options))
    click.echo("\n".join([*briefing_lines(briefing(moment.world)), f"Seed {seed}."]))
    if out:
        mission_id, text = as_overlay(moment)
        write_text(out, text)
        click.echo(f"To play it: zd new {rules.game.id} --overlay {out} --mission {mission_id}")


@main.command(short_help="List games won and lost.")
@click.option(
    "--veterans", metavar="SAVE", help="Write that game's team, as it now stands, to --out."
)
@click.option("--out", type=FILE)
@json_flag
def records(veterans: str | None, out: Path | None, as_json: bool) -> None:
    """List the games played, by team, mission and unit."""
    from zd_companion.storage.records import record_lines
    from zd_companion.storage.saves import find_save
    from zd_companion.table.door import Table

    if veterans:
        click.echo(f"Wrote {Table.of_save(find_save(veterans)).write_veterans(out)}")
    elif as_json:
        print_json(Table.records())
    else:
        click.echo("\n".join(record_lines(Table.records())))
