"""The open question: its fields, its working and its odds."""

from collections.abc import Iterator

from zd_companion.engine.questions import Field, Option, Outlook
from zd_companion.tui.drawing.ink import (
    Line,
    Span,
    boxed,
    flowed,
    heading,
    keyed,
    width_of,
    words,
    wrapped,
)
from zd_companion.tui.drawing.odds import odds_bars
from zd_companion.tui.editor import TYPED, FormEditor


def question_box(
    editor: FormEditor, outlook: Outlook | None, problem: str, width: int, most_rows: int
) -> list[Line]:
    inner, title = width - 4, heading(editor.question.title)
    lead: list[Line] = []
    if width_of(title) > inner:
        title, lead = [], wrapped([words(editor.question.title, "heading")], inner)
    fields = flowed(_items(editor), inner)
    prose = [(editor.note, "dim"), (editor.focused_option_detail, "dim")]
    after = [line for text, role in prose if text for line in wrapped([words(text, role)], inner)]
    if preview := editor.preview:
        labels = [field.label for field in editor.fields]
        working = [[words(text, "dim")] for text in preview.working if text not in labels]
        after += flowed(working, inner, gap=3)
        after += flowed(odds_bars(outlook, preview.caveat, inner), inner) if outlook else [[]]
    if problem:
        after += wrapped([words(problem, "problem")], inner)
    # A long list of choices scrolls to keep the cursor in view, so that nothing else is lost.
    room = max(1, most_rows - 2 - len(lead) - len(after))
    cursor = next((i for i, line in enumerate(fields) if any("cursor" in s.role for s in line)), 0)
    top = max(0, min(cursor - room // 2, len(fields) - room))
    onward = ("cursor", 1 if top + room < len(fields) else -1)
    more = [Span(" more: ← → ", "note", onward)] if len(fields) > room else None
    body = [*lead, *fields[top : top + room], *after][-max(1, most_rows - 2) :]
    return boxed(title, body, width, foot=more, role="asking")


def _items(editor: FormEditor) -> Iterator[Line]:
    for before, field in zip([None, *editor.fields], editor.fields, strict=False):
        if before and (editor.is_spread_out(before) or editor.is_spread_out(field)):
            yield [Span("│", "border")]
        if not editor.is_spread_out(field):
            yield field_line(editor, field)
            continue
        if field.label:
            yield [words(field.label, "dim")]
        yield from (_option(editor, field, option) for option in field.options)
        if field.type == "allocate":
            yield [
                Span(f"{sum(editor.value(field).values())} of {field.max}: a digit for each", "dim")
            ]


def _option(editor: FormEditor, field: Field, option: Option) -> Line:
    value, click = editor.value(field), ("option", field.id, option.id)
    here = editor.cursor == (field.id, option.id)
    match field.type:
        case "several":
            mark = "[x] " if option.id in value else "[ ] "
        case "order":
            mark = f"#{value.index(option.id) + 1} "
        case "allocate":
            mark = f"{value.get(option.id, 0)}× "
        case _:
            mark = "▶" * here
    usable = editor.hears_key_of(field, option)
    line = keyed(option.key * usable, mark + option.label, click, "cursor" if here else "plain")
    return line + _own_limit(field, option)


def _own_limit(field: Field, option: Option) -> Line:
    """For an option that can take a smaller share than some other."""
    limits = {option_id: allowed[-1] for option_id, allowed in field.shares.items()}
    if not limits or limits[option.id] == max(limits.values()):
        return []
    return [Span(f" (max {limits[option.id]})", "note")]


def field_line(editor: FormEditor, field: Field) -> Line:
    click = ("field", field.id)
    if field.type == "toggle":
        return [
            *keyed(field.key, "", click),
            *value_spans(editor, field),
            words(f" {field.label}", "plain", click),
        ]
    hint = [words(f"  {field.hint}", "dim")] if field.hint and editor.cursor[0] == field.id else []
    return [*keyed(field.key, f"{field.label} ", click), *value_spans(editor, field), *hint]


def value_spans(editor: FormEditor, field: Field) -> Line:
    value, here = editor.value(field), editor.cursor[0] == field.id
    role, click = "cursor" if here else "value", ("field", field.id)
    if field.type == "toggle":
        return [Span("[x]" if value else "[ ]", role, click)]
    if field.type in TYPED:
        text = f"{value}{'▏' if here else '' if value else '…'}"
        if not field.suggestions:
            return [Span(text, role, click)]
    elif field.type == "choice":
        text = next((option.label for option in field.options if option.id == value), "")
    else:
        text = "?" if value is None else str(value)
    stale = [Span(" moved?", "note")] if field.stale and field.id not in editor.draft else []
    less = Span("‹", "dim", ("adjust", field.id, -1))
    more = Span("›", "dim", ("adjust", field.id, 1))
    return [less, words(text, role, click), more, *stale]
