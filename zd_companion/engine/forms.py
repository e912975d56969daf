"""From the fields that a ruleset writes to the questions that a player sees."""

import string
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from zd_companion import limits
from zd_companion.engine.questions import Draft, Field, Option, Question
from zd_companion.engine.run import Run
from zd_companion.engine.state import Entity
from zd_companion.engine.world import World
from zd_companion.errors import Refusal
from zd_companion.rules.cards import Card
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.base import literal
from zd_companion.rules.schema.steps import Choices, Form, FormField
from zd_companion.rules.template import spoken
from zd_companion.rules.vocabulary import RESERVED_KEYS

Reading = tuple[list[Field], dict[str, Any]]
NOBODY = "-"
"""The id of the option that stands for none."""


@dataclass(frozen=True)
class Written:
    """A field of a form, and any names that only it can see."""

    spec: FormField
    names: Scope = field(default_factory=dict)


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
        question = Question(
            title,
            fields=lambda draft: self.read(draft)[0],
            accept=self._accept,
            note=lambda draft: self.world.text(self.step.note, self.names(self.read(draft)[1])),
            revisable=not self.main,
        )
        if self.step.optional or not self.written:
            question.declined = {self.main: NOBODY} if self.main else {}
        return question

    def read(self, draft: Draft, strict: bool = False) -> Reading:
        """The fields to show, and the value of every field, shown or not."""
        # The screen asks for the fields, the note and the odds of one draft in turn.
        key = (self.world.changes, strict, repr(draft))
        if self._last is None or self._last[0] != key:
            self._last = key, self._read(draft, strict)
        shown, values = self._last[1]
        return shown, dict(values)

    def _read(self, draft: Draft, strict: bool) -> Reading:
        shown: list[Field] = []
        values: dict[str, Any] = {}
        for name, written in self.written.items():
            scope = self.scope | written.names | values
            if not self.world.holds(written.spec.when, scope):
                values[name] = self._unasked(written.spec, scope)
                continue
            built = build_field(self.world, name, written.spec, scope)
            built.submits = name == self.main
            if _settled(built) and not (built.submits and shown and built.options):
                values[name] = built.read(built.default) if built.options else _blank(built.type)
                continue
            shown.append(built)
            values[name] = _value(built, draft, strict)
        assign_keys(self.world, shown)
        return shown, values

    def names(self, values: dict[str, Any]) -> Scope:
        return self.around | self.scope | values

    def _unasked(self, spec: FormField, scope: Scope) -> Any:
        if spec.default is None or spec.type == "toggle":
            return _blank(spec.type)
        return self.world.evaluate(spec.default, scope)

    def _accept(self, draft: Draft, insist: bool) -> dict[str, Any]:
        shown, values = self.read(draft, strict=True)
        if unmet := self.world.unmet(self.step.needs, self.names(values)):
            raise Refusal(unmet[0])
        return values | {_SHOWN: {each.id: draft.get(each.id, each.default) for each in shown}}

    def remember(self, values: dict[str, Any]) -> None:
        for name, answer in values.pop(_SHOWN, {}).items():
            written = self.written[name]
            if key := _memory_key(
                self.world, name, written.spec, self.scope | written.names | values
            ):
                self.world.state.answers[key] = [answer, False]


_SHOWN = "<shown>"


def answer_form(
    run: Run, reader: FormReader, build: Callable[[], Question | None]
) -> dict[str, Any]:
    """Asks what `build` returns, or takes the only possible answers if it returns None."""
    values = run.ask(build) or reader.read({})[1]
    reader.remember(values)
    return values


def pay_for(run: Run, reader: FormReader, values: dict[str, Any]) -> None:
    for name, written in reader.written.items():
        if written.spec.pay and values[name]:
            run.body(written.spec.pay, reader.scope | written.names | values)


def build_field(world: World, name: str, spec: FormField, scope: Scope) -> Field:
    built = Field(name, spec.type, world.text(getattr(spec, spec.type), scope), key=spec.key)
    built.options = list(options_of(world, spec, scope))
    count = len(built.options)
    fewest, most = {"several": (0, count), "order": (count, count)}.get(spec.type, (0, 99))
    built.max = int(world.number(spec.max, scope)) if spec.max else most
    built.min = int(world.number(spec.min, scope)) if spec.min else fewest
    if spec.type == "several":
        built.min, built.max = min(built.min, count), min(built.max, count)
    elif spec.type == "allocate":
        _bound_shares(world, built, spec, scope)
    built.min = min(built.min, built.max)
    wanted = world.evaluate(spec.default, scope) if spec.default else None
    built.default = NOBODY if spec.none and spec.default == "none" else _default(built, wanted)
    if remembered := world.state.answers.get(_memory_key(world, name, spec, scope)):
        try:
            built.read(remembered[0])
            built.default, built.stale = remembered
        except Refusal:
            pass  # What was answered last time is no longer possible.
    return built


