"""Headings inside an entry: a trigger's `after shot:`, a row's `1-3:`, and a need's condition."""

import re
from typing import Any

from zd_companion.rules.problems import Document, Problems, Trail
from zd_companion.rules.schema.chance import span_of
from zd_companion.rules.schema.compound import fault_in_condition

WITH_EFFECTS = ("kinds", "states", "upgrades", "rules", "missions", "parts")
TRIGGER = r"^(before|instead(?= of)|after)(?: of)? +(.+)$"

Written = dict[str, Any]


class Subheadings:
    """Turns each into an item of the list that it stands for."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.moves: dict[Trail, Trail] = {}
        """For a heading as it is written, the keys that stand for it."""

    def spelt_out(self, section: str, at: Trail, entry: Any) -> Any:
        if not isinstance(entry, dict):
            return entry
        entry = dict(entry)
        if section in WITH_EFFECTS:
            self._list_triggers(entry, at)
        if section == "tables" and isinstance(entry.get("rows"), dict):
            entry["rows"] = self._rows(entry["rows"], (*at, "rows"))
        needs = entry.get("needs") if section in ("actions", "upgrades") else None
        if isinstance(needs, dict) and needs.keys().isdisjoint(("that", "else")):
            entry["needs"] = self._needs(needs, (*at, "needs"))
        return entry

    def _list_triggers(self, entry: Written, at: Trail) -> None:
        """They follow any that are listed under `triggers`."""
        for key in entry["values"] if isinstance(entry.get("values"), dict) else ():
            if re.match(TRIGGER, key):
                raise self._refusal((*at, "values", key), "A trigger goes level with `values`.")
        for found in [*filter(None, (re.match(TRIGGER, key) for key in entry))]:
            # An empty `instead of` does something: it stops the event.
            if entry[found[0]] is None and found[1] != "instead":
                raise self._refusal((*at, found[0]), f"Indent some steps under `{found[0]}`.")
            if isinstance(listed := entry.get("triggers", []), list):
                self.moves[*at, found[0]] = ("triggers", len(listed))
                events = [*dict.fromkeys(event.strip() for event in found[2].split(","))]
                trigger = {found[1]: events} | _keys_or_steps(entry.pop(found[0]))
                entry["triggers"] = [*listed, trigger]

    def _rows(self, headed: Written, at: Trail) -> list[Written]:
        rows: list[Written] = []
        for on, body in headed.items():
            row = {"name": body} if isinstance(body, str) else _keys_or_steps(body)
            if fault := _fault_in_row(on, body):
                raise self._refusal((*at, on), fault)
            self.moves[*at, on] = (len(rows),)
            rows.append({"on": on} | row)
        return rows

    def _needs(self, headed: Written, at: Trail) -> list[Written]:
        for position, that in enumerate(headed):
            self.moves[*at, that] = (position,)
            if fault := fault_in_condition(that):
                raise self._refusal((*at, that), fault)
        return [{"that": that, "else": text} for that, text in headed.items()]

    def _refusal(self, trail: Trail, message: str) -> Problems:
        return Problems([self._document.problem(trail, message)])


def _fault_in_row(on: str, body: Any) -> str:
    if on in ("name", "value", "steps"):
        return f"Indent `{on}` under its row."
    if on == "else" or (on[:1].isdigit() and not span_of(on) and not on.isalnum()):
        return f"A row cannot be headed '{on}'. Write 4, 1-3, 9+ or 2-."
    if " " in on and body is None:
        return f"'{on}' reads as an empty row. Inside {{...}}, text with a comma needs quotes."
    if isinstance(body, dict) and "on" in body:
        return "A row's heading is its `on`. A step that has one of its own goes under `steps`."
    return ""


def _keys_or_steps(body: Any) -> Written:
    return body if isinstance(body, dict) else {"steps": body}
