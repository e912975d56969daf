"""The table screen without Textual: what each key and click asks of the table, and what to show."""

from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress

from zd_companion.errors import Query, Refusal
from zd_companion.storage.settings import Settings
from zd_companion.table.door import Table
from zd_companion.table.frame import TRACKERS, Command, Frame, OnBar
from zd_companion.table.requests import Do, Edit, Point, Press, Request, Select, Unused
from zd_companion.tui.drawing.ink import Click, OnTheMap, Open
from zd_companion.tui.drawing.table import Scene
from zd_companion.tui.hints import hint_for, recap
from zd_companion.tui.keymap import SECOND_KEYS, UNGUARD, keys_of, with_keys
from zd_companion.tui.pages import BRIEFING, SUMMARY, Pages

REDRAW = Open("redraw")
TOGGLES = ("forecast", "distance", "map")
ZOOMS = {"zoom_in": 1, "zoom_out": -1}
MOST_ZOOM = 4
NUDGES = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
LONG_NUDGE = 4


class Presenter:
    def __init__(
        self,
        table: Table,
        settings: Settings,
        opener: Callable[[Open], None],
        resumed: bool,
        briefs: bool = False,
    ) -> None:
        """`opener` does whatever needs more than the table: another screen, or the settings."""
        self.table, self.settings, self._open = table, settings, opener
        self.has_newer_rules = False
        self.message, self._is_problem = table.opening_notice, False
        self._toggled: set[str] = set()
        self._zoom = 0
        self._queried: Do | None = None
        self._insistable: Do | None = None
        self._is_unguarded = self._was_unguarded = False
        self._rival: str | None = None
        """The digits typed so far, while the next may be part of a number on the other side."""
        self._was_on_a_unit = False
        self._crossing_key = ""
        """The last key, if it passed the selection to the other side."""
        table.habits.update(settings.habits)
        self.frame: Frame = table.frame()
        self.pages = Pages(table.reference, briefs, self.frame)
        self.commands: list[Command] = []
        self._recap = recap(self.frame) if resumed and self.frame.is_under_way else []
        self.refresh()

    def refresh(self) -> None:
        """Takes a new frame. If there can be none, undo still leads back to a sound table."""
        try:
            self.frame = self.table.frame()
            self.pages.follow(self.frame)
        except Exception as error:
            self._show_problem(error)
            undo = Command("undo", "u", "Undo", shown=OnBar.LAST)
            self.frame = self.frame._replace(
                revision=self.table.revision, form=None, commands=[undo]
            )
        self.commands = with_keys([*self.frame.commands, *self._own_commands()], self.settings.keys)

    def hear(self, news: str) -> None:
        """Of something that another seat has done."""
        self.message, self._is_problem = news, False
        self._open(REDRAW)

    def scene(self) -> Scene:
        frame = self.frame
        ending = f"Game over. {frame.result}" if frame.is_over and not frame.form else ""
        return Scene(
            frame,
            self.commands,
            self.message or ending,
            self._is_problem,
            hint_for(frame) if self.settings.hints else "",
            self._recap,
            self.table.reference.forecasts() if "forecast" in self._toggled else None,
            "distance" in self._toggled,
            self.pages.shown,
            "map" in self._toggled,
            self._zoom,
        )

    def press(self, key: str, character: str = "") -> None:
        before = self.frame.selected
        if key == self._crossing_key and before:
            self.message = f"{before.unit} is selected now. Press ↑ or its number, then {key}."
            return
        self.attempt(lambda: self._press(key, character))
        now = self.frame.selected
        has_crossed = before and now and before.unit.side != now.unit.side
        is_harmful = character.isalpha() and not self.frame.form and self._was_on_a_unit
        self._crossing_key = key if has_crossed and is_harmful else ""

    def click(self, click: Click) -> None:
        self._crossing_key = ""
        self.attempt(lambda: self._click(click))

    def attempt(self, deed: Callable[[], object]) -> None:
        """Whatever goes wrong is shown on the table, which stays playable."""
        # Only the very next key or click can insist on what was queried, or pass the guard.
        self._insistable, self._queried = self._queried, None
        self._was_unguarded, self._is_unguarded = self._is_unguarded, False
        self.message, self._is_problem, self._recap = "", False, []
        was_over, self._was_on_a_unit = self.frame.is_over, False
        self.pages.before_input()
        try:
            deed()
        except Exception as error:
            self._show_problem(error)
        self.refresh()
        if self.table.habits != self.settings.habits:
            self.settings.habits = dict(self.table.habits)
            self._open(Open("remember"))
        if self.frame.is_over and not was_over and self.settings.hints:
            self._open(Open("hints"))

    def _show_problem(self, error: Exception) -> None:
        self._is_problem = True
        self.message = str(error) if isinstance(error, Refusal) else self.table.report(error)

    def _press(self, key: str, character: str) -> None:
        form, digits, self._rival = self.frame.form, self._rival, None
        if digits is not None and key in tuple("0123456789"):
            self._select_rival(digits + key)
            return
        if key in ("up", "down") and self.pages.was_open in (BRIEFING, SUMMARY):
            self._click(Open("whole_page"))
            return
        if key == "escape" and self.pages.was_open and not (form and self.pages.is_opening):
            self.pages.close()
            return
        if self._was_unguarded:
            self._press_past_the_form(key)
            return
        if form and form.sketch and (request := _on_a_place(key)):
            self._send(request)
            return
        if form and character:
            with suppress(Unused):
                self._send(Press(character))
                return
        commands = sorted(
            (each for each in self.commands if each.key == key), key=lambda c: c.is_guarded
        )
        if commands and commands[0].is_guarded:
            self.message = f"In a question, {commands[0].label} is {keys_of(commands[0])}."
        elif commands:
            self._was_on_a_unit = bool(commands[0].group)
            self._click(Do(commands[0].id))
        elif fixed := _fixed_key(key, bool(form)):
            self._click(fixed)
        elif character:
            whom = f" for {self.frame.selected.unit}" if self.frame.selected and not form else ""
            self.message = f"{key} does nothing{whom} just now. ? lists the keys that do."

    def _select_rival(self, digits: str) -> None:
        longer = [str(u.number) for u in self.frame.table.units if len(str(u.number)) > len(digits)]
        self._rival = digits if any(each.startswith(digits) for each in longer) else None
        with suppress(Refusal) if self._rival else nullcontext():
            self._send(Select("rival", int(digits)))

    def _press_past_the_form(self, key: str) -> None:
        if guarded := [each for each in self.commands if each.is_guarded and each.key == key]:
            self._click(Do(guarded[0].id))
        elif request := _fixed_key(key, is_asking=False):
            self._click(request)
            if isinstance(request, Select):
                self._unguard()

    def _unguard(self) -> None:
        self._is_unguarded = True
        keys = [f"{c.key} {c.label}" for c in self.commands if c.is_guarded and c.key and c.shown]
        self.message = f"Next key: {', '.join(keys) or 'a tracker'}, or a unit's number."

    def _click(self, click: Click) -> None:
        selected = self.frame.selected
        match click:
            case Open("whole_page"):
                self.pages.reopen()
                self._open(click)
            case Open("sheet_of", (unit_id,)):
                self._send(Select("id", unit_id))
                self.refresh()
                self._open(Open("sheet"))
            case Open():
                self._open(click)
            case Select("id", unit_id) if selected and selected.unit.id == unit_id:
                self._open(Open("sheet"))
            case Do(name) if name in TOGGLES:
                self._toggled ^= {name}
            case Do(name) if name in ZOOMS:
                self._zoom = max(-MOST_ZOOM, min(self._zoom + ZOOMS[name], MOST_ZOOM))
            case OnTheMap(x, y, _, figure):
                is_placing = self.frame.form and self.frame.form.sketch
                self._click(
                    figure if figure and not is_placing else Point(round(x, 1), round(y, 1))
                )
            case Do("briefing"):
                self.pages.turn(self.frame)
            case Do("rival"):
                self._rival, self.message = "", "Next key: a number on the other side."
            case Do("unguard"):
                self._unguard()
            case Do(name) if name in [each.id for each in self._own_commands()]:
                self._open(Open(name))
            case Do():
                self._insist_if_repeated(click)
            case _ if click:
                self._send(click)

    def _insist_if_repeated(self, request: Do) -> None:
        try:
            self._send(request._replace(insist=request == self._insistable))
        except Query as query:
            self._queried = request
            raise Refusal(f"{query} Press it again to go ahead anyway.") from query

    def _send(self, request: Request) -> None:
        self.message = self.table.send(request, self.frame.revision)

    def _own_commands(self) -> Iterator[Command]:
        frame, asking = self.frame, bool(self.frame.form)
        if self.has_newer_rules and not asking:
            label = "The installed rules are newer: see what changes"
            yield Command("adopt", "ctrl+n", label, "You can then adopt them.", is_offer=True)
        if any(each.is_guarded for each in frame.commands):
            about = "Sends the next key to the roster, and not to the question."
            yield Command("unguard", UNGUARD, "Trackers", about, OnBar.IF_THERE_IS_ROOM)
        about = "The briefing, the deployment and the summary, in turn."
        shown = OnBar.FIRST.when(self.pages.shown or frame.is_over)
        yield Command("briefing", "ctrl+g", self.pages.next_name(frame), about, shown)
        if frame.is_over and not asking:
            yield Command("rematch", "r", "Rematch", "The same again, with new dice.", OnBar.FIRST)
            if mission := self.table.next_mission():
                yield Command("next_mission", "n", f"Next: {mission[1]}", "", OnBar.FIRST)
        acts = any(each.shown and each.group not in ("", TRACKERS) for each in frame.commands)
        if frame.selected and not asking:
            about = "All that the selected unit can do."
            yield Command("actions", ".", "Actions", about, OnBar.LAST.when(acts))
        yield Command("rival", "[", "Other side", "Then a number selects a unit there.")
        if frame.selected:
            yield Command("sheet", ">", "Unit's sheet", "Its stats, states and upgrades.")
            yield Command("edit", "e", "Edit unit", "Correct its name, stats, states or upgrades.")
        if frame.map:
            yield Command("map", "]", "Map", "The map in the panels' place.", OnBar.LAST)
            yield Command("zoom_in", "}", "Zoom in")
            yield Command("zoom_out", "{", "Zoom out")
            yield Command("save_layout", "", "Save this terrain", "To play on again.")
        yield Command("look_up", "/", "Look up", "Search the rules.", OnBar.IF_THERE_IS_ROOM)
        yield Command("options", ",", "Game options", "Assistance, real dice and house rules.")
        yield Command("odds", "%", "Odds table", "Dice against target.")
        yield Command("log", "<", "Whole log", "Pick any answer in it to amend it.")
        yield Command("why", "ctrl+w", "Why?", "How any value came about.")
        yield Command("history", "ctrl+l", "History", "Go to any branch of play.")
        if self.table.reference.has_decks:
            yield Command("forecast", "#", "Forecast", "What may come next.")
        yield Command("distance", "=", "Distance view", "Large type.")
        yield Command("hints", "", "Hints on or off")
        yield Command("share", "ctrl+f", "Phones", "Let phones and tablets join this table.")
        yield Command("settings", "ctrl+t", "Settings", "Theme, units and hints.")
        yield Command("rebind", "ctrl+k", "Rebind a key")
        at_the_end = OnBar.FIRST.when(not asking and frame.is_over)
        yield Command("export", "ctrl+e", "Export", "A report, roster cards or JSON.", at_the_end)
        yield Command("veterans", "", "Keep this team", "As it now stands, among your teams.")
        yield Command("save_as", "ctrl+s", "Save elsewhere", "Carry on in a copy at another path.")
        yield Command("home", "ctrl+o", "Home screen", shown=at_the_end)
        yield Command("quit", "ctrl+q", "Quit")
        yield Command("palette", ":", "More", "Search every command.", OnBar.IF_THERE_IS_ROOM)
        yield Command("help", "?", "Help", "The keys that work now.", OnBar.LAST)


def _on_a_place(key: str) -> Request | None:
    """Shift makes a nudge longer, and Tab shows the next of the places on offer."""
    if nudge := NUDGES.get(key.removeprefix("shift+")):
        return Edit("nudge", tuple(each * (1 if key in NUDGES else LONG_NUDGE) for each in nudge))
    return Edit("move", (1 if key == "tab" else -1,)) if key in ("tab", "shift+tab") else None


def _fixed_key(key: str, is_asking: bool) -> Request | None:
    by = 1 if key in ("down", "right") else -1
    match key:
        case "up" | "down":
            return Select("row", by)
        case "left" | "right":
            return Edit("move", (by,)) if is_asking else Select("roster", by)
        case "backspace" | "ctrl+u" if is_asking:
            return Edit("erase" if key == "backspace" else "clear")
        case _ if key in tuple("0123456789"):
            return Select("number", int(key))
    return Do(SECOND_KEYS[key]) if key in SECOND_KEYS else None
