"""Throwing a pool: the app rolls it, or the player types it."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from zd_companion.dice.entry import StandIns, parse_faces, parse_result, parse_successes
from zd_companion.dice.mechanic import Faces, Mechanic, PoolName, spaced
from zd_companion.dice.notation import Notation
from zd_companion.dice.stream import Chance
from zd_companion.dice.threshold import Threshold
from zd_companion.dice.total import Total
from zd_companion.engine.model.arguments import subject_of
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play.run import Run
from zd_companion.engine.questions.question import Field, Handful, Preview, Question
from zd_companion.errors import Query
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import MINE, REAL_DICE, SIDE
from zd_companion.rules.schema.chance import Routine

DICE_STREAM = "dice"
FACES = "faces"


class Prompt(NamedTuple):
    """What the player is told about dice that they may have to type."""

    title: str
    preview: Callable[[], Preview]
    side: Entity | None
    """Whose dice they are."""
    note: str = ""
    fallen: Faces = ()
    """The first pool, if these are the counter dice."""
    is_reroll: bool = False


def roll_name(routine_id: str, routine: Routine, scope: Scope) -> str:
    roller = scope.get(subject_of(routine))
    return f"{routine_id}/{roller.id if isinstance(roller, Entity) else ''}"


def side_rolling(world: World, roller: object, pool: PoolName, scope: Scope) -> Entity | None:
    """Counter dice are those of whoever else the roll is about, or else of the other side."""
    own = world.attribute(roller, "side") if isinstance(roller, Entity) else None
    if pool == "dice" or own is None:
        return own
    about = [world.attribute(each, "side") for each in scope.values() if isinstance(each, Entity)]
    fielded = [side for side in world.every(SIDE) if world.children(side)]
    return next((side for side in about + fielded if side is not own), None)


def are_real(world: World, side: Entity | None) -> bool:
    whose = world.lookup(REAL_DICE)
    return side in world.lookup("teams")[:1] if whose == MINE else bool(whose)


def throw(
    run: Run, mechanic: Mechanic, pool: PoolName, name: str, prompt: Prompt | None
) -> list[int] | int:
    """The faces, or just the result if the player gave that. Only a prompt lets them type."""
    return land(run, mechanic, pool, name, pick_up(run, mechanic, pool, prompt))


def pick_up(
    run: Run, mechanic: Mechanic, pool: PoolName, prompt: Prompt | None
) -> list[int] | int | None:
    """What the player typed, or None if the app is to roll."""
    if not (prompt and mechanic.count(pool)):
        return None
    run.about_to_throw(prompt.title, prompt.preview)
    run.before_revealing()
    if not run.wants_to_type(are_real(run.world, prompt.side), "Type the dice"):
        return None
    question = Question.of(prompt.title, [_dice_field(run, mechanic, pool, prompt)], prompt.note)
    preview = cache(prompt.preview)
    question.preview, question.is_typed = lambda draft: preview(), True
    typed: list[int] | int | None = (run.ask(lambda: question) or {})[FACES]
    return typed


def land(
    run: Run, mechanic: Mechanic, pool: PoolName, name: str, typed: list[int] | int | None
) -> list[int] | int:
    if not mechanic.count(pool):
        return []
    chance = run.chance(DICE_STREAM, name)
    result: list[int] | int = mechanic.roll(pool, chance) if typed is None else typed
    run.falls[-1] = run.falls[-1]._replace(shown=() if isinstance(result, int) else [*result])
    return result


def _dice_field(run: Run, mechanic: Mechanic, pool: PoolName, prompt: Prompt) -> Field:
    def parse(text: str, insist: bool) -> list[int] | int | None:
        if not text.strip():
            return None
        result = parse_result(text)
        if result is not None:
            return result
        if isinstance(mechanic, Threshold) and (successes := parse_successes(text)) is not None:
            return StandIns(mechanic.stand_ins(pool, successes, prompt.fallen))
        faces = parse_faces(text, mechanic, pool)
        could_be_one_die = text.strip() in map(str, range(10, mechanic.sides(pool) + 1))
        if len(faces) > 1 and could_be_one_die and not insist:
            raise Query(f"This roll has two dice, so that reads as {faces[0]} and {faces[1]}.")
        return faces

    def sample() -> list[str]:
        return [spaced(mechanic.roll(pool, Chance(0, "sample", n))) for n in range(12)]

    hint = "faces; blank lets the app roll"
    if not isinstance(mechanic, Total | Notation):
        hint = "faces, or r2 for a result of 2; blank lets the app roll"
    default = run.typed_before.pop(0) if run.typed_before else ""
    field = Field(FACES, "dice", mechanic.notation(pool), default, hint=hint, parse=parse)
    field.side = (
        prompt.side.id if prompt.side in run.world.lookup("teams") and prompt.side else None
    )
    field.sample = sample
    field.handful = Handful(mechanic, pool, _result_letter(run, mechanic, prompt))
    return field


def _result_letter(run: Run, mechanic: Mechanic, prompt: Prompt) -> str:
    """A result for the whole roll would leave out counter dice that are the app's to roll."""
    if isinstance(mechanic, Threshold):
        return "s"
    is_shared = mechanic.counter and run.world.lookup(REAL_DICE) == MINE
    return "" if is_shared or prompt.is_reroll or isinstance(mechanic, Total | Notation) else "r"
