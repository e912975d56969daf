"""Starting a game from the choices made at set-up."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zd_companion.engine.model.sides import teams_needed
from zd_companion.engine.play.game import new_game, with_default_answers
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.storage.saves import new_save_path
from zd_companion.table.door import Table
from zd_companion.table.rematch import game_name
from zd_companion.table.session import Session
from zd_companion.teams.review import Review
from zd_companion.text import plural


@dataclass
class SetUp:
    rules: Ruleset
    mission: str
    teams: list[Team] = field(default_factory=list)
    """Starter teams make up any that are missing."""
    options: dict[str, Any] = field(default_factory=dict)
    overlays: list[Path] = field(default_factory=list)
    seed: int | None = None
    path: Path | None = None
    briefs: bool = True
    """Whether the table opens on the briefing."""

    def warnings(self) -> list[str]:
        """A broken team limit never stops a game."""
        reviews = [Review(self.rules, team) for team in self.teams if not team.house_rules]
        broken = [f"{r.team.name}: {each.message}" for r in reviews for each in r.objections()]
        return [*map(str, self.rules.cautions), *broken]

    def start(self, takes_defaults: bool = False) -> Table:
        rules, teams = self.rules, list(self.teams)
        needed = teams_needed(rules, self.mission)
        mission_name = rules.sections.missions[self.mission].name or self.mission
        if len(teams) > max(needed, rules.game.most_teams):
            raise Refusal(f"{mission_name} is for {plural(needed, 'team')}, not {len(teams)}.")
        if len(teams) < needed:
            folder = library.find_game(rules.game.id).folder
            teams += library.starter_teams(rules, folder, self.mission)[len(teams) :]
        if self.path and self.path.exists():
            raise Refusal(f"{self.path}: There is already a file here. Choose another name.")
        seed = secrets.randbits(48) if self.seed is None else self.seed
        moment = new_game(rules, seed, self.mission, teams, self.options)
        name = game_name([team.name for team in teams], mission_name)
        session = Session.create(self.path or new_save_path(name), name, moment, self.overlays)
        if takes_defaults:
            session.play(lambda: with_default_answers(session.moment))
        return Table(session)