def _bound_shares(world: World, built: Field, spec: FormField, scope: Scope) -> None:
    built.max = min(built.max, limits.LIST_ITEMS // max(1, len(built.options)))
    for option in built.options:
        inner = scope | {"option": option.value}
        least = int(world.number(spec.least, inner)) if spec.least else 0
        most = int(world.number(spec.most, inner)) if spec.most else built.max
        built.shares[option.id] = range(least, max(least, most) + 1)
    built.max = min(built.max, sum(allowed[-1] for allowed in built.shares.values()))
    built.max = max(built.max, sum(allowed[0] for allowed in built.shares.values()))
    built.min = built.min if spec.min else built.max


def options_of(world: World, spec: Choices, scope: Scope) -> Iterator[Option]:
    for position, item in enumerate(world.items(spec.source, scope) if spec.source else []):
        inner = scope | {"option": item}
        if world.holds(spec.where, inner):
            label = world.text(spec.label, inner) or spoken(item)
            option_id = str(position) if isinstance(item, dict | list) else _identity(item)
            yield Option(option_id, label, item, detail=world.text(spec.detail, inner))
    for key, option in spec.options.items():
        if world.holds(option.when, scope):
            label, detail = world.text(option.name, scope), world.text(option.detail, scope)
            yield Option(
                key, label, literal(key), option.key or (key if len(key) == 1 else ""), detail
            )
    if spec.none:
        yield Option(NOBODY, world.text(spec.none, scope), None, "0")


def _identity(item: Any) -> str:
    if isinstance(item, Entity):
        return item.id
    return item.key if isinstance(item, Card) else spoken(item)


def _default(built: Field, wanted: Any) -> Any:
    ids = [option.id for option in built.options]
    listed = wanted if isinstance(wanted, list) else [] if wanted is None else [wanted]
    liked = [option.id for option in built.options if option.value in listed]
    match built.type:
        case "number":
            return None if wanted is None else max(built.min, min(int(wanted), built.max))
        case "toggle":
            return bool(wanted)
        case "text":
            return spoken(wanted)
        case "several":
            return list(dict.fromkeys(liked + ids))[: max(built.min, min(len(liked), built.max))]
        case "order":
            return ids
        case "allocate":
            counts = {option.id: listed.count(option.value) for option in built.options}
            asked = [i for i in ids for _ in range(counts[i] - built.shares[i].start)]
            rest = [i for i in liked + ids for _ in range(built.min)]
            return built.shared_out(
                asked + rest, max(built.min, min(sum(counts.values()), built.max))
            )
    return next(iter(liked or ids), None)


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


def _blank(field_type: str) -> Any:
    return {"number": 0, "toggle": False, "text": "", "choice": None}.get(field_type, [])


def _value(built: Field, draft: Draft, strict: bool) -> Any:
    """While the player is still typing, an impossible answer counts as the default."""
    for answer in (draft.get(built.id, built.default), built.default):
        try:
            return built.read(answer)
        except Refusal:
            if strict:
                raise
    return _blank(built.type)


def _memory_key(world: World, name: str, spec: Choices, scope: Scope) -> str:
    if spec.remember is None:
        return ""
    return "/".join([name, *map(_identity, world.items(spec.remember, scope))])


def assign_keys(world: World, fields: list[Field]) -> None:
    """Gives every field and option a key, keeping clear of those for corrections where it can."""
    taken = {each.key for each in fields} | {o.key for each in fields for o in each.options}
    taken |= set(RESERVED_KEYS)
    trackers = world.rules.interrupting_keys

    def letter(label: str) -> str:
        wished = [c for c in label.lower() + string.ascii_lowercase if c in string.ascii_lowercase]
        free = [c for c in wished + list(string.ascii_uppercase) if c not in taken]
        key = next((c for c in free if c.islower() and c not in trackers), next(iter(free), ""))
        taken.add(key)
        return key

    for each in fields:
        cycles = each.type == "choice" and len(fields) > 1 and not each.submits
        if not each.key and (cycles or each.type == "toggle"):
            each.key = letter(each.label)
    for each in fields:
        used = {option.key for option in each.options}
        numbers = [getattr(option.value, "number", 0) for option in each.options]
        for position, (option, number) in enumerate(zip(each.options, numbers, strict=True)):
            # A numbered unit answers to its number, so no other option may take a digit.
            digits = [str(number)] * (0 < number < 10) if any(numbers) else "123456789"
            digit = next((d for d in digits if d not in used), "")
            key = option.key or digit or letter(option.label)
            each.options[position] = option._replace(key=key)
            used.add(key)
