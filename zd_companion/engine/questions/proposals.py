"""The map's answer to a field."""

import re
from typing import Any

from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.facts import measured
from zd_companion.engine.questions.question import Field
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.facts import FACTS


def propose(world: World, field: Field, measure: str | None, scope: Scope) -> None:
    """Makes it the default. Beside a table, what the player has said since the last move stands."""
    mode = mode_of(world.state)
    if mode == "off" or (mode == "beside" and field.is_remembered and not field.stale):
        return
    doubts = world.close_calls
    if (found := _found(world, field, measure, scope)) is not None:
        field.default, field.stale, field.is_remembered = _as_answer(field, found), False, True
        field.proposal = "close" if world.close_calls > doubts else "sure"


def _found(world: World, field: Field, measure: str | None, scope: Scope) -> Any:
    fact, values = field.fact, [each.value for each in field.options if each.value is not None]
    if measure and re.search(r"\boption\b", measure):
        answers = [(each, world.evaluate(measure, scope | {"option": each})) for each in values]
        return None if any(a is None for _, a in answers) else [each for each, a in answers if a]
    if fact and not measure and field.type == "number" and fact.name.startswith("within"):
        many, *rest = fact.arguments
        counted = (
            [world.fact(fact.name, [each, *rest]) for each in many]
            if isinstance(many, list)
            else [None]
        )
        return None if None in counted else sum(map(bool, counted))
    is_of_options = fact and len(fact.arguments) < len(FACTS[fact.name].params)
    return measured(world, fact, measure, scope | {"option": values} if is_of_options else scope)


def _as_answer(field: Field, found: Any) -> Any:
    listed = found if isinstance(found, list) else [found]
    ids = [each.id for each in field.options if any(_is(each.value, one) for one in listed)]
    match field.type:
        case "toggle":
            return bool(found)
        case "number":
            return max(
                field.min, min(int(len(found) if isinstance(found, list) else found), field.max)
            )
        case "several":
            rest = [each.id for each in field.options if each.id not in ids]
            return (ids + rest)[: max(field.min, min(len(ids), field.max))]
        case "choice" if field.options:
            return _choice(field, found, ids)
    return field.default


def _is(value: Any, found: Any) -> bool:
    return bool(value == found) and value is not None


def _choice(field: Field, found: Any, ids: list[str]) -> str:
    """Of words the last that fits, since the gravest come last. Of levels, the highest reached."""
    if ids:
        return ids[-1] if isinstance(field.option(ids[0]).value, str) else ids[0]
    levels = [
        o for o in field.options if type(o.value) is int and type(found) is int and o.value <= found
    ]
    nobody = [option for option in field.options if option.value is None]
    return (levels[-1:] or nobody or field.options)[0].id
