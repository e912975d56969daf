"""What the engine asks. Every question is a form, so one set of widgets serves any game."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from zd_companion.dice.free_rerolls import FreeRerolls
from zd_companion.dice.mechanic import Mechanic, Odds, PoolName
from zd_companion.dice.partly_rolled import PartlyRolled
from zd_companion.errors import Refusal
from zd_companion.rules.schema import steps
from zd_companion.text import printable

Draft = Mapping[str, Any]
"""Answers as plain data, by field id. A field that is left out takes its default."""

FieldType = steps.FieldType | Literal["dice", "card", "place"]

LONGEST_TEXT = 500
DISTANCES = ("range", "moved")
_MEASURED = re.compile(
    r"(?=\.?[0-9¼½¾])(?P<whole>[0-9]{0,6})(?P<part>\.[0-9]*|\s*[¼½¾]|\s+[1-9]/[0-9]{1,2})?"
    r'\s*(["”″]|cm|in|inch|inches)?'
)


class Option(NamedTuple):
    id: str
    label: str
    value: Any
    key: str = ""
    detail: str = ""
    place: int = 0
    """Where it comes in a short list, counting the items that are not on offer."""


class TableFact(NamedTuple):
    """One of the facts of `rules.schema.facts`, and what it is asked of."""

    name: str
    arguments: list[Any]


class Sketch(NamedTuple):
    """A place that is being picked."""

    unit: str
    point: tuple[float, float]
    path: list[tuple[float, float]]
    reach: list[tuple[float, float]]


class Walked(NamedTuple):
    """A move that the rules call for. With no direction, it is its side's to choose."""

    unit: Any
    toward: Any
    away_from: Any
    up_to: float | None
    side: str | None


class Handful(NamedTuple):
    """The dice that a field asks for."""

    mechanic: Mechanic
    pool: PoolName
    result_letter: str
    """What a count of successes is written after. Empty where only the faces will do."""


@dataclass
class Field:
    id: str
    type: FieldType
    label: str
    default: Any = None
    options: list[Option] = field(default_factory=list)
    key: str = ""
    min: int = 0
    max: int = 99
    shares: dict[str, range] = field(default_factory=dict)
    """What each option of an `allocate` may be given."""
    stale: bool = False
    """Whether the default is a remembered answer that a move may have outdated."""
    submits: bool = False
    """Whether picking an option answers the whole question."""
    hint: str = ""
    suggestions: list[str] = field(default_factory=list)
    """Texts that the arrows step through."""
    parse: Callable[[str, bool], Any] | None = None
    sample: Callable[[], list[str]] = list
    """Texts that `parse` would accept, for the bot."""
    handful: Handful | None = None
    sketch: Callable[[str], Sketch] | None = None
    """Of a place: what to draw for an answer."""
    proposal: Literal["", "sure", "close"] = ""
    """How far to trust the default, if the map gave it."""
    fact: TableFact | None = None
    is_remembered: bool = False
    is_habit: bool = False
    side: str | None = None
    """The id of the side whose decision it is. None for one that the players make together."""
    decider: str | None = None
    """The id of the unit whose it is, if it is one unit's."""

    @property
    def kind(self) -> Literal["decision", "fact", "chance"]:
        return "chance" if self.type in ("dice", "card") else "fact" if self.fact else "decision"

    def read(self, answer: Any, insist: bool = False) -> Any:
        """The value that an answer stands for."""
        match self.type, self.rounded(answer):
            case "number", int(number) if self.min <= number <= self.max:
                return number
            case "number", _:
                raise Refusal(f"{self.label}: type a whole number from {self.min} to {self.max}.")
            case "toggle", bool():
                return answer
            case "choice", str():
                return self.option(answer).value
            case "several" | "order", list() if len(set(map(str, answer))) == len(answer):
                return self._counted([self.option(one).value for one in answer])
            case "allocate", dict() if all(n in range(self.max + 1) for n in answer.values()):
                self._check_shares(answer)
                shares = [[self.option(one).value] * int(n) for one, n in answer.items()]
                return self._counted([value for share in shares for value in share])
            case _, str() if len(answer) > LONGEST_TEXT:
                raise Refusal(f"{self.label}: that is longer than {LONGEST_TEXT} characters.")
            case _, str() if self.parse:
                return self.parse(answer, insist)
            case "text", str():
                return printable(answer).strip()
        raise Refusal(f"{self.label}: that is not an answer to this question.")

    def rounded(self, answer: Any) -> Any:
        """A distance as it was measured, such as `7.5"`, where any part counts as a whole."""
        is_distance = self.type == "number" and self.fact and self.fact.name in DISTANCES
        if is_distance and isinstance(answer, str) and (found := _MEASURED.fullmatch(answer)):
            return int(found["whole"] or 0) + bool((found["part"] or "").strip(".0"))
        return answer

    def option(self, option_id: str) -> Option:
        for option in self.options:
            if option.id == option_id:
                return option
        raise Refusal(f"{self.label}: that is not one of the choices.")

    def _check_shares(self, answer: dict[str, int]) -> None:
        for option_id, allowed in self.shares.items():
            if answer.get(option_id, 0) not in allowed:
                name = self.option(option_id).label
                raise Refusal(f"{self.label}: {name} takes {allowed.start} to {allowed.stop - 1}.")

    def shared_out(self, wishes: list[str], total: int) -> dict[str, int]:
        """Each option's least, and then one for each wish that there is room for, up to `total`."""
        given = {option_id: allowed.start for option_id, allowed in self.shares.items()}
        for option_id in wishes:
            if sum(given.values()) < total and given[option_id] + 1 in self.shares[option_id]:
                given[option_id] += 1
        return given

    def _counted(self, values: list[Any]) -> list[Any]:
        if not self.min <= len(values) <= self.max:
            wanted = self.max if self.min == self.max else f"{self.min} to {self.max}"
            raise Refusal(f"{self.label}: pick {wanted}, not {len(values)}.")
        return values


