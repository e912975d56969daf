"""What the checker can tell of a value without playing: a unit, a card, a record or a list."""

import ast
from collections.abc import Mapping
from typing import NamedTuple

from zd_companion.errors import RuleFault
from zd_companion.rules.cards import CARD_ATTRIBUTES
from zd_companion.rules.formula import parse
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.vocabulary import ENTITY_ATTRIBUTES


class Shape(NamedTuple):
    """The empty one is for a value of which nothing is known."""

    noun: str = ""
    attributes: frozenset[str] | None = None
    item: "Shape | None" = None
    words: frozenset[str] = frozenset()
    """Its declared choices."""


UNKNOWN = Shape()
Names = dict[str, Shape]


def list_of(item: Shape) -> Shape:
    return Shape(item=item)


class Shapes:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self._terms = rules, dict[str, Shape]()
        self.entity = Shape("a unit", frozenset({*ENTITY_ATTRIBUTES, *rules.attribute_sections}))
        cards = [card for deck in rules.sections.decks.values() for card in deck.cards.values()]
        self.card = Shape("a card", frozenset(CARD_ATTRIBUTES).union(*(c.values for c in cards)))

    def of_formula(self, source: str | None, names: Mapping[str, Shape]) -> Shape:
        try:
            return self.of(parse(source), names) if source else UNKNOWN
        except (RuleFault, RecursionError):
            return UNKNOWN

    def of(self, node: ast.expr, names: Mapping[str, Shape]) -> Shape:
        match node:
            case ast.Name(name):
                return names[name] if name in names else self._global(name)
            case ast.Attribute(owner, name) if self.of(owner, names) is self.entity:
                return self._of_entity(name)
            case ast.Call(ast.Name(name), arguments) if name not in self.rules.sections.terms:
                return self._of_call(name, self.of(arguments[0], names) if arguments else UNKNOWN)
            case ast.ListComp(ast.Name(name), [ast.comprehension(ast.Name(item), items)]):
                return self.of(items, names) if name == item else UNKNOWN
            case ast.BinOp(left, ast.Add() | ast.Sub(), right):
                shape = self.of(left, names)
                return shape if shape.item and shape == self.of(right, names) else UNKNOWN
        return UNKNOWN

    def _global(self, name: str) -> Shape:
        match self.rules.global_sections.get(name):
            case "sides":
                return self.entity
            case "decks" | "piles":
                return list_of(self.card)
            case "terms":
                if name not in self._terms:
                    self._terms[name] = UNKNOWN  # A term may lead back to itself.
                    self._terms[name] = self.of_formula(self.rules.sections.terms[name].formula, {})
                return self._terms[name]
        if name == "teams":
            return list_of(self.entity)
        return Shape(words=frozenset(self.rules.words.get(name, ())))

    def _of_entity(self, name: str) -> Shape:
        if self.rules.attribute_sections.get(name) == "piles":
            return list_of(self.card)
        if name in ("children", "contents"):
            return list_of(self.entity)
        return self.entity if name in ("parent", "side") else UNKNOWN

    def _of_call(self, function: str, first: Shape) -> Shape:
        match function:
            case "every":
                return list_of(self.entity)
            case "named":
                return self.entity
            case "first" | "last":
                return first.item or UNKNOWN
        return first if function in ("sort", "unique") else UNKNOWN
