"""The list of teams, from which one is built, copied or imported."""

from pathlib import Path
from typing import TYPE_CHECKING

from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.rules.team_reader import read_design
from zd_companion.storage import library
from zd_companion.storage.team_files import new_team_path, save_team
from zd_companion.tui.screens.builder import BuilderScreen
from zd_companion.tui.screens.form import ask_text
from zd_companion.tui.screens.menu import pick
from zd_companion.tui.team_forms import edit_team
from zd_companion.tui.widgets.item_list import Item

if TYPE_CHECKING:
    from zd_companion.tui.app import Companion

IMPORTING = "Makes a team from a spreadsheet or a roster, and opens it in the builder."


async def manage_teams(app: "Companion") -> None:
    games = [
        Item(g.name, g, "broken" * bool(g.problem), g.problem or g.about)
        for g in library.installed_games()
    ]
    if not (game := await pick(app, "Teams for which game?", games)):
        return
    rules = await app.read_rules(lambda: library.load_game(game.id))
    while True:
        items = [
            Item("New team", ("new", None), detail="Each change is checked and saved as you go."),
            Item("Import…", ("import", None), "CSV, TSV or BattleScribe", IMPORTING),
        ]
        items += [_item(path, rules, "own", "") for path in library.own_team_paths(rules)]
        items += [
            _item(path, rules, "copy", _what_for(path, rules))
            for path in library.starter_paths(rules, game.folder)
        ]
        if not (chosen := await pick(app, rules.game.name, items)):
            return
        try:
            await _open(app, rules, *chosen)
        except Refusal as refusal:
            app.complain(str(refusal))


def _what_for(starter: Path, rules: Ruleset) -> str:
    missions = [m.name for m in rules.sections.missions.values() if starter.stem in m.starters]
    is_general = starter.stem in rules.sections.team.starters or not missions
    return "starter" if is_general else missions[0]


def _item(path: Path, rules: Ruleset, verb: str, aside: str) -> Item:
    try:
        team = library.load_team(path, rules)
    except Refusal as refusal:
        return Item(path.name, None, "broken", str(refusal))
    names = ", ".join(m.name or rules.kinds[m.kind].name for m in team.members)
    return Item(team.name, (verb, path), aside, "\n".join(filter(None, [team.about, names])))


async def _open(app: "Companion", rules: Ruleset, verb: str, path: Path) -> None:
    if verb == "own":
        verb = await pick(app, path.name, [Item("Edit", "edit"), Item("Copy", "copy")])
    match verb:
        case "edit":
            await _build(app, rules, library.load_team(path, rules), path)
            return
        case "new":
            team = Team(rules.game.id, "My team", read_design("", rules))
            if not await edit_team(app, rules, team, is_new=True):
                return
        case "copy":
            team = library.load_team(path, rules)
            team.name = await ask_text(app, "Copy", "Name", f"{team.name} copy")
        case "import" if typed := await ask_text(
            app, "Import", "File", hint="A .csv, .tsv, .ros or .rosz file."
        ):
            from zd_companion.storage.imports import import_team

            team, left_out = import_team(Path(typed.strip("'\"")).expanduser(), rules)
            if left_out:
                app.notify("\n".join(left_out[:8]), severity="warning", timeout=15, markup=False)
        case _:
            return
    if team.name:
        save_team(team, rules, path := new_team_path(team))
        await _build(app, rules, team, path)


async def _build(app: "Companion", rules: Ruleset, team: Team, path: Path) -> None:
    await app.push_screen_wait(BuilderScreen(app, rules, team, path))
    app.notify(f"Saved in {path}. New game will start with this team.", markup=False)
