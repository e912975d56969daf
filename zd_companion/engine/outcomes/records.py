"""A supposed roll's record, in which each value is settled only when a rule reads it.

So results that the rules cannot tell apart stay one branch.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, NoReturn

from zd_companion.dice.mechanic import Odds
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.world import World
from zd_companion.errors import RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.template import spoken

TOO_RARE = 1e-7
_OF_FACES = object()
"""In place of a value that the faces decide, and the outputs do not."""


class NeedsFaces(Exception):
    """A rule has read more of this test than its outputs, so it must be thrown die by die."""


class Unread:
    """Stands for a value until it is read."""

    def __init__(self, test_id: str, settle: Callable[[], Any] | None = None) -> None:
        self.test_id, self.settle = test_id, settle or self._give_up

    def _give_up(self, *_: object) -> NoReturn:
        raise NeedsFaces(self.test_id)

    # One that has been copied out of its record can no longer be settled.
    __bool__ = __eq__ = __iter__ = __len__ = __str__ = _give_up
    __hash__ = object.__hash__


class Record(dict[str, Any]):
    def __getitem__(self, name: str) -> Any:
        value = super().__getitem__(name)
        return value.settle() if type(value) is Unread else value

    def get(self, name: str, default: Any = None) -> Any:
        return self[name] if name in self else default  # noqa: SIM401 (this is `get`)

    def copy(self) -> "Record":
        return Record(self.items())

    def __or__(self, other: Any) -> Any:
        return Record([*self.items(), *other.items()])

    def __ror__(self, other: Any) -> Any:
        return Record([*other.items(), *self.items()])


class Result(NamedTuple):
    chance: float
    values: Scope
    """Frozen, so that it serves every replay."""


def unknown_record(prepared: PreparedTest) -> Record:
    names = [*prepared.mechanic.OUTPUTS, *prepared.test.results, "result", "outcome"]
    unknown = dict.fromkeys([*names, "faces", "counter_faces"], Unread(prepared.id))
    return Record(prepared.scope, is_given=False) | unknown  # type: ignore[no-any-return]


def results_of(prepared: PreparedTest, odds: Odds, known: Scope) -> list[Result]:
    """`known` holds any faces that have already fallen."""
    world, test, results = prepared.world, prepared.test, []
    formulas: dict[str, str] = {str(name): formula for name, formula in test.results.items()}
    formulas["result"] = test.result or prepared.mechanic.OUTPUTS[0]
    for outputs, chance in odds.chances.items():
        if chance < TOO_RARE:
            continue
        values = dict[str, Any](zip(prepared.mechanic.OUTPUTS, outputs, strict=True))
        record = unknown_record(prepared) | known | values
        for name in [*formulas, "outcome"]:
            try:
                record[name] = (
                    world.evaluate(formulas[name], record)
                    if name in formulas
                    else world.text(test.outcome, record) or spoken(record["result"])
                )
                values[name] = world.freeze(record[name])
            except (NeedsFaces, RuleFault):
                values[name] = _OF_FACES
        results.append(Result(chance, values))
    return results


class SupposedRoll:
    def __init__(
        self, test_id: str, results: list[Result], branch: Callable[[Sequence[float]], int]
    ) -> None:
        self.test_id, self.results, self._branch = test_id, results, branch
        self.settled: dict[str, Any] = {}

    def record(self, world: World, settle: Callable[[str], Any]) -> Scope:
        def unread(name: str) -> Unread:
            return Unread(self.test_id, lambda: world.thaw(settle(name)))

        return {name: unread(name) for name in self.results[0].values}

    def settle(self, name: str) -> Any:
        groups = [*self._grouped(name).values()]
        self.results = groups[self._branch([sum(r.chance for r in group) for group in groups])]
        return self.settled.setdefault(name, self.results[0].values[name])

    def outcomes(self) -> dict[str, float]:
        """The share of each wording among the results that are still possible."""
        groups, whole = self._grouped("outcome").values(), sum(r.chance for r in self.results)
        return {g[0].values["outcome"]: sum(r.chance for r in g) / whole for g in groups}

    def _grouped(self, name: str) -> dict[str, list[Result]]:
        groups = defaultdict(list)
        for result in self.results:
            if result.values[name] is _OF_FACES:
                raise NeedsFaces(self.test_id)
            groups[repr(result.values[name])].append(result)
        return groups
