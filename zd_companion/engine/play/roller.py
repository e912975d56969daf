"""Rolls that belong to no action: the dice roller, `zd roll` and `zd odds`."""

from typing import Any, NamedTuple

from zd_companion.dice.entry import parse_faces, split_faces
from zd_companion.dice.mechanic import PoolName
from zd_companion.dice.notation import parse_notation
from zd_companion.dice.stream import Chance
from zd_companion.engine.model.world import World
from zd_companion.engine.odds.bare_tests import bare_tests, prepare, read_values, value_fields
from zd_companion.engine.odds.previews import preview_of
from zd_companion.engine.play.inputs import FreeRoll
from zd_companion.engine.questions.question import Draft, Field, Option, Preview, Question

PLAIN = "-"
"""The id, among the roller's tests, of plain notation."""


class Thrown(NamedTuple):
    result: int
    text: str
    faces: list[int]
    counter_faces: list[int]


def read_roll(world: World, text: str) -> FreeRoll:
    first, *rest = text.split() or [""]
    return FreeRoll(first, read_values(rest)) if first in world.rules.tests else FreeRoll(text)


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
    faces = split_faces(roll.faces) or notation.roll("dice", chance)
    total, working = notation.total(faces), notation.score(faces, ()).working
    return Thrown(total, f"{notation.text}: {working} → {total}", faces, [])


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
