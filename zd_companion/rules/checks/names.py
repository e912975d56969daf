"""Goes through each part of a ruleset in the order that it runs, keeping track of its names."""

import ast
import re
from collections.abc import Collection, Iterable, Iterator
from functools import cache, partial
from typing import Any

from zd_companion.errors import RuleFault
from zd_companion.rules.checks.findings import Finding, Weight, not_among
from zd_companion.rules.checks.formulas import FormulaCheck
from zd_companion.rules.checks.scopes import Scopes, words_of
from zd_companion.rules.checks.shapes import UNKNOWN, Names, Shape, list_of
from zd_companion.rules.checks.steps import StepCheck, leaks
from zd_companion.rules.formula import parse
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema import steps
from zd_companion.rules.schema.base import Binding, Formula, Model, Reference, Target, Text
from zd_companion.rules.schema.chance import Routine
from zd_companion.rules.schema.compound import Piece
from zd_companion.rules.schema.steps import bound_in
from zd_companion.rules.schema.walk import parts_of, walk
from zd_companion.rules.template import split_template
from zd_companion.rules.vocabulary import TABLE_ATTRIBUTES

Findings = Iterator[Finding]
_FIXED = ("terms", "data", "sides")


class NameCheck:
    def __init__(self, rules: Ruleset, set_aside: set[str]) -> None:
        self.rules, self.set_aside, self.scopes = rules, set_aside, Scopes(rules)
        self.shapes = self.scopes.shapes
        self.formulas = FormulaCheck(self.scopes, set_aside, _record_keys(rules))
        self.steps = StepCheck(self.scopes, set_aside)

    def run(self) -> Findings:
        for trail, value, names in self.scopes.parts():
            self.formulas.bound_somewhere = cache(partial(self._bound_anywhere_in, value))
            yield from self._visit(value, trail, dict(names))

    def _bound_anywhere_in(self, value: Any) -> set[str]:
        """Format 1 let any of these be read anywhere in a part, as none until it had a value."""
        parts = [part for _, part in walk(value)]
        loose = {
            "option" for p in parts if isinstance(p, steps.Choices) and (p.source or p.options)
        }
        loose |= {"card" for part in parts if isinstance(part, steps.Draw) and part.only}
        loose |= {part.callee for part in parts if isinstance(part, steps.Call)}
        return bound_in(value) | loose

    def _visit(
        self, value: Any, trail: Trail, names: Names, words: Collection[str] = ()
    ) -> Findings:
        """A step adds the names that it gives a value to `names`."""
        match value:
            case Formula() | Text():
                yield from self._written(value, trail, names, words)
            case Target():
                yield from self._target(value, trail, names)
            case Binding() if value in self.formulas.globals:
                yield Finding(
                    trail, f"'{value}' is already a name of the whole game. Choose another."
                )
            case Binding() if not value.isidentifier():
                message = f"Formulas cannot spell the name '{value}'. Use letters, digits and _."
                yield Finding(trail, message)
            case Reference():
                known = [name for part in value.SECTIONS for name in self._section(part)]
                if value not in known and value not in self.set_aside:
                    message = not_among(value, known, f"in {' or '.join(value.SECTIONS)}")
                    is_an_action = "procedures" in value.SECTIONS and value in self.rules.actions
                    hint = " That is an action: put its steps in a procedure." * is_an_action
                    yield Finding(trail, message + hint)
            case Model():
                yield from (Finding(trail, *each) for each in self.steps.check(value, names))
                yield from self._model(value, trail, names)
            case list() | dict():
                for key, part in parts_of(value):
                    yield from self._visit(part, (*trail, key), names)

    def _model(self, model: Model, trail: Trail, names: Names) -> Findings:
        parts = dict(parts_of(model))

        def visit(*keys: str, within: Names = names, words: Collection[str] = ()) -> Findings:
            for key in keys:
                yield from self._visit(parts.pop(key, None), (*trail, key), within, words)

        if isinstance(model, steps.BaseStep):
            yield from visit("when")
        if isinstance(model, steps.Loop):
            yield from leaks(model, trail, names)
        match model:
            case steps.Let() | steps.Set():
                yield from self._assignments(parts.popitem(), trail, names)
            case steps.Each() | steps.Whoever():
                yield from visit("in", "from", "unmapped", "fact")
                names |= {kept: UNKNOWN for kept in getattr(model, "keep", ()) if kept not in names}
                item = self.shapes.of_formula(model.source, names).item or UNKNOWN
                name = model.each if isinstance(model, steps.Each) else model.whoever
                yield from visit("where", "measure", "steps", within=names | {name: item})
            case steps.Offer():
                names.setdefault("taker", UNKNOWN)
            case steps.Repeat():
                yield from visit("times")
                names |= {kept: UNKNOWN for kept in model.keep if kept not in names}
                yield from visit("while")
                yield from visit("repeat", "until", within=dict(names))
            case steps.If():
                yield from visit("if")
                yield from visit("then", within=(then := dict(names)))
                yield from visit("else")
                names |= {name: _either(names, name, shape) for name, shape in then.items()}
            case steps.Draw():
                yield from visit("count", "ask", "to")
                yield from visit("only", within=names | {"card": self.shapes.card})
                card = self.shapes.card
                _bind(names, model.draw, list_of(card) if model.count else card)
            case steps.Call():
                parts.pop("in_order", None), parts.pop("with", None)
                yield from self._arguments(model, trail, names)
                yield from visit("ask", "on", "add")
            case Routine():
                parts.pop("defaults", None)
                for name, default in model.defaults.items():
                    yield from self._visit(name, (*trail, "defaults", name), names)
                    words = names.get(name, UNKNOWN).words
                    yield from self._visit(default, (*trail, "defaults", name), names, words)
        if isinstance(model, steps.Form):
            yield from visit("ask")
            is_roll = isinstance(model, steps.Roll)
            form = self.scopes.event(model.roll) | names if isinstance(model, steps.Roll) else names
            for name, field in model.fields.items():
                yield from self._visit({name: field}, (*trail, "fields"), form | {name: UNKNOWN})
                form[name] = words_of(field)
                _bind(names, name, words_of(field))
            parts.pop("fields", None)
            yield from visit(*["needs", "note", "by"] * is_roll, within=form)
        if isinstance(model, steps.Choices):
            yield from visit("from", "fact")
            item = self.shapes.of_formula(model.source, names).item or UNKNOWN
            yield from visit(
                "where",
                "label",
                "detail",
                "least",
                "most",
                "measure",
                within=names | {"option": item},
            )
            yield from visit("default", words=words_of(model).words)
            if isinstance(model, steps.Choose):
                _bind(names, model.choose, words_of(model) if model.options else item)
        yield from visit(*[str(key) for key in parts])
        if isinstance(model, steps.Call):
            _bind(names, model.result_name, self._result(model))
        elif isinstance(model, steps.Aim | steps.Deal):
            _bind(names, model.aim if isinstance(model, steps.Aim) else model.deal, UNKNOWN)
        elif isinstance(model, steps.Spawn | steps.Dice):
            is_spawn = isinstance(model, steps.Spawn)
            name = model.spawn if isinstance(model, steps.Spawn) else model.name
            _bind(names, name, self.shapes.entity if is_spawn else UNKNOWN)

    def _assignments(self, written: tuple[Any, Any], trail: Trail, names: Names) -> Findings:
        verb, formulas = written
        for target, formula in formulas.items():
            here = (*trail, verb, target)
            declared = names[target].words if target in names else None
            words = self.rules.words.get(target.rpartition(".")[2], ()) if declared is None else ()
            yield from self._visit(formula, here, names, words if verb == "set" else ())
            yield from self._visit(target, here, names)
            if verb == "let" or (target in names and not declared):
                _bind(names, target, self.shapes.of_formula(formula, names))

    def _arguments(self, call: steps.Call, trail: Trail, names: Names) -> Findings:
        routine = self.rules.routine(call) or Routine.model_construct()
        in_order = zip(
            [*routine.signature, *[""] * len(call.in_order)], call.in_order, strict=False
        )
        for name, formula in [*in_order, *call.arguments.items()]:
            here = (*trail, "with", name) if name in call.arguments else (*trail, call.VERB)
            yield from self._visit(formula, here, names, routine.one_of.get(name, ()))

    def _result(self, call: steps.Call) -> Shape:
        if isinstance(call, steps.Roll) and call.roll in self.rules.tests:
            return Shape(f"a roll of '{call.roll}'", frozenset(self.scopes.test(call.roll)))
        is_row = isinstance(call, steps.Consult)
        return Shape("a table's row", frozenset(TABLE_ATTRIBUTES)) if is_row else UNKNOWN

    def _written(
        self, value: Formula | Text, trail: Trail, names: Names, words: Collection[str]
    ) -> Findings:
        for inner, source, is_text in value.pieces or [Piece((), value, isinstance(value, Text))]:
            allowed = () if is_text or "when" in inner else words
            try:
                formulas = [f for _, f in split_template(source) if f] if is_text else [source]
            except RuleFault as fault:
                yield Finding(trail, str(fault))
                continue
            if is_text and re.fullmatch(r"(self|actor)\.\w+", source):
                message = f"This is text, so it is shown as written. Did you mean {{{source}}}?"
                yield Finding((*trail, *inner), message, Weight.STRICT)
            for formula in formulas:
                for remark in self.formulas.check(formula, names, allowed):
                    yield Finding((*trail, *inner), *remark)
        if value.pieces and not any(self._is_unreadable(piece) for piece in value.pieces):
            whole = value[1:-1] if isinstance(value, Text) else value
            yield from (Finding(trail, text) for text in self.formulas.limits_passed(whole))

    def _is_unreadable(self, piece: Piece) -> bool:
        return not piece.is_text and bool(self.formulas.limits_passed(piece.source))

    def _target(self, source: str, trail: Trail, names: Names) -> Findings:
        remarks = [*self.formulas.check(source, names)]
        yield from (Finding(trail, *remark) for remark in remarks)
        if any(weight is Weight.ERROR for _, weight in remarks):
            return
        node = parse(source)
        if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            message = (
                f"`{source}` cannot be changed. Name a variable, or something like unit.state."
            )
            yield Finding(trail, message)
        elif isinstance(node, ast.Name) and self.rules.global_sections.get(node.id) in _FIXED:
            yield Finding(trail, f"'{node.id}' is not a variable, so it cannot be changed.")

    def _section(self, section: str) -> Iterable[str]:
        return self.rules.kinds if section == "kinds" else getattr(self.rules.sections, section)


def _bind(names: Names, name: str, shape: Shape) -> None:
    names[name] = _either(names, name, shape)


def _either(names: Names, name: str, shape: Shape) -> Shape:
    """The step may not run, so the name may keep what it had."""
    return shape if names.get(name, shape) == shape else UNKNOWN


def _record_keys(rules: Ruleset) -> set[str]:
    keys: set[str] = set()
    for _, value in walk(rules.sections):
        if isinstance(value, Formula) and "{" in value:
            try:
                records = [node for node in ast.walk(parse(value)) if isinstance(node, ast.Dict)]
            except RuleFault:
                continue
            written = [key for record in records for key in record.keys]
            keys |= {str(key.value) for key in written if isinstance(key, ast.Constant)}
    return keys
