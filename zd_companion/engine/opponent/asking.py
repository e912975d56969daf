"""The world as a tactic sees it. With no map, it asks the player for the facts that it reads."""

from dataclasses import replace
from typing import Any

from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.veil import VeiledWorld
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.facts import distance_in_words, fact_in_words
from zd_companion.engine.questions.field_keys import assign_keys
from zd_companion.engine.questions.fields import NOBODY
from zd_companion.engine.questions.question import Field, Option, Question, TableFact
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.facts import FACTS
from zd_companion.rules.template import spoken

_TITLES = {
    "range": "How far is {b} from {a}?",
    "cover": "Has {b} cover from {a}?",
    "touching": "Is {a} touching {b}?",
    "within": "Is {b} within {reach} of {a}?",
    "within_sight": "Does {a} see {b} within {reach}?",
}


class FactNeeded(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class TacticalWorld(VeiledWorld):
    def __init__(self, world: World, side: str, is_blind: bool, may_ask: bool) -> None:
        super().__init__(world, frozenset({side}))
        self.is_blind, self._may_ask = is_blind or mode_of(world.state) == "off", may_ask
        self._has_met_an_unknown = False

    def evaluate(self, formula: str, scope: Scope) -> Any:
        """Where it may not ask, whatever cannot do without an unknown fact is unknown too."""
        try:
            return super().evaluate(formula, scope)
        except RuleFault:
            if not self._has_met_an_unknown:
                raise
            return None

    def fact(self, name: str, arguments: list[Any]) -> Any:
        self.depend_on()
        if any(each is None for each in arguments):
            return None
        if not self.is_blind and (known := super().fact(name, arguments)) is not None:
            return known
        if mode_of(self.state) == "alone" and not self.is_blind:
            return None
        field, key = self._field(name, arguments), fact_key(name, arguments)
        if field.type in ("choice", "several") and not [o for o in field.options if o.value]:
            return [] if field.type == "several" else False
        if name == "nearest" and len(field.options) == 1:
            return field.options[0].value
        answer, is_stale = self.state.answers.get(key, (None, True))
        try:
            answer = (
                {"yes": True, "no": False}.get(str(answer), answer)
                if field.type == "toggle"
                else answer
            )
            earlier = field.read(answer) or (
                False if field.type == "choice" else field.read(answer)
            )
        except Refusal:
            earlier, is_stale = None, True
        if not (is_stale and self._may_ask):
            self._has_met_an_unknown |= earlier is None
            return earlier
        field.default = field.default if earlier is None else answer
        raise FactNeeded(self._question(field, key, name, arguments))

    def _field(self, name: str, arguments: list[Any]) -> Field:
        last, kind = arguments[-1], FACTS[name]
        if not (isinstance(last, list) and kind.of_options):
            default = False if kind.type == "toggle" else None
            return Field(
                name,
                "toggle" if kind.type == "toggle" else "number",
                "Yes" if kind.type == "toggle" else "Range",
                default,
                fact=TableFact(name, arguments),
            )
        options = [
            Option(_identity(each), spoken(each), each) for each in last if each is not arguments[0]
        ]
        fact = TableFact(name, arguments[:-1])
        if "est" not in name:
            return Field(name, "several", "", [], options, max=len(options), fact=fact)
        options += [Option(NOBODY, "Nobody", None, "0")] * (name == "nearest_in_sight")
        return Field(
            name, "choice", "", options[0].id if options else None, options, submits=True, fact=fact
        )

    def _question(self, field: Field, key: str, name: str, arguments: list[Any]) -> Question:
        assert field.fact
        title = fact_in_words(self, field.fact, [option.value for option in field.options])
        if not field.options:
            words = dict(zip(FACTS[name].params, map(spoken, arguments), strict=True))
            words["reach"] = distance_in_words(self, arguments[1])
            title = (
                _TITLES[name].format(**words)
                if name in _TITLES
                else f"{title[:1].upper()}{title[1:]}?"
            )
        if field.type == "toggle":
            options = [Option("yes", "Yes", True, "y"), Option("no", "No", False, "n")]
            field = replace(field, type="choice", label="", options=options, submits=True)
            field.default = "yes" if field.default else "no"
        assign_keys(self, [field])
        question = Question.of(title, [field])
        question.tells = key
        return question


def _identity(thing: Any) -> str:
    if isinstance(thing, list):
        return "/".join(map(_identity, thing))
    return thing.id if isinstance(thing, Entity) else spoken(thing)


def fact_key(name: str, arguments: list[Any]) -> str:
    """As a form's own field of that name is remembered, so that neither asks twice."""
    ids = [*map(_identity, arguments)]
    return "/".join([name, *(sorted(ids) if name == "range" else ids)])
