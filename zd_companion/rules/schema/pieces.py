"""What a game is made of: sides, kinds of entity, and the attributes that entities have."""

import re
from typing import Any, Literal
from unicodedata import normalize

from pydantic import Field

from zd_companion.errors import Refusal
from zd_companion.rules.schema.base import (
    Binding,
    Formula,
    KindId,
    Model,
    OneOrMore,
    Reference,
    SideId,
    StatId,
    TermId,
    Text,
    Tone,
    UpgradeId,
    Value,
)
from zd_companion.rules.schema.compound import FORMS
from zd_companion.rules.schema.effects import Entry, Source
from zd_companion.rules.schema.screen import Briefing, Line
from zd_companion.rules.schema.steps import Need
from zd_companion.rules.template import spoken
from zd_companion.text import printable


class Side(Entry):
    team: bool = False
    """Whether players bring a team for it."""


MOST_USUAL_VALUES = 100


class Stat(Entry):
    label: str = ""
    type: Literal["number", "text"] = "number"
    default: Value = 0
    format: str = "{}"
    words: dict[str, int] = {}
    """Words that stand for a value, such as `-` for 0."""
    ladder: list[int] = []
    """The values that a `shift` moves along, such as die sizes."""
    hidden: bool = False
    """Whether it is only for the rules' own use, and left off sheets and cards."""
    quiet: bool = False
    """Whether it is left off sheets and cards while it has its default."""
    floor: int | None = None
    min: int = 0
    max: int = 99

    def read(self, written: str) -> int | str:
        """The value of a stat as a profile prints it: `4+`, `R6`, `-` or just `4`."""
        if self.type == "text":
            return printable(written)
        typed = re.sub("[–—−]", "-", normalize("NFKC", written)).strip().casefold()
        for word, value in self.words.items():
            if typed == word.casefold():
                return value
        prefix, _, suffix = self.format.casefold().partition("{}")
        digits = typed.removeprefix(prefix).removesuffix(suffix).strip()
        # A unit may follow the number, as in 5 Dice or 12".
        whole = r"([-+]?[0-9]{1,6})(,0{1,2}|\.0+)?(e\+?0+)?"
        if not (found := re.fullmatch(whole + r'(\s+[a-z]+|\s*["”])?', digits)):
            examples = " or ".join([self.format.replace("{}", "4"), *filter(None, self.words)])
            raise Refusal(f"Expected a whole number, such as {examples}, not '{written[:20]}'.")
        return int(found[1])

    def usual_values(self) -> list[str]:
        numbers = self.ladder or range(self.min, self.max + 1)[:MOST_USUAL_VALUES]
        if self.type == "text":
            return []
        only_words = len(self.words) > 1 and self.format == "{}" and not self.ladder
        return [*map(self.show, sorted({*self.words.values(), *([] if only_words else numbers)}))]

    def show(self, value: object) -> str:
        word = next((word for word, meant in self.words.items() if meant == value), None)
        return word or self.format.replace("{}", spoken(value))


class Term(Entry):
    """A named formula."""

    SHORT_FORM = "is"

    formula: Formula = Field(alias="is")
    params: OneOrMore[Binding] = []

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        """`cases` and the like can stand in the place of `is`."""
        formula = {key: written[key] for key in (*FORMS, "when") if key in written}
        if formula.keys() <= {"is"}:
            return written
        return {key: value for key, value in written.items() if key not in formula} | {
            "is": formula
        }


class Part(Model):
    """An entity that comes with another."""

    SHORT_FORM = "kind"

    kind: KindId
    count: int = Field(1, ge=0, le=100)


class Kind(Source):
    like: OneOrMore[KindId] = []
    side: SideId | None = None
    stats: dict[StatId, str] = {}
    upgrades: dict[UpgradeId, int] = {}
    parts: list[Part] = []
    numbered: bool | None = None
    cost: Formula | None = None
    edit: OneOrMore[StatId] = []
    holds: OneOrMore[KindId] = []
    abstract: bool = False


