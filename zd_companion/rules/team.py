"""A team as a player made it, before it is put into a game."""

from dataclasses import dataclass, field
from typing import Any

from zd_companion.rules.problems import Trail


@dataclass
class Pick:
    """One copy of an upgrade. One that creates an entity may name it and upgrade it in turn."""

    upgrade: str
    number: int = 1
    options: dict[str, Any] = field(default_factory=dict)
    called: str = ""
    picks: list["Pick"] = field(default_factory=list)
    trail: Trail = field(default=(), compare=False)


@dataclass
class Member:
    kind: str
    name: str = ""
    stats: dict[str, int | str] = field(default_factory=dict)
    picks: list[Pick] = field(default_factory=list)
    items: list["Member"] = field(default_factory=list)
    count: int = 1
    player: str = ""
    notes: list[str] = field(default_factory=list)
    trail: Trail = field(default=(), compare=False)


@dataclass
class Team:
    game: str
    name: str
    design: dict[str, int] = field(default_factory=dict)
    members: list[Member] = field(default_factory=list)
    about: str = ""
    house_rules: bool = False
    """Whether the players have agreed to keep whatever breaks the game's limits."""
