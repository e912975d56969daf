"""Commands for those who write rulesets, overlays and team files."""

from contextlib import suppress
from functools import partial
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
        credits = [game.version, game.author and f"by {game.author}"]
        title = " ".join(filter(None, [game.name, *credits]))
        click.echo(f"{game.id:{width}}  {title}" + f"  BROKEN: {game.problem}" * bool(game.problem))


@main.command()
@click.argument("path", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace one that is already installed.")
def install(path: Path, force: bool) -> None:
    """Add a ruleset's folder, a .zip of one, or an overlay."""
    from zd_companion.storage import installing

    click.echo(installing.install(path, force))


@main.command()
@click.argument("name", metavar="ID", shell_complete=complete_game)
def uninstall(name: str) -> None:
    """Take away a ruleset or an overlay that was installed."""
    from zd_companion.storage import installing

    click.echo(installing.uninstall(name))


@main.command(short_help="Check a ruleset, an overlay or a team file.")
@click.argument("subject", metavar="GAME|PATH", shell_complete=complete_game)
@click.argument("more", metavar="[OVERLAY]...", nargs=-1, type=click.Path(path_type=Path))
@click.option(
    "--bot",
    "bot_games",
    type=click.IntRange(0),
    default=0,
    metavar="N",
    help="Also have a random player finish each mission N times.",
)
@click.option("--all", "everything", is_flag=True, help="With an overlay, run the game's examples.")
@click.option("--coverage", is_flag=True, help="List the steps that no example reaches.")
@click.option("--watch", is_flag=True, help="Check again whenever a file is saved.")
def check(
    subject: str,
    more: tuple[Path, ...],
    bot_games: int,
    everything: bool,
    coverage: bool,
    watch: bool,
) -> None:
    """Check a ruleset and run its examples, or check a team file, or overlays together."""
    from zd_companion.authoring.checking import Depth, check_overlays, check_subject
    from zd_companion.authoring.watching import each_change

    def once() -> None:
        paths = [Path(subject), *more]
        check_it = partial(check_overlays, paths) if more else partial(check_subject, subject)
        for line in check_it(Depth(bot_games, everything, coverage)):
            click.echo(line)

    if not watch:
        once()
        return
    with suppress(KeyboardInterrupt):
        for _ in each_change(subject, more):
            try:
                once()
            except Refusal as refusal:
                click.echo(refusal, err=True)
            click.echo("Watching for changes. Ctrl+C stops.")


@main.command()
@click.argument("path", type=click.Path(path_type=Path))
def upgrade(path: Path) -> None:
    """Rewrite a ruleset's folder or an overlay in the newest format."""
    from zd_companion.authoring import upgrading

    for line in upgrading.upgrade(path):
        click.echo(line)


@main.command(short_help="Print the JSON Schema of ruleset and team files.")
def schema() -> None:
    """Print the JSON Schema of ruleset and team files, for an editor's completion."""
    from zd_companion.authoring.json_schema import file_schema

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
