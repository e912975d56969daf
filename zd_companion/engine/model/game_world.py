"""The world with its names: those that the ruleset declares, and those that every game has."""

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


class GameWorld(World):
    def lookup(self, name: str) -> Any:
        if name not in self._names:
            self._names[name] = self._global(name)
        return self._names[name]

    def _global(self, name: str) -> Any:
        match self.rules.global_sections.get(name):
            case "variables":
                default = self.sections.variables[name].default
                return self.thaw(self.state.variables.get(name, default))
            case "options":
                return self.state.variables.get(name, self.rules.options[name].default)
            case "terms":
                return self.call(name, [])
            case "data":
                return self.sections.data[name]
            case "decks" | "piles":
                return self.pile(name)
            case "sides":
                return self.state.entities.get(name) or self.state.entities[name.replace("_", "-")]
        # Names are checked at load, so any other is a local that has not been given a value yet.
        return builtins.NAMES[name](self) if name in builtins.NAMES else None

    def call(self, name: str, arguments: list[Any]) -> Any:
        if term := self.sections.terms.get(name):
            if own := self.mission.terms:
                term = own.get(name, term)  # type: ignore[call-overload]
            with self.deeper(name):
                return self.evaluate(term.formula, dict(zip(term.params, arguments, strict=True)))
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

    def fact(self, name: str, arguments: list[Any]) -> Any:
        if (survey := survey_of(self)) is None:
            return None
        facts = Facts(survey)
        found = facts.value(name, arguments)
        self.close_calls += facts.is_close
        return found

    def attribute(self, owner: Any, name: str) -> Any:
        if type(owner) is Entity:
            known = self._attributes[owner]
            if name not in known:
                if name in builtins.ATTRIBUTES:
                    known[name] = builtins.ATTRIBUTES[name](self, owner)
                elif name in self.rules.stat_modifiers:
                    known[name] = self.explained(owner, name)[0]
                else:
                    known[name] = self.base(owner, name)
            return known[name]
        if isinstance(owner, Card):
            return owner.values.get(name)
        if isinstance(owner, dict):
            return owner.get(name)
        if owner is None:
            return None
        raise TypeError(f"'{spoken(owner)[:40]}' has no '{name}'")

    def explained(self, entity: Entity, name: str) -> tuple[Any, list[Part]]:
        with self.deeper(name):
            return modified_stat(self, entity, name)
