"""The screen that carries a whole game."""

import asyncio
import gc
from collections.abc import Callable, Iterator
from functools import partial
from threading import Thread
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.message import Message
from textual.screen import Screen

from zd_companion.dice.mechanic import Mechanic
from zd_companion.engine.foresight import foresee
from zd_companion.engine.game import Moment
from zd_companion.engine.inputs import FreeRoll, Note
from zd_companion.engine.questions import Field, Preview, Question
from zd_companion.engine.roller import roller_question
from zd_companion.engine.summary import result_of
from zd_companion.errors import Refusal
from zd_companion.rules.problems import Document
from zd_companion.storage.reports import report_fault
from zd_companion.storage.session import Session
from zd_companion.storage.snapshots import snapshot
from zd_companion.tui.commands import Command, OnBar, with_keys
from zd_companion.tui.controls import Controls
from zd_companion.tui.drawing.ink import CENTIMETRES, Span, wrapped
from zd_companion.tui.drawing.table import Scene, draw_table
from zd_companion.tui.game_commands import game_commands
from zd_companion.tui.hints import hint_for, recap
from zd_companion.tui.odds_worker import OddsWorker
from zd_companion.tui.widgets.canvas import Canvas

if TYPE_CHECKING:
    from zd_companion.tui.app import Companion

SECONDS_BEFORE_COMPARING_RULES = 1.0
SECONDS_BEFORE_IDLE_WORK = 0.02
SECONDS_FOR_A_KEY_TO_ARRIVE = 0.002
"""A key passes through several queues, and would wait for one piece of work in each."""


class Redraw(Message):
    """Another thread has something new to show."""


