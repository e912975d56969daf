"""What the importers share: the ruleset's names for things, and the team that is taking shape."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from zd_companion.rules.files import refuse_file
from zd_companion.rules.problems import Document, Place, Trail
from zd_companion.rules.ruleset import Ruleset
from zd_companion.teams.reader import names_of
from zd_companion.text import name_key, printable

Unit = dict[str, Any]
LINE = "<line>"
"""The key under which a unit keeps the line that it came from."""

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
        self.name = path.stem
        self.units: list[Unit] = []
        self.left_out: list[str] = []
        self._headings: dict[str, dict[str, str]] = {}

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
            if stat := self.rules.sections.stats.get(part):
                if text or "" in stat.words:
                    unit.setdefault("stats", {}).setdefault(part, text)
            elif part in ("upgrades", "items"):
                unit.setdefault(part, []).extend(_listed(text))
            elif text:
                unit.setdefault(part, text)
        return usual is not None

    def leave_out(self, what: str, line: int = 0) -> None:
        self.left_out.append(printable(f"{Place(str(self.path), line)}: Left out {what}."))

    def document(self) -> Document:
        if not self.units:
            raise refuse_file(self.path, "There are no units in this file.")
        places: dict[Trail, Place] = {(): Place(str(self.path)), ("units",): Place(str(self.path))}
        places |= self._places(self.units, ("units",))
        return Document(
            {"game": self.rules.game.id, "name": self.name, "units": self.units}, places
        )

    def _places(self, units: list[Any], trail: Trail) -> dict[Trail, Place]:
        places: dict[Trail, Place] = {}
        for position, unit in enumerate(units):
            if isinstance(unit, dict):
                place = Place(str(self.path), unit.pop(LINE, 0))
                places |= {(*trail, position): place, (*trail, position, "items"): place}
                places |= self._places(unit.get("items", []), (*trail, position, "items"))
        return places


def _listed(text: str) -> Iterator[str]:
    """Splits `Frenzy (1), Blast (2, 3); Tough` at the separators that are outside brackets."""
    for piece in re.findall(r"(?:\([^()]{0,80}\)|\[[^][]{0,80}\]|[^,;|\n])+", text):
        if piece.strip(" \t-–—"):
            yield piece.strip()
