"""Rolls that belong to no action: the dice roller, `zd roll` and `zd odds`."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from zd_companion.dice import MECHANICS
from zd_companion.dice.entry import parse_faces, split_faces
from zd_companion.dice.mechanic import PoolName
from zd_companion.dice.notation import parse_notation
from zd_companion.dice.stream import Chance
from zd_companion.engine.inputs import FreeRoll
from zd_companion.engine.pools import PreparedTest
from zd_companion.engine.previews import preview_of
from zd_companion.engine.questions import Draft, Field, Option, Preview, Question
from zd_companion.engine.world import World
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.ruleset import Ruleset

PLAIN = "-"
"""The id, among the roller's tests, of plain notation."""


@dataclass(frozen=True)
class Thrown:
    result: int
    text: str
    faces: list[int]
    counter_faces: list[int]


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


def read_roll(world: World, text: str) -> FreeRoll:
    first, *rest = text.split() or [""]
    return FreeRoll(first, read_values(rest)) if first in world.rules.tests else FreeRoll(text)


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


def free_roll(world: World, roll: FreeRoll, chance: Chance) -> Thrown:
    is_test = roll.what in world.rules.tests
    return game_roll(world, roll, chance) if is_test else plain_roll(roll, chance)


def game_roll(world: World, roll: FreeRoll, chance: Chance) -> Thrown:
    typed: dict[PoolName, str] = {"dice": roll.faces, "counter": roll.counter_faces}
    typed = {pool: text for pool, text in typed.items() if text.strip()}
    counted: dict[str, int] = {p: len(split_faces(typed[p])) for p in typed if p not in roll.values}
    prepared = prepare(world, roll.what, counted | roll.values)
    mechanic = prepared.mechanic

    def throw(pool: PoolName) -> list[int]:
        if pool not in typed:
            return mechanic.roll(pool, chance)
        return parse_faces(typed[pool], mechanic, pool)

    faces, counter_faces = throw("dice"), throw("counter")
    score = mechanic.score(faces, counter_faces)
    record = prepared.record(score.outputs, faces, counter_faces)
    working = " · ".join(prepared.working())
    text = f"{prepared.test.name or roll.what}, {working}: {score.working} → {record['outcome']}"
    return Thrown(record["result"], text, faces, counter_faces)


def plain_roll(roll: FreeRoll, chance: Chance) -> Thrown:
    notation = parse_notation(roll.what.strip())
    faces = split_faces(roll.faces) or notation.roll(chance)
    total = notation.total(faces)
    return Thrown(total, f"{roll.what.strip()}: {notation.working(faces)} → {total}", faces, [])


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


def roller_question(world: World) -> Question:
    """The dice roller's form. What it accepts are the arguments of a `FreeRoll`."""
    tests = bare_tests(world.rules)
    options = [Option(key, world.rules.tests[key].name or key, key) for key in tests]
    options.append(Option(PLAIN, "Plain dice", PLAIN))

    def fields(draft: Draft) -> list[Field]:
        what = Field("what", "choice", "Roll", options[0].id, options, key="p")
        faces = Field("faces", "dice", "Faces", "", hint="blank lets the app roll", parse=_as_typed)
        if (chosen := draft.get("what", what.default)) == PLAIN:
            return [Field("notation", "text", "Dice", "", hint="like 3d6+1"), faces, what]
        against = Field("counter_faces", "dice", "Against", "", parse=_as_typed)
        return [*value_fields(world, chosen), faces, *[against] * bool(draft.get("counter")), what]

    def accept(draft: Draft, insist: bool = False) -> dict[str, Any]:
        values = {each.id: each.read(draft.get(each.id, each.default)) for each in fields(draft)}
        what = values.pop("what")
        typed = {name: values.pop(name, "") for name in ("faces", "counter_faces")}
        return {"what": values.pop("notation", what), "values": values, **typed}

    def preview(draft: Draft) -> Preview | None:
        roll = FreeRoll(**accept(draft))
        return preview_of(prepare(world, roll.what, roll.values)) if roll.values else None

    return Question("Dice roller", fields, accept, preview=preview)


def _as_typed(text: str, insist: bool) -> str:
    return text
