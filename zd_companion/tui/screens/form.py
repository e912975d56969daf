"""A form with a line for each field: set-up, settings, corrections and the builder's details."""

from collections.abc import Callable
from typing import Any

from rich.cells import cell_len
from textual import events
from textual.app import App, ComposeResult
from textual.screen import Screen

from zd_companion.engine.questions import Field, Question
from zd_companion.errors import Refusal
from zd_companion.tui.drawing.ink import (
    Line,
    Span,
    boxed,
    fitted,
    flowed,
    heading,
    keyed,
    words,
    wrapped,
)
from zd_companion.tui.drawing.strip import value_spans
from zd_companion.tui.editor import FormEditor
from zd_companion.tui.widgets.canvas import Canvas

WIDEST = 90
ROWS_FOR_HELP = 3

Values = dict[str, Any]


class FormScreen(Screen[Values | None], inherit_bindings=False):
    """Its result is the question's values, or None if the player went back."""

    def __init__(self, question: Question, verb: str = "Done") -> None:
        super().__init__()
        self.canvas, self.editor = Canvas(), FormEditor(question, as_list=True)
        self.verb, self.problem = verb, ""

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_canvas_resized(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self._attempt(
            lambda: self._press(event.key, event.character if event.is_printable else None)
        )

    def on_paste(self, event: events.Paste) -> None:
        self._attempt(lambda: self.editor.type_text(event.text))

    def on_canvas_clicked(self, clicked: Canvas.Clicked) -> None:
        what, *arguments = clicked.click
        self._attempt(
            lambda: (
                self._press(*arguments) if what == "key" else self.editor.click(what, *arguments)
            )
        )

    def on_mouse_scroll_down(self) -> None:
        self._attempt(lambda: self.editor.move(1))

    def on_mouse_scroll_up(self) -> None:
        self._attempt(lambda: self.editor.move(-1))

    def _attempt(self, deed: Callable[[], object]) -> None:
        self.problem = ""
        try:
            deed()
        except Refusal as refusal:
            self.problem = str(refusal)
            self.editor.recover_from(refusal)
        self.redraw()

    def _press(self, key: str, character: str | None = None) -> None:
        editor = self.editor
        if not self.is_current:
            return
        if character:
            editor.press(character)
        elif key in ("up", "down", "tab", "shift+tab"):
            editor.move(1 if key in ("down", "tab") else -1)
        elif key in ("left", "right") and editor.fields:
            editor.adjust(editor.focused.id, 1 if key == "right" else -1)
        elif key == "backspace":
            editor.erase()
        elif key == "ctrl+u":
            editor.clear()
        elif key == "enter":
            self.dismiss(editor.question.accept(editor.answer(), False))
        elif key == "escape":
            self.dismiss(None)

    def below(self, width: int) -> list[Line]:
        """What is shown under the fields."""
        editor = self.editor
        about = editor.focused_option_detail or editor.focused.hint
        lines = [*wrapped([words(about, "dim")], width), *[[]] * ROWS_FOR_HELP][:ROWS_FOR_HELP]
        for text, role in ((editor.note, "note"), (self.problem, "problem")):
            lines += [
                line
                for part in text.splitlines()[:3]
                for line in wrapped([words(part, role)], width)
            ]
        return lines

    def redraw(self) -> None:
        editor, (screen_width, height) = self.editor, self.app.size
        width = min(screen_width, WIDEST)
        below = self.below(width - 4)
        label_width = min(
            width // 2, max((cell_len(f.label) for f in editor.fields), default=0) + 3
        )
        rows = [self._row(field, label_width, width - 4) for field in editor.fields]
        room = max(1, height - 4 - len(below))
        at = editor.fields.index(editor.focused) if editor.fields else 0
        top = max(0, min(at - room // 2, len(rows) - room))
        more = [Span(" more ↕ ", "note", ("cursor", 1))] if len(rows) > room else None
        box = boxed(
            heading(editor.question.title), [*rows[top : top + room], [], *below], width, foot=more
        )
        keys = [
            keyed("enter", self.verb, ("key", "enter")),
            keyed("esc", "Back", ("key", "escape")),
        ]
        box += flowed([[Span("")], *keys, keyed("↑↓", "Move"), keyed("←→", "Change")], width)
        margin = Span(" " * ((screen_width - width) // 2))
        self.canvas.show(
            [[]] * max(0, (height - len(box)) // 4) + [[margin, *line] for line in box]
        )

    def _row(self, field: Field, label_width: int, width: int) -> Line:
        marker = Span("▶ " if field is self.editor.focused else "  ", "key")
        label = fitted([marker, words(field.label, "plain", ("field", field.id))], label_width)
        value = value_spans(self.editor, field)
        if field.type == "text" and not field.suggestions:
            # The end of a long text is where the typing is.
            value = [value[0].saying(value[0].text[-(width - label_width - 1) :])]
        return [*label, Span(" "), *value]


async def changes_to(app: App[Any], title: str, fields: list[Field]) -> Values:
    """The values that the player altered."""
    values = await app.push_screen_wait(FormScreen(Question.of(title, fields))) or {}
    before = {field.id: field.default for field in fields}
    before |= {f.id: o.value for f in fields for o in f.options if o.id == f.default}
    return {name: value for name, value in values.items() if value != before[name]}


async def ask_text(app: App[Any], title: str, label: str, usual: str = "", hint: str = "") -> str:
    """Empty if the player went back."""
    question = Question.of(title, [Field("text", "text", label, usual, hint=hint)])
    return str((await app.push_screen_wait(FormScreen(question)) or {}).get("text", ""))
