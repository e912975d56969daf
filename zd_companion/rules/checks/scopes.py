"""Which names each part of a ruleset can use."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from zd_companion.dice import MECHANICS
from zd_companion.rules.cards import CARD_ATTRIBUTES
from zd_companion.rules.checks.walk import walk
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.base import Binding, Model
from zd_companion.rules.schema.effects import Effect, Modifier, Source, Trigger
from zd_companion.rules.schema.steps import Consult, Roll, Run
from zd_companion.rules.vocabulary import (
    EFFECT_NAMES,
    ENTITY_ATTRIBUTES,
    MISSION_ATTRIBUTES,
    ROLL_NAMES,
    STATE_EVENT_NAMES,
    TABLE_ATTRIBUTES,
    UPGRADE_ATTRIBUTES,
)

_GIVEN_BY_SECTION = {
    "derived": {"self"},
    "kinds": {"self"},
    "states": {*EFFECT_NAMES},
    "upgrades": {*EFFECT_NAMES, "copy"},
    "actions": {"actor"},
    "panels": {"unit"},
    "decks": {"card"},
    "tables": {"roll"},
    "team": {"self"},
    "examples": {"question", "working", "odds", "offers", "reminders", "log"},
}
_EFFECT_KEYS = ("modifiers", "triggers", "rerolls", "choices")


def bound_in(value: Any) -> set[str]:
    """The names that are bound anywhere inside `value`."""
    names: set[str] = set()
    for _, part in walk(value):
        if isinstance(part, Binding):
            names.add(part)
        elif isinstance(part, Roll):
            names.add(part.roll)
        elif isinstance(part, Consult):
            names.add(part.table)
        elif isinstance(part, Run):
            names.add(part.run)
    return names


class Scopes:
    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self._tests: dict[str, set[str]] = {}

    def parts(self) -> Iterator[tuple[Trail, Any, set[str]]]:
        """Each part of the ruleset that has a scope of its own, with its local names."""
        sections = self.rules.sections
        for section in type(sections).model_fields:
            content, given = getattr(sections, section), _GIVEN_BY_SECTION.get(section, set())
            if isinstance(content, Model):
                yield (section,), content, given | bound_in(content)
            elif isinstance(content, dict):
                for entry_id, entry in content.items():
                    yield from self._entry((section, entry_id), entry, given)

    def _entry(
        self, trail: tuple[str, str], entry: Any, given: set[str]
    ) -> Iterator[tuple[Trail, Any, set[str]]]:
        section, entry_id = trail
        if isinstance(entry, Source):
            for key in _EFFECT_KEYS:
                for position, effect in enumerate(getattr(entry, key)):
                    yield (*trail, key, position), effect, self.effect(effect)
            entry = entry.model_copy(update={key: [] for key in _EFFECT_KEYS})
        if section == "tests":
            given = self.test(entry_id) | bound_in(self.rules.tests[entry_id])
        elif section == "actions":
            given = given | bound_in(self.rules.actions[entry_id])
        yield trail, entry, given | bound_in(entry)

    def effect(self, effect: Effect) -> set[str]:
        names = {*EFFECT_NAMES} | bound_in(effect)
        if isinstance(effect, Trigger):
            return names.union(*map(self.event, effect.events))
        if isinstance(effect, Modifier) and effect.stats:
            return names | {"unit"}
        rolls = [self.test(test) for test in getattr(effect, "roll", [])]
        return names.union({"used"}, *rolls)

    def event(self, event: str) -> set[str]:
        if procedure := self.rules.sections.procedures.get(event):
            return {*procedure.params, *procedure.defaults, "result"}
        return self.test(event) if event in self.rules.tests else {*STATE_EVENT_NAMES}

    def test(self, test_id: str) -> set[str]:
        """The names inside a test, which are also the attributes of its result."""
        if test_id not in self._tests and (test := self.rules.tests.get(test_id)):
            mechanic = MECHANICS[test.mechanic or "total"]
            names: set[str] = {
                *test.params,
                *test.defaults,
                *test.fields,
                *test.values,
                *test.results,
            }
            names |= {*mechanic.settings(), *mechanic.OUTPUTS, *ROLL_NAMES}
            added = [sourced.effect.fields for sourced in self.rules.roll_fields[test_id]]
            self._tests[test_id] = names.union(*added)
        return self._tests.get(test_id, set())

    @cached_property
    def attributes(self) -> set[str]:
        """Every name that may follow a dot, whatever comes before it."""
        sections = self.rules.sections
        names = {*ENTITY_ATTRIBUTES, *CARD_ATTRIBUTES, *TABLE_ATTRIBUTES, *MISSION_ATTRIBUTES}
        names |= {*UPGRADE_ATTRIBUTES, *self.rules.attribute_sections}
        data = [
            *sections.data.values(),
            *(variable.default for variable in sections.variables.values()),
            *(mission.values for mission in sections.missions.values()),
            *(card.values for deck in sections.decks.values() for card in deck.cards.values()),
            *(row.value for table in sections.tables.values() for row in table.rows),
        ]
        return names.union(_keys_in(data), *map(self.test, self.rules.tests))

    @cached_property
    def choices(self) -> dict[str, set[str]]:
        """The texts that some names can equal, so that a misspelt one in quotes is caught."""
        sections = self.rules.sections
        found = {name: set(option.choices) for name, option in self.rules.options.items()}
        found |= {name: {*map(str, v.one_of)} for name, v in sections.variables.items()}
        found |= {"mission": set(sections.missions), "kind": set(self.rules.kinds)}
        return {name: texts for name, texts in found.items() if texts}


def _keys_in(data: Any) -> set[str]:
    if isinstance(data, dict):
        return set(data).union(*map(_keys_in, data.values()))
    return set().union(*map(_keys_in, data)) if isinstance(data, list) else set()
