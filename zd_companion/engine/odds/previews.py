"""The form of a roll, and the odds that a form shows before the player commits."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from zd_companion.dice.free_rerolls import FreeRerolls
from zd_companion.dice.mechanic import Mechanic
from zd_companion.dice.partly_rolled import POOLS, PartlyRolled
from zd_companion.dice.threshold import Threshold
from zd_companion.engine.model.arguments import call_scope, subject_of
from zd_companion.engine.model.modifiers import bearing_on
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.form_reader import FormReader, Written
from zd_companion.engine.questions.question import OddsSource, Outlook, Preview, Throw
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.steps import Roll

MOST_ROLLS_AHEAD = 3


def roll_form(world: World, step: Roll, scope: Scope, caller: Scope) -> FormReader:
    """The fields of the test, its effects and the step, less those that `scope` settles."""
    test = world.rules.tests[step.roll]
    fields = {str(name): Written(spec) for name, spec in test.fields.items()}
    blanks: Scope = {}
    for sourced in world.rules.roll_fields[step.roll]:
        subject = scope.get(sourced.effect.role or subject_of(test))
        blanks |= dict.fromkeys(sourced.effect.fields, 0)
        for inner in bearing_on(world, sourced, subject, scope):
            holder = {"self": inner["self"], "level": inner["level"]}
            fields |= {name: Written(spec, holder) for name, spec in sourced.effect.fields.items()}
    fields |= {name: Written(spec, caller) for name, spec in step.fields.items()}
    unsettled = {name: written for name, written in fields.items() if name not in scope}
    reader = FormReader(world, step, unsettled, blanks | scope)
    reader.around = caller
    return reader


def preview_of(prepared: PreparedTest, rest: PartlyRolled | None = None) -> Preview:
    """For the whole roll, or for the `rest` of one that has begun."""
    throw, leaves_out_rerolls = _as_thrown(prepared, rest)
    omitted = [prepared.world.text(prepared.test.odds_omit, prepared.scope)]
    omitted += ["re-rolls"] * leaves_out_rerolls
    return Preview(
        prepared.working(),
        lambda odds_of: _outlook(prepared, throw, odds_of, MOST_ROLLS_AHEAD),
        "before " + " and ".join(filter(None, omitted)) if any(omitted) else "",
        prepared.mechanic,
    )


def _as_thrown(prepared: PreparedTest, rest: PartlyRolled | None) -> tuple[Throw, bool]:
    """The roll with the re-rolls that its odds can allow for, and whether there are others."""
    world, mechanic = prepared.world, prepared.mechanic
    free, others = dict.fromkeys(POOLS, 0), False
    for sourced in world.rules.rerolls[prepared.id]:
        reroll, pool = sourced.effect, sourced.effect.pool
        for scope in () if rest and rest.has_begun(pool) else prepared.reached_by(sourced):
            allowed = world.number(reroll.dice, scope) if reroll.dice else mechanic.count(pool)
            dice = max(0, min(int(allowed), mechanic.count(pool)))
            free[pool] += dice * reroll.automatic
            others |= bool(dice) and not reroll.automatic
    if (
        any(free.values())
        and not rest
        and isinstance(mechanic, Threshold)
        and not mechanic.is_mixed
    ):
        return FreeRerolls(mechanic, **free), others
    return rest or mechanic, others or any(free.values())


def table_preview(mechanic: Mechanic, row_name: Callable[[int], str]) -> Preview:
    def outlook(odds_of: OddsSource) -> Outlook | None:
        if (odds := odds_of(mechanic)) is None:
            return None
        chances: dict[str, float] = defaultdict(float)
        for (total, *_), chance in sorted(odds.chances.items()):
            chances[row_name(total) or str(total)] += chance
        return Outlook(list(chances.items()), odds.exact)

    return Preview([mechanic.notation("dice")], outlook)


def look_ahead(world: World, steps: Sequence[Roll], caller: Scope) -> Preview | None:
    """A roll that is still to come, with its form as it would first appear."""
    if not (step := next((each for each in steps if world.holds(each.when, caller)), None)):
        return None
    scope = call_scope(world, world.rules.tests[step.roll], step, caller)
    return preview_of(_with_usual_answers(world, step, scope, caller))


def _with_usual_answers(world: World, step: Roll, scope: Scope, caller: Scope) -> PreparedTest:
    reader = roll_form(world, step, scope, caller)
    return PreparedTest(world, step.roll, reader.scope | reader.read({})[1])


def _outlook(
    prepared: PreparedTest, throw: Throw, odds_of: OddsSource, rolls_left: int
) -> Outlook | None:
    """The chance of each outcome, carried on through any roll that the test says comes next."""
    if (odds := odds_of(throw)) is None:
        return None
    world, following = prepared.world, prepared.test.odds_then
    later: dict[str, Outlook | None] = {}
    chances: dict[str, float] = defaultdict(float)
    for outputs, chance in sorted(odds.chances.items()):
        record = prepared.record(outputs, [], [])
        if not (following and rolls_left and world.holds(following.when, record)):
            chances[record["outcome"]] += chance
            continue
        scope = call_scope(world, world.rules.tests[following.roll], following, record)
        if (key := repr(world.freeze(scope))) not in later:
            next_test = _with_usual_answers(world, following, scope, record)
            with world.bounded():
                later[key] = _outlook(
                    next_test, _as_thrown(next_test, None)[0], odds_of, rolls_left - 1
                )
        for outcome, share in outlook.outcomes if (outlook := later[key]) else ():
            chances[outcome] += chance * share
    if None in later.values():
        return None
    exact = odds.exact and all(each and each.exact for each in later.values())
    return Outlook(list(chances.items()), exact)
