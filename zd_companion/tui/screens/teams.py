"""The list of teams, from which one is built, copied or imported."""

from pathlib import Path

from zd_companion.engine.questions.dialogs import Item, ask_path, ask_text
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.storage.library import new_team_path
from zd_companion.teams.building import Building
from zd_companion.teams.forms import edit_team
from zd_companion.teams.reader import read_design
from zd_companion.teams.writer import save_team
from zd_companion.tui.screens.builder import BuilderScreen
from zd_companion.tui.shell import Shell

IMPORTING = "Makes a team from a spreadsheet or a roster, and opens it in the builder."

MOST_REMARKS = 8


async def manage_teams(shell: Shell) -> None:
    games = [
        Item(g.name, g, "broken" * bool(g.problem), g.problem or g.about)
        for g in library.installed_games()
    ]
    if not (game := await shell.pick("Teams for which game?", games)):
        return
    rules = await shell.read_rules(lambda: library.load_game(game.id))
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
        if not (chosen := await shell.pick(rules.game.name, items)):
            return
        try:
            await _open(shell, rules, *chosen)
        except Refusal as refusal:
            shell.complain(str(refusal))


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


async def _open(shell: Shell, rules: Ruleset, verb: str, path: Path) -> None:
    if verb == "own":
        verb = await shell.pick(path.name, [Item("Edit", "edit"), Item("Copy", "copy")])
    match verb:
        case "edit":
            await _build(shell, rules, path)
            return
        case "new":
            team = Team(rules.game.id, "My team", read_design("", rules))
            if not await edit_team(shell, rules, team, is_new=True):
                return
        case "copy":
            team = library.load_team(path, rules)
            team.name = await ask_text(shell, "Copy", "Name", f"{team.name} copy")
        case "import" if source := await ask_path(
            shell, "Import", hint="A spreadsheet, or a BattleScribe or New Recruit roster."
        ):
            from zd_companion.teams.imports import import_team

            team, remarks = import_team(source, rules)
            if remarks:
                said = [each.removeprefix(str(source)).lstrip(": ") for each in remarks]
                more = [f"And {len(said) - MOST_REMARKS} more, which zd import lists."]
                said = said[:MOST_REMARKS] + more * (len(said) > MOST_REMARKS)
                shell.notify("\n".join(said), severity="warning", timeout=15, markup=False)
        case _:
            return
    if team.name:
        save_team(team, rules, path := new_team_path(team))
        await _build(shell, rules, path)


async def _build(shell: Shell, rules: Ruleset, path: Path) -> None:
    building = Building(rules, path, shell)
    await shell.ask(BuilderScreen(shell, building))
    shell.unsaved_team = False
    if building.unsaved:
        shell.complain(f"The last changes to {building.team.name} were not saved.")
    else:
        shell.latest_team = rules.game.id, building.path
        shell.notify(f"Saved in {building.path}. New game will start with this team.", markup=False)
