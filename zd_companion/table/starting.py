"""Starting a game from the choices made at set-up."""

import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from zd_companion.engine.model.mapping import MAP, MapChoice
from zd_companion.engine.model.players import PLAYERS
from zd_companion.engine.model.sides import teams_needed
from zd_companion.engine.play.game import new_game
from zd_companion.engine.play.onward import with_default_answers
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage import library
from zd_companion.storage.saves import new_save_path
from zd_companion.table.door import Table
from zd_companion.table.opponents import app_player
from zd_companion.table.rematch import game_name
from zd_companion.table.session import Session
from zd_companion.teams.forces import deal_force
from zd_companion.teams.review import Review
from zd_companion.text import plural


class OpponentChoice(NamedTuple):
    level: str
    side: int = 2
    temperament: str = ""
    is_dealt: bool = False
    """Whether its force is dealt to match the player's."""
    collection: Team | None = None
    """The miniatures that it may be dealt from. Left out, the sample forces."""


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
    map: MapChoice = field(default_factory=MapChoice)
    opponent: OpponentChoice | None = None
    briefs: bool = True
    """Whether the table opens on the briefing."""

    def warnings(self) -> list[str]:
        """A broken team limit never stops a game."""
        reviews = [Review(self.rules, team) for team in self.teams if not team.house_rules]
        broken = [f"{r.team.name}: {each.message}" for r in reviews for each in r.objections()]
        return [*map(str, self.rules.cautions), *broken]

    def check_map(self) -> None:
        if not self.rules.sections.map.size:
            raise Refusal(f"{self.rules.game.name} does not say how it is played on a map.")

    def all_teams(self) -> list[Team]:
        rules, teams = self.rules, list(self.teams)
        needed = teams_needed(rules, self.mission)
        if len(teams) > max(needed, rules.game.most_teams):
            raise Refusal(
                f"{self._mission_name} is for {plural(needed, 'team')}, not {len(teams)}."
            )
        if len(teams) < needed:
            folder = library.find_game(rules.game.id).folder
            teams += library.starter_teams(rules, folder, self.mission)[len(teams) :]
        return teams

    @property
    def _mission_name(self) -> str:
        return self.rules.sections.missions[self.mission].name or self.mission

    def start(self, takes_defaults: bool = False) -> Table:
        rules, teams, options = self.rules, self.all_teams(), dict(self.options)
        if self.path and self.path.exists():
            raise Refusal(f"{self.path}: There is already a file here. Choose another name.")
        seed = secrets.randbits(48) if self.seed is None else self.seed
        if self.map.mode != "off":
            self.check_map()
            options[MAP] = self.map._asdict()
        if self.opponent and len(teams) < 2:
            raise Refusal(f"{self._mission_name} has no second team for an opponent to play.")
        if self.opponent:
            level, place, temperament, is_dealt, collection = self.opponent
            if is_dealt:
                samples = library.sample_forces(rules)
                own = teams[0] if len(self.teams) == 1 else teams[2 - place]
                dealt = deal_force(
                    rules, own, [collection] if collection else samples, seed, not collection
                )
                teams = [own, dealt][:: 1 if place == 2 else -1]
            side = [key for key, each in rules.sections.sides.items() if each.team][place - 1]
            options[PLAYERS] = {side: [*app_player(rules, level, temperament, seed)]}
        moment = new_game(rules, seed, self.mission, teams, options)
        name = game_name(
            [team.name for team in teams],
            moment.world.mission.name
            if rules.sections.missions[self.mission].deals
            else self._mission_name,
        )
        session = Session.create(self.path or new_save_path(name), name, moment, self.overlays)
        if takes_defaults:
            session.play(lambda: with_default_answers(session.moment))
        return Table(session)
