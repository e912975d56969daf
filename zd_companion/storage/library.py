"""The rulesets, overlays and teams that are installed: ours, and those in the player's folder."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from zd_companion.disk import unused_path
from zd_companion.engine.model.sides import teams_needed
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.loader import (
    EXAMPLES,
    TEAMS_FOLDER,
    YAML_SUFFIXES,
    Build,
    build_ruleset,
    read_ruleset,
    yaml_files,
)
from zd_companion.rules.problems import Document
from zd_companion.rules.reader import read_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage.paths import home
from zd_companion.teams.reader import read_team, team_game
from zd_companion.text import name_key, printable


@dataclass(frozen=True)
class InstalledGame:
    id: str
    name: str
    about: str
    folder: Path
    problem: str = ""
    featured: bool = False
    author: str = ""
    version: str = ""
    guide: str = ""


class Overlay(NamedTuple):
    name: str
    about: str
    extends: str
    path: Path


def shipped_folder() -> Path:
    package = Path(__file__).resolve().parent.parent
    # The wheel holds the rulesets inside the package; a checkout has them beside it.
    return package / "rulesets" if (package / "rulesets").is_dir() else package.parent / "rulesets"


def installed_games() -> list[InstalledGame]:
    """A broken ruleset is listed with its problem, and never stops the others from loading."""
    games: dict[str, InstalledGame] = {}
    for folder in [*_entries(shipped_folder()), *_entries(home() / "rulesets")]:
        if folder.is_dir():
            game = describe(folder)
            if game.id in games:
                problem = (
                    f"{folder}: The id '{game.id}' is taken. To change that game, write an overlay."
                )
                game = InstalledGame(f"{game.id} ({folder.name})", game.name, "", folder, problem)
            games[game.id] = game
    return sorted(games.values(), key=lambda game: not game.featured)


def describe(folder: Path) -> InstalledGame:
    """Reads no more than the `game` section, since the home screen waits for this."""
    try:
        for path in sorted(yaml_files(folder), key=lambda path: path.stem != "game"):
            if isinstance(game := read_yaml(path).data.get("game"), dict):
                return _described(game, folder)
        raise Refusal(f"{folder}: No file here has a `game` section.")
    except Refusal as refusal:
        return InstalledGame(folder.name, printable(folder.name), "", folder, str(refusal))


def _described(game: dict[str, Any], folder: Path) -> InstalledGame:
    keys = ("id", "name", "about", "author", "version", "guide")
    game_id, name, about, *more = (printable(str(game.get(key) or "")) for key in keys)
    game_id, name = game_id or folder.name, name or folder.name
    return InstalledGame(game_id, name, about, folder, "", game.get("featured") == "true", *more)


def find_game(name: str) -> InstalledGame:
    games = installed_games()
    for game in games:
        if name_key(name) in (name_key(game.id), name_key(game.name)):
            return game
    known = [game.id for game in games]
    hint = suggestion(name, known) or f" The games are: {', '.join(known)}."
    hint = " To play the one in that folder, `zd install` it." if Path(name).is_dir() else hint
    raise Refusal(f"There is no game '{name}'.{hint}")


def load_game(name: str, overlays: Sequence[Path] = ()) -> Ruleset:
    return build_ruleset(read_game(name, overlays))


def read_game(name: str, overlays: Sequence[Path] = ()) -> Document:
    """The rules to play by. Examples are left out, since every save would carry them."""
    document = read_with_overlays(find_game(name), overlays, with_examples=False)
    document.data.pop(EXAMPLES, None)
    return document


def read_with_overlays(
    game: InstalledGame, overlays: Sequence[Path], with_examples: bool, build: Build = build_ruleset
) -> Document:
    """An overlay of format 1 that today's rules cannot take is laid on the first release's."""
    if game.problem:
        raise Refusal(game.problem)
    for path in overlays:
        if find_game(read_overlay(path).extends).id != game.id:
            raise Refusal(f"{path}: This overlay is for another game, not {game.id}.")
    today = read_ruleset(game.folder, overlays, with_examples)
    old = [path for path in overlays if str(path) in today.upgraded_files]
    if not old or game.folder.parent != shipped_folder():
        return today
    from zd_companion.rules.first_release import fall_back

    return fall_back(today, game.id, overlays, with_examples, build) or today


def files_behind(rules: Ruleset, overlays: Sequence[Path]) -> Document | None:
    """What a game's rules were read from, if those files are still as they were."""
    try:
        document = read_game(rules.game.id, overlays)
    except Refusal:
        return None
    return document if document.digest == rules.digest else None


