"""A whole ruleset. Each of its files holds some of these sections."""

from typing import Literal

from pydantic import Field

from zd_companion.rules.schema.base import ActionId, Formula, MissionId, Model, Text, Value
from zd_companion.rules.schema.chance import Deck, Pile, Table, Test
from zd_companion.rules.schema.maps import Map, Style, Terrain
from zd_companion.rules.schema.pieces import (
    Kind,
    Mission,
    MissionPart,
    Outcome,
    Rule,
    Setting,
    Side,
    Stat,
    State,
    Term,
    Upgrade,
    Variable,
)
from zd_companion.rules.schema.play import Action, Example, Procedure
from zd_companion.rules.schema.screen import Briefing, Panel, Screen
from zd_companion.rules.schema.tactics import Opponent, Tactic
from zd_companion.rules.schema.teams import TeamRules

RULES_FORMAT = 2


class Way(Model):
    """A choice under *How do you play?*, besides those that every game has."""

    name: str
    about: str = ""
    options: dict[str, Value] = {}
    map: Literal["off", "beside", "alone"] = "off"
    bare: bool = False
    """Whether it goes straight to the table, with no briefing."""


class Game(Model):
    id: str = Field(pattern=r"^[a-z0-9][a-z0-9-]*$")
    name: str
    about: str = ""
    publisher: str = ""
    author: str = ""
    version: str = ""
    distance: str = '{}"'
    """How the app writes a distance."""
    featured: bool = False
    """Whether it heads the list of games, and so is the one that a new player starts with."""
    teams: int = Field(1, ge=1, le=8)
    most_teams: int = Field(0, ge=0, le=8)
    """How many can play, if more can than need to."""
    mission: MissionId
    setup: ActionId
    over: Formula
    result: Text = Text()
    winner: Formula | None = None
    """The side that has won, once it is over. None for a draw."""
    fallen: Formula = Formula("self.removed")
    """Whether a unit, `self`, is out of the game for good."""
    battles: Formula | None = None
    """Of a campaign, those that are over, each with its `name`, `level` and `winner`."""
    career: dict[str, Formula] = {}
    """What the records say of a unit, `self`. Numbers add up from game to game."""
    briefing: Briefing = Briefing.model_construct()
    ways: dict[str, Way] = {}
    guide: MissionId | None = None
    """A mission with a `coach`, which the home screen offers."""


class Sections(Model):
    format: int = RULES_FORMAT
    game: Game
    screen: Screen = Screen.model_construct()
    team: TeamRules = TeamRules.model_construct()
    options: dict[str, Setting] = {}
    sides: dict[str, Side] = {}
    kinds: dict[str, Kind] = {}
    stats: dict[str, Stat] = {}
    derived: dict[str, Term] = {}
    states: dict[str, State] = {}
    upgrades: dict[str, Upgrade] = {}
    variables: dict[str, Variable] = {}
    terms: dict[str, Term] = {}
    data: dict[str, Value] = {}
    decks: dict[str, Deck] = {}
    piles: dict[str, Pile] = {}
    tests: dict[str, Test] = {}
    tables: dict[str, Table] = {}
    actions: dict[str, Action] = {}
    procedures: dict[str, Procedure] = {}
    rules: dict[str, Rule] = {}
    missions: dict[str, Mission] = {}
    parts: dict[str, MissionPart] = {}
    map: Map = Map.model_construct()
    terrain: dict[str, Terrain] = {}
    styles: dict[str, Style] = {}
    opponent: Opponent = Opponent.model_construct()
    tactics: dict[str, Tactic] = {}
    outcomes: dict[str, Outcome] = {}
    panels: dict[str, Panel] = {}
    examples: dict[str, Example] = {}
