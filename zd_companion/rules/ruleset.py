"""A ruleset ready to play: its sections with inheritance worked out and effects indexed."""

import marshal
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar

from zd_companion.rules.cards import Card, build_deck
from zd_companion.rules.problems import Document, Problem
from zd_companion.rules.schema.base import Model
from zd_companion.rules.schema.chance import Routine, Test
from zd_companion.rules.schema.effects import (
    Effect,
    Modifier,
    Reroll,
    RollFields,
    Source,
    Trigger,
)
from zd_companion.rules.schema.game import Sections
from zd_companion.rules.schema.pieces import Kind, Mission, Setting
from zd_companion.rules.schema.play import Action
from zd_companion.rules.schema.steps import Call
from zd_companion.rules.validation import validate
from zd_companion.rules.vocabulary import ENTITY_ATTRIBUTES

SomeEffect = TypeVar("SomeEffect", bound=Effect)
Inheriting = TypeVar("Inheriting", Kind, Test, Action)

SOURCE_SECTIONS = ("kinds", "states", "upgrades", "rules", "missions", "parts")
ATTRIBUTE_SECTIONS = ("stats", "derived", "states", "upgrades", "kinds")
SIDE = "side"
"""The kind that every side is."""
REAL_DICE, REAL_CARDS = "real_dice", "real_cards"
MINE = "mine"

# These skip validation, for which pydantic would build a validator each and slow the start.
_SIDE_KIND = Kind.model_construct(name="Side", abstract=True)
_REAL_DICE = Setting.model_construct(
    name="Real dice",
    about="Whose dice you roll and type. Yours are those of the first team.",
    choices={"false": "Nobody's", MINE: "Mine", "true": "Everyone's"},
)
_REAL_CARDS = Setting.model_construct(name="Real cards", about="Ask which card was turned over.")


@dataclass(frozen=True)
class Sourced(Generic[SomeEffect]):
    """An effect, and the entry that it belongs to."""

    section: str
    source_id: str
    source: Source
    effect: SomeEffect

    @cached_property
    def is_personal(self) -> bool:
        """Whether it bears only on an entity that has its source."""
        return self.section not in ("rules", "missions", "parts") and self.effect.affects == "self"

    @cached_property
    def is_lasting(self) -> bool:
        """Whether it is part of its holder's profile, rather than something that befalls it."""
        return self.section in ("upgrades", "kinds") and self.is_personal and not self.effect.when

    @property
    def label(self) -> str:
        return self.effect.name or self.source.name or self.source_id.replace("_", " ")


