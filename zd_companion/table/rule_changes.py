"""What taking up other rules would do to a game, in words."""

from collections.abc import Iterator
from typing import Any

from zd_companion.engine.play.game import Moment
from zd_companion.rules.template import spoken
from zd_companion.text import printable


def rule_changes(old: Moment, new: Moment, kept: set[tuple[str, str]]) -> Iterator[str]:
    """What touches the game's own values comes first. `kept` are the entries carried over."""
    before, after = old.rules.written(), new.rules.written()
    for section, name in sorted(kept):
        yield _carried_over(old, section, name, _called(before, section, name))
    for section in ("variables", "options"):
        for name, entry in getattr(new.rules.sections, section).items():
            if name not in before.get(section, {}):
                called = _called(after, section, name)
                yield f"{called} is new, and starts at {_said(entry.default)}."
    for section in dict.fromkeys([*before, *after]):
        was, now = before.get(section, {}), after.get(section, {})
        added = [
            name for name in now if name not in was and section not in ("variables", "options")
        ]
        differences = {
            "Added": [_called(after, section, name) for name in added],
            "Changed": [_called(after, section, n) for n in now if n in was and was[n] != now[n]],
            "Removed": [_called(before, section, name) for name in was if name not in now],
        }
        for verb, names in differences.items():
            if names:
                yield f"{verb} in {section}: {', '.join(names)}."


def _carried_over(old: Moment, section: str, name: str, called: str) -> str:
    if section == "decks":
        return f"{called} keeps the cards that it has."
    if section == "variables" and name in old.state.variables:
        value = _said(old.world.lookup(name))
        return f"{called} is dropped by the new rules, so its value of {value} no longer counts."
    return f"{called} is dropped by the new rules, and stays only because the game is using it."


def _called(rules: dict[str, Any], section: str, entry_id: str) -> str:
    entry = rules[section][entry_id]
    name = entry.get("name") if isinstance(entry, dict) else None
    return printable(f"{name} ({entry_id})" if name else entry_id)


def _said(value: object) -> str:
    return spoken(value) or "nothing"
