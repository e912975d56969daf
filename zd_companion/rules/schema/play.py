"""Actions, procedures and worked examples."""

from typing import Any, Literal

from pydantic import Field

from zd_companion.rules.schema.base import ActionId, Formula, KindId, MissionId, Model, OneOrMore
from zd_companion.rules.schema.chance import Routine
from zd_companion.rules.schema.effects import Entry
from zd_companion.rules.schema.steps import Need, Steps, WithSteps


class Procedure(Routine, WithSteps):
    """Steps with a name. It is also an event: triggers can run before, instead of or after it."""

    steps: Steps = []
    escapable: bool = False


class Action(Entry, WithSteps):
    """Something that the player starts. One with no name is only a pattern for others."""

    like: ActionId | None = None
    key: str = ""
    group: str = ""
    """The heading that it stands under in the list of a unit's actions."""
    owners: OneOrMore[KindId] = Field([], alias="for")
    when: OneOrMore[Formula] = []
    needs: OneOrMore[Need] = []
    anytime: bool | None = None
    escapable: bool | None = None
    rare: bool | None = None
    """Whether it is for mending or giving up a game: the key bar and the bot leave it out."""
    first: Steps = []
    steps: Steps = []
    last: Steps = []


class Expectation(Model):
    expect: OneOrMore[Formula]


class Example(Entry):
    mission: MissionId | None = None
    seed: int = 1
    options: dict[str, str] = {}
    opponent: Literal["", "easy", "normal", "hard"] = ""
    """The level at which the app plays the last team."""
    terrain: list[dict[str, Any]] | None = None
    """If given, it is played on the map alone, with these pieces."""
    teams: list[dict[str, Any]] = []
    given: Steps = []
    play: list[str | Expectation] = []
    expect: OneOrMore[Formula] = []