class TableScreen(Screen[None], inherit_bindings=False):
    def __init__(self, companion: "Companion", session: Session, resumed: bool) -> None:
        super().__init__()
        self.companion, self.session = companion, session
        self.canvas, self.controls = Canvas(), Controls(session)
        self.commands: list[Command] = []
        self.newer_rules: Document | None = None
        self.latest_roll: Mechanic | None = None
        self._resumed, self._is_problem = resumed, False
        self._recap = recap(session) if resumed and session.step.action > 1 else []
        self._shows_forecast = self._from_a_distance = False
        self._odds = OddsWorker(lambda: self.post_message(Redraw()))
        self._idle_work: asyncio.Task[None] | None = None
        self._outdated: Moment | None = None
        """Kept until the table is idle, since freeing all that it foresaw would hold up a key."""

    def compose(self) -> ComposeResult:
        yield self.canvas

    def on_mount(self) -> None:
        self.redraw()
        if self._resumed:
            comparing = Thread(target=self._compare_rules, daemon=True)
            self.set_timer(SECONDS_BEFORE_COMPARING_RULES, comparing.start)
        # The rules last as long as the table does, so collections need not scan them.
        gc.freeze()

    def on_unmount(self) -> None:
        gc.unfreeze()
        if self._idle_work:
            self._idle_work.cancel()

    def _compare_rules(self) -> None:
        from zd_companion.storage.adoption import newer_rules

        self.newer_rules = newer_rules(self.session)
        if self.newer_rules:
            self.post_message(Redraw())

    def on_redraw(self) -> None:
        self.redraw()

    on_canvas_resized = on_screen_resume = on_redraw

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.attempt(partial(self._press, event))

    def on_paste(self, event: events.Paste) -> None:
        if editor := self.controls.editor:
            self.attempt(partial(editor.type_text, event.text))

    def on_canvas_clicked(self, clicked: Canvas.Clicked) -> None:
        self.attempt(partial(self._click, *clicked.click))

    def on_mouse_scroll_down(self) -> None:
        self.attempt(partial(self.controls.step, 1))

    def on_mouse_scroll_up(self) -> None:
        self.attempt(partial(self.controls.step, -1))

    def attempt(self, deed: Callable[[], object]) -> None:
        """Whatever goes wrong is shown on the table, which stays playable."""
        self.controls.before_a_key()
        self._is_problem, self._recap = False, []
        self._outdated, was_over = self.session.moment, self.session.moment.over
        try:
            self.session.moment.world.renew_budget()
            deed()
            if self.session.moment.over and not was_over and self.companion.settings.hints:
                self._toggle_hints()
        except Exception as error:
            self._show_problem(error)
        if self.companion.session is self.session:
            self.redraw()
            self._put_off_idle_work()

    def _put_off_idle_work(self) -> None:
        if self._idle_work:
            self._idle_work.cancel()
        self._idle_work = asyncio.create_task(self._do_idle_work())

    async def _do_idle_work(self) -> None:
        """What would otherwise hold up a later key. The next key cancels whatever is left."""
        await asyncio.sleep(SECONDS_BEFORE_IDLE_WORK)
        editor, unit = self.controls.editor, self.controls.selected
        self._outdated = None
        gc.collect()
        for _ in foresee(self.session.moment, editor.answer() if editor else {}, unit):
            await asyncio.sleep(SECONDS_FOR_A_KEY_TO_ARRIVE)

    def _show_problem(self, error: Exception) -> None:
        self._is_problem, self.controls.message = True, str(error)
        if not isinstance(error, Refusal):
            state = snapshot(self.session.moment)
            self.controls.message = report_fault(error, self.session.path, state)

    def _press(self, event: events.Key) -> None:
        controls, editor, key = self.controls, self.controls.editor, key_of(event)
        if editor and event.is_printable and event.character and editor.press(event.character):
            if editor.complete:
                controls.answer()
        elif command := next((each for each in self.commands if each.key == key), None):
            command.run()
        elif key in ("up", "down"):
            controls.step(1 if key == "down" else -1)
        elif key in ("left", "right"):
            (editor.move if editor else controls.step_panel)(1 if key == "right" else -1)
        elif key in ("backspace", "ctrl+u") and editor:
            (editor.erase if key == "backspace" else editor.clear)()
        elif key in tuple("0123456789"):
            controls.select_number(int(key))
        elif key in ("ctrl+z", "ctrl+y"):
            (controls.undo if key == "ctrl+z" else controls.redo)()
        elif key == "ctrl+p":
            self._open("palette")
        elif event.is_printable:
            controls.message = f"{key} does nothing just now. ? lists the keys that do."

    def _click(self, what: str, *arguments: object) -> None:
        controls, editor = self.controls, self.controls.editor
        match what, *arguments:
            case "command", str(command_id):
                for command in [each for each in self.commands if each.id == command_id]:
                    command.run()
            case "unit", str(unit_id) if controls.selected and controls.selected.id == unit_id:
                self._open("sheet")
            case "unit", str(unit_id):
                controls.select(unit_id)
            case "level", str(unit_id), str(state), int(level):
                controls.set_level(unit_id, state, level)
            case "look", str(name):
                self._open("look_up", name)
            case "panel", str(title):
                self._open("whole_panel", title)
            case _ if editor:
                editor.click(what, *arguments)
                if editor.complete:
                    controls.answer()

    def redraw(self) -> None:
        width, height = self.app.size
        CENTIMETRES.set(self.companion.settings.centimetres)
        rebound = self.companion.settings.keys
        try:
            self.controls.catch_up()
            self.commands = with_keys(
                [*game_commands(self.controls), *self._app_commands()], rebound
            )
            self.canvas.show(draw_table(self._scene(), width, height))
        except Exception as error:
            # Undo still works, and leads back to a table that can be drawn.
            self._show_problem(error)
            self.commands = with_keys(list(self._app_commands()), rebound)
            problem = Span(f"{self.controls.message} Press u to undo.", "problem")
            self.canvas.show(wrapped([problem], width))

    def _scene(self) -> Scene:
        controls, moment = self.controls, self.session.moment
        ending = f"Game over. {result_of(moment)}" if moment.over and not controls.editor else ""
        return Scene(
            self.session,
            controls.selected,
            self.commands,
            controls.editor,
            self._odds.outlooks(self._previews()),
            controls.message or ending,
            self._is_problem,
            hint_for(self.session, controls.editor) if self.companion.settings.hints else "",
            self._recap,
            self._shows_forecast,
            self._from_a_distance,
        )

    def _previews(self) -> list[Preview]:
        editor = self.controls.editor
        asked = editor.preview if editor and not editor.lacks_a_number else None
        self.latest_roll = (asked and asked.mechanic) or self.latest_roll
        return [each for each in (asked, *(c.preview for c in self.commands)) if each]

    def _app_commands(self) -> Iterator[Command]:
        controls, asking = self.controls, bool(self.controls.editor)

        def opens(
            name: str, key: str, label: str, about: str = "", shown: OnBar = OnBar.NEVER
        ) -> Command:
            return Command(name, key, label, partial(self._open, name), about, shown)

        if self.newer_rules and not asking:
            label = "The installed rules are newer: adopt them"
            yield Command("adopt", "ctrl+n", label, self._adopt, "It can be undone.", is_offer=True)
        about = "One answer, or else one action."
        yield Command("undo", "u", "Undo", controls.undo, about, OnBar.LAST)
        shown = OnBar.LAST.when(self.session.step.redo_to)
        yield Command("redo", "U", "Redo", controls.redo, shown=shown)
        shown = OnBar.IF_THERE_IS_ROOM.when(not asking)
        yield Command("dice", "d", "Dice", self._roll, "Roll or score any dice.", shown)
        yield Command("note", ";", "Note", self._note, "Write in the log, for the report.")
        if controls.selected:
            yield opens("sheet", ">", "Unit's sheet", "Its stats, states and upgrades.")
            yield opens("edit", "e", "Edit unit", "Correct its name, stats, states or upgrades.")
        yield opens("look_up", "/", "Look up", "Search the rules.", OnBar.IF_THERE_IS_ROOM)
        yield opens("options", ",", "Game options", "Assistance, real dice and house rules.")
        yield opens("odds", "%", "Odds table", "Dice against target.")
        yield opens("log", "<", "Whole log")
        if self.session.moment.rules.decks:
            yield Command("forecast", "#", "Forecast", self._toggle_forecast, "What may come next.")
        yield Command("distance", "=", "Distance view", self._toggle_distance, "Large type.")
        yield Command("hints", "", "Hints on or off", self._toggle_hints)
        yield opens("settings", "ctrl+t", "Settings", "Theme, units and hints.")
        yield opens("rebind", "ctrl+k", "Rebind a key")
        at_the_end = OnBar.FIRST.when(not asking and self.session.moment.over)
        yield opens("export", "ctrl+e", "Export", "A report, roster cards or JSON.", at_the_end)
        yield opens("save_as", "ctrl+s", "Save elsewhere", "Carry on in a copy at another path.")
        yield Command("home", "ctrl+o", "Home screen", self.companion.go_home, shown=at_the_end)
        yield Command("quit", "ctrl+q", "Quit", partial(self.app.call_later, self.app.action_quit))
        yield opens("palette", ":", "More", "Search every command.", OnBar.LAST)
        yield opens("help", "?", "Help", "The keys that work now.", OnBar.LAST)

    def _open(self, errand: str, *arguments: str) -> None:
        # The other screens are imported only when one is wanted, which keeps start-up short.
        from zd_companion.tui.errands import Errands

        self.companion.begin(getattr(Errands(self), errand)(*arguments))

    def _roll(self) -> None:
        self.controls.ask_aside(roller_question(self.session.world), lambda got: FreeRoll(**got))

    def _note(self) -> None:
        question = Question.of("A note for the log", [Field("text", "text", "Note", "")])
        self.controls.ask_aside(question, lambda got: Note(got["text"]))

    def _adopt(self) -> None:
        from zd_companion.storage.adoption import adopt_rules

        if self.newer_rules:
            adopt_rules(self.session, self.newer_rules)
        self.newer_rules = None

    def _toggle_forecast(self) -> None:
        self._shows_forecast = not self._shows_forecast

    def _toggle_distance(self) -> None:
        self._from_a_distance = not self._from_a_distance

    def _toggle_hints(self) -> None:
        self.companion.settings.hints = not self.companion.settings.hints
        self.companion.keep_settings()


def key_of(event: events.Key) -> str:
    """A key as rulesets and settings write it."""
    is_named = not event.is_printable or event.key == "space"
    return event.key if is_named else event.character or event.key
