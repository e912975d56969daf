"""Which names each part of a ruleset can use."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

from zd_companion.dice import MECHANICS
from zd_companion.rules.cards import CARD_ATTRIBUTES
from zd_companion.rules.checks.shapes import UNKNOWN, Names, Shape, Shapes
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import SOURCE_SECTIONS, Ruleset
from zd_companion.rules.schema.base import Binding, Model
from zd_companion.rules.schema.chance import Routine
from zd_companion.rules.schema.effects import Effect, Modifier, Source, Trigger
from zd_companion.rules.schema.pieces import Mission, Scenario
from zd_companion.rules.schema.steps import BaseStep, Choices, bound_in
from zd_companion.rules.schema.walk import parts_of
from zd_companion.rules.vocabulary import (
    COACH_NAMES,
    EFFECT_NAMES,
    ENTITY_ATTRIBUTES,
    MISSION_ATTRIBUTES,
    ROLL_NAMES,
    STATE_EVENT_NAMES,
    TABLE_ATTRIBUTES,
    TACTIC_NAMES,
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
    "variables": {"self"},
    "piles": {"self"},
    "outcomes": {"unit", "was"},
    "game": {"self"},
    "parts": {"job"},
    "map": {"self", "viewer", "place"},
    "opponent": {"self", "side"},
    "tactics": {*TACTIC_NAMES},
    "examples": {"question", "working", "odds", "offers", "reminders", "log"},
}
_EFFECT_KEYS = ("modifiers", "triggers", "rerolls", "choices")


_SECTIONS_OF_ENTITIES = ("derived", "kinds", "states", "upgrades", "actions", "outcomes")


class Part(NamedTuple):
    """A piece of a ruleset that has a scope of its own."""

    trail: Trail
    value: Any
    names: Names
    """Those that it has before any of its steps has run."""


def _declared_in(value: Any) -> set[str]:
    """The names that are bound outside any step, such as parameters."""
    if isinstance(value, Binding | BaseStep):
        return {value} if isinstance(value, Binding) else set()
    return set().union(*(_declared_in(part) for _, part in parts_of(value)))


def words_of(choices: Choices) -> Shape:
    return UNKNOWN if choices.source else Shape(words=frozenset(choices.options))


class Scopes:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.shapes = rules, Shapes(rules)
        self._tests: dict[str, set[str]] = {}

    def parts(self) -> Iterator[Part]:
        sections = self.rules.sections
        for section in type(sections).model_fields:
            content = getattr(sections, section)
            shape = self.shapes.entity if section in _SECTIONS_OF_ENTITIES else UNKNOWN
            given = {
                name: UNKNOWN if name in ("level", "copy") else shape
                for name in _GIVEN_BY_SECTION.get(section, ())
            }
            if isinstance(content, Model):
                yield _part((section,), content, given)
            elif isinstance(content, dict):
                for entry_id, entry in content.items():
                    yield from self._entry((section, entry_id), entry, given)

    def _entry(self, trail: tuple[str, str], entry: Any, given: Names) -> Iterator[Part]:
        section, entry_id = trail
        if isinstance(entry, Source):
            holder = {"self": given.get("self", UNKNOWN), "level": UNKNOWN}
            for key in _EFFECT_KEYS:
                for position, effect in enumerate(getattr(entry, key)):
                    yield _part((*trail, key, position), effect, self.effect(effect) | holder)
            entry = entry.model_copy(update={key: [] for key in _EFFECT_KEYS})
        if isinstance(entry, Scenario):
            yield from (_part((*trail, "terms", key), t, {}) for key, t in entry.terms.items())
            entry = entry.model_copy(update={"terms": dict.fromkeys(entry.terms)})
        if isinstance(entry, Mission):
            yield _part((*trail, "coach"), entry.coach, dict.fromkeys(COACH_NAMES, UNKNOWN))
            entry = entry.model_copy(update={"coach": []})
        if section == "tests":
            given = self.event(entry_id)
        elif section == "actions":
            inherited = bound_in(self.rules.actions[entry_id]) - bound_in(entry)
            earlier = self.rules.actions[entry_id].first[: -len(entry.first) or None]
            given = dict.fromkeys(inherited | bound_in(earlier), UNKNOWN) | given
        elif section == "tactics" and not entry.do:
            given = self._asked_with | given
        elif isinstance(entry, Routine):
            given = given | self.arguments(entry)
        yield _part(trail, entry, given)

    @cached_property
    def _asked_with(self) -> Names:
        """A tactic sees the names of whichever step is asking."""
        sections = self.rules.sections
        names = bound_in([sections.actions, sections.procedures]) | _declared_in(
            sections.procedures
        )
        names |= bound_in([getattr(sections, part) for part in ("tables", *SOURCE_SECTIONS)])
        return dict.fromkeys(names.union(EFFECT_NAMES, *map(self.test, self.rules.tests)), UNKNOWN)

    def effect(self, effect: Effect) -> Names:
        if isinstance(effect, Modifier) and effect.stats:
            return {"unit": self.shapes.entity}
        is_trigger = isinstance(effect, Trigger)
        names: Names = {} if is_trigger else {"used": UNKNOWN}
        for event in effect.events if isinstance(effect, Trigger) else getattr(effect, "roll", []):
            for name, shape in self.event(event).items():
                names[name] = shape if names.get(name, shape) == shape else UNKNOWN
        return names

    def event(self, event: str) -> Names:
        if procedure := self.rules.sections.procedures.get(event):
            return self.arguments(procedure) | {"result": UNKNOWN}
        if test := self.rules.tests.get(event):
            fields = {str(name): words_of(field) for name, field in test.fields.items()}
            declared = {k: v for k, v in self.arguments(test).items() if v.words}
            return dict.fromkeys(self.test(event), UNKNOWN) | fields | declared
        return dict.fromkeys(STATE_EVENT_NAMES, UNKNOWN) | {"unit": self.shapes.entity}

    def arguments(self, routine: Routine) -> Names:
        words = {name: Shape(words=frozenset(each)) for name, each in routine.one_of.items()}
        return dict.fromkeys(routine.signature, UNKNOWN) | words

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
            *(
                part.values | dict.fromkeys([*part.words, part.slot])
                for part in sections.parts.values()
            ),
            *(card.values for deck in sections.decks.values() for card in deck.cards.values()),
            *(row.value for table in sections.tables.values() for row in table.rows),
        ]
        return names.union(_keys_in(data), *map(self.test, self.rules.tests))

    @cached_property
    def words_after_a_dot(self) -> dict[str, frozenset[str]]:
        """The choices of each attribute, whether of an entity or of a roll."""
        found = {name: frozenset(words) for name, words in self.rules.words.items()}
        for test_id in self.rules.tests:
            for name, shape in self.event(test_id).items():
                found[name] = found.get(name, frozenset()) | shape.words
        return found


def _part(trail: Trail, value: Any, given: Names) -> Part:
    return Part(trail, value, dict.fromkeys(_declared_in(value), UNKNOWN) | given)


def _keys_in(data: Any) -> set[str]:
    if isinstance(data, dict):
        return set(data).union(*map(_keys_in, data.values()))
    return set().union(*map(_keys_in, data)) if isinstance(data, list) else set()
