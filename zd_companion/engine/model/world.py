"""A state as formulas see it: names, attributes, and stats as they now count."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from zd_companion import limits
from zd_companion.engine.model.memo import ANYTHING, Memo
from zd_companion.engine.model.state import Entity, State
from zd_companion.errors import RuleFault
from zd_companion.rules.cards import FACE_DOWN, Card
from zd_companion.rules.formula import Scope, compile_formula, with_words
from zd_companion.rules.parts import assembled
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.game import Sections
from zd_companion.rules.schema.pieces import Mission
from zd_companion.rules.schema.steps import Need
from zd_companion.rules.template import split_template, spoken
from zd_companion.rules.vocabulary import GLOBAL_NAMES
from zd_companion.text import printable

Value = TypeVar("Value")

DEALT = "<dealt>"
"""The key of the variable that holds the mission that was dealt."""
_FORMULA_ERRORS = (TypeError, ValueError, LookupError, ArithmeticError, AttributeError)


class Part(NamedTuple):
    """One term of the working: how much a value changed, and why."""

    amount: float
    label: str
    is_lasting: bool = False


class World(ABC):
    """`GameWorld` gives names their values, through modifiers and tests that need a world too."""

    def __init__(self, rules: Ruleset, state: State) -> None:
        self.rules: Ruleset = rules
        self.sections: Sections = rules.sections
        self.state: State = state
        self.changes = 0
        self.surveyed: dict[str, Any] | None = None
        """What geometry has answered, while an action is keeping a record of that."""
        self.surveyed_before: Mapping[str, Any] = {}
        self.is_blind = False
        """Whether it must ask about the table, even if there is a map."""
        self.close_calls = 0
        """How many of the map's answers an inch could have changed."""
        self.views: dict[object, World] = {}
        """Other ways of seeing the same state, which hear of its changes."""
        self._memo = Memo()
        self._layout: dict[Any, Any] = {}
        self._work = self.depth = 0
        self._is_bounded = False

    def changed(self) -> None:
        """This or `changed_only` must follow every change to the state, since values are kept."""
        self.changes += 1
        self._memo.columns.clear()
        self._layout.clear()
        self.views.clear()

    def changed_only(self, *names: str) -> None:
        """For states, stats, variables and piles. With no names, only figures have moved."""
        self.changes += 1
        self._memo.forget(names)
        for view in self.views.values():
            view.changed_only(*names)

    def cards_moved(self) -> None:
        self.changed_only(*self.sections.decks, *self.sections.piles)

    def depend_on(self, name: str = ANYTHING) -> None:
        """For a function that reads the state itself: its caller's value is kept no longer."""
        self._memo.read(name)

    @contextmanager
    def bounded(self) -> Iterator[None]:
        """Everything inside shares one budget of work. A formula outside has one to itself."""
        was_bounded, self._is_bounded = self._is_bounded, True
        self._work *= was_bounded
        try:
            yield
        finally:
            self._is_bounded = was_bounded

    @contextmanager
    def unbounded(self) -> Iterator[None]:
        """Each formula inside has a budget to itself, as it has outside any action."""
        outer, self._is_bounded = (self._is_bounded, self._work), False
        try:
            yield
        finally:
            self._is_bounded, self._work = outer

    def share_budget(self, other: "World") -> None:
        """Starts from what `other` has used, so that supposing cannot nest without bound."""
        self._work, self.depth, self._is_bounded = other._work, other.depth, other._is_bounded

    def spend(self, work: int) -> None:
        self._work += work
        if self._work > limits.WORK_PER_ACTION and self._is_bounded:
            raise RuleFault(f"Over the limit of {limits.WORK_PER_ACTION:,} steps per action.")

    def deeper(self, name: str) -> "World":
        """For a `with` around anything that can lead back to itself."""
        self.spend(1)
        if self.depth >= limits.CALL_DEPTH:
            raise RuleFault(f"'{name}' is over the limit of {limits.CALL_DEPTH} nested calls.")
        return self

    def __enter__(self) -> None:
        self.depth += 1

    def __exit__(self, *_: object) -> None:
        self.depth -= 1

    def evaluate(self, formula: str, scope: Scope) -> Any:
        is_outermost = not self._is_bounded
        self._work = 1 + len(formula) // 100 + (0 if is_outermost else self._work)
        self._is_bounded = True
        try:
            return compile_formula(formula)(self, scope)
        except _FORMULA_ERRORS as error:
            fault = RuleFault(f"The formula `{formula[:80]}` failed: {error}.")
            raise fault.within(formula) from error
        except RuleFault as fault:
            fault.within(formula)
            raise
        except RecursionError as error:
            raise RuleFault(f"Over the limit of {limits.CALL_DEPTH} nested calls.") from error
        finally:
            self._is_bounded = not is_outermost

    def evaluate_among(self, words: Iterable[str], formula: str, scope: Scope) -> Any:
        """For a value that has declared choices, which may be written as bare words."""
        return self.evaluate(formula, with_words(self, words, scope))

    def is_global(self, name: str) -> bool:
        return name in self.rules.global_sections or name in GLOBAL_NAMES

    @property
    def mission(self) -> Mission:
        """With its parts laid on, if it has any."""
        mission_id, variables = self.state.variables["mission"], self.state.variables
        written = self.sections.missions[mission_id]
        if not (written.parts or written.deals):
            return written
        dealt = variables.get(DEALT, {}) if written.deals else {}
        if (
            key := (mission_id, *dealt.get("parts", ()), dealt.get("about"), dealt.get("name"))
        ) not in self.rules.assembled:
            self.rules.assembled[key] = assembled(written, self.sections.parts, dealt)
        return self.rules.assembled[key]

    @property
    def is_over(self) -> bool:
        conditions = (self.rules.game.over, self.mission.over or "false")
        return any(self.holds(condition, {}) for condition in conditions)

    def holds(self, condition: str | None, scope: Scope) -> bool:
        return condition is None or bool(self.evaluate(condition, scope))

    def holds_for(self, actor: Entity | None, condition: str) -> bool:
        """Actions inherit most of their conditions, so each is worked out once."""
        return self.kept((actor, condition), lambda: self.holds(condition, {"actor": actor}))

    def kept(self, key: object, work_out: Callable[[], Value]) -> Value:
        """What `work_out` gives, worked out once for as long as the state stays the same."""
        known = self._memo.read(ANYTHING)
        if key not in known:
            known[key] = work_out()
        found: Value = known[key]
        return found

    def number(self, formula: str, scope: Scope) -> float:
        value = self.evaluate(formula, scope) or 0
        if not isinstance(value, int | float):
            raise RuleFault(f"The formula `{formula[:80]}` gave '{spoken(value)}', not a number.")
        return int(value) if value == int(value) else value

    def items(self, formula: str, scope: Scope) -> list[Any]:
        """The formula's value as a list, so that a step for several things also takes one."""
        value = self.evaluate(formula, scope)
        return value if isinstance(value, list) else [] if value is None else [value]

    def text(self, template: str, scope: Scope) -> str:
        if "{" not in template and "}" not in template:
            return printable(str(template))
        try:
            text = "".join(
                plain + spoken(self.evaluate(formula, scope)) if formula else plain
                for plain, formula in split_template(template)
            )
        except RuleFault as fault:
            fault.within(template)
            raise
        if len(text) > limits.TEXT_CHARACTERS:
            raise RuleFault(f"A text is over the limit of {limits.TEXT_CHARACTERS:,} characters.")
        return printable(text).strip()

    def unmet(self, needs: list[Need], scope: Scope) -> list[str]:
        return [self.text(n.otherwise, scope) for n in needs if not self.holds(n.that, scope)]

    @abstractmethod
    def lookup(self, name: str) -> Any: ...

    @abstractmethod
    def call(self, name: str, arguments: list[Any]) -> Any: ...

    @abstractmethod
    def fact(self, name: str, arguments: list[Any]) -> Any:
        """One of the facts about the table, or None if nothing here can tell."""

    @abstractmethod
    def attribute(self, owner: Any, name: str) -> Any: ...

    @abstractmethod
    def explained(self, entity: Entity, name: str) -> tuple[Any, list[Part]]:
        """An attribute as it now counts, with the modifiers that made it so."""

    def base(self, entity: Entity, name: str) -> Any:
        """An attribute before any modifier."""
        match self.rules.attribute_sections.get(name):
            case "states":
                return entity.states.get(name, 0)
            case "kinds":
                return name in self.rules.kind_lineage[entity.kind]
            case "upgrades":
                built_in = self.rules.kinds[entity.kind].upgrades.get(name, 0)  # type: ignore[call-overload]
                return entity.upgrades.get(name, 0) + built_in
            case "stats":
                if name in entity.stats:
                    return entity.stats[name]
                return self.rules.kind_stats[entity.kind].get(
                    name, self.sections.stats[name].default
                )
            case "derived":
                with self.deeper(name):
                    return self.evaluate(self.sections.derived[name].formula, {"self": entity})
            case "variables":
                return self.thaw(entity.variables.get(name, self.sections.variables[name].default))
            case "piles":
                return self.pile(f"{name}/{entity.id}")
        raise TypeError(f"{entity} has no '{name}'")

    def pile(self, key: str) -> list[Card]:
        return [self.rules.cards.get(card, FACE_DOWN) for card in self.state.piles.get(key, [])]

    def present(self) -> list[Entity]:
        """Every entity that is in play: not removed, and not part of one that is."""

        def find() -> list[Entity]:
            self.spend(len(self.state.entities) // 8)
            return [entity for entity in self.state.entities.values() if not self._gone(entity)]

        found: list[Entity] = self._laid_out("<present>", find)
        return found

    def every(self, kind: str, removed_too: bool = False) -> list[Entity]:
        def find() -> list[Entity]:
            entities = self.state.entities.values() if removed_too else self.present()
            self.spend(len(entities) // 8)
            return [entity for entity in entities if kind in self.rules.kind_lineage[entity.kind]]

        found: list[Entity] = self._laid_out((kind, removed_too), find)
        return found

    def children(self, entity: Entity) -> list[Entity]:
        def index() -> dict[str | None, list[Entity]]:
            self.spend(len(self.state.entities) // 8)
            by_parent: dict[str | None, list[Entity]] = {}
            for child in self.state.entities.values():
                if not child.removed:
                    by_parent.setdefault(child.parent, []).append(child)
            return by_parent

        children: list[Entity] = self._laid_out("<children>", index).get(entity.id, [])
        return children

    def lineage(self, entity: Entity) -> Iterator[Entity]:
        """The entity, its parent, and so on up to its side."""
        current: Entity | None = entity
        while current:
            yield current
            current = self.state.entities.get(current.parent or "")

    def _gone(self, entity: Entity) -> bool:
        while not entity.removed:
            if entity.parent is None:
                return False
            entity = self.state.entities[entity.parent]
        return True

    def _laid_out(self, key: object, work_out: Callable[[], Any]) -> Any:
        if key not in self._layout:
            self._layout[key] = work_out()
        return self._layout[key]

    def remembered(self, key: str) -> list[Any] | None:
        """An earlier answer, and whether it has gone stale."""
        return self.state.answers.get(key)

    def freeze(self, value: Any) -> Any:
        """A formula's value as plain data that a save can hold."""
        match value:
            case Entity():
                return {"@": value.id}
            case Card():
                return {"@card": value.key}
            case list():
                return [self.freeze(item) for item in value]
            case dict():
                return {key: self.freeze(item) for key, item in value.items()}
        return value

    def thaw(self, data: Any) -> Any:
        if type(data) is list:
            self.spend(len(data) // 8)
            return [self.thaw(item) for item in data]
        if type(data) is not dict:
            return data
        if "@" in data:
            return self.state.entities.get(data["@"])
        if "@card" in data:
            return self.rules.cards.get(data["@card"])
        return {key: self.thaw(item) for key, item in data.items()}
