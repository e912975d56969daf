"""The form of a roll, and the odds that a form shows before the player commits."""

from collections import defaultdict
from collections.abc import Sequence

from zd_companion.engine.forms import FormReader, Written
from zd_companion.engine.modifiers import bearing_on
from zd_companion.engine.pools import PreparedTest
from zd_companion.engine.questions import OddsSource, Outlook, Preview
from zd_companion.engine.routines import call_scope, subject_of
from zd_companion.engine.world import World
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


def preview_of(prepared: PreparedTest) -> Preview:
    sources = prepared.world.rules.rerolls[prepared.id]
    return Preview(
        prepared.working(),
        lambda odds_of: _outlook(prepared, odds_of, MOST_ROLLS_AHEAD),
        rerolls=any(prepared.reached_by(sourced) for sourced in sources),
    )


def look_ahead(world: World, steps: Sequence[Roll], caller: Scope) -> Preview | None:
    """A roll that is still to come, with its form as it would first appear."""
    if not (step := next((each for each in steps if world.holds(each.when, caller)), None)):
        return None
    scope = call_scope(world, world.rules.tests[step.roll], step, caller)
    return preview_of(_with_usual_answers(world, step, scope, caller))


def _with_usual_answers(world: World, step: Roll, scope: Scope, caller: Scope) -> PreparedTest:
    reader = roll_form(world, step, scope, caller)
    return PreparedTest(world, step.roll, reader.scope | reader.read({})[1])


def _outlook(prepared: PreparedTest, odds_of: OddsSource, rolls_left: int) -> Outlook | None:
    """The chance of each outcome, carried on through any roll that the test says comes next."""
    if (odds := odds_of(prepared.mechanic)) is None:
        return None
    world, following = prepared.world, prepared.test.odds_then
    later: dict[str, Outlook | None] = {}
    chances: dict[str, float] = defaultdict(float)
    for outputs, chance in sorted(odds.chances.items()):
        if rolls_left == MOST_ROLLS_AHEAD:
            world.renew_budget()
        record = prepared.record(outputs, [], [])
        if not (following and rolls_left and world.holds(following.when, record)):
            chances[record["outcome"]] += chance
            continue
        scope = call_scope(world, world.rules.tests[following.roll], following, record)
        if (key := repr(world.freeze(scope))) not in later:
            next_test = _with_usual_answers(world, following, scope, record)
            later[key] = _outlook(next_test, odds_of, rolls_left - 1)
        for outcome, share in outlook.outcomes if (outlook := later[key]) else ():
            chances[outcome] += chance * share
    if None in later.values():
        return None
    exact = odds.exact and all(each and each.exact for each in later.values())
    return Outlook(list(chances.items()), exact)
