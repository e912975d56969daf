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
from zd_companion.rules.schema.game import Way
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.table.starting import SetUp
from zd_companion.table.ways import ways_of

MORE = "more"


class SetUpForm:
    """A field's id starts with its game's, so that one game's choices stay out of another."""

    def __init__(self, usual_game: str, usual_team: Path | None) -> None:
        self.usual_game, self.usual_team = usual_game, usual_team
        self.games = {game.id: game for game in library.installed_games()}
        self.load, self.overlays_for = cache(_load), cache(library.overlays_for)
        self.team, self.own_teams = cache(_team), cache(library.own_team_paths)

    def first_draft(self, remembered: Draft) -> Draft:
        """The last choices, but for the team if another has just been in the builder."""
        draft = {k: v for k, v in remembered.items() if not (self.usual_team and "/Team" in k)}
        return draft | {"game": self.usual_game}

    def fields(self, draft: Draft) -> list[Field]:
        return self._read(draft)[0]

    def note(self, draft: Draft) -> str:
        set_up = self._read(draft)[1]
        return set_up if isinstance(set_up, str) else "\n".join(set_up.warnings())

    def accept(self, draft: Draft, insist: bool) -> dict[str, Any]:
        if isinstance(set_up := self._read(draft)[1], str):
            raise Refusal("That has to be mended first.")
        return {"set_up": set_up, "choices": {k: v for k, v in draft.items() if k != MORE}}

    def _read(self, draft: Draft) -> tuple[list[Field], SetUp | str]:
        """The fields to show, and the game that they describe or why there is none."""

        def chosen(field: Field) -> Any:
            answer = draft.get(field.id, field.default)
            try:
                return field.read(answer)
            except Refusal:
                # It was remembered from an earlier game, or another choice has ruled it out.
                return field.read(field.default)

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
        team_fields, extra_teams = self._team_fields(rules, game.folder, set_up.mission)
        teams = [chosen(field) for field in team_fields + extra_teams]
        set_up.teams = [team for team in teams if isinstance(team, Team)]
        ways = [Option(key, way.name, way, detail=way.about) for key, way in ways_of(rules).items()]
        how = Field(f"{game.id}/way", "choice", "How do you play?", ways[0].id, ways)
        way: Way = chosen(how)
        set_up.briefs = not way.bare
        world = empty_world(rules, 0, set_up.mission)
        first, rest, switches = list[Field](), list[Field](), list[Field]()
        for name, option in rules.options.items():
            if name in way.options:
                set_up.options[name] = way.options[name]
            elif world.holds(option.when, {}):
                field = setting_field(f"{game.id}/option/{name}", option, option.default)
                (first if option.first_page else switches if option.switch else rest).append(field)
                set_up.options[name] = chosen(field)
            world.state.variables.update(set_up.options)
            world.changed()
        rest += [*extra_teams, *overlays.values(), *switches]
        changed = sum(draft.get(field.id, field.default) != field.default for field in rest)
        label = "More choices" + f" ({changed} changed)" * bool(changed)
        more = Field(MORE, "toggle", label, False, key="m", hint="House rules, and all the rest.")
        problem = next((team for team in teams if isinstance(team, str)), None)
        shown = [*fields, *team_fields, *first, how, more, *rest * chosen(more)]
        return shown, problem or set_up

    def _team_fields(
        self, rules: Ruleset, folder: Path, mission: str
    ) -> tuple[list[Field], list[Field]]:
        """Those that are needed, and those for any more that can play."""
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
        return fields, [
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
