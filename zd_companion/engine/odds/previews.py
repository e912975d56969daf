"""The form of a roll, and the odds that a form shows before the player commits."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple

from zd_companion.dice.free_rerolls import FreeRerolls
from zd_companion.dice.mechanic import Mechanic
from zd_companion.dice.partly_rolled import POOLS, PartlyRolled
from zd_companion.dice.threshold import Threshold
from zd_companion.engine.model.arguments import subject_of
from zd_companion.engine.model.modifiers import bearing_on
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.form_reader import FormReader, Written
from zd_companion.engine.questions.question import OddsSource, Outlook, Preview, Throw
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.steps import Roll


def roll_form(world: World, step: Roll, scope: Scope, caller: Scope) -> FormReader:
    """The fields of the test, its effects and the step, less those that `scope` settles."""
    test = world.rules.tests[step.roll]
    roller = scope.get(subject_of(test))
    fields = {str(name): Written(spec, {}, roller) for name, spec in test.fields.items()}
    blanks: Scope = {}
    for sourced in world.rules.roll_fields[step.roll]:
        subject = scope.get(sourced.effect.role or subject_of(test))
        blanks |= dict.fromkeys(sourced.effect.fields, 0)
        for inner in bearing_on(world, sourced, subject, scope):
            holder = {"self": inner["self"], "level": inner["level"]}
            own = sourced.effect.fields.items()
            fields |= {name: Written(spec, holder, inner["self"]) for name, spec in own}
    fields |= {name: Written(spec, caller, roller) for name, spec in step.fields.items()}
    unsettled = {name: written for name, written in fields.items() if name not in scope}
    reader = FormReader(world, step, unsettled, blanks | scope)
    reader.around = caller
    return reader


def preview_of(prepared: PreparedTest, rest: PartlyRolled | None = None) -> Preview:
    """For the whole roll, or for the `rest` of one that has begun."""
    throw, is_whole, has_choices = as_thrown(prepared, rest)

    def outlook(odds_of: OddsSource) -> Outlook | None:
        if (odds := odds_of(throw)) is None:
            return None
        chances: dict[str, float] = defaultdict(float)
        for outputs, chance in sorted(odds.chances.items()):
            chances[prepared.record(outputs, [], [])["outcome"]] += chance
        return Outlook(list(chances.items()), odds.exact)

    caveat = "before re-rolls" if has_choices or not is_whole else ""
    return Preview(prepared.working(), outlook, caveat, prepared.mechanic)


class AsThrown(NamedTuple):
    throw: Throw
    is_whole: bool
    """Whether it allows for every re-roll that is made as a matter of course."""
    has_choices: bool
    """Whether the player may be offered others."""


def as_thrown(prepared: PreparedTest, rest: PartlyRolled | None) -> AsThrown:
    world, mechanic = prepared.world, prepared.mechanic
    free, has_choices = dict.fromkeys(POOLS, 0), False
    for sourced in world.rules.rerolls[prepared.id]:
        reroll, pool = sourced.effect, sourced.effect.pool
        for scope in () if rest and rest.has_begun(pool) else prepared.reached_by(sourced):
            allowed = world.number(reroll.dice, scope) if reroll.dice else mechanic.count(pool)
            dice = max(0, min(int(allowed), mechanic.count(pool)))
            free[pool] += dice * reroll.automatic
            has_choices |= bool(dice) and not reroll.automatic
    if not any(free.values()):
        return AsThrown(rest or mechanic, True, has_choices)
    if not rest and isinstance(mechanic, Threshold) and not mechanic.is_mixed:
        return AsThrown(FreeRerolls(mechanic, **free), True, has_choices)
    return AsThrown(rest or mechanic, False, has_choices)


def table_preview(mechanic: Mechanic, row_name: Callable[[int], str]) -> Preview:
    def outlook(odds_of: OddsSource) -> Outlook | None:
        if (odds := odds_of(mechanic)) is None:
            return None
        chances: dict[str, float] = defaultdict(float)
        for (total, *_), chance in sorted(odds.chances.items()):
            chances[row_name(total) or str(total)] += chance
        return Outlook(list(chances.items()), odds.exact)

    return Preview([mechanic.notation("dice")], outlook)
