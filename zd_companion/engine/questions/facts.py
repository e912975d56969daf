"""Declared facts and moves: their values, whose they are, and the app's words for them."""

import re
from collections.abc import Sequence
from typing import Any

from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import TableFact
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.facts import FACTS, Fact
from zd_companion.rules.template import spoken


def table_fact(world: World, written: Fact | None, scope: Scope) -> TableFact | None:
    if written is None:
        return None
    return TableFact(written.name, [world.evaluate(each, scope) for each in written.in_order])


def side_of(world: World, decider: Any) -> str | None:
    return world.attribute(decider, "side").id if isinstance(decider, Entity) else None


def fact_in_words(world: World, fact: TableFact, among: Sequence[Any]) -> str:
    kind = FACTS[fact.name]
    given = dict(zip(kind.params, fact.arguments, strict=False))
    words = {name: spoken(value) for name, value in given.items()}
    words["reach"] = distance_in_words(world, given.get("reach"))
    if isinstance(many := given.get("a"), list):
        are_places = many and not any(isinstance(each, Entity) for each in many)
        words["a"] = " or ".join(map(spoken, many)) if are_places else f"any {_noun(world, many)}"
    wording = kind.alone if len(given) == len(kind.params) else kind.of_options
    if among and not any(isinstance(each, Entity) and each.number for each in among):
        wording = re.sub("^Whom?", "What", wording)
    return wording.format(noun=_noun(world, among), **words)


def distance_in_words(world: World, distance: Any) -> str:
    written = world.rules.game.distance
    return (written.removesuffix("s") if distance == 1 else written).replace("{}", spoken(distance))


def goal_in_words(world: World, goal: Any) -> str:
    """A list stands for the nearest of them."""
    is_several = isinstance(goal, list) and len(goal) > 1
    return f"the nearest {_noun(world, goal)}" if is_several else spoken(goal)


def _noun(world: World, things: Sequence[Any]) -> str:
    """The name of the nearest kind that they all are."""
    rules = world.rules
    lineages = [rules.kind_lineage[each.kind] for each in things if isinstance(each, Entity)]
    shared = [kind for kind in set.intersection(*lineages or [set()]) if rules.kinds[kind].name]
    nearest = max(sorted(shared), key=lambda kind: len(rules.kind_lineage[kind]), default=None)
    return rules.kinds[nearest].name if nearest else "one"


def measured(world: World, fact: TableFact | None, measure: str | None, scope: Scope) -> Any:
    """What the map says, or None. With a list's fact, `scope` has the `option`."""
    if mode_of(world.state) == "off":
        return None
    if measure:
        return world.evaluate(measure, scope)
    if fact is None or fact.name == "other":
        return None
    lacks_one = len(fact.arguments) < len(FACTS[fact.name].params)
    return world.fact(fact.name, fact.arguments + [scope.get("option")] * lacks_one)
