"""A form with a line for each field: set-up, settings, corrections and the builder's details."""

from collections.abc import Callable

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from zd_companion.engine.questions.dialogs import Values
from zd_companion.engine.questions.question import Question
from zd_companion.errors import Refusal
from zd_companion.table.editor import FormEditor
from zd_companion.table.frame import FieldView, FormView
from zd_companion.table.requests import Do, Edit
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
from zd_companion.tui.keyboard import character_of
from zd_companion.tui.widgets.canvas import Canvas
from zd_companion.tui.widgets.form_canvas import FormCanvas

WIDEST = 90
ROWS_FOR_HELP = 3


class FormScreen(Screen[Values | None], inherit_bindings=False):
    """Its result is the question's values, or None if the player went back."""

    def __init__(self, question: Question, verb: str = "Done") -> None:
        super().__init__()
        self.canvas, self.editor = FormCanvas(), FormEditor(question, as_list=True)
        self.verb, self.problem = verb, ""

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_canvas_resized(self) -> None:
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        if not self.canvas.entry_takes(event.key):
            event.stop()
            self._attempt(lambda: self._press(event.key, character_of(event)))

    def on_paste(self, event: events.Paste) -> None:
        self._attempt(lambda: self.editor.type_text(event.text))

    def on_canvas_clicked(self, clicked: Canvas.Clicked) -> None:
        match clicked.click:
            case Do(key):
                self._attempt(lambda: self._press(key))
            case Edit() as edit:
                self._attempt(lambda: self.editor.apply(edit))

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

    def _press(self, key: str, character: str = "") -> None:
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
        lines = wrapped([words(about, "dim")], width)[: 2 * ROWS_FOR_HELP]
        lines += [[]] * (ROWS_FOR_HELP - len(lines))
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
        form = editor.view()
        rows = [self._row(form, field, label_width, width - 4) for field in form.fields]
        room = max(1, height - 4 - len(below))
        at = editor.fields.index(editor.focused) if editor.fields else 0
        top = max(0, min(at - room // 2, len(rows) - room))
        more = [Span(" more ↕ ", "note", Edit("move", (1,)))] if len(rows) > room else None
        box = boxed(
            heading(editor.question.title), [*rows[top : top + room], [], *below], width, foot=more
        )
        keys = [
            keyed("enter", self.verb, Do("enter")),
            keyed("esc", "Back", Do("escape")),
        ]
        keys += [keyed("↑↓", "Move"), keyed("←→", "Change")]
        keys += [
            keyed(f.key, f.label.partition(" (")[0], Edit("adjust", (f.id, 1)))
            for f in form.fields
            if f.key
        ]
        box += flowed([[Span("")], *keys], width)
        margin = Span(" " * ((screen_width - width) // 2))
        self.canvas.show_form(
            [[]] * max(0, (height - len(box)) // 4) + [[margin, *line] for line in box], form
        )

    def _row(self, form: FormView, field: FieldView, label_width: int, width: int) -> Line:
        marker = Span("▶ " if field is form.focused else "  ", "key")
        label = fitted(
            [marker, words(field.label, "plain", Edit("touch", (field.id,)))], label_width
        )
        return [*label, Span(" "), *value_spans(form, field, width - label_width - 1)]
