"""What the importers share: the ruleset's names for things, and the team that is taking shape."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zd_companion.rules.files import refuse_file
from zd_companion.rules.problems import Document, Place, Trail
from zd_companion.rules.ruleset import Ruleset
from zd_companion.teams.imports.dates import pair_in_date
from zd_companion.teams.reader import find_upgrade, find_upgrades, names_of
from zd_companion.text import name_key, printable

Unit = dict[str, Any]
LINE = "<line>"
"""The key under which a unit keeps the line that it came from."""
BLANKS = "<blanks>"
"""And that for the stats that were left empty."""

USUAL_HEADINGS = {
    "name": ["name", "unit", "model", "character"],
    "kind": ["kind", "type"],
    "count": ["count", "number", "quantity", "qty"],
    "player": ["player", "owner"],
    "upgrades": ["upgrades", "abilities", "keywords", "traits", "gear", "skills"],
    "items": ["items"],
    "notes": ["notes"],
}


class TeamDraft:
    def __init__(self, path: Path, rules: Ruleset) -> None:
        self.path, self.rules = path, rules
        self.name, self.about = path.stem, ""
        self.design = {str(name): str(a.default) for name, a in rules.sections.team.design.items()}
        self.units: list[Unit] = []
        self.remarks: list[str] = []
        self.upgrades = names_of(rules.sections.upgrades)
        self._headings: dict[str, dict[str, str]] = {}

    def set_allowance(self, label: str, number: str) -> bool:
        """Whether the label is that of a number in the team's design."""
        allowance = names_of(self.rules.sections.team.design).get(name_key(label))
        if allowance and (
            found := re.fullmatch(r"([0-9]{1,6})(\.0+)?\s*[a-zA-Z]*", number.strip())
        ):
            self.design[allowance] = found[1]
            return True
        return False

    def headings(self, kind: str) -> dict[str, str]:
        """The stat or part of a unit that each heading fills, by its `name_key`."""
        if kind not in self._headings:
            found = {name: part for part, names in USUAL_HEADINGS.items() for name in names}
            found[name_key(self.rules.kinds[kind].name)] = "name"
            found |= names_of(self.rules.sections.stats)
            for imported, mapping in self.rules.sections.team.imports.items():
                for part, names in (
                    mapping.columns.items() if self.rules.is_a(kind, [imported]) else ()
                ):
                    found |= {name_key(name): part for name in names}
            self._headings[kind] = {heading: part for heading, part in found.items() if heading}
        return self._headings[kind]

    def declared(self, kind: str, heading: str) -> list[str]:
        """What the ruleset's own mapping for a kind fills from a heading."""
        return [
            part
            for imported, mapping in self.rules.sections.team.imports.items()
            if self.rules.is_a(kind, [imported])
            for part, names in mapping.columns.items()
            if name_key(heading) in map(name_key, names)
        ]

    def fill(self, unit: Unit, kind: str, heading: str, text: str) -> bool:
        """Whether the heading is one that the kind has."""
        usual, text = self.headings(kind).get(name_key(heading)), text.strip()
        for part in dict.fromkeys(filter(None, [usual, *self.declared(kind, heading)])):
            if part in self.rules.sections.stats:
                self._fill_stat(unit, part, text)
            elif part == "upgrades":
                for keyword in _listed(text):
                    self._fill_keyword(unit, kind, keyword)
            elif part == "items":
                unit.setdefault(part, []).extend(_listed(text))
            elif part == "notes":
                unit.setdefault(part, []).extend(filter(None, [text]))
            elif text:
                unit.setdefault(part, text)
        return usual is not None

    def _fill_stat(self, unit: Unit, name: str, text: str) -> None:
        stat = self.rules.sections.stats[name]
        if re.fullmatch("[0-9]+-[0-9]+", str(stat.default)) and (pair := pair_in_date(text)):
            self.remark(f"Read the date '{text}' as {stat.name or name} {pair}.", unit.get(LINE, 0))
            text = pair
        if not text:
            unit.setdefault(BLANKS, []).append(name)
        if text or "" in stat.words:
            unit.setdefault("stats", {}).setdefault(name, text)

    def _fill_keyword(self, unit: Unit, kind: str, keyword: str) -> None:
        if found := self.as_stat(kind, keyword):
            unit.setdefault("stats", {})[found[0]] = found[1]
            return
        unit.setdefault("upgrades", []).append(keyword)
        unknown = find_upgrades(keyword, self.upgrades)[1]
        if unknown and self.rules.sections.team.unknown_upgrades == "remind":
            self.remark(
                f"Kept '{unknown}' as a note, since it is not in the rules.", unit.get(LINE, 0)
            )

    def as_stat(self, kind: str, keyword: str) -> tuple[str, str] | None:
        """A stat that a profile prints among its keywords, such as `Recon 4+`, and its value."""
        found = re.fullmatch(r"([^:(0-9]+)(?::\s*(.+)|\(?([0-9]+\+?)\)?)", keyword, re.S)
        stat = self.headings(kind).get(name_key(found[1])) if found else None
        if (
            found
            and stat in self.rules.kinds[kind].edit
            and not find_upgrade(keyword, self.upgrades)
        ):
            return str(stat), found[2] or found[3]
        return None

    def remark_on_defaults(self, unit: Unit, kind: str) -> None:
        """A blank that comes to the same nothing as its kind's default goes without saying."""
        stats, usual = self.rules.sections.stats, self.rules.kind_stats[kind]
        blanks, given = unit.pop(BLANKS, []), unit.get("stats", {})
        for name in dict.fromkeys([*blanks, *self.rules.kinds[kind].edit]):
            default = usual.get(name, stats[name].default)
            used = stats[name].words.get("", default) if name in blanks else default
            shown = (
                f"{used} ({stats[name].show(used)})"
                if stats[name].show(used) != str(used)
                else used
            )
            if name in blanks and not given.get(name) and (used or default):
                who = unit.get("name") or self.rules.kinds[kind].name
                self.remark(f"{who} has no {name}, so it is {shown}.", unit.get(LINE, 0))
            elif name not in given and name in usual and used:
                kind_name = self.rules.kinds[kind].name or kind
                self.remark(f"{kind_name}: where no {name} is given, it is {shown}.")

    def remark(self, text: str, line: int = 0) -> None:
        self.remarks.append(printable(f"{Place(str(self.path), line)}: {text}"))

    def leave_out(self, what: str, line: int = 0) -> None:
        self.remark(f"Left out {what}.", line)

    def document(self) -> Document:
        if not self.units:
            raise refuse_file(self.path, "There are no units in this file.")
        places: dict[Trail, Place] = {(): Place(str(self.path)), ("units",): Place(str(self.path))}
        places |= self._places(self.units, ("units",))
        team = {"game": self.rules.game.id, "name": self.name, "about": self.about}
        design = "/".join(self.design.values())
        return Document(team | {"design": design, "units": self.units}, places)

    def _places(self, units: list[Any], trail: Trail) -> dict[Trail, Place]:
        places: dict[Trail, Place] = {}
        for position, unit in enumerate(units):
            if isinstance(unit, dict):
                unit.pop(BLANKS, None)
                if given := unit.get("stats"):
                    order = self.rules.sections.stats
                    unit["stats"] = {name: given[name] for name in order if name in given}
                place = Place(str(self.path), unit.pop(LINE, 0))
                places |= {(*trail, position): place, (*trail, position, "items"): place}
                places |= self._places(unit.get("items", []), (*trail, position, "items"))
        return places


def _listed(text: str) -> Iterator[str]:
    """Splits `Frenzy (1), Blast (2, 3); Tough` at the separators that are outside brackets."""
    for piece in re.findall(r"(?:\([^()]{0,80}\)|\[[^][]{0,80}\]|[^,;|\n])+", text):
        if piece.strip(" \t-–—"):
            yield piece.strip()
