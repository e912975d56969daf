"""Throwing a pool: the app rolls it, or the player types it."""

from zd_companion.dice.entry import parse_faces, parse_result
from zd_companion.dice.mechanic import Mechanic, PoolName, spaced
from zd_companion.dice.stream import Chance
from zd_companion.engine.questions import Field, Question
from zd_companion.engine.run import Run
from zd_companion.rules.ruleset import REAL_DICE

DICE_STREAM = "dice"
FACES = "faces"


def throw(
    run: Run, mechanic: Mechanic, pool: PoolName, title: str, note: str, quiet: bool = False
) -> list[int] | int:
    """The pool's faces, or just the result if that is what the player gave."""
    if not mechanic.count(pool):
        return []
    if not quiet:
        run.before_revealing()
    typed = None
    if not quiet and run.wants_to_type(run.world.lookup(REAL_DICE), "Type the dice"):
        question = Question.of(title, [_dice_field(run, mechanic, pool)], note)
        typed = (run.ask(lambda: question) or {})[FACES]
    chance = run.chance(DICE_STREAM)
    result: list[int] | int = mechanic.roll(pool, chance) if typed is None else typed
    return result


def _dice_field(run: Run, mechanic: Mechanic, pool: PoolName) -> Field:
    def parse(text: str, insist: bool) -> list[int] | int | None:
        if not text.strip():
            return None
        result = parse_result(text)
        if result is not None:
            return result
        return parse_faces(text, mechanic, pool)

    def sample() -> list[str]:
        return [spaced(mechanic.roll(pool, Chance(0, "sample", n))) for n in range(12)]

    label = mechanic.notation(pool) + (" against it" if pool == "counter" else "")
    hint = "faces, or r2 for a result of 2; blank lets the app roll"
    default = run.typed_before.pop(0) if run.typed_before else ""
    return Field(FACES, "dice", label, default, hint=hint, parse=parse, sample=sample)
