"""Setting up a new game: one form, whose lines follow the game that is picked."""

import secrets
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from zd_companion.engine.model.mapping import BARE, DENSITIES
from zd_companion.engine.model.sides import empty_world, teams_needed
from zd_companion.engine.model.world import DEALT
from zd_companion.engine.questions.fields import NOBODY
from zd_companion.engine.questions.question import Draft, Field, Option
from zd_companion.engine.questions.sheets import setting_field
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.game import Way
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.storage.layouts import layouts_folder, map_choice
from zd_companion.table.dealt_fields import DEAL, KEPT, DealtFields
from zd_companion.table.opponents import LEVELS
from zd_companion.table.starting import OpponentChoice, SetUp
from zd_companion.table.ways import ways_of
from zd_companion.text import printable

MORE = "more"


class SetUpForm:
    """A field's id starts with its game's, so that one game's choices stay out of another."""

    def __init__(self, usual_game: str, usual_team: Path | None) -> None:
        self.usual_game, self.usual_team = usual_game, usual_team
        self.first_seed = secrets.randbelow(9_000)
        self.games = {game.id: game for game in library.installed_games()}
        self.load, self.overlays_for = cache(_load), cache(library.overlays_for)
        self.team, self.own_teams = cache(_team), cache(library.own_team_paths)

    def first_draft(self, remembered: Draft) -> Draft:
        """The last choices, but for the team if another has just been in the builder."""
        draft = {k: v for k, v in remembered.items() if not (self.usual_team and "/Team" in k)}
        # The deals go on from the last one played, so that its objective does not come again.
        if isinstance(latest := draft.pop(DEAL, None), int):
            self.first_seed = latest % 9_000 + 1
        return draft | {"game": self.usual_game}

    def fields(self, draft: Draft) -> list[Field]:
        return self._read(draft)[0]

    def note(self, draft: Draft) -> str:
        set_up = self._read(draft)[1]
        return set_up if isinstance(set_up, str) else "\n".join(set_up.warnings())

    def accept(self, draft: Draft, insist: bool) -> dict[str, Any]:
        if isinstance(set_up := self._read(draft)[1], str):
            raise Refusal("That has to be mended first.")
        return {
            "set_up": set_up,
            "choices": {DEAL: self.first_seed - (DEALT not in set_up.options)}
            | {k: v for k, v in draft.items() if k != MORE and not k.startswith(KEPT)},
        }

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
        solo, solo_rest = _opponent_fields(rules) if len(team_fields) == 2 else ([], [])
        if level := solo and chosen(solo[0]):
            place, temperament = map(chosen, solo_rest)
            set_up.opponent = OpponentChoice(level, place, temperament)
            self._offer_dealing(rules, team_fields[place - 1], set_up.mission)
        teams = [chosen(field) for field in team_fields + extra_teams]
        for team in teams:
            if isinstance(team, _Dealt) and set_up.opponent:
                set_up.opponent = set_up.opponent._replace(
                    is_dealt=True, collection=team.collection
                )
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
        deal = DealtFields(world, set_up.mission, self.first_seed)
        dealt = deal.fields(chosen)
        set_up.options |= {DEALT: deal.job} if deal.job else {}
        on_the_map = _map_fields(rules) if way.map != "off" else []
        problem = next((team for team in teams if isinstance(team, str)), deal.problem)
        try:
            set_up.map = map_choice(rules, way.map, *map(chosen, on_the_map))
        except Refusal as refusal:
            problem = str(refusal)
        rest = [*solo_rest * bool(level), *on_the_map, *rest]
        rest += [*extra_teams, *overlays.values(), *switches]
        changed = sum(draft.get(field.id, field.default) != field.default for field in rest)
        label = "More choices" + f" ({changed} changed)" * bool(changed)
        more = Field(MORE, "toggle", label, False, key="m", hint="House rules, and all the rest.")
        shown = [*fields, *dealt, *team_fields, *solo, *first, how, more, *rest * chosen(more)]
        return shown, problem or set_up

    def _offer_dealing(self, rules: Ruleset, field: Field, mission: str) -> None:
        if rules.sections.missions[mission].starters:
            return
        owned = [
            team
            for path in self.own_teams(rules)
            if isinstance(team := self.team(path, rules), Team)
        ]
        about = "A force to match yours, from only the miniatures in that team."
        field.options = [
            Option(
                "<dealt>", "Dealt to match yours", _Dealt(None), detail="From our sample forces."
            ),
            *field.options,
            *(
                Option(f"<dealt>{t.name}", f"Dealt from {t.name}", _Dealt(t), detail=about)
                for t in owned
            ),
        ]
        field.default = field.options[0].id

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


class _Dealt(NamedTuple):
    collection: Team | None


def _choice(rules: Ruleset, name: str, label: str, options: list[Option], usual: str = "") -> Field:
    return Field(f"{rules.game.id}/{name}", "choice", label, usual or options[0].id, options)


def _opponent_fields(rules: Ruleset) -> tuple[list[Field], list[Field]]:
    """Its level, which is for the first page, and the rest."""
    levels = [Option(key, f"The app, {key}", key, detail=about) for key, about in LEVELS.items()]
    levels.append(Option("none", "Another player", None, detail="Or play both sides yourself."))
    sides = [Option("2", "Team 2", 2), Option("1", "Team 1", 1)]
    moods = [Option("secret", "Dealt in secret", "")]
    moods += [
        Option(k, t.name or k, k, detail=t.about)
        for k, t in rules.sections.opponent.temperaments.items()
    ]
    rest = [
        _choice(rules, "side", "The app plays", sides),
        _choice(rules, "temperament", "Its temperament", moods),
    ]
    return [_choice(rules, "opponent", "Opponent", levels, "normal")], rest


def _map_fields(rules: Ruleset) -> list[Field]:
    styles = [Option("any", "Dealt to suit", "")]
    styles += [Option(k, s.name or k, k, detail=s.about) for k, s in rules.sections.styles.items()]
    styles.append(
        Option(BARE, "None", BARE, detail="Mark your own with ( at the table, or leave it bare.")
    )
    saved = sorted(layouts_folder(rules.game.id).glob("*.yaml"))
    styles += [Option(str(path), printable(path.stem), str(path)) for path in saved]
    densities = [Option(key, key.capitalize(), key) for key in DENSITIES]
    return [
        _choice(rules, "terrain", "Terrain", styles),
        _choice(rules, "density", "How much of it", densities, "usual"),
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