def read_overlay(path: Path) -> Overlay:
    data = read_yaml(path).data
    if not isinstance(data.get("extends"), str):
        raise Refusal(f"{path}:1: An overlay starts with `extends:` and the id of its game.")
    name, about = (printable(str(data.get(key) or "")) for key in ("name", "about"))
    return Overlay(name or printable(path.stem), about, data["extends"], path)


def overlay_paths() -> list[Path]:
    return [*_yaml_in(home() / "overlays"), *_yaml_in(home() / "rulesets")]


def find_overlay(given: Path) -> Path:
    """A file, or else the installed overlay with that id."""
    installed = (path for path in overlay_paths() if name_key(path.stem) == name_key(str(given)))
    return given if given.exists() else next(installed, given)


def overlays_for(game_id: str) -> list[Overlay]:
    found = []
    for path in overlay_paths():
        try:
            found.append(read_overlay(path))
        except Refusal:
            # Which game it is for is unknown. Listing it lets the player see why it fails.
            found.append(Overlay(f"{printable(path.name)} (broken)", "", game_id, path))
    return [overlay for overlay in found if name_key(overlay.extends) == name_key(game_id)]


def game_names() -> dict[str, str]:
    return {game.id: game.name for game in installed_games()}


def load_team(path: Path, rules: Ruleset) -> Team:
    return read_team(read_yaml(path), rules)


def starter_paths(rules: Ruleset, folder: Path, mission: str = "") -> list[Path]:
    """The ruleset's own teams, those that the mission or the game names as `starters` first."""
    named = rules.sections.missions[mission].starters if mission else []
    order = [*named, *rules.sections.team.starters]
    paths = list(_yaml_in(folder / TEAMS_FOLDER))
    return sorted(paths, key=lambda p: order.index(p.stem) if p.stem in order else len(order))


def starter_teams(rules: Ruleset, folder: Path, mission: str) -> list[Team]:
    count, paths = teams_needed(rules, mission), starter_paths(rules, folder, mission)
    if not paths:
        raise Refusal(f"{rules.game.name} has no starter team, so give a team file.")
    return [load_team(paths[position % len(paths)], rules) for position in range(count)]


def sample_forces(rules: Ruleset) -> list[Team]:
    """The game's `starters`, which leaves out the forces of particular missions."""
    paths = starter_paths(rules, find_game(rules.game.id).folder)
    named = [path for path in paths if path.stem in rules.sections.team.starters]
    return [load_team(path, rules) for path in named or paths]


def own_team_paths(rules: Ruleset) -> list[Path]:
    """The player's teams for a game. Unreadable files are included, so that they can be mended."""

    def belongs(path: Path) -> bool:
        try:
            game = team_game(read_yaml(path))
        except Refusal:
            return True
        return game is None or name_key(game) in map(name_key, (rules.game.id, rules.game.name))

    return [path for path in _yaml_in(home() / "teams") if belongs(path)]


def _yaml_in(folder: Path) -> Iterator[Path]:
    return (path for path in _entries(folder) if path.suffix.lower() in YAML_SUFFIXES)


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def new_team_path(team: Team) -> Path:
    return unused_path(home() / "teams", team.name, ".yaml")
