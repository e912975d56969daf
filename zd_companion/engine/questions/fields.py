"""One field of a form, from what a ruleset writes: its options, bounds, default and keys."""

from collections.abc import Iterator
from typing import Any

from zd_companion import limits
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.facts import fact_in_words, table_fact
from zd_companion.engine.questions.question import Field, Option
from zd_companion.errors import Refusal
from zd_companion.rules.cards import Card
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.base import literal
from zd_companion.rules.schema.steps import Choices, FormField
from zd_companion.rules.template import spoken

NOBODY = "-"
"""The id of the option that stands for none."""


def build_field(world: World, name: str, spec: FormField, scope: Scope) -> Field:
    built = Field(name, spec.type, world.text(getattr(spec, spec.type), scope), key=spec.key)
    built.is_habit = spec.habit
    built.options = list(options_of(world, spec, scope))
    built.fact = table_fact(world, spec.fact, scope)
    if built.fact and getattr(spec, spec.type) == "":
        built.label = fact_in_words(world, built.fact, [each.value for each in built.options])
    count = len(built.options)
    fewest, most = {"several": (0, count), "order": (count, count)}.get(spec.type, (0, 99))
    built.max = int(world.number(spec.max, scope)) if spec.max else most
    built.min = int(world.number(spec.min, scope)) if spec.min else fewest
    if spec.type == "several":
        built.min, built.max = min(built.min, count), min(built.max, count)
    elif spec.type == "allocate":
        _bound_shares(world, built, spec, scope)
    built.min = min(built.min, built.max)
    wanted = world.evaluate_among(spec.options, spec.default, scope) if spec.default else None
    built.default = NOBODY if spec.none and spec.default == "none" else default_for(built, wanted)
    if remembered := world.remembered(memory_key(world, name, spec, scope)):
        try:
            built.read(remembered[0])
            built.default, built.stale = remembered[0], remembered[1] and not spec.steady
            built.is_remembered = True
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
    items = world.items(spec.source, scope) if spec.source else []
    for position, item in enumerate(items):
        inner = scope | {"option": item}
        if world.holds(spec.where, inner):
            label = world.text(spec.label, inner) or spoken(item)
            option_id = str(position) if isinstance(item, dict | list) else _identity(item)
            place = position + 1 if len(items) < 10 else 0
            yield Option(option_id, label, item, "", world.text(spec.detail, inner), place)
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


def default_for(built: Field, wanted: Any) -> Any:
    ids = [option.id for option in built.options]
    listed = wanted if isinstance(wanted, list) else [] if wanted is None else [wanted]
    # An option may itself be a list.
    wishes = [wanted, *listed] if listed else []
    liked = [option.id for option in built.options if option.value in wishes]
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


def memory_key(world: World, name: str, spec: Choices, scope: Scope) -> str:
    if spec.remember is not None:
        about = [] if spec.remember == "false" else [name, *world.items(spec.remember, scope)]
    elif spec.fact and spec.fact.kind.is_remembered:
        subjects = [*map(_identity, (world.evaluate(each, scope) for each in spec.fact.in_order))]
        # A range is the same from either end.
        about = [name, *(sorted(subjects) if spec.fact.name == "range" else subjects)]
    else:
        about = []
    return "/".join(map(_identity, about))
