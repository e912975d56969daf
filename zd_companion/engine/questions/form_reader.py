"""From the fields that a ruleset writes to the questions that a player sees."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.facts import fact_in_words, side_of
from zd_companion.engine.questions.field_keys import assign_keys
from zd_companion.engine.questions.fields import NOBODY, build_field, memory_key
from zd_companion.engine.questions.proposals import propose
from zd_companion.engine.questions.question import Draft, Field, FieldType, Question
from zd_companion.errors import Refusal
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.steps import Form, FormField

Reading = tuple[list[Field], dict[str, Any]]
_SHOWN = "<shown>"
"""The key, among a form's values, of the answers as they were given."""


@dataclass(frozen=True)
class Written:
    """A field of a form, and any names that only it can see."""

    spec: FormField
    names: Scope = field(default_factory=dict)
    decider: Any = None
    """Whose decision it is, unless `by` says otherwise."""


class FormReader:
    """Works through a form's fields in order, so that each can depend on those before it."""

    def __init__(
        self, world: World, step: Form, fields: Mapping[str, Written], scope: Scope, main: str = ""
    ) -> None:
        self.world, self.step, self.written, self.scope = world, step, fields, scope
        self.main = main
        """The field of a `choose`, where picking an option answers the question."""
        self._last: tuple[object, Reading] | None = None
        self.around: Scope = {}
        """Further names for the step's own `note` and `needs`."""

    def question(self, title: str) -> Question | None:
        """None if the form has fields, but nothing in it is left for the player to decide."""
        if self.written and not self.read({})[0]:
            return None
        if not title:
            title = next(filter(None, map(self._wording, self.read({})[0][::-1])), "")
        question = Question(
            title,
            fields=lambda draft: self.read(draft)[0],
            accept=self._accept,
            note=lambda draft: self.world.text(self.step.note, self.names(self.read(draft)[1])),
            revisable=not self.main,
            is_assumed=self.step.assumed,
            names=lambda draft: self.names(self.read(draft)[1]),
        )
        if self.step.by and not self.written:
            question.side = side_of(self.world, self.world.evaluate(self.step.by, self.scope))
        if self.step.optional or not self.written:
            question.declined = {self.main: NOBODY} if self.main else {}
        if self.main and all(each.proposal == "sure" for each in self.read({})[0]):
            question.declined, question.is_foregone = {}, True
        return question

    def _wording(self, shown: Field) -> str:
        values = [option.value for option in shown.options]
        return fact_in_words(self.world, shown.fact, values) if shown.fact else ""

    def read(self, draft: Draft) -> Reading:
        """The fields to show, and the value of every field, shown or not."""
        # One draft is read for its fields, its note and its odds, and then to accept it.
        key = (self.world.changes, repr(draft))
        if self._last is None or self._last[0] != key:
            with self.world.bounded():
                self._last = key, self._read(draft)
        shown, values = self._last[1]
        return shown, dict(values)

    def _read(self, draft: Draft) -> Reading:
        shown: list[Field] = []
        values: dict[str, Any] = {}
        for name, written in self.written.items():
            scope = self.scope | written.names | values
            if not self.world.holds(written.spec.when, scope):
                values[name] = self._unasked(written.spec, scope)
                continue
            built = build_field(self.world, name, written.spec, scope)
            built.submits = name == self.main
            if built.fact or written.spec.measure:
                propose(self.world, built, written.spec.measure, scope)
            if built.proposal and mode_of(self.world.state) == "alone":
                values[name] = (
                    built.read(built.default) if built.options or built.type != "choice" else None
                )
                continue
            if _settled(built) and not (built.submits and shown and built.options):
                values[name] = built.read(built.default) if built.options else _blank(built.type)
                continue
            if name == self.main:
                built.label = ""
            if not (built.fact or built.proposal):
                decider = self._decider(written, scope)
                built.side = side_of(self.world, decider)
                built.decider = getattr(decider, "id", None)
            shown.append(built)
            values[name] = _value(built, draft)
        assign_keys(self.world, shown)
        return shown, values

    def _decider(self, written: Written, scope: Scope) -> Any:
        if by := written.spec.by or self.step.by:
            return self.world.evaluate(by, self.around | scope)
        return written.decider or scope.get("actor")

    def names(self, values: dict[str, Any]) -> Scope:
        return self.around | self.scope | values

    def _unasked(self, spec: FormField, scope: Scope) -> Any:
        if spec.default is None or spec.type == "toggle":
            return _blank(spec.type)
        return self.world.evaluate_among(spec.options, spec.default, scope)

    def _accept(self, draft: Draft, insist: bool) -> dict[str, Any]:
        shown, values = self.read(draft)
        for each in shown:
            each.read(draft.get(each.id, each.default))
        if unmet := self.world.unmet(self.step.needs, self.names(values)):
            raise Refusal(unmet[0])
        return values | {_SHOWN: {each.id: draft.get(each.id, each.default) for each in shown}}

    def remember(self, values: dict[str, Any]) -> None:
        for name, answer in values.pop(_SHOWN, {}).items():
            written = self.written[name]
            scope = self.scope | written.names | values
            if key := memory_key(self.world, name, written.spec, scope):
                self.world.state.answers[key] = [answer, False]


def _settled(built: Field) -> bool:
    """Whether a field has a single possible answer."""
    count = len(built.options)
    match built.type:
        case "choice" | "order":
            return count <= 1
        case "several":
            return built.min == count or not built.max
        case "allocate":
            return not count or not built.max or (count == 1 and built.min == built.max)
    return False


def _blank(field_type: FieldType) -> Any:
    return {"number": 0, "toggle": False, "text": "", "choice": None}.get(field_type, [])


def _value(built: Field, draft: Draft) -> Any:
    """While the player is still typing, an impossible answer counts as the default."""
    for answer in (draft.get(built.id, built.default), built.default):
        with suppress(Refusal):
            return built.read(answer)
    return _blank(built.type)
