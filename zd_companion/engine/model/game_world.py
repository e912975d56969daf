"""The world with its names: those that the ruleset declares, and those that every game has."""

from collections.abc import Callable
from typing import Any

from zd_companion.engine.model import builtins
from zd_companion.engine.model.modifiers import modified_stat
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import survey_of
from zd_companion.engine.model.table_facts import PLACE_FUNCTIONS, Facts
from zd_companion.engine.model.world import Part, World
from zd_companion.rules.cards import Card
from zd_companion.rules.functions import FUNCTIONS
from zd_companion.rules.schema.facts import TABLE_FUNCTIONS
from zd_companion.rules.template import spoken

_ENTITY = {Entity}


class GameWorld(World):
    def lookup(self, name: str) -> Any:
        known = self._memo.read(name)
        if None in known:
            return known[None]
        return self._work_out(name, known, None, self._global, name)

    def _work_out(
        self, name: str, known: dict[Any, Any], key: Any, how: Callable[..., Any], *arguments: Any
    ) -> Any:
        memo, doubts = self._memo, self.close_calls
        outer, memo.reader = memo.reader, name
        try:
            value = how(*arguments)
        finally:
            memo.reader = outer
        # A close call must be made again, so that whoever asks next hears of it too.
        if self.close_calls == doubts:
            known[key] = value
        return value

    def _global(self, name: str) -> Any:
        match self.rules.global_sections.get(name):
            case "variables":
                default = self.sections.variables[name].default
                return self.thaw(self.state.variables.get(name, default))
            case "options":
                return self.state.variables.get(name, self.rules.options[name].default)
            case "terms":
                return self._term(name, [])
            case "data":
                return self.sections.data[name]
            case "decks" | "piles":
                return self.pile(name)
            case "sides":
                return self.state.entities.get(name) or self.state.entities[name.replace("_", "-")]
        # Names are checked at load, so any other is a local that has not been given a value yet.
        return builtins.NAMES[name](self) if name in builtins.NAMES else None

    def call(self, name: str, arguments: list[Any]) -> Any:
        if name in self.sections.terms:
            if not _ENTITY.issuperset(map(type, arguments)):
                return self._term(name, arguments)
            known, key = self._memo.read(name), tuple(arguments)
            if key in known:
                return known[key]
            return self._work_out(name, known, key, self._term, name, arguments)
        for argument in arguments:
            self._work += len(argument) // 16 if type(argument) is list else 0
        if name in builtins.FUNCTIONS:
            return builtins.FUNCTIONS[name](self, *arguments)
        if name in PLACE_FUNCTIONS:
            return PLACE_FUNCTIONS[name](self, *arguments)
        if name in TABLE_FUNCTIONS:
            return self.fact(name.removeprefix("table_"), arguments)
        result = FUNCTIONS[name](*arguments)
        self.spend(len(result) // 16 if type(result) is list else 0)
        return result

    def _term(self, name: str, arguments: list[Any]) -> Any:
        term = self.mission.terms.get(name) or self.sections.terms[name]  # type: ignore[call-overload]
        with self.deeper(name):
            return self.evaluate(term.formula, dict(zip(term.params, arguments, strict=True)))

    def fact(self, name: str, arguments: list[Any]) -> Any:
        if (survey := survey_of(self)) is None:
            return None
        facts = Facts(survey)
        found = facts.value(name, arguments)
        self.close_calls += facts.is_close and survey.mode == "beside"
        return found

    def attribute(self, owner: Any, name: str) -> Any:
        if type(owner) is Entity:
            # This is `Memo.read`, spelt out for the commonest call of all.
            memo = self._memo
            column = memo.columns[name]
            column.readers.add(memo.reader)
            known = column.values
            if owner in known:
                return known[owner]
            if name in self.rules.stored_attributes:
                value = known[owner] = self.base(owner, name)
                return value
            return self._work_out(name, known, owner, self._attribute, owner, name)
        if isinstance(owner, Card):
            return owner.values.get(name)
        if isinstance(owner, dict):
            return owner.get(name)
        if owner is None:
            return None
        raise TypeError(f"'{spoken(owner)[:40]}' has no '{name}'")

    def _attribute(self, owner: Entity, name: str) -> Any:
        if name in builtins.ATTRIBUTES:
            return builtins.ATTRIBUTES[name](self, owner)
        if name in self.rules.stat_modifiers:
            return self.explained(owner, name)[0]
        return self.base(owner, name)

    def explained(self, entity: Entity, name: str) -> tuple[Any, list[Part]]:
        with self.deeper(name):
            return modified_stat(self, entity, name)