class Ruleset:
    def __init__(self, document: Document) -> None:
        self._written = marshal.dumps(document.data)
        self.digest = document.digest
        self.cautions = document.warnings
        """About how overlays were laid on, which a player should hear at set-up."""
        self.warnings: list[Problem] = []
        """Those, and whatever else the checker found doubtful."""
        self.reached: set[int] | None = None
        """While coverage is being measured, the `id` of each step that has been played."""
        self.sections = written = validate(Sections, document)
        self.game = written.game
        self.assembled: dict[object, Mission] = {}
        """Missions with their parts laid on, kept because every formula may need one."""
        self.kinds = _inherit({SIDE: _SIDE_KIND} | written.kinds)
        self.tests = _inherit(written.tests)
        self.actions = _inherit(written.actions)
        self.kind_lineage = {kind: set(_lineage(kind, written.kinds)) for kind in self.kinds}
        self.test_lineage = {test: _lineage(test, written.tests) for test in self.tests}
        self.options = written.options | {REAL_DICE: _REAL_DICE}
        if written.decks:
            self.options[REAL_CARDS] = _REAL_CARDS

    def written(self) -> dict[str, Any]:
        """With overlays merged in, as a save embeds it. It is seldom wanted, so is kept packed."""
        data: dict[str, Any] = marshal.loads(self._written)
        return data

    def is_a(self, kind: str, any_of: list[Any]) -> bool:
        return not self.kind_lineage[kind].isdisjoint(any_of)

    @cached_property
    def kind_stats(self) -> dict[str, dict[str, int | str]]:
        stats = self.sections.stats
        return {
            kind_id: {name: stats[name].read(written) for name, written in kind.stats.items()}
            for kind_id, kind in self.kinds.items()
        }

    @cached_property
    def decks(self) -> dict[str, list[Card]]:
        return {name: build_deck(name, deck) for name, deck in self.sections.decks.items()}

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.key: card for deck in self.decks.values() for card in deck}

    @cached_property
    def attribute_sections(self) -> dict[str, str]:
        """The section that declares each attribute of an entity."""
        found = {name: part for part in ATTRIBUTE_SECTIONS for name in getattr(self.sections, part)}
        found |= {name: "variables" for name, v in self.sections.variables.items() if v.owners}
        return found | {name: "piles" for name, p in self.sections.piles.items() if p.owners}

    @cached_property
    def stored_attributes(self) -> set[str]:
        """Those that no formula has a say in."""
        plain = ("stats", "states", "upgrades", "kinds", "variables")
        stored = {name for name, part in self.attribute_sections.items() if part in plain}
        hidden = {name for name, v in self.sections.variables.items() if v.hidden != "false"}
        return stored - hidden - {*self.stat_modifiers, *ENTITY_ATTRIBUTES}

    @cached_property
    def global_sections(self) -> dict[str, str]:
        """The section that declares each name that every formula can use."""
        written = self.sections
        found = {
            name: part for part in ("terms", "data", "decks") for name in getattr(written, part)
        }
        found |= {side.replace("-", "_"): "sides" for side in written.sides}
        found |= dict.fromkeys(self.options, "options")
        found |= {name: "variables" for name, v in written.variables.items() if not v.owners}
        return found | {name: "piles" for name, p in written.piles.items() if not p.owners}

    @cached_property
    def words(self) -> dict[str, list[str]]:
        """What each name with a declared set of choices can be."""
        sections = self.sections
        found = {name: [*option.choices] for name, option in sections.options.items()}
        found |= {name: [*map(str, v.one_of)] for name, v in sections.variables.items()}
        found |= {"mission": [*sections.missions], "kind": [*self.kinds]}
        return {name: words for name, words in found.items() if words}

    def routine(self, call: Call) -> Routine | None:
        callable_by_verb: dict[str, Mapping[str, Routine]] = {
            "run": self.sections.procedures,
            "roll": self.tests,
            "table": self.sections.tables,
        }
        return callable_by_verb[call.VERB].get(call.callee)

    @cached_property
    def interrupting_keys(self) -> set[str]:
        """The keys that still work while a question is open."""
        trackers = {state.key.lower() for state in self.sections.states.values()}
        return trackers | {action.key for action in self.actions.values() if action.anytime}

    @cached_property
    def stat_modifiers(self) -> Mapping[str, list[Sourced[Modifier]]]:
        index = defaultdict(list)
        for modifier in self._effects("modifiers"):
            for stat in modifier.effect.stats:
                index[stat].append(modifier)
        return dict(index)

    @cached_property
    def triggers(self) -> Mapping[tuple[str, str], list[Sourced[Trigger]]]:
        index = defaultdict(list)
        for trigger in sorted(self._effects("triggers"), key=lambda t: -t.effect.priority):
            for moment in trigger.effect.moments:
                index[moment].append(trigger)
        return dict(index)

    @cached_property
    def roll_modifiers(self) -> Mapping[str, list[Sourced[Modifier]]]:
        return self._by_test("modifiers")

    @cached_property
    def rerolls(self) -> Mapping[str, list[Sourced[Reroll]]]:
        return self._by_test("rerolls")

    @cached_property
    def roll_fields(self) -> Mapping[str, list[Sourced[RollFields]]]:
        return self._by_test("choices")

    def _by_test(self, key: str) -> dict[str, list[Sourced[Any]]]:
        effects = [sourced for sourced in self._effects(key) if sourced.effect.roll]
        return {
            test: [
                sourced for sourced in effects if not set(lineage).isdisjoint(sourced.effect.roll)
            ]
            for test, lineage in self.test_lineage.items()
        }

    def _effects(self, key: str) -> Iterator[Sourced[Any]]:
        for section in SOURCE_SECTIONS:
            for source_id, source in getattr(self.sections, section).items():
                for effect in getattr(source, key):
                    yield Sourced(section, source_id, source, effect)


def _lineage(entry_id: str, entries: Mapping[str, Inheriting]) -> list[str]:
    """The entry and all that it is like, nearest first. Loops are for the checker to report."""
    found = [entry_id]
    for known in found:
        like = entries[known].like if known in entries else None
        parents: list[Any] = like if isinstance(like, list) else [like]
        found.extend(parent for parent in parents if parent in entries and parent not in found)
    return found


_NOT_INHERITED = {"name", "about", "abstract", "key", "like", *Source.model_fields} - {"page"}
_ACCUMULATED = {"when", "needs", "first", "last", "parts", "params"}


def _inherit(entries: Mapping[str, Inheriting]) -> dict[str, Inheriting]:
    """Each entry with what it takes from those it is `like`."""
    resolved = {}
    for entry_id, entry in entries.items():
        line = [entries[ancestor] for ancestor in reversed(_lineage(entry_id, entries))]
        resolved[entry_id] = entry.model_copy(update=_merged(line)) if entry.like else entry
    return resolved


def _merged(eldest_first: Sequence[Model]) -> dict[str, Any]:
    """Mappings merge, some lists add up, and anything else is replaced."""
    merged: dict[str, Any] = {}
    for ancestor in eldest_first:
        for key in ancestor.model_fields_set - _NOT_INHERITED:
            value = getattr(ancestor, key)
            if isinstance(value, dict):
                value = _laid_over(merged.get(key, {}), value)
            elif key == "params":
                value = list(dict.fromkeys([*merged.get(key, []), *value]))
            elif key == "last":
                value = value + merged.get(key, [])
            elif key in _ACCUMULATED:
                value = merged.get(key, []) + value
            merged[key] = value
    return merged


def _laid_over(inherited: dict[str, Any], own: dict[str, Any]) -> dict[str, Any]:
    """Values and fields are worked out in order, so the heir's order is the one kept."""
    return {key: value for key, value in inherited.items() if key not in own} | own
