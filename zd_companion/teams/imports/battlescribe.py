"""BattleScribe rosters: `.ros`, and the same zipped as `.rosz`."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from zd_companion import limits
from zd_companion.rules.files import read_bytes, refuse_file
from zd_companion.teams.imports.draft import TeamDraft, Unit
from zd_companion.text import name_key

SELECTIONS = "{*}selections/{*}selection"
PROFILES = "{*}profiles/{*}profile"


def read_roster(draft: TeamDraft) -> None:
    if not any(mapping.profile for mapping in draft.rules.sections.team.imports.values()):
        raise refuse_file(draft.path, f"{draft.rules.game.name} cannot read BattleScribe rosters.")
    roster = _parse(draft.path)
    draft.name = roster.get("name", "").strip() or draft.name
    for force in roster.iterfind(".//{*}force"):
        for selection in force.iterfind(SELECTIONS):
            found = list(_Reader(draft).units(selection))
            draft.units += found
            if not found:
                draft.leave_out(f"'{selection.get('name', '')}', which has no unit's profile")


class _Reader:
    def __init__(self, draft: TeamDraft) -> None:
        self.draft, self.imports = draft, draft.rules.sections.team.imports
        self.kinds = {name_key(m.profile): kind for kind, m in self.imports.items() if m.profile}

    def units(self, selection: Element) -> Iterator[Unit]:
        """A selection is a unit if it holds exactly one unit's profile, at any depth."""
        holders = [
            (holder, profile)
            for holder in (selection, *selection.iterfind(".//{*}selection"))
            for profile in holder.iterfind(PROFILES)
            if self._is_unit(profile)
        ]
        if len(holders) == 1 or (holders and holders[0][0] is selection):
            yield self._unit(selection, *holders[0])
        elif holders:
            yield from (
                unit for inner in selection.iterfind(SELECTIONS) for unit in self.units(inner)
            )

    def _kind(self, profile: Element) -> str | None:
        return self.kinds.get(name_key(profile.get("typeName", "")))

    def _is_unit(self, profile: Element) -> bool:
        kind, rules = self._kind(profile), self.draft.rules
        return kind is not None and rules.is_a(kind, rules.sections.team.kinds)

    def _unit(self, selection: Element, holder: Element, profile: Element) -> Unit:
        count = max(
            1, int(self._number(holder, "number", 1)), int(self._number(selection, "number", 1))
        )
        unit: Unit = self._profile(profile) | {"count": str(count), "items": []}
        unit["name"] = (
            selection.get("customName") or selection.get("name") or unit["name"]
        ).strip()
        mapping = self.imports[unit["kind"]]
        for other in selection.iterfind(".//{*}profile"):
            if other is profile:
                continue
            if self._kind(other) and not self._is_unit(other):
                unit["items"].append(self._profile(other))
            else:
                unit.setdefault("notes", []).append(other.get("name", ""))
        for stat, cost_name in mapping.costs.items():
            costs = _named(selection, "cost", cost_name)
            # BattleScribe gives the cost of all the copies together.
            total = sum(self._number(cost, "value", 0) for cost in costs) / count
            unit.setdefault("stats", {}).update({stat: str(round(total))} if costs else {})
        for category, upgrade in mapping.categories.items():
            if _named(selection, "category", category):
                unit.setdefault("upgrades", []).append(upgrade)
        return unit

    def _profile(self, profile: Element) -> Unit:
        kind = self._kind(profile) or ""
        unit: Unit = {"kind": kind, "name": profile.get("name", "").strip()}
        for characteristic in profile.iterfind(".//{*}characteristic"):
            heading = characteristic.get("name", "")
            text = characteristic.text or characteristic.get("value", "")
            if not self.draft.fill(unit, kind, heading, text):
                self.draft.leave_out(f"the characteristic '{heading}'")
        return unit

    def _number(self, element: Element, attribute: str, usual: float) -> float:
        written = element.get(attribute, "").strip()
        try:
            if abs(number := float(written or usual)) <= limits.NUMBER:
                return number
        except ValueError:
            pass
        name = element.get("name", "").strip()
        raise refuse_file(
            self.draft.path, f"The {attribute} of '{name}' is not a number: '{written[:20]}'."
        )


def _named(selection: Element, tag: str, name: str) -> list[Element]:
    found = selection.iterfind(f".//{{*}}{tag}")
    return [each for each in found if name_key(each.get("name", "")) == name_key(name)]


def _parse(path: Path) -> Element:
    content = read_bytes(path)
    if content.startswith(b"PK"):
        content = _unzip(path, content)
    depth = nodes = 0
    try:
        for event, element in iterparse(io.BytesIO(content), ("start", "end"), forbid_dtd=True):
            depth, nodes = depth + (1 if event == "start" else -1), nodes + (event == "start")
            if depth > limits.NESTING or nodes > limits.NODES:
                most = f"{limits.NESTING} levels of nesting or {limits.NODES:,} elements"
                raise refuse_file(path, f"The roster is over the limit of {most}.")
            roster: Element = element
    except ParseError as error:
        raise refuse_file(
            path, f"This is not a readable roster: {error.msg}.", *error.position
        ) from error
    except DefusedXmlException as error:
        raise refuse_file(path, "A roster cannot declare a document type or entities.") from error
    except (LookupError, ValueError) as error:
        raise refuse_file(path, f"This is not a readable roster: {error}.") from error
    if roster.tag.rpartition("}")[2] != "roster":
        raise refuse_file(path, "This is XML, but not a BattleScribe roster.")
    return roster


def _unzip(path: Path, content: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [n for n in archive.namelist() if n.lower().endswith(".ros") and "._" not in n]
            if not names:
                raise refuse_file(path, "There is no .ros file in this archive.")
            with archive.open(names[0]) as file:
                roster = file.read(limits.UNZIPPED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise refuse_file(path, f"This archive cannot be opened: {error}.") from error
    if len(roster) > limits.UNZIPPED_BYTES:
        raise refuse_file(
            path, f"The unzipped size is over the limit of {limits.UNZIPPED_BYTES:,} bytes."
        )
    return roster
