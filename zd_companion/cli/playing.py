"""Commands that start, open and describe a game."""

from contextlib import closing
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
    from zd_companion.cli.plain import play_plainly
    from zd_companion.storage.saves import open_save

    with closing(open_save(save)) as session:
        play_plainly(session)


@main.command(short_help="Create a game.")
@click.argument("game", shell_complete=complete_game)
@click.option("--mission", help="The mission's id.", shell_complete=complete_mission)
@click.option("--team", "teams", type=FILE, multiple=True, help="A team file; twice for two sides.")
@click.option("--seed", type=int, help="Makes the dice and cards repeatable.")
@click.option("--assist", type=click.Choice(["guided", "enemy", "cards"]))
@click.option("--option", "options", multiple=True, metavar="NAME=VALUE", help="A set-up option.")
@click.option("--overlay", "overlays", type=FILE, multiple=True, help="House rules to play with.")
@click.option("--save", "path", type=FILE, help="Where to put the save.")
def new(
    game: str,
    mission: str | None,
    teams: tuple[Path, ...],
    seed: int | None,
    assist: str | None,
    options: tuple[str, ...],
    overlays: tuple[Path, ...],
    path: Path | None,
) -> None:
    """Create a game, taking the default at every set-up question."""
    from zd_companion.engine.game import with_default_answers
    from zd_companion.storage.library import load_game, load_team
    from zd_companion.storage.starting import SetUp

    rules = load_game(game, overlays)
    assistance = [f"assist={assist}"] if assist and "assist" in rules.options else []
    set_up = SetUp(
        rules,
        mission or rules.game.mission,
        [load_team(team, rules) for team in teams],
        dict(_option(rules, written) for written in [*assistance, *options]),
        list(overlays),
        seed,
        path,
    )
    for warning in set_up.warnings():
        click.echo(f"Warning: {warning}", err=True)
    with closing(set_up.start()) as session:
        session.play(lambda: with_default_answers(session.moment))
        if session.unsaved:
            raise Refusal(session.unsaved)
        click.echo(session.path)


def _option(rules: "Ruleset", written: str) -> tuple[str, Any]:
    from zd_companion.engine.lines import typed_answer
    from zd_companion.engine.sheets import setting_field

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
    from zd_companion.engine.summary import game_data, result_of, table_lines
    from zd_companion.storage.saves import find_save
    from zd_companion.storage.session import Session

    with closing(Session.open(find_save(save))) as session:
        if as_json:
            log = [line.text for line in session.whole_log()]
            print_json({"name": session.name, **game_data(session.moment), "log": log})
            return
        lines = [session.name, *table_lines(session.world, session.view), "Log:"]
        lines += [f"  {line.text}" for line in session.recent_log[-RECENT_LINES:]]
        click.echo("\n".join(filter(None, [*lines, result_of(session.moment)])))
