"""Formulas: a whitelisted subset of Python expressions, compiled to closures and never `eval`."""

import ast
import keyword
import operator
import re
import warnings
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Protocol

from zd_companion import limits
from zd_companion.errors import RuleFault
from zd_companion.rules.phrases import ITEM, OF_ITEM, without_where

Scope = dict[str, Any]


class Environment(Protocol):
    """What a formula can see beyond its local names."""

    def lookup(self, name: str) -> Any: ...
    def attribute(self, owner: Any, name: str) -> Any: ...
    def call(self, name: str, arguments: list[Any]) -> Any: ...
    def spend(self, work: int) -> None: ...
    def is_global(self, name: str) -> bool: ...


Compiled = Callable[[Environment, Scope], Any]

_CONTAINERS = {list, dict}
CONSTANTS = {"true": True, "false": False, "none": None}


@lru_cache(maxsize=16)
def parse(source: str) -> ast.expr:
    if len(source) > limits.FORMULA_CHARACTERS:
        raise RuleFault(
            f"Formula size is over the limit of {limits.FORMULA_CHARACTERS} characters."
        )
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                return ast.parse(f"({source}\n)", mode="eval").body
            except SyntaxError:
                # Only now is `where` a keyword, since format 1 let it be a name.
                return ast.parse(f"({without_where(source)}\n)", mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise RuleFault(f"Cannot read the formula `{source[:80]}`.{_usual_slip(source)}") from error


def _usual_slip(source: str) -> str:
    for word in re.findall(r"\.(\w+)", source):
        if keyword.iskeyword(word):
            return f" '{word}' is a reserved word. Give that stat an id like '{word.title()}'."
    if source.count("(") > source.count(")"):
        return " A bracket is left open. Inside {...}, a formula with a comma needs quotes."
    return " Compare with ==, not =." if re.search(r"[^=!<>]=[^=]", source) else ""


@lru_cache(maxsize=20_000)
def compile_formula(source: str) -> Compiled:
    return _Compiler().compile(parse(source))


def _number(value: Any) -> Any:
    if not isinstance(value, int | float):
        raise TypeError(
            f"expected a number, not {'nothing' if value is None else repr(value)[:40]}"
        )
    if abs(value) > limits.NUMBER:
        raise ValueError(f"a number is over the limit of {limits.NUMBER:,}")
    return value


def _add(left: Any, right: Any) -> Any:
    if isinstance(left, list | str) and type(left) is type(right):
        if len(left) + len(right) > limits.LIST_ITEMS:
            raise ValueError(f"a list or text is over the limit of {limits.LIST_ITEMS:,} items")
        return operator.add(left, right)
    return _number(left) + _number(right)


def _subtract(left: Any, right: Any) -> Any:
    if isinstance(left, list):
        return [item for item in left if item not in right]
    return _number(left) - _number(right)


def _arithmetic(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    return lambda left, right: operation(_number(left), _number(right))


_OPERATORS: dict[type[ast.AST], Callable[[Any, Any], Any]] = {
    ast.Add: _add,
    ast.Sub: _subtract,
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.FloorDiv: _arithmetic(operator.floordiv),
    ast.Mod: _arithmetic(operator.mod),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: items is not None and item in items,
    ast.NotIn: lambda item, items: items is None or item not in items,
}


def bare_words(op: ast.AST, right: ast.expr) -> list[str]:
    """The names on the right of a comparison that may be words, as in `stage == play`."""
    if isinstance(op, ast.In | ast.NotIn) and isinstance(right, ast.List | ast.Tuple):
        items = right.elts
    else:
        items = [right] if isinstance(op, ast.Eq | ast.NotEq) else []
    return [item.id for item in items if isinstance(item, ast.Name) and item.id not in CONSTANTS]


def with_words(env: Environment, words: Iterable[Any], scope: Scope) -> Scope:
    """A word stands for itself unless it is a name, which the checker does not let it be."""
    free = {word: word for word in words if word not in scope and not env.is_global(word)}
    return scope | free if free else scope


def _name_or_attribute(env: Environment, scope: Scope, name: str) -> Any:
    if name in scope:
        return scope[name]
    if env.is_global(name):
        return env.lookup(name)
    try:
        return env.attribute(scope[ITEM], name)
    except TypeError:
        return None  # Names are checked at load, so it is that of a step that was skipped.


def _weight(value: Any) -> int:
    return len(value) if isinstance(value, list | dict) else 0


class _Compiler:
    """One method for each kind of expression that formulas allow."""

    def __init__(self) -> None:
        self.depth = 0
        self.is_of_item = False
        """Whether it is inside a `where`."""

    def compile(self, node: ast.expr) -> Compiled:
        method = getattr(self, f"_on_{type(node).__name__.lower()}", None)
        if method is None:
            raise _not_allowed(node)
        self.depth += 1
        if self.depth > limits.FORMULA_DEPTH:
            raise RuleFault(f"Formula nesting is over the limit of {limits.FORMULA_DEPTH} levels.")
        compiled: Compiled = method(node)
        self.depth -= 1
        return compiled

    def _on_constant(self, node: ast.Constant) -> Compiled:
        value = node.value
        if not isinstance(value, int | float | str | None):
            raise _not_allowed(node)
        if isinstance(value, int | float) and value > limits.NUMBER:
            raise RuleFault(f"A number is over the limit of {limits.NUMBER:,}.")
        return lambda env, scope: value

    def _on_name(self, node: ast.Name) -> Compiled:
        name = node.id
        if name in CONSTANTS:
            return self._on_constant(ast.Constant(CONSTANTS[name]))
        if self.is_of_item:
            return lambda env, scope: _name_or_attribute(env, scope, name)
        return lambda env, scope: scope[name] if name in scope else env.lookup(name)

    def _on_attribute(self, node: ast.Attribute) -> Compiled:
        owner, name = self.compile(node.value), node.attr
        if isinstance(node.value, ast.Name):
            # The commonest thing in any formula, so it is spared a call.
            local = node.value.id
            return lambda env, scope: env.attribute(
                scope[local] if local in scope else owner(env, scope), name
            )
        return lambda env, scope: env.attribute(owner(env, scope), name)

    def _on_subscript(self, node: ast.Subscript) -> Compiled:
        owner, key = self.compile(node.value), self.compile(node.slice)

        def subscript(env: Environment, scope: Scope) -> Any:
            found, wanted = owner(env, scope), key(env, scope)
            is_counted = isinstance(found, list) or (type(found) is str and type(wanted) is not str)
            return found[wanted] if is_counted else env.attribute(found, str(wanted))

        return subscript

    def _on_slice(self, node: ast.Slice) -> Compiled:
        lower, upper, step = (
            self.compile(part or ast.Constant(None)) for part in (node.lower, node.upper, node.step)
        )
        return lambda env, scope: slice(lower(env, scope), upper(env, scope), step(env, scope))

    def _on_list(self, node: ast.List | ast.Tuple) -> Compiled:
        items = [self.compile(item) for item in node.elts]
        return lambda env, scope: _bounded([item(env, scope) for item in items], env)

    _on_tuple = _on_list

    def _on_dict(self, node: ast.Dict) -> Compiled:
        keys = [key.value if isinstance(key, ast.Constant) else None for key in node.keys]
        if not all(isinstance(key, str) for key in keys):
            raise RuleFault("The keys of a record go in quotes, like {'name': 1}.")
        pairs = list(zip(keys, map(self.compile, node.values), strict=True))
        return lambda env, scope: _bounded({key: value(env, scope) for key, value in pairs}, env)

    def _on_unaryop(self, node: ast.UnaryOp) -> Compiled:
        operand = self.compile(node.operand)
        if isinstance(node.op, ast.Not):
            return lambda env, scope: not operand(env, scope)
        if isinstance(node.op, ast.Invert):
            raise _not_allowed(node)
        sign = -1 if isinstance(node.op, ast.USub) else 1
        return lambda env, scope: sign * _number(operand(env, scope))

    def _on_binop(self, node: ast.BinOp) -> Compiled:
        return self._operation(node, node.op, node.left, node.right)

    def _on_compare(self, node: ast.Compare) -> Compiled:
        operands = [node.left, *node.comparators]
        links = [
            self._operation(node, op, left, right)
            for op, left, right in zip(node.ops, operands, operands[1:], strict=False)
        ]
        if len(links) == 1:
            return links[0]
        return lambda env, scope: all(link(env, scope) for link in links)

    def _operation(self, node: ast.expr, op: ast.AST, left: ast.expr, right: ast.expr) -> Compiled:
        if type(op) not in _OPERATORS:
            raise _not_allowed(node)
        apply, first, second = _OPERATORS[type(op)], self.compile(left), self.compile(right)

        if isinstance(right, ast.Constant):
            constant = right.value
            return lambda env, scope: apply(first(env, scope), constant)

        words = bare_words(op, right)

        def operation(env: Environment, scope: Scope) -> Any:
            a = first(env, scope)
            b = second(
                env, with_words(env, words, scope) if words and isinstance(a, str) else scope
            )
            if type(b) is list:
                env.spend((_weight(a) + 1) * len(b) // 16)
            return apply(a, b)

        return operation

    def _on_boolop(self, node: ast.BoolOp) -> Compiled:
        operands = [self.compile(operand) for operand in node.values]

        def either(env: Environment, scope: Scope) -> Any:
            for operand in operands:
                if value := operand(env, scope):
                    break
            return value

        def both(env: Environment, scope: Scope) -> Any:
            for operand in operands:
                if not (value := operand(env, scope)):
                    break
            return value

        return either if isinstance(node.op, ast.Or) else both

    def _on_ifexp(self, node: ast.IfExp) -> Compiled:
        test, then, otherwise = map(self.compile, (node.test, node.body, node.orelse))
        return lambda env, scope: (then if test(env, scope) else otherwise)(env, scope)

    def _on_call(self, node: ast.Call) -> Compiled:
        if not isinstance(node.func, ast.Name) or node.keywords:
            raise _not_allowed(node)
        if node.func.id == OF_ITEM:
            outer, self.is_of_item = self.is_of_item, True
            condition, self.is_of_item = self.compile(ast.BoolOp(ast.And(), node.args)), outer
            return condition
        name, arguments = node.func.id, [self.compile(argument) for argument in node.args]
        if len(arguments) == 1:
            (only,) = arguments
            return lambda env, scope: env.call(name, [only(env, scope)])
        return lambda env, scope: env.call(name, [argument(env, scope) for argument in arguments])

    def _on_listcomp(self, node: ast.ListComp | ast.GeneratorExp) -> Compiled:
        element, loops = self.compile(node.elt), []
        for loop in node.generators:
            if not isinstance(loop.target, ast.Name):
                raise _not_allowed(node)
            tests = loop.ifs[0] if len(loop.ifs) == 1 else ast.BoolOp(ast.And(), loop.ifs)
            condition = self.compile(tests) if loop.ifs else None
            loops.append((loop.target.id, self.compile(loop.iter), condition))
        cost = 1 + sum(1 for _ in ast.walk(node)) // 16

        def collect(env: Environment, scope: Scope, level: int, found: list[Any]) -> list[Any]:
            name, source, condition = loops[level]
            items = source(env, scope) or []
            env.spend(len(items) * cost)
            for item in items:
                scope[name] = item
                if condition and not condition(env, scope):
                    continue
                if level + 1 < len(loops):
                    collect(env, scope, level + 1, found)
                else:
                    found.append(element(env, scope))
            return found

        return lambda env, scope: _bounded(collect(env, scope.copy(), 0, []), env)

    _on_generatorexp = _on_listcomp


def _bounded(container: Any, env: Environment) -> Any:
    """Charges for all that a new list holds, since one holding another twice doubles for free."""
    pending = [container]
    while pending:
        current = pending.pop()
        items = current.values() if isinstance(current, dict) else current
        env.spend(len(items) // 4 + 1)
        if not _CONTAINERS.isdisjoint(map(type, items)):
            pending.extend(item for item in items if type(item) in _CONTAINERS)
    return container


def _not_allowed(node: ast.expr) -> RuleFault:
    return RuleFault(f"Formulas cannot use `{ast.unparse(node)[:60]}`.")