class Outlook(NamedTuple):
    """The odds in the game's terms."""

    outcomes: list[tuple[str, float]]
    exact: bool
    margin: float = 0
    """How far a sampled chance may be out, 19 times in 20."""


Throw = Mechanic | PartlyRolled | FreeRerolls
OddsSource = Callable[[Throw], Odds | None]
"""Working out odds can be slow, so a source may answer that it does not have them yet."""


@dataclass(frozen=True, eq=False)
class Preview:
    """The roll that a form leads to, as the form stands."""

    working: list[str]
    outlook: Callable[[OddsSource], Outlook | None]
    caveat: str = ""
    """What the odds leave out."""
    mechanic: Mechanic | None = None
    """The dice, if they are a test's."""

    def await_outlook(self) -> Outlook:
        outlook = self.outlook(lambda throw: throw.odds())
        assert outlook
        return outlook


@dataclass
class Question:
    title: str
    fields: Callable[[Draft], list[Field]]
    """The fields to show, which can depend on what the draft says so far."""
    accept: Callable[[Draft, bool], dict[str, Any]]
    """The values of a finished draft. It raises a Refusal if there is something wrong."""
    note: Callable[[Draft], str] = lambda draft: ""
    preview: Callable[[Draft], Preview | None] = lambda draft: None
    declined: Draft | None = None
    """What the primary key answers, laid over the draft. None if a real answer is needed."""
    draft: Draft = field(default_factory=dict)
    revisable: bool = False
    rolls: bool = False
    is_typed: bool = False
    """Whether it asks for real dice or cards."""
    is_pause: bool = False
    """Whether it only gives the player a chance to take an offer."""
    escapable: bool = True
    action: str = ""
    """The id of the innermost action that is asking."""
    actor: str | None = None
    side: str | None = None
    """The id of the side that its `by` names, which is all that one with no fields has."""
    is_assumed: bool = False
    """Whether odds go on past it with its usual answer."""
    names: Callable[[Draft], dict[str, Any]] = lambda draft: {}
    """What the step that asks can see, for tactics."""
    walked: Walked | None = None
    """The move that it asks about."""
    is_a_place: bool = False
    is_foregone: bool = False
    """Whether it is a pick of which the map is sure, and so is asked only if that is overruled."""
    tells: str = ""
    """The key of the fact that the app's side is asking for."""

    @classmethod
    def of(cls, title: str, fields: list[Field], note: str = "") -> "Question":
        """A question whose fields do not depend on one another."""

        def accept(draft: Draft, insist: bool) -> dict[str, Any]:
            return {each.id: each.read(draft.get(each.id, each.default), insist) for each in fields}

        return cls(title, lambda draft: fields, accept, lambda draft: note)


@dataclass(frozen=True)
class Offer:
    """Something that the player may still do. It costs no key to decline."""

    number: int
    label: str
    key: str
    side: str | None = None
    """The id of the side that may take it, if only one may."""
    fact: TableFact | None = field(default=None, compare=False)
    """What taking it says has become true on the table."""


class LogLine(NamedTuple):
    text: str
    tone: str = "plain"
    detail: str = ""
    """The working behind it, or its rule and page."""
    dice: str = ""
    """Of a roll, as `dice.thrown` writes them."""
    secret_of: str = ""
    """The id of the only side that may read it before the game ends."""