class State(Source):
    owners: OneOrMore[KindId] = Field([], alias="for")
    key: str = ""
    label: str = ""
    """A short name, for over its pips and for the key bar."""
    max: Formula = Formula("1")
    until: OneOrMore[str] = []
    badge: Text | None = None
    """How it reads on the roster. Left out, its name and level; empty, it is not shown."""
    pips: str = Field("●○", min_length=2, max_length=2)
    tone: Tone = "note"
    quiet: bool = False
    ended: str = ""
    """What the log says when it ends, where "no longer" and its name would not read well."""
    eclipses: bool = False
    """Whether its badge hides the others, as being dead does."""


class Upgrade(Source):
    group: str = ""
    hidden: bool = False
    """Whether it is left off sheets and cards."""
    aliases: OneOrMore[str] = []
    owners: OneOrMore[KindId] = Field([], alias="for")
    cost: Formula = Formula("0")
    max: int = 1
    parameter: bool = False
    """Whether it takes a number, as in Frenzy (2), rather than being taken several times."""
    needs: OneOrMore[Need] = []
    options: dict[str, list[Value]] = {}
    creates: KindId | None = None
    shared: bool = False
    """Whether all copies share the one entity that it creates."""


class Concealable(Entry):
    hidden: Formula = Formula("false")
    seen_by: Formula = Formula("self")
    """The units or sides that may see it while it is hidden. `self` is its owner."""


class Variable(Concealable):
    owners: OneOrMore[KindId] = Field([], alias="for")
    default: Value = 0
    one_of: list[Value] = []
    until: OneOrMore[str] = []


class Setting(Entry):
    """A choice made at set-up, which can be changed later."""

    choices: dict[str, str] = {}
    default: Value = False
    switch: bool = False
    """Whether it is a house-rule switch, which set-up lists apart from the main options."""
    first_page: bool = False
    """Whether set-up shows it at once, and not only among the rest."""
    when: Formula | None = None


class Rule(Source):
    when: Formula | None = None


class PartId(Reference):
    SECTIONS = ("parts",)


class Scenario(Source):
    """What a mission and a part of one both have."""

    values: dict[str, Value] = {}
    goal: Text = Text()
    briefing: Briefing = Briefing.model_construct()
    over: Formula | None = None
    """Ends the game, besides whatever the game's own `over` says."""
    result: Text = Text()
    terms: dict[TermId, Term] = {}
    """These stand in for the game's own while it is played."""


class Mission(Scenario):
    teams: int | None = Field(None, ge=1, le=8)
    listed: bool = True
    starters: OneOrMore[str] = []
    coach: list[Line] = []
    """The first of these that holds is shown. They see the open `question` and its `action`."""
    parts: OneOrMore[PartId] = []
    deals: OneOrMore[str] = []
    """Slots, for each of which a part is dealt. The first never gets the same twice running."""
    ratings: dict[str, float] = {}
    """Words for how hard it is, each with the least weight that earns it."""


class MissionPart(Scenario):
    slot: str
    weight: float = 0
    """How much harder it makes a mission."""
    chance: int = Field(1, ge=0, le=20)
    """How often it comes, against others of its slot. With 0, only when it is asked for."""
    when: Formula | None = None
    needs: OneOrMore[PartId] = []
    """Of those in any one slot, one must be dealt."""
    excludes: OneOrMore[PartId] = []
    words: dict[str, list[str]] = {}
    """One of each list is picked, and joins the mission's values."""
    titles: list[Text] = []
    stories: list[Text] = []
    """One is picked for the briefing. These, the titles and `when` see the `job` so far."""


class Outcome(Model):
    """How the odds name what has befallen a `unit`, which `was` otherwise."""

    owners: OneOrMore[KindId] = Field([], alias="for")
    when: Formula | None = None
    text: Text
