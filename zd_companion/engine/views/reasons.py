"""How a value that the rules work out came about."""

import ast
from collections.abc import Iterator
from typing import Any

from zd_companion.engine.model.modifiers import working
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import Part, World
from zd_companion.errors import RuleFault
from zd_companion.rules.formula import CONSTANTS, Scope, parse
from zd_companion.rules.glossary import cite
from zd_companion.rules.schema.base import Formula
from zd_companion.rules.template import spoken

LONGEST_VALUE = 80


def names_to_explain(world: World, entity: Entity | None) -> dict[str, str]:
    """With the section of each."""
    rules, terms = world.rules, world.sections.terms
    if entity:
        return {name: part for name, part in rules.attribute_sections.items() if part in _OF_UNITS}
    return {
        name: part
        for name, part in rules.global_sections.items()
        if part in ("variables", "options") or (part == "terms" and not terms[name].params)
    }


_OF_UNITS = ("stats", "derived", "states", "upgrades", "variables")


def value_of(world: World, entity: Entity | None, name: str) -> Any:
    return world.evaluate(f"self.{name}" if entity else name, {"self": entity})


def in_brief(value: Any) -> str:
    words = spoken(value) or "none"
    return words if len(words) <= LONGEST_VALUE else f"{words[: LONGEST_VALUE - 1]}…"


def reasons(world: World, entity: Entity | None, name: str) -> Iterator[str]:
    section = names_to_explain(world, entity)[name]
    entries: Any = world.rules.options if section == "options" else getattr(world.sections, section)
    entry = entries[name]
    if section == "terms":
        entry = world.mission.terms.get(name, entry)  # type: ignore[call-overload]
    if entry.about or entry.page:
        yield " ".join(filter(None, [entry.about, cite(entry.name, entry.page)]))
    if entity and (parts := world.explained(entity, name)[1]):
        yield f"= {working([Part(world.base(entity, name), 'base'), *parts])}"
    elif entity and section == "stats":
        yield f"From its {'own profile' if name in entity.stats else 'kind'}, with no modifier."
    if section in ("terms", "derived"):
        yield from _formula(world, entry.formula, {"self": entity})


def _formula(world: World, formula: Formula, scope: Scope) -> Iterator[str]:
    if formula.pieces:
        sources = [piece.source for piece in formula.pieces if not piece.is_text]
    else:
        yield f"= {formula}"
        sources = [*dict.fromkeys(_read_by(world, parse(formula)))]
    for source in sources:
        try:
            yield f"{source} is {in_brief(world.evaluate(source, scope))}"
        except RuleFault:
            continue  # The whole never came to this part, which is only sound behind its `when`.


def _read_by(world: World, node: ast.AST) -> Iterator[str]:
    """The names and attributes in a formula that have one value, and no loop's."""
    root = node
    while isinstance(root, ast.Attribute):
        root = root.value
    if isinstance(root, ast.Name):
        is_own = root.id == "self" and root is not node
        if is_own or (world.is_global(root.id) and root.id not in CONSTANTS):
            yield ast.unparse(node)
        return
    for child in node.args if isinstance(node, ast.Call) else ast.iter_child_nodes(node):
        yield from _read_by(world, child)
