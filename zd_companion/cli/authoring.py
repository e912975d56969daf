"""Commands for those who write rulesets, overlays and team files."""

from pathlib import Path

import click

from zd_companion.cli.completion import complete_game
from zd_companion.cli.group import json_flag, main, print_json
from zd_companion.errors import Refusal


@main.command()
@json_flag
def games(as_json: bool) -> None:
    """List the installed rulesets."""
    from zd_companion.storage.library import installed_games

    found = installed_games()
    if as_json:
        print_json([vars(game) | {"folder": str(game.folder)} for game in found])
        return
    width = max(len(game.id) for game in found)
    for game in found:
        click.echo(
            f"{game.id:{width}}  {game.name}" + (f"  BROKEN: {game.problem}" * bool(game.problem))
        )


@main.command(short_help="Check a ruleset, an overlay or a team file.")
@click.argument("subject", metavar="GAME|PATH", shell_complete=complete_game)
@click.option(
    "--bot",
    "bot_games",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="Also have a random player finish each mission N times.",
)
def check(subject: str, bot_games: int) -> None:
    """Check a ruleset and run its examples, or check an overlay or a team file."""
    from zd_companion.authoring.checking import check_subject

    for line in check_subject(subject, bot_games):
        click.echo(line)


@main.command(short_help="Print the JSON Schema of ruleset files.")
def schema() -> None:
    """Print the JSON Schema of ruleset files, for an editor's completion."""
    from zd_companion.rules.json_schema import file_schema

    print_json(file_schema())


@main.command()
@click.argument("name")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The folder to make. Left out, the game is installed.",
)
def scaffold(name: str, out: Path | None) -> None:
    """Start a ruleset of your own from a small working game."""
    from zd_companion.authoring.scaffold import scaffold_game

    if not name.strip():
        raise Refusal("The game needs a name.")
    folder = scaffold_game(name, out)
    click.echo(f"Made {folder}. Edit its files, and check them with: zd check {folder}")
