"""Commands that start, open and describe a game."""

from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from zd_companion.cli.completion import complete_game, complete_mission
from zd_companion.cli.group import json_flag, main, open_screens, print_json
from zd_companion.errors import Refusal, suggestion

if TYPE_CHECKING:
    from zd_companion.rules.ruleset import Ruleset

FILE = click.Path(path_type=Path)
RECENT_LINES = 8


def _found_overlays(context: click.Context, option: object, given: Sequence[Path]) -> Any:
    from zd_companion.storage.library import find_overlay

    return tuple(map(find_overlay, given))


overlay_option = click.option(
    "--overlay",
    "overlays",
    type=FILE,
    multiple=True,
    callback=_found_overlays,
    help="House rules: a file, or the id of an installed one.",
)


@main.command()
@click.argument("save", type=click.Path())
@click.option(
    "--plain", is_flag=True, help="Play in lines of text, for screen readers and scripts."
)
def play(save: str, plain: bool) -> None:
    """Open a save, or an exported JSON game, at the table."""
    if not plain:
        open_screens(save)
        return
    from zd_companion.lines.playing import play_plainly
    from zd_companion.table.door import Table

    with closing(Table.open(save, keeps_drafts=False)) as table:
        try:
            play_plainly(table)
        except (Refusal, BrokenPipeError):
            raise
        except Exception as error:
            raise table.crash(error) from error


@main.command(short_help="Create a game.")
@click.argument("game", shell_complete=complete_game)
@click.option("--mission", help="The mission's id.", shell_complete=complete_mission)
@click.option("--team", "teams", type=FILE, multiple=True, help="A team file; twice for two sides.")
@click.option("--seed", type=int, help="Makes the dice and cards repeatable.")
@click.option("--assist", type=click.Choice(["guided", "enemy", "cards"]))
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A set-up option.")
@overlay_option
@click.option("--map", "mode", type=click.Choice(["off", "beside", "alone"]), default="off")
@click.option(
    "--terrain", metavar="STYLE|FILE|none", help="The map's terrain. Left out, it is dealt."
)
@click.option("--density", type=click.Choice(["sparse", "usual", "dense"]), default="usual")
@click.option("--opponent", type=click.Choice(["none", "easy", "normal", "hard"]), default="none")
@click.option(
    "--opponent-side", type=click.IntRange(1, 2), default=2, help="The side that it plays."
)
@click.option("--temperament", default="", help="The opponent's. Left out, it is dealt in secret.")
@click.option("--deal", is_flag=True, help="Deal the opponent a force to match yours.")
@click.option("--deal-from", type=FILE, help="The same, from only the units in this team file.")
@click.option("--save", "path", type=FILE, help="Where to put the save.")
def new(
    game: str,
    mission: str | None,
    teams: tuple[Path, ...],
    seed: int | None,
    assist: str | None,
    options: tuple[str, ...],
    overlays: tuple[Path, ...],
    mode: Any,
    terrain: str | None,
    density: str,
    opponent: str,
    opponent_side: int,
    temperament: str,
    deal: bool,
    deal_from: Path | None,
    path: Path | None,
) -> None:
    """Create a game, taking the default at every set-up question."""
    from zd_companion.storage.layouts import map_choice
    from zd_companion.storage.library import load_game, load_team
    from zd_companion.table.starting import OpponentChoice, SetUp

    rules = load_game(game, overlays)
    assistance = [f"assist={assist}"] if assist and "assist" in rules.options else []
    if assist and not assistance:
        click.echo(f"Warning: {rules.game.name} has no levels of assistance to choose.", err=True)
    set_up = SetUp(
        rules,
        mission or rules.game.mission,
        [load_team(team, rules) for team in teams],
        dict(read_option(rules, written) for written in [*assistance, *options]),
        list(overlays),
        seed,
        path,
    )
    set_up.map = map_choice(rules, mode, terrain or "", density)
    if opponent != "none":
        owned = load_team(deal_from, rules) if deal_from else None
        set_up.opponent = OpponentChoice(
            opponent, opponent_side, temperament, deal or bool(owned), owned
        )
    for warning in set_up.warnings():
        click.echo(f"Warning: {warning}", err=True)
    with closing(set_up.start(takes_defaults=True)) as table:
        if table.unsaved:
            raise Refusal(table.unsaved)
        click.echo(table.path)


def read_option(rules: "Ruleset", written: str) -> tuple[str, Any]:
    from zd_companion.engine.questions.sheets import setting_field
    from zd_companion.table.notation import typed_answer

    name, _, value = written.partition("=")
    if (option := rules.options.get(name)) is None:
        hint = suggestion(name, rules.options) or f" It has: {', '.join(rules.options)}."
        raise Refusal(f"{rules.game.name} has no option '{name}'.{hint}")
    field = setting_field(name, option, option.default)
    return name, field.read(typed_answer(field, value or "yes"))


@main.command()
@click.argument("save", type=click.Path())
@json_flag
def show(save: str, as_json: bool) -> None:
    """Print where a game stands."""
    from zd_companion.engine.views.wording import table_lines
    from zd_companion.storage.saves import find_save
    from zd_companion.table.door import Table

    table = Table.of_save(find_save(save))
    if as_json:
        print_json(table.reference.game_data())
        return
    frame = table.frame()
    lines = [frame.name, *table_lines(frame.table), "Log:"]
    lines += [f"  {line.text}" for line in frame.log[-RECENT_LINES:]]
    click.echo("\n".join(filter(None, [*lines, frame.result])))


@main.command(short_help="Serve a game to phones.")
@click.argument("save", type=click.Path())
@click.option(
    "--host", "address", help="This machine's address. Left out, the one on the home network."
)
@click.option("--port", type=click.IntRange(0, 65535), help="0 picks a free one.")
@click.option("--revoke", is_flag=True, help="Make the old links and seats useless.")
def serve(save: str, address: str | None, port: int | None, revoke: bool) -> None:
    """Serve a game with no terminal screen. The first line is the link for the whole table."""
    import asyncio

    from zd_companion.table.door import Table
    from zd_companion.web.sharing import Sharing, addresses

    with closing(Table.open(save)) as table, suppress(KeyboardInterrupt):
        sharing = Sharing(table, address or addresses()[0][0], port)
        if revoke:
            sharing.room.revoke()
        click.echo(f"{sharing.host_link()}\nPlayers join at {sharing.link}\nCtrl+C stops.")
        asyncio.run(sharing.serve())
