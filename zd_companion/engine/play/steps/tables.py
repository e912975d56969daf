"""Steps that roll for one total: a table's row, or plain dice."""

from collections.abc import Callable
from dataclasses import replace

from zd_companion.dice.notation import Notation, parse_notation
from zd_companion.engine.model.arguments import call_scope, subject_of
from zd_companion.engine.odds.previews import table_preview
from zd_companion.engine.play.run import Run, performs
from zd_companion.engine.play.throwing import Prompt, land, pick_up, roll_name, side_rolling
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps
from zd_companion.rules.schema.chance import Row
from zd_companion.rules.template import spoken


@performs(steps.Dice)
def plain_dice(run: Run, step: steps.Dice, scope: Scope) -> None:
    try:
        dice = parse_notation(run.world.text(step.dice, scope))
    except Refusal as refusal:
        raise RuleFault(str(refusal)) from refusal
    title = run.world.text(step.ask, scope) or dice.text
    shown = None if step.quiet else title
    total, working = _total(run, dice, f"{step.name}/", shown, str, scope.get("actor"))
    if not step.quiet:
        run.say(f"{title}: {working} → {total}", "roll", dice.text * (title != dice.text))
        run.latest_outcome = str(total)
    scope[step.name] = total


@performs(steps.Consult)
def consult(run: Run, step: steps.Consult, caller: Scope) -> None:
    world, table = run.world, run.world.sections.tables[step.table]
    scope = call_scope(world, table, step, caller)
    title = world.text(step.ask, caller) or table.name

    def row_for(key: object) -> Row:
        row = next((row for row in table.rows if row.covers(_within(table.rows, key))), None)
        if row is None:
            raise RuleFault(f"The table '{step.table}' has no row for '{spoken(key)}'.")
        return row

    def name_for(key: object) -> str:
        return world.text(row_for(key).name, scope | {"roll": key})

    with world.deeper(step.table), run.because(table.name, table.page):
        if step.on is None:
            dice = parse_notation(table.notation)
            dice = replace(dice, add=dice.add + int(world.number(step.add or "0", caller)))
            stream, roller = roll_name(step.table, table, scope), scope.get(subject_of(table))
            key, _ = _total(run, dice, stream, None if table.quiet else title, name_for, roller)
        else:
            key = world.evaluate(step.on, caller)
        row, name, scope["roll"] = row_for(key), name_for(key), key
        if step.on is None and not table.quiet:
            run.say(f"{title}: {key} → {name}" if name else f"{title}: {key}", "roll")
            run.latest_outcome = name or str(key)
        result = run.body(row.steps, scope)
    value = row.value if result is None else result
    caller[step.result_name] = {"roll": key, "name": name, "value": value}


def _total(
    run: Run,
    dice: Notation,
    name: str,
    title: str | None,
    name_for: Callable[[int], str],
    roller: object,
) -> tuple[int, str]:
    """With its working. With no title, the dice are never typed."""
    side = side_rolling(run.world, roller, "dice", {})
    prompt = None if title is None else Prompt(title, lambda: table_preview(dice, name_for), side)
    typed = pick_up(run, dice, "dice", prompt)
    if typed is None and (supposed := run.supposed_total(dice)) is not None:
        return supposed, ""
    if isinstance(thrown := land(run, dice, "dice", name, typed), int):
        return thrown, "result given"
    score = dice.score(thrown, ())
    return score.outputs[0], score.working


def _within(rows: list[Row], key: object) -> object:
    """A number past either end of a table reads its first or last row."""
    spans = [span for row in rows if (span := row.span())]
    if not spans or not isinstance(key, int | float):
        return key
    return max(min(low for low, _ in spans), min(key, max(high for _, high in spans)))
