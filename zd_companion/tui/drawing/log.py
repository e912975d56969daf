"""The end of the log, told as a short story, with the last roll as dice."""

from collections.abc import Sequence

from zd_companion.engine.questions.question import LogLine
from zd_companion.engine.views.story import Told, rolls_in
from zd_companion.table.requests import Do
from zd_companion.tui.drawing.dice import TRAY_ROWS, dice_in_a_line, tray
from zd_companion.tui.drawing.ink import Line, fitted, width_of, words, wrapped

TELLING_TONES = ("roll", "card", "good", "bad", "reason")
ROWS_BESIDES_THE_TRAY = 3
OLDEST_ROLL = 8
"""The last roll stays in view until so many lines of earlier actions have followed it."""


def log_lines(log: Sequence[LogLine], fresh: int, width: int, rows: int) -> list[Line]:
    """All but its `fresh` last lines are faded. Where room is short, small news goes first."""
    log = log[max((at for at, line in enumerate(log) if line.tone == "mission"), default=0) :]
    rolls = {id(roll.line): roll for roll in rolls_in(log)}
    ages = range(len(log))
    latest = next((age for age in ages[: fresh + OLDEST_ROLL] if id(log[-1 - age]) in rolls), None)
    telling = [age for age in ages[:fresh] if log[-1 - age].tone in TELLING_TONES]
    has_tray = rows - TRAY_ROWS >= max(ROWS_BESIDES_THE_TRAY, len(telling))

    def drawn(age: int, room: int) -> list[Line]:
        said, roll = log[-1 - age], rolls.get(id(log[-1 - age]))
        if roll and age == latest and has_tray and room > TRAY_ROWS and (dice := tray(roll, width)):
            return [_over_the_tray(roll, width), *dice]
        line = [words(said.text, said.tone if age < fresh else "dim", Do("log"))]
        if roll and (age < fresh or age == latest):
            line = dice_in_a_line(roll)
        detail = (
            [words(f"  {said.detail}", "faded")]
            if said.detail and age < fresh and said.tone != "reason"
            else []
        )
        return wrapped(line + detail * (width_of(line + detail) <= width), width, indent=2)

    shown: dict[int, list[Line]] = {}
    room, roll_first = rows, [age for age in telling if age == latest]
    for age in dict.fromkeys([0, *roll_first, *telling, latest or 0, *range(rows)]):
        if age < len(log) and room > 0:
            lines = drawn(age, room)
            shown[age] = lines[:room]
            if len(lines) > room:
                shown[age][-1] = fitted([*lines[room - 1], words(" …", "dim")], width)
            room -= len(shown[age])
    return [line for age in sorted(shown, reverse=True) for line in shown[age]]


def _over_the_tray(roll: Told, width: int) -> Line:
    line = [words(f"{roll.title}: {roll.thrown.outcome or '…'}", "roll", Do("log"))]
    target = roll.thrown.arranged().target
    for detail in (roll.line.detail, f"target {target}" * bool(target)):
        if width_of(whole := [*line, words(f"  {detail}", "faded")]) <= width:
            return whole
    return line
