"""Reading a team from the YAML that players keep it in, however they spell things."""

import re
from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import replace
from typing import Any

from pydantic import ConfigDict, Field

from zd_companion import limits
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.problems import Document, Problem, Problems, Trail
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.base import Model, OneOrMore
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.rules.validation import validate
from zd_companion.text import name_key, printable

TEAM_FORMAT = 1


class _Written(Model):
    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        return {
            key.lower().replace(" ", "_"): value
            for key, value in written.items()
            if value is not None
        }


class _WrittenPick(_Written):
    model_config = ConfigDict(extra="allow")
    SHORT_FORM = "name"

    name: str = ""
    called: str = ""
    upgrades: OneOrMore["_WrittenPick"] = []


class _WrittenMember(_Written):
    SHORT_FORM = "name"

    name: str = ""
    kind: str = ""
    player: str = ""
    count: int = Field(1, ge=1, le=limits.COPIES)
    stats: dict[str, str] = {}
    upgrades: OneOrMore[_WrittenPick] = []
    items: OneOrMore["_WrittenMember"] = []
    notes: OneOrMore[str] = []


class WrittenTeam(_Written):
    format: int = TEAM_FORMAT
    game: str
    name: str = "Team"
    about: str = ""
    design: str = ""
    house_rules: bool = False
    units: list[_WrittenMember]


def team_game(document: Document) -> str | None:
    """The game that a file says it is a team for. None if it is not a team file."""
    keys = {key.lower(): value for key, value in document.data.items()}
    return keys["game"] if isinstance(keys.get("game"), str) else None


def read_team(document: Document, rules: Ruleset) -> Team:
    version = str(document.data.get("format", TEAM_FORMAT))
    if version != str(TEAM_FORMAT):
        message = f"This is team format {version}, from a newer version of ZD Companion."
        raise Problems([document.problem(("format",), message)])
    return _Reader(document, rules).team(validate(WrittenTeam, document))


def read_design(written: str, rules: Ruleset) -> dict[str, int]:
    usual = {str(name): each.default for name, each in rules.sections.team.design.items()}
    parts = [part.strip() for part in written.split("/")] if written else []
    if parts and (
        len(parts) != len(usual) or not all(re.fullmatch("[0-9]{1,6}", p) for p in parts)
    ):
        example = "/".join(map(str, usual.values()))
        raise Refusal(f"A design gives {'/'.join(usual)}, such as {example}, not '{written[:30]}'.")
    return usual | dict(zip(usual, map(int, parts), strict=False))


def names_of(entries: Mapping[Any, Any]) -> dict[str, str]:
    """The id of each entry under every name that a player might write for it."""

    def spellings() -> Iterator[tuple[str, str]]:
        for entry_id, entry in entries.items():
            for alias in getattr(entry, "aliases", []):
                yield alias, entry_id
        for entry_id, entry in entries.items():
            yield from ((entry.name, entry_id), (getattr(entry, "label", ""), entry_id))
        yield from ((entry_id, entry_id) for entry_id in entries)

    return {name_key(name): entry_id for name, entry_id in spellings() if name}


def find_upgrade(written: str, names: Mapping[str, str]) -> tuple[str, int] | None:
    """The id and number of an upgrade written like `Frenzy (2)`, singular or plural."""
    with_number = re.fullmatch(r"(.*?[^0-9])([0-9]{1,3})[\s)\]]*", written[:200])
    readings = [(written, 1), *([(with_number[1], int(with_number[2]))] if with_number else [])]
    for name, number in readings:
        key = name_key(name)
        for spelling in (key, key + "s", key.removesuffix("s")):
            if spelling in names:
                return names[spelling], number
    return None


def find_upgrades(written: str, names: Mapping[str, str]) -> tuple[list[tuple[str, int]], str]:
    """Also reads one inside another, as in `Indirect (Frag(3))`. It gives what is unknown too."""
    if found := find_upgrade(written, names):
        return [found], ""
    head, *rest = re.split(r"[(\[]| [-–—] ", written[:200], maxsplit=1)
    if not (rest and (outer := find_upgrade(head, names))):
        return [], written
    is_bracketed = written[len(head)] in "(["
    inner, unknown = find_upgrades(
        re.sub(r"[)\]]\s*$", "", rest[0]) if is_bracketed else rest[0], names
    )
    return [outer, *inner], unknown.strip()


