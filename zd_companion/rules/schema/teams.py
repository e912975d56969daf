"""How a ruleset says what a legal team is."""

from typing import Literal

from zd_companion.rules.schema.base import (
    Binding,
    Formula,
    KindId,
    Model,
    OneOrMore,
    Text,
)
from zd_companion.rules.schema.steps import Need


class Total(Model):
    """A running figure in the builder, for the team or for each entity of some kinds."""

    name: str
    each: OneOrMore[KindId] = []
    when: Formula | None = None
    value: Formula
    most: Formula | None = None
    page: str = ""


class Limit(Need):
    each: OneOrMore[KindId] = []
    page: str = ""


class Imported(Model):
    """Where one kind of entity is found in a spreadsheet or a roster from another program."""

    profile: str = ""
    columns: dict[str, OneOrMore[str]] = {}
    costs: dict[str, str] = {}
    categories: dict[str, str] = {}
    worn: OneOrMore[str] = []
    """Groups of upgrades that are this kind's, even where a roster lists them as items."""
    worn_costs: dict[str, str] = {}
    """For any of those groups, the stat that takes its points."""


class Allowance(Model):
    """One number of a team's design, such as its points."""

    SHORT_FORM = "default"

    name: str = ""
    about: str = ""
    aliases: OneOrMore[str] = []
    """What a roster's limit, or a row above a spreadsheet's headings, may call it."""
    default: int


class TeamRules(Model):
    starters: OneOrMore[str] = []
    kinds: OneOrMore[KindId] = []
    design: dict[Binding, Allowance] = {}
    summary: Text = Text()
    totals: list[Total] = []
    limits: list[Limit] = []
    unknown_upgrades: Literal["refuse", "remind"] = "refuse"
    imports: dict[KindId, Imported] = {}
