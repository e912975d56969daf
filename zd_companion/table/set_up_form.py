"""Setting up a new game: one form, whose lines follow the game that is picked."""

from functools import cache
from pathlib import Path
from typing import Any

from zd_companion.engine.model.sides import empty_world, teams_needed
from zd_companion.engine.questions.fields import NOBODY
from zd_companion.engine.questions.question import Draft, Field, Option
from zd_companion.engine.questions.sheets import setting_field
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.table.starting import SetUp


class SetUpForm:
    """A field's id starts with its game's, so that one game's choices stay out of another."""

    def __init__(self, usual_game: str, usual_team: Path | None) -> None:
        self.usual_game, self.usual_team = usual_game, usual_team
        self.games = {game.id: game for game in library.installed_games()}
        self.load, self.overlays_for = cache(_load), cache(library.overlays_for)
        self.team, self.own_teams = cache(_team), cache(library.own_team_paths)

    def fields(self, draft: Draft) -> list[Field]:
        return self._read(draft)[0]

    def note(self, draft: Draft) -> str:
        set_up = self._read(draft)[1]
        return set_up if isinstance(set_up, str) else "\n".join(set_up.warnings())

    def accept(self, draft: Draft, insist: bool) -> dict[str, Any]:
        if isinstance(set_up := self._read(draft)[1], str):
            raise Refusal("That has to be mended first.")
        return {"set_up": set_up}

    def _read(self, draft: Draft) -> tuple[list[Field], SetUp | str]:
        """The fields to show, and the game that they describe or why there is none."""

        def chosen(field: Field) -> Any:
            answer = draft.get(field.id, field.default)
            is_offered = not field.options or answer in [option.id for option in field.options]
            return field.read(answer if is_offered else field.default)

        games = [
            Option(game.id, game.name, game, detail=game.about) for game in self.games.values()
        ]
        usual = self.usual_game if self.usual_game in self.games else games[0].id
        fields = [Field("game", "choice", "Game", usual, games)]
        game = chosen(fields[0])
        overlays = {
            overlay.path: Field(
                f"{game.id}/{overlay.path}", "toggle", overlay.name, False, hint=overlay.about
            )
            for overlay in self.overlays_for(game.id)
        }
        paths = tuple(path for path, field in overlays.items() if chosen(field))
        if isinstance(rules := self.load(game.id, paths), str):
            return [*fields, *overlays.values()], rules
        missions = [
            Option(key, m.name or key, key, detail=m.about)
            for key, m in rules.sections.missions.items()
            if m.listed or key == rules.game.mission
        ]
        fields.append(
            Field(f"{game.id}/mission", "choice", "Mission", rules.game.mission, missions)
        )
        set_up = SetUp(rules, chosen(fields[-1]), overlays=list(paths))
        team_fields = self._team_fields(rules, game.folder, set_up.mission)
        teams = [chosen(field) for field in team_fields]
        set_up.teams = [team for team in teams if isinstance(team, Team)]
        world = empty_world(rules, 0, set_up.mission)
        main: list[Field] = []
        switches: list[Field] = []
        for name, option in rules.options.items():
            if world.holds(option.when, {}):
                field = setting_field(f"{game.id}/option/{name}", option, option.default)
                (switches if option.switch else main).append(field)
                set_up.options[name] = world.state.variables[name] = chosen(field)
                world.changed()
        problem = next((team for team in teams if isinstance(team, str)), None)
        return [*fields, *team_fields, *main, *overlays.values(), *switches], problem or set_up

    def _team_fields(self, rules: Ruleset, folder: Path, mission: str) -> list[Field]:
        starters, options = library.starter_paths(rules, folder, mission), []
        for path in [*starters, *self.own_teams(rules)]:
            team = self.team(path, rules)
            if isinstance(team, str):
                options.append(Option(str(path), f"{path.name} (broken)", team))
            else:
                options.append(Option(str(path), team.name, team, detail=team.about))
        count = teams_needed(rules, mission) if options else 0
        labels = ["Team"] if count == 1 else [f"Team {n + 1}" for n in range(count)]
        # A mission with forces of its own does not take those chosen for another.
        scope = f"{rules.game.id}/{mission if rules.sections.missions[mission].starters else ''}"
        fields = [
            Field(f"{scope}/{label}", "choice", label, options[n % len(options)].id, options)
            for n, label in enumerate(labels)
        ]
        if fields and self.usual_team in self.own_teams(rules):
            fields[0].default = str(self.usual_team)
        optional = [Option(NOBODY, "None", None), *options]
        extra = range(count + 1, rules.game.most_teams + 1)
        return fields + [
            Field(f"{scope}/{n}", "choice", f"Team {n}", NOBODY, optional) for n in extra
        ]


def _load(game_id: str, overlays: tuple[Path, ...]) -> Ruleset | str:
    try:
        return library.load_game(game_id, overlays)
    except Refusal as refusal:
        return str(refusal)


def _team(path: Path, rules: Ruleset) -> Team | str:
    try:
        return library.load_team(path, rules)
    except Refusal as refusal:
        return str(refusal)
