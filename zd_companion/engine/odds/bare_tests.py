"""The tests that need only numbers, so can be rolled or tabulated with no game in play."""

import re
from collections.abc import Iterable, Mapping

from zd_companion.dice import MECHANICS
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Field
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.ruleset import Ruleset


def bare_tests(rules: Ruleset) -> list[str]:
    """The tests that need only numbers."""
    return [test_id for test_id, test in rules.sections.tests.items() if test.required]


def read_values(words: Iterable[str]) -> dict[str, int]:
    values = {}
    for word in words:
        if not (found := re.fullmatch(r"([\w-]+)=[dD]?([-+]?[0-9]{1,6})\+?", word)):
            raise Refusal(f"Cannot read '{word[:30]}'. Give each value like dice=4.")
        values[found[1].replace("-", "_")] = int(found[2])
    return values


def prepare(world: World, test_id: str, values: Mapping[str, int]) -> PreparedTest:
    known = bare_tests(world.rules)
    if test_id not in known:
        hint = suggestion(test_id, known) or f" It has: {', '.join(known) or 'none'}."
        raise Refusal(f"{world.rules.game.name} has no test '{test_id}' that needs no units.{hint}")
    test = world.rules.tests[test_id]
    accepted = [*test.required, *test.params, *test.defaults, *test.fields, *test.values]
    for name in values.keys() - accepted:
        hint = suggestion(name, accepted) or f" It takes: {', '.join(dict.fromkeys(accepted))}."
        raise Refusal(f"The test '{test_id}' has no value '{name}'.{hint}")
    if missing := [name for name in test.required if name not in values]:
        raise Refusal(f"The test '{test_id}' needs {' '.join(f'{name}=N' for name in missing)}.")
    return PreparedTest.unasked(world, test_id, dict(values))


def value_fields(world: World, test_id: str) -> list[Field]:
    """A number field for each value that a bare test is given."""
    test = world.rules.tests[test_id]
    usual = {str(name): str(formula) for name, formula in (test.defaults | test.values).items()}
    fixed = {*MECHANICS[test.mechanic or "total"].settings()} - {"counter", "counter_die"}
    optional = [n for n in usual if n == "counter" or (n not in fixed and usual[n].isdecimal())]
    names = dict.fromkeys([*test.required, *optional])
    return [
        Field(name, "number", name.replace("_", " ").capitalize(), _usual(name, usual), max=999)
        for name in names
    ]


def _usual(name: str, formulas: Mapping[str, str]) -> int:
    written = formulas.get(name, "")
    return int(written) if written.isdecimal() else 6 if name.endswith("die") else 1