class _Reader:
    def __init__(self, document: Document, rules: Ruleset) -> None:
        self.document, self.rules, self.sections = document, rules, rules.sections
        self.upgrades = names_of(self.sections.upgrades)
        self.kinds, self.stats = names_of(self.sections.kinds), names_of(self.sections.stats)
        self.problems: list[Problem] = []

    def team(self, written: WrittenTeam) -> Team:
        team = Team(self.rules.game.id, printable(written.name), about=printable(written.about))
        team.house_rules = written.house_rules
        if name_key(written.game) not in map(name_key, (team.game, self.rules.game.name)):
            message = f"This team is for {written.game}, not {team.game}."
            raise Problems([self.document.problem(("game",), message)])
        try:
            team.design = read_design(written.design, self.rules)
        except Refusal as refusal:
            self._complain(("design",), str(refusal))
        team.members = self._members(written.units, ("units",), self.sections.team.kinds)
        if self.problems:
            raise Problems(self.problems)
        return team

    def _members(
        self, written: list[_WrittenMember], trail: Trail, usual: list[Any]
    ) -> list[Member]:
        read = (self._member(unit, (*trail, i), usual) for i, unit in enumerate(written))
        return [member for member in read if member]

    def _member(self, written: _WrittenMember, trail: Trail, usual: list[Any]) -> Member | None:
        kind = self._kind(written, trail, usual)
        if kind is None:
            return None
        only_names_its_kind = not written.kind and self.kinds.get(name_key(written.name)) == kind
        name = "" if only_names_its_kind else printable(written.name)
        member = Member(kind, name, count=written.count, trail=trail)
        member.player, member.notes = printable(written.player), [*map(printable, written.notes)]
        for name, value in written.stats.items():
            stat = name if name in self.sections.stats else self.stats.get(name_key(name))
            try:
                if stat is None:
                    raise Refusal(
                        f"There is no stat '{name}'.{suggestion(name, self.sections.stats)}"
                    )
                member.stats[stat] = self.sections.stats[stat].read(value)
            except Refusal as refusal:
                self._complain((*trail, "stats", name), str(refusal))
        member.picks = self._picks(written.upgrades, trail, member.notes)
        member.items = self._members(written.items, (*trail, "items"), self.rules.kinds[kind].holds)
        return member

    def _kind(self, written: _WrittenMember, trail: Trail, usual: list[Any]) -> str | None:
        """With no `kind`, a bare name may be one of the ruleset's profiles."""
        named = self.kinds.get(name_key(written.kind or written.name))
        if named and (written.kind or (self.rules.is_a(named, usual) and not written.stats)):
            return named
        if usual and not written.kind:
            return str(usual[0])
        hint = suggestion(written.kind, self.sections.kinds)
        self._complain((*trail, "kind"), f"There is no kind '{written.kind}' to put here.{hint}")
        return None

    def _picks(self, written: list[_WrittenPick], owner: Trail, notes: list[str]) -> list[Pick]:
        picks = []
        for position, entry in enumerate(written):
            trail = (*owner, "upgrades", position)
            found, unknown = find_upgrades(entry.name, self.upgrades)
            picks += [pick for each in found for pick in self._copies(entry, *each, trail, notes)]
            if unknown and self.sections.team.unknown_upgrades == "remind":
                notes.append(printable(entry.name))
            elif unknown:
                hint = suggestion(unknown, [u.name for u in self.sections.upgrades.values()])
                self._complain(trail, f"There is no upgrade '{unknown}'.{hint}")
            elif entry.model_extra and not entry.name:
                self._complain(trail, "The long form of an upgrade needs a `name`.")
        return picks

    def _copies(
        self, entry: _WrittenPick, upgrade_id: str, number: int, trail: Trail, notes: list[str]
    ) -> list[Pick]:
        inner = self._picks(entry.upgrades, trail, notes)
        options = self._options(upgrade_id, entry.model_extra or {}, trail)
        pick = Pick(upgrade_id, 1, options, printable(entry.called), inner, trail)
        if self.sections.upgrades[upgrade_id].parameter:
            return [replace(pick, number=number)]
        if number > limits.COPIES:
            self._complain(trail, f"This is over the limit of {limits.COPIES} copies.")
            return []
        return [deepcopy(pick) for _ in range(number)]

    def _options(self, upgrade_id: str, written: dict[str, Any], trail: Trail) -> dict[str, Any]:
        upgrade, options = self.sections.upgrades[upgrade_id], {}
        known = {name_key(name): name for name in upgrade.options}
        for key, value in written.items():
            if (name := known.get(name_key(key))) is None:
                message = f"{upgrade.name} has no option '{key}'.{suggestion(key, upgrade.options)}"
                self._complain((*trail, key), message)
                continue
            allowed = {name_key(str(choice)): choice for choice in upgrade.options[name]}
            if name_key(str(value)) in allowed:
                options[name] = allowed[name_key(str(value))]
            else:
                choices = ", ".join(map(str, upgrade.options[name]))
                self._complain((*trail, key), f"The {name} of {upgrade.name} is one of: {choices}.")
        return options

    def _complain(self, trail: Trail, message: str) -> None:
        self.problems.append(self.document.problem(trail, message))
