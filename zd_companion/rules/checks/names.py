"""Checks that every name in a ruleset refers to something."""

import ast
from collections.abc import Iterable, Iterator

from zd_companion.errors import RuleFault, suggestion
from zd_companion.rules.checks.scopes import Scopes
from zd_companion.rules.checks.walk import Finding, walk
from zd_companion.rules.formula import CONSTANTS, compile_formula, parse
from zd_companion.rules.functions import FUNCTIONS, WORLD_FUNCTIONS
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.base import Binding, Formula, Marked, Model, Reference, Target, Text
from zd_companion.rules.schema.chance import Routine
from zd_companion.rules.schema.effects import Effect, Modifier, Trigger
from zd_companion.rules.schema.steps import Call, Choices, Consult, Draw, Expire, Roll, Run
from zd_companion.rules.template import split_template
from zd_companion.rules.vocabulary import GLOBAL_NAMES

BUILT_IN_EXPIRIES = {"action", "reminders", "answers"}


class NameCheck:
    def __init__(self, rules: Ruleset, set_aside: set[str]) -> None:
        self.rules, self.set_aside, self.scopes = rules, set_aside, Scopes(rules)
        self.globals = {*rules.global_sections, *GLOBAL_NAMES, *CONSTANTS}
        self.functions = {*FUNCTIONS, *WORLD_FUNCTIONS, *rules.sections.terms}
        self.record_keys: set[str] = set()

    def run(self) -> Iterator[Finding]:
        parts = [(list(walk(part, trail)), names) for trail, part, names in self.scopes.parts()]
        self.record_keys = _record_keys(value for values, _ in parts for _, value in values)
        for values, local in parts:
            if any(
                isinstance(value, Choices) and (value.source or value.options)
                for _, value in values
            ):
                local = local | {"option"}
            if any(isinstance(value, Draw) and value.only for _, value in values):
                local = local | {"card"}
            # The form of a roll can also use the names of its test.
            forms = {
                (*trail, part): self.scopes.test(value.roll)
                for trail, value in values
                if isinstance(value, Roll)
                for part in ("fields", "needs", "note", "odds")
            }
            for trail, value in values:
                more = [names for form, names in forms.items() if trail[: len(form)] == form]
                yield from (
                    (trail, text)
                    for text in self._check(value, local.union(*more) if more else local)
                )

    def _check(self, value: Marked | Model, local: set[str]) -> Iterator[str]:
        try:
            match value:
                case Formula():
                    yield from self._formula(value, local)
                case Text():
                    for _, formula in split_template(value):
                        yield from self._formula(formula, local) if formula else ()
                case Target():
                    yield from self._target(value, local)
                case Binding() if value in self.globals:
                    yield f"'{value}' is already a name of the whole game. Choose another."
                case Binding() if not value.isidentifier():
                    yield f"Formulas cannot spell the name '{value}'. Use letters, digits and _."
                case Reference():
                    known = [name for part in value.SECTIONS for name in self._section(part)]
                    yield from self._known(value, known, f"in {' or '.join(value.SECTIONS)}")
                case Call():
                    yield from self._call(value, local)
                case Effect():
                    yield from self._effect(value)
                case Expire():
                    yield from self._known(value.expire, self._expiries(), "as any `until`")
        except RuleFault as fault:
            yield str(fault)

    def _section(self, section: str) -> Iterable[str]:
        return self.rules.kinds if section == "kinds" else getattr(self.rules.sections, section)

    def _expiries(self) -> set[str]:
        sections = self.rules.sections
        declared = [state.until for state in sections.states.values()]
        declared += [variable.until for variable in sections.variables.values()]
        return BUILT_IN_EXPIRIES.union(*declared)

    def _known(self, name: str, known: Iterable[str], where: str) -> Iterator[str]:
        if name not in known and name not in self.set_aside:
            yield f"There is no '{name}' {where}.{suggestion(name, known)}"

    def _formula(self, source: str, local: set[str]) -> Iterator[str]:
        compile_formula(source)
        nodes = list(ast.walk(parse(source)))
        loops = (node.target for node in nodes if isinstance(node, ast.comprehension))
        local = local | {target.id for target in loops if isinstance(target, ast.Name)}
        called = {id(node.func) for node in nodes if isinstance(node, ast.Call)}
        for node in nodes:
            if isinstance(node, ast.Name) and id(node) in called:
                yield from self._known(node.id, self.functions, "among the functions")
            elif isinstance(node, ast.Name) and not (node.id in local or node.id in self.globals):
                yield from self._unknown(node.id, source, local | self.globals, "to use here")
            elif isinstance(node, ast.Attribute) and node.attr not in self.scopes.attributes:
                known = self.scopes.attributes | self.record_keys
                yield from self._unknown(node.attr, source, known, "to put after a dot")
            elif isinstance(node, ast.Compare):
                yield from self._quoted(node.left, node.comparators[0])
            elif isinstance(node, ast.Call) and ast.unparse(node.func) == "every":
                yield from self._quoted(ast.Name("kind"), ast.List(node.args))

    def _unknown(self, name: str, source: str, known: set[str], where: str) -> Iterator[str]:
        hyphen = f"{name}-" in source or f"-{name}" in source
        for message in self._known(name, known, where):
            yield message + (" A hyphen means minus, so join words with _." if hyphen else "")

    def _quoted(self, left: ast.expr, right: ast.expr) -> Iterator[str]:
        name = left.attr if isinstance(left, ast.Attribute) else getattr(left, "id", "")
        for item in right.elts if isinstance(right, ast.List | ast.Tuple) else [right]:
            text = item.value if isinstance(item, ast.Constant) else None
            if name in self.scopes.choices and isinstance(text, str):
                yield from self._known(text, self.scopes.choices[name], f"that {name} can be")

    def _target(self, source: str, local: set[str]) -> Iterator[str]:
        yield from self._formula(source, local)
        node = parse(source)
        if not isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
            yield f"`{source}` cannot be changed. Name a variable, or something like unit.state."
        elif isinstance(node, ast.Name) and self.rules.global_sections.get(node.id) in _FIXED:
            yield f"'{node.id}' is not a variable, so it cannot be changed."

    def _call(self, step: Call, local: set[str]) -> Iterator[str]:
        routine: Routine | None = None
        accepted: set[str] = set()
        if isinstance(step, Run):
            routine = self.rules.sections.procedures.get(step.run)
        elif isinstance(step, Consult):
            routine = table = self.rules.sections.tables.get(step.table)
            if table and not table.die and step.on is None:
                yield f"The table '{step.table}' has no die, so say which row with `on`."
        elif isinstance(step, Roll):
            routine, accepted = self.rules.tests.get(step.roll), self.scopes.test(step.roll)
        if routine is None:
            return
        for name in step.arguments:
            yield from self._known(name, {*routine.params, *routine.defaults, *accepted}, "to give")
        for name in set(routine.params) - set(step.arguments) - set(routine.defaults) - local:
            yield f"This needs '{name}'. Give it with `with: {{{name}: ...}}`."

    def _effect(self, effect: Effect) -> Iterator[str]:
        events = effect.events if isinstance(effect, Trigger) else getattr(effect, "roll", [])
        for event in events if not self.set_aside.intersection(events) else ():
            names = self.scopes.event(event)
            if effect.role:
                yield from self._known(effect.role, names, f"in '{event}' to be the role")
            if isinstance(effect, Modifier) and (test := self.rules.tests.get(event)):
                yield from self._known(effect.to, test.values, f"among the values of '{event}'")


_FIXED = ("terms", "data", "sides")


def _record_keys(values: Iterable[Marked | Model]) -> set[str]:
    keys: set[str] = set()
    for value in values:
        if isinstance(value, Formula) and "{" in value:
            try:
                records = [node for node in ast.walk(parse(value)) if isinstance(node, ast.Dict)]
            except RuleFault:
                continue
            written = [key for record in records for key in record.keys]
            keys |= {str(key.value) for key in written if isinstance(key, ast.Constant)}
    return keys
