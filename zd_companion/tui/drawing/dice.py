"""A roll drawn as dice: on one line, or as a tray with what it did in large type."""

from zd_companion.dice.mechanic import Die
from zd_companion.engine.views.story import Told
from zd_companion.table.frame import DiceView
from zd_companion.tui.drawing.ink import Line, Span, width_of, words
from zd_companion.tui.drawing.lettering import can_spell, large

TRAY_ROWS = 3
_SIGNS = {"cancelled": "×", "lucky": "★", "exploded": "!"}
_ROLES = {
    "idle": "dim",
    "counts": "good",
    "summed": "roll",
    "lucky": "note",
    "exploded": "note",
    "cancelled": "cancelled",
}
_SINGLE, _DOUBLE = "╭─┬╮│╰┴╯", "╔═╤╗║╚╧╝"


def _sign(die: Die) -> str:
    return _SIGNS.get(die.mark, "") + "↻" * die.is_rerolled


def _role(die: Die, is_counter: bool) -> str:
    return "bad" if is_counter and die.mark == "counts" else _ROLES[die.mark]


def _edge(group: list[Die], is_counter: bool = False) -> str:
    return "roll" if any(d.mark == "summed" for d in group) else "bad" if is_counter else "good"


def dice_in_a_line(roll: Told) -> Line:
    laid = roll.thrown.arranged()

    def chips(dice: list[Die], is_counter: bool = False) -> Line:
        faces = [Span(f"{d.face}{_sign(d)}", f"die {_role(d, is_counter)}") for d in dice]
        return [span for face in faces for span in (Span(" "), face)][1:]

    parts = [[Span("[", _edge(each)), *chips(each), Span("]", _edge(each))] for each in laid.groups]
    parts += [chips(laid.spare)] * bool(laid.spare)
    parts += [[Span("vs ", "dim"), *chips(laid.counter, True)]] * bool(laid.counter)
    parts += [[words(f"→ {roll.thrown.outcome}" if roll.thrown.outcome else "…", "roll")]]
    return [words(f"{roll.title}:", "roll"), *(s for part in parts for s in (Span(" "), *part))]


def tray(roll: Told, width: int) -> list[Line] | None:
    """None if the dice do not fit. Those that score have a double edge, and a group shares one."""
    laid, rows = roll.thrown.arranged(), list[Line]([[], [], []])
    blocks = [_block(group, _DOUBLE) for group in laid.groups]
    blocks += [_block([die], _SINGLE) for die in laid.spare]
    if laid.counter:
        blocks.append([[Span("    ")], [Span(" vs ", "dim")], [Span("    ")]])
    blocks += [_block([d], _SINGLE if d.mark == "idle" else _DOUBLE, True) for d in laid.counter]
    for block in blocks:
        rows = [row + more for row, more in zip(rows, block, strict=True)]
    if (room := width - width_of(rows[0]) - 3) < 0:
        return None
    said = _in_large_type(roll, room)
    return [[*row, Span("   "), *more] for row, more in zip(rows, said, strict=True)]


def _block(dice: list[Die], edges: str, is_counter: bool = False) -> list[Line]:
    top_left, rule, top_join, top_right, wall, bottom_left, bottom_join, bottom_right = [*edges]
    edge = "border" if edges == _SINGLE else _edge(dice, is_counter)
    rows: list[Line] = [[], [], []]
    for at, die in enumerate(dice):
        face = f"{die.face:^3}" if die.face < 10 else f"{die.face:>2} "
        role = _role(die, is_counter)
        sign = _sign(die)
        rows[0] += [Span((top_join if at else top_left) + rule * (len(face) - len(sign)), edge)]
        rows[0] += [Span(sign, "bad" if die.mark == "cancelled" else "note")]
        rows[1] += [Span("│" if at else wall, edge), Span(face, f"die {role}")]
        rows[2] += [Span((bottom_join if at else bottom_left) + rule * len(face), edge)]
    ends = (top_right, wall, bottom_right)
    return [[*row, Span(end, edge)] for row, end in zip(rows, ends, strict=True)]


def _in_large_type(roll: Told, width: int) -> list[Line]:
    """What it did if that fits, and else how it came out."""
    outcome, effect = roll.thrown.outcome, roll.effect
    role = effect.tone if effect else "roll"
    wordings = [effect.text.rstrip(".")] if effect else []
    for text in filter(can_spell, [*wordings, outcome, outcome.partition(",")[0]]):
        if text and width_of((rows := large(text, role))[0]) <= width:
            return rows
    return [[], [words(outcome[:width], f"roll {role}")], []]


def dice_being_typed(dice: DiceView) -> Line:
    if dice.is_counting:
        return [Span("Successes ", "plain"), Span(" ? ", "cursor")]
    faces = [
        Span(f"{face or '·':^3}", "cursor" if at == dice.cursor else "die")
        for at, face in enumerate(dice.faces)
    ]
    return [span for face in faces for span in (face, Span(" "))][:-1]


def how_to_type(dice: DiceView) -> list[Line]:
    highest = {10: "0 is 10", 11: "0 - are 10 11", 12: "0 - = are 10 11 12"}.get(dice.sides, "")
    hints = [[Span(highest, "dim")]] * bool(highest and not dice.is_counting)
    other = " Type faces" if dice.is_counting else " Give only successes"
    return hints + [[Span("r", "key"), Span(other, "dim")]] * dice.can_count
