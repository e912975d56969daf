"""`why`: how a value came about, from the rules that work it out or the step that set it."""

import json
from collections.abc import Iterator
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, NamedTuple

from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.state import Entity
from zd_companion.engine.views.reasons import in_brief, names_to_explain, reasons, value_of
from zd_companion.errors import Refusal, RuleFault, suggestion
from zd_companion.storage.damage import reading
from zd_companion.storage.save import Step
from zd_companion.table.notation import find_entity
from zd_companion.table.session import Session
from zd_companion.text import name_key

STEPS_LOOKED_BACK = 300


class Explanation(NamedTuple):
    heading: str
    lines: list[str]


class Why:
    def __init__(self, session: Session) -> None:
        self._session, self._world = session, session.known_world

    def of_typed(self, text: str) -> Explanation:
        """`[UNIT.]NAME`, or nothing for the latest action."""
        if not text.strip():
            return self.latest()
        unit, _, typed = text.strip().rpartition(".")
        entity = find_entity(self._world, unit) if unit else None
        known = names_to_explain(self._world, entity)

        def is_a_tracker(name: str) -> bool:
            is_a_state = known[name] == "states"
            return bool(entity and is_a_state and state_limit(self._world, entity, name))

        # A unit's own tracker may share its label with another kind's stat.
        for name in [typed] if typed in known else sorted(known, key=is_a_tracker, reverse=True):
            entry = self._entry(known[name], name)
            labels = [name, getattr(entry, "name", ""), getattr(entry, "label", "")]
            if name_key(typed) in map(name_key, labels):
                return self.of(entity, name)
        raise Refusal(f"{entity or 'The game'} has no '{typed}'.{suggestion(typed, known)}")

    def everything(self, unit_id: str | None) -> Iterator[Explanation]:
        """Of the unit, all but the states and upgrades that it lacks; and then of the game."""
        yield self.latest()
        for entity in dict.fromkeys([self._world.state.entities.get(unit_id or ""), None]):
            for name, section in names_to_explain(self._world, entity).items():
                try:
                    if section not in ("states", "upgrades") or value_of(self._world, entity, name):
                        yield self.of(entity, name)
                except RuleFault:
                    continue  # It is worked out only for other kinds, or at other times.

    def latest(self) -> Explanation:
        step = self._session.step
        lines = self._session.whole_log(max(1, step.log_end - step.log_start))
        said = [line.text + f" ({line.detail})" * bool(line.detail) for line in lines]
        return Explanation(f"The latest step: {step.label}", said)

    def of(self, entity: Entity | None, name: str) -> Explanation:
        value = in_brief(value_of(self._world, entity, name))
        section = names_to_explain(self._world, entity)[name]
        lines = [*reasons(self._world, entity, name)]
        is_secret = getattr(self._entry(section, name), "hidden", "false") not in ("false", False)
        if section not in ("terms", "derived") and not is_secret:
            lines += self._last_change(entity, section, name)
        return Explanation(f"{f'{entity}.' if entity else ''}{name} is {value}", lines)

    def _entry(self, section: str, name: str) -> Any:
        return getattr(self._world.sections, section).get(name)

    def _last_change(self, entity: Entity | None, section: str, name: str) -> list[str]:
        def stored(state: dict[str, Any]) -> Any:
            if entity is None:
                return state["variables"].get(name)
            return state["entities"].get(entity.id, {}).get(section, {}).get(name)

        for (step, state), (_, earlier) in pairwise(self._past):
            if stored(state) != stored(earlier):
                was = self._world.thaw(stored(earlier))
                since = "" if was is None else f" from {in_brief(was)}"
                said = [text for text, *rest in json.loads(step.lines) if not any(rest[3:])]
                return [f"Changed{since} at step {step.number}: {step.label}.", *said]
        if section == "stats":
            return []
        is_all = len(self._past) < STEPS_LOOKED_BACK
        return ["Unchanged since the game began." if is_all else "Not changed of late."]

    @cached_property
    def _past(self) -> list[tuple[Step, dict[str, Any]]]:
        """Latest first, with each state's entities by id."""
        save, past = self._session.save, []
        with reading(self._session.path):
            for step in islice(save.ancestry(self._session.step), STEPS_LOOKED_BACK):
                state = json.loads(save.snapshot_text(step))["state"]
                past.append((step, state | {"entities": {e["id"]: e for e in state["entities"]}}))
        return past
