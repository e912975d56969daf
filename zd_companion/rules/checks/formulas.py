"""Checks on one formula: its names, attributes, words and calls."""

import ast
import inspect
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import cache

from zd_companion.errors import RuleFault
from zd_companion.rules.checks.findings import Weight, not_among
from zd_companion.rules.checks.scopes import Scopes
from zd_companion.rules.checks.shapes import UNKNOWN, Names, Shape
from zd_companion.rules.formula import CONSTANTS, bare_words, compile_formula, parse
from zd_companion.rules.functions import FUNCTIONS, WORLD_FUNCTIONS
from zd_companion.rules.phrases import ITEM, OF_ITEM
from zd_companion.rules.vocabulary import GLOBAL_NAMES
from zd_companion.text import plural

Remarks = Iterator[tuple[str, Weight]]


class FormulaCheck:
    def __init__(self, scopes: Scopes, set_aside: set[str], record_keys: set[str]) -> None:
        self.scopes, self.shapes, self.rules = scopes, scopes.shapes, scopes.rules
        self.set_aside, self.attributes = set_aside, scopes.attributes | record_keys
        self.globals = {*self.rules.global_sections, *GLOBAL_NAMES, *CONSTANTS}
        self.bound_somewhere: Callable[[], set[str]] = set
        """Every name of the part being checked, including those that are not in reach."""
        self._source = ""

    def check(self, source: str, names: Names, words: Collection[str] = ()) -> Remarks:
        """`words` are the choices of whatever the formula gives a value to."""
        if faults := self.limits_passed(source):
            yield faults[0], Weight.ERROR
        else:
            self._source = source
            yield from self._value(parse(source), names, words)

    def limits_passed(self, source: str) -> list[str]:
        """Why it cannot be compiled, if it cannot."""
        try:
            compile_formula(source)
        except RuleFault as fault:
            return [str(fault)]
        return []

    def _value(self, node: ast.expr, names: Names, words: Collection[str]) -> Remarks:
        match node:
            case ast.Name(name) if words and name not in CONSTANTS:
                yield from self._word(name, names, words)
            case ast.Constant(str(text)) if words and text and text not in words:
                yield not_among(text, words, "among the choices"), Weight.STRICT
            case ast.IfExp(test, then, otherwise) if words:
                yield from self._node(test, names)
                yield from self._value(then, names, words)
                yield from self._value(otherwise, names, words)
            case _:
                yield from self._node(node, names)

    def _word(self, word: str, names: Names, words: Collection[str]) -> Remarks:
        is_name = word in names or word in self.globals
        if is_name and word in words:
            message = f"'{word}' is both a choice and a name. Quote the choice, or rename one."
            yield message, Weight.STRICT
        elif not is_name and word not in words:
            is_name_elsewhere = word in self.bound_somewhere() or OF_ITEM in names
            yield from self._name(word, names, () if is_name_elsewhere else words)

    def _node(self, node: ast.AST, names: Names) -> Remarks:
        match node:
            case ast.Name(name):
                yield from self._name(name, names)
                return
            case ast.Call(ast.Name(name), arguments):
                yield from self._call(name, arguments, names)
                return
            case ast.ListComp() | ast.GeneratorExp():
                yield from self._comprehension(node, names)
                return
            case ast.Compare(left, [op], [right]):
                yield from self._comparison(left, op, right, names)
                return
            case ast.Attribute(owner, name):
                yield from self._attribute(self.shapes.of(owner, names), name)
            case ast.Dict(keys):
                spelt = [*map(ast.unparse, filter(None, keys))]
                for key in {key for key in spelt if spelt.count(key) > 1}:
                    yield f"The key {key} is in this record twice.", Weight.STRICT
            case ast.BinOp(left, _, right) if _is_yes_or_no(left) or _is_yes_or_no(right):
                yield "This counts yes as 1. Write the number, with a `when`.", Weight.ADVICE
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.expr):
                yield from self._node(child, names)

    def _name(self, name: str, names: Names, words: Collection[str] = ()) -> Remarks:
        item = names.get(OF_ITEM)
        if name in names or name in self.globals:
            term = self.rules.sections.terms.get(name)
            if term and term.params and name not in names:
                yield _miscount(name, 0, len(term.params), len(term.params)), Weight.STRICT
            elif item and name in (item.attributes or ()) and f"{ITEM}.{name}" not in self._source:
                message = f"In this `where`, '{name}' could be the item's or the name outside."
                yield f"{message} Write {ITEM}.{name}, or rename the other.", Weight.STRICT
        elif item is not None and name in self.attributes:
            yield from self._attribute(item, name)
        elif name in self.bound_somewhere():
            message = f"'{name}' has no value here. Give it one first, and outside any loop."
            yield message, Weight.STRICT
        else:
            known = {*names, *self.globals, *words, *(self.attributes if item else ())}
            yield from self._unknown(name, known, "to use here")

    def _attribute(self, owner: Shape, name: str) -> Remarks:
        if name not in self.attributes:
            yield from self._unknown(
                name, owner.attributes or self.attributes, "to put after a dot"
            )
        elif owner.attributes and name not in owner.attributes and name not in self.set_aside:
            yield not_among(name, owner.attributes, f"on {owner.noun}"), Weight.STRICT

    def _unknown(self, name: str, known: Collection[str], where: str) -> Remarks:
        hyphen = f"{name}-" in self._source or f"-{name}" in self._source
        hint = " A hyphen means minus, so join words with _." if hyphen else ""
        if name not in self.set_aside:
            yield not_among(name, known, where) + hint, Weight.ERROR

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp, names: Names) -> Remarks:
        for loop in node.generators:
            yield from self._node(loop.iter, names)
            item = self.shapes.of(loop.iter, names).item or UNKNOWN
            names = names | {ast.unparse(loop.target): item}
            for condition in loop.ifs:
                yield from self._node(condition, names)
        yield from self._node(node.elt, names)

    def _comparison(self, left: ast.expr, op: ast.AST, right: ast.expr, names: Names) -> Remarks:
        yield from self._node(left, names)
        name = left.attr if isinstance(left, ast.Attribute) else getattr(left, "id", "")
        is_attribute = isinstance(left, ast.Attribute) or not (
            name in names or name in self.globals
        )
        words = self.scopes.words_after_a_dot.get(name, ()) if is_attribute else ()
        words = words or self.shapes.of(left, names).words
        bare = bare_words(op, right)
        for item in right.elts if isinstance(right, ast.List | ast.Tuple) else [right]:
            match item:
                case ast.Constant(str(text)) if name in self.rules.words:
                    if text not in words and text not in self.rules.words[name]:
                        yield from self._unknown(
                            text, self.rules.words[name], f"that {name} can be"
                        )
                case ast.Constant() if not is_attribute:
                    yield from self._value(item, names, words)
                case ast.Name(word) if word in bare and words:
                    yield from self._word(word, names, words)
                case _:
                    yield from self._node(item, names)

    def _call(self, name: str, arguments: list[ast.expr], names: Names) -> Remarks:
        terms = self.rules.sections.terms
        if name == OF_ITEM:
            names = names | {OF_ITEM: names.get(ITEM, UNKNOWN)}
        elif name not in terms and name not in FUNCTIONS and name not in WORLD_FUNCTIONS:
            known = {*FUNCTIONS, *WORLD_FUNCTIONS, *terms}
            yield from self._unknown(name, known, "among the functions")
        else:
            fewest, most = [len(terms[name].params)] * 2 if name in terms else _takes(name)
            if not fewest <= len(arguments) <= most:
                yield _miscount(name, len(arguments), fewest, most), Weight.STRICT
        for argument in arguments:
            match argument:
                case ast.Constant(str(kind)) if name == "every" and kind not in self.rules.kinds:
                    yield from self._unknown(kind, self.rules.kinds, "that kind can be")
                case _:
                    yield from self._node(argument, names)


@cache
def _takes(function: str) -> tuple[int, int]:
    """The fewest and the most arguments."""
    if function in WORLD_FUNCTIONS:
        return WORLD_FUNCTIONS[function]
    with suppress(ValueError):
        parameters = inspect.signature(FUNCTIONS[function]).parameters.values()
        if not any(each.kind is each.VAR_POSITIONAL for each in parameters):
            return sum(each.default is each.empty for each in parameters), len(parameters)
    return 0, 999


def _miscount(name: str, given: int, fewest: int, most: int) -> str:
    wanted = plural(most, "argument") if fewest == most else f"{fewest} to {most} arguments"
    return f"'{name}' takes {wanted}, not {given}."


def _is_yes_or_no(node: ast.expr) -> bool:
    match node:
        case ast.Compare() | ast.UnaryOp(ast.Not()) | ast.Call(ast.Name("all" | "any")):
            return True
        case ast.BoolOp(ast.And(), values):
            return _is_yes_or_no(values[-1])
    return False
