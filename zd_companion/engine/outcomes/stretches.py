"""What a list of steps or a loop has done so far that can still matter.

Two trials that began it alike, and have done the same, have the same future whatever their dice.
"""

import re
from collections.abc import Hashable, Mapping, Sequence
from typing import Any

from zd_companion.engine.model.state import Entity, State
from zd_companion.engine.outcomes.naming import facts_of
from zd_companion.engine.outcomes.records import SupposedRoll, Unread
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.steps import BaseStep
from zd_companion.rules.schema.walk import walk

Mentions = dict[str, set[str]]
"""Names, each with the attributes that follow it."""
_WHOLE = ""


class _Unsettled(Exception):
    """A rule may yet read a result that has not been branched on."""


class Stretch:
    def __init__(self, trace: Hashable, scope: Scope, rolls: Sequence[SupposedRoll]) -> None:
        """`trace` is how the trial came here, and `rolls` are those that it has made."""
        self.trace, self._scope = trace, scope
        self._names, self._rolls = dict(dict.items(scope)), [*rolls]

    def done(self, wanted: Mentions | None, result: Any) -> str | None:
        """Names of its own count only as far as they are `wanted`. None if it cannot be told."""
        try:
            names = [(name, self._kept(name, wanted)) for name in sorted(self._changed(wanted))]
            return repr((names, _plain(result), [roll.settled for roll in self._rolls]))
        except _Unsettled:
            return None

    def _changed(self, wanted: Mentions | None) -> list[str]:
        return [
            name
            for name, value in dict.items(self._scope)
            if value is not self._names.get(name)
            and (wanted is None or name in wanted or name in self._names)
        ]

    def _kept(self, name: str, wanted: Mentions | None) -> Any:
        value = dict.get(self._scope, name)
        attributes = {_WHOLE} if wanted is None or name in self._names else wanted[name]
        if _WHOLE in attributes or not isinstance(value, dict):
            return _plain(value)
        return {key: _plain(dict.get(value, key)) for key in sorted(attributes)}


def _plain(value: Any) -> Any:
    match value:
        case Unread():
            raise _Unsettled
        case Entity():
            return "@", value.id
        case list():
            return [*map(_plain, value)]
        case dict():
            return {key: _plain(item) for key, item in dict.items(value)}
    return value


def mentions_after_each(steps: Sequence[BaseStep]) -> list[Mentions]:
    """It goes by the words alone, so it errs toward keeping a name."""
    found: list[Mentions] = [{}]
    for step in reversed(steps[1:]):
        found.insert(0, {name: {*attributes} for name, attributes in found[0].items()})
        text = " ".join(each for _, each in walk(step) if isinstance(each, str))
        for name, attribute in re.findall(r"(\w+)(?:\.(\w+))?", text):
            found[0].setdefault(name, set()).add(attribute)
    return found


def difference(before: State, now: State) -> str:
    """Reminders and the dice's streams are left out, since no rule reads them."""
    old = before.entities
    entities = [
        (key, entity.name, [sorted(f.items()) if isinstance(f, dict) else f for f in facts])
        for key, entity in now.entities.items()
        if (facts := facts_of(entity)) != (key in old and facts_of(old[key]))
    ]
    rest = ("variables", "piles", "answers", "checkpoints")
    changed = [_changed(getattr(before, name), getattr(now, name)) for name in rest]
    return repr((entities, sorted(old.keys() - now.entities.keys()), changed, now.spawned))


def _changed(before: Mapping[str, Any], now: Mapping[str, Any]) -> list[tuple[str, Any]]:
    keys = (key for key in before.keys() | now.keys() if before.get(key, ...) != now.get(key, ...))
    return [(key, now.get(key, ...)) for key in sorted(keys)]
