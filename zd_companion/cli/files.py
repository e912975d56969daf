"""Commands that bring files in and send them out."""

from pathlib import Path

import click

from zd_companion.cli.completion import complete_game
from zd_companion.cli.group import main
from zd_companion.errors import Refusal

FILE = click.Path(path_type=Path, dir_okay=False)


@main.command("import", short_help="Make a team file from a spreadsheet or a roster.")
@click.argument("file", type=FILE)
@click.option("--game", required=True, shell_complete=complete_game)
@click.option("--out", type=FILE, help="The team file to write. Left out, it joins your teams.")
@click.option("--force", is_flag=True, help="Replace the team file if it exists.")
def import_file(file: Path, game: str, out: Path | None, force: bool) -> None:
    """Turn a spreadsheet, or a BattleScribe or New Recruit roster, into a team file."""
    from zd_companion.storage.library import game_names, load_game, new_team_path
    from zd_companion.storage.replacing import TEAM, refuse_to_replace
    from zd_companion.teams.imports import import_team
    from zd_companion.teams.review import Review
    from zd_companion.teams.writer import save_team
    from zd_companion.text import plural

    rules = load_game(game)
    team, remarks = import_team(file, rules, game_names())
    if out and out.exists() and not force:
        raise Refusal(f"{out}: There is already a file here. Choose another name, or add --force.")
    if out:
        refuse_to_replace(out, unless=TEAM)
    objections = [f"Warning: {each.message}" for each in Review(rules, team).objections()]
    out = out or new_team_path(team)
    save_team(team, rules, out)
    for line in remarks + objections:
        click.echo(line, err=True)
    click.echo(f"Wrote {plural(len(team.members), 'unit')} to {out}")


@main.command("export", short_help="Write a report, roster cards or JSON.")
@click.argument("save", type=click.Path())
@click.option(
    "--as", "kind", default="report", type=click.Choice(["report", "cards", "json", "layout"])
)
@click.option("--out", required=True, type=FILE, help="A report is Markdown or HTML by its ending.")
def export_save(save: str, kind: str, out: Path) -> None:
    """Write an after-action report, printable roster cards, or the whole game as JSON."""
    from zd_companion.exports import export
    from zd_companion.storage.saves import find_save
    from zd_companion.table.door import Table

    if replaced := export(Table.of_save(find_save(save)), kind, out):
        click.echo(replaced, err=True)
    click.echo(f"Wrote {out}")
