"""The open question: its fields, its working and its odds."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from zd_companion.table.frame import FieldView, FormView, OptionView
from zd_companion.table.requests import Edit
from zd_companion.text import printable
from zd_companion.tui.drawing.dice import dice_being_typed, how_to_type
from zd_companion.tui.drawing.ink import (
    ENTRY,
    Line,
    Span,
    boxed,
    flowed,
    heading,
    lettered,
    width_of,
    words,
    wrapped,
)
from zd_companion.tui.drawing.odds import odds_bars

ROOM_FOR_WORDS = 20


def question_box(form: FormView, problem: str, width: int, most_rows: int) -> list[Line]:
    inner, title = width - 4, heading(form.title)
    lead: list[Line] = []
    if width_of(title) > inner:
        title, lead = [], wrapped([words(form.title, "heading")], inner)
    fields = flowed(_items(form, inner), inner)
    prose = [(form.note, "dim"), (form.detail, "dim")]
    after = [line for text, role in prose if text for line in wrapped([words(text, role)], inner)]
    if form.working is not None:
        labels = [field.label for field in form.fields]
        working = [[words(text, "dim")] for text in form.working if text not in labels]
        after += flowed(working, inner, gap=3)
        outlook = form.whole or form.outlook
        after += flowed(odds_bars(outlook, form.caveat, inner), inner) if outlook else [[]]
    if problem:
        after += wrapped([words(problem, "problem")], inner)
    # A long list of choices scrolls to keep the cursor in view, so that nothing else is lost.
    room = max(1, most_rows - 2 - len(lead) - len(after))
    cursor = next(
        (i for i, line in enumerate(fields) if any(s.role in ("cursor", ENTRY) for s in line)), 0
    )
    top = max(0, min(cursor - room // 2, len(fields) - room))
    onward = Edit("move", (1 if top + room < len(fields) else -1,))
    more = [Span(" more: ← → ", "note", onward)] if len(fields) > room else None
    body = [*lead, *fields[top : top + room], *after][-max(1, most_rows - 2) :]
    return boxed(title, body, width, foot=more, role="asking")


def _items(form: FormView, width: int) -> Iterator[Line]:
    if form.dice:
        yield [words(f"{form.fields[0].label} ", "dim"), *dice_being_typed(form.dice)]
        yield from how_to_type(form.dice)
        return
    for before, field in zip([None, *form.fields], form.fields, strict=False):
        if before and (before.is_spread_out or field.is_spread_out):
            yield [Span("│", "border")]
        if not field.is_spread_out:
            yield _field_line(form, field, width)
            continue
        if field.label:
            yield [words(field.label, "dim")]
        yield from (_option(form, field, option) for option in field.options)
        if field.proposal:
            yield [_proposed(field)]
        if field.type == "place":
            yield [Span("Arrows nudge, or click", "dim")]
        if field.type == "allocate":
            yield [Span(f"{sum(field.value.values())} of {field.max}: a digit for each", "dim")]


def _option(form: FormView, field: FieldView, option: OptionView) -> Line:
    value, click = field.value, Edit("pick", (field.id, option.id))
    here = option.id == value if field.type == "place" else form.cursor == (field.id, option.id)
    match field.type:
        case "several":
            mark = "[x] " if option.id in value else "[ ] "
        case "order":
            mark = f"#{value.index(option.id) + 1} "
        case "allocate":
            mark = f"{value.get(option.id, 0)}× "
        case _:
            mark = "▶" * here
    key, role = option.key * option.answers_to_key, "cursor" if here else "plain"
    line = lettered(key, option.label, click, role)
    line.insert(line[0].role == "key", Span(mark, role, click))
    return line + _own_limit(field, option)


def _proposed(field: FieldView) -> Span:
    return (
        Span("close call: check", "note")
        if field.proposal == "close"
        else Span("by the map", "dim")
    )


def _own_limit(field: FieldView, option: OptionView) -> Line:
    """For an option that can take a smaller share than some other."""
    is_limited = option.most < max(each.most for each in field.options)
    return [Span(f" (max {option.most})", "note")] * is_limited


def _field_line(form: FormView, field: FieldView, width: int) -> Line:
    room = width - cell_len(f"{field.key} {field.label} ")
    room = room if len(form.fields) == 1 and not field.hint else min(room, ROOM_FOR_WORDS)
    click = Edit("touch", (field.id,))
    if field.type == "toggle":
        *key, said = named = lettered(field.key, field.label, click)
        box = [*value_spans(form, field, room), Span(" ", "plain", click)]
        return [*key, *box, said] if key[0].role == "key" else [*box, *named]
    hint = [words(f"  {field.hint}", "dim")] if field.hint and form.cursor[0] == field.id else []
    return [*lettered(field.key, f"{field.label} ", click), *value_spans(form, field, room), *hint]


def value_spans(form: FormView, field: FieldView, room: int) -> Line:
    """`room` is for words, which take a text box while the cursor is on them."""
    value, here = field.value, form.cursor[0] == field.id
    role, click = "cursor" if here else "value", Edit("touch", (field.id,))
    if field.type == "toggle":
        return [Span("[x]" if value else "[ ]", role, click)]
    if field.is_free_text and here:
        return [Span(set_cell_size(printable(value), max(1, room)), ENTRY)]
    if field.type in ("text", "dice", "card"):
        text = printable(f"{value}{'▏' if here else '' if value else '…'}")
        if not field.is_stepped:
            return [Span(text, role, click)]
    elif field.type == "choice":
        text = next((option.label for option in field.options if option.id == value), "")
    else:
        text = "?" if value is None else str(value)
    less = Span("‹", "dim", Edit("adjust", (field.id, -1)))
    more = Span("›", "dim", Edit("adjust", (field.id, 1)))
    return [
        less,
        words(text, role, click),
        more,
        *[Span(" moved?", "note")] * field.is_stale,
        *[Span(" "), _proposed(field)] * (field.proposal == "close"),
    ]
