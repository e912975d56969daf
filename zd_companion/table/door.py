"""The table itself. A front end draws its frames, and sends back what the player asks for."""

import shlex
from collections.abc import Iterable
from contextlib import suppress
from math import hypot
from pathlib import Path
from typing import Any, Self

from zd_companion.engine.model.players import app_players
from zd_companion.engine.play.inputs import Correct
from zd_companion.engine.questions.question import Question
from zd_companion.engine.views.briefing import coaching
from zd_companion.engine.views.map import map_view
from zd_companion.engine.views.parts import UnitRef
from zd_companion.engine.views.profiles import profile
from zd_companion.engine.views.story import rolls_in
from zd_companion.engine.views.summary import result_of
from zd_companion.errors import Crash, Refusal
from zd_companion.storage.places import note_selection, overlays_of, selection_in
from zd_companion.storage.reports import write_report
from zd_companion.storage.saves import find_save, new_save_path
from zd_companion.table import rematch
from zd_companion.table.amending import Amendment
from zd_companion.table.commands import Wired, commands_of
from zd_companion.table.controls import Controls
from zd_companion.table.frame import Frame
from zd_companion.table.keeper import Keeper
from zd_companion.table.notation import typed_draft
from zd_companion.table.odds import OddsCache
from zd_companion.table.records import deeds_in
from zd_companion.table.reference import Reference
from zd_companion.table.requests import (
    Amend,
    Do,
    Edit,
    GoToBranch,
    Point,
    Press,
    Request,
    Say,
    Select,
    SetLevel,
    SetValues,
    Stale,
    Unused,
)
from zd_companion.table.seats import (
    WHOLE_TABLE,
    Seat,
    hands_of,
    log_for,
    owners_of,
    piles_kept_from,
)
from zd_companion.table.session import Session
from zd_companion.table.snapshots import snapshot

NEAR_ENOUGH = 3
QUESTION_LOST = (
    "The open question could not be asked again. The game stands as it was saved: "
    "undo that action to play it afresh."
)


class Table:
    def __init__(self, session: Session, keeps_drafts: bool = True) -> None:
        """Without `keeps_drafts`, a question that is come back to starts afresh."""
        self.session, self.odds, self.reference = session, OddsCache(), Reference(session)
        self._keeps_drafts = keeps_drafts
        self.habits: dict[str, Any] = {}
        """The latest answers to fields that start from the last game's. A front end keeps them."""
        self._seats: dict[str, Controls] = {}
        self._guests: list[Seat] = []
        self._odds: dict[str, OddsCache] = {WHOLE_TABLE.name: self.odds}

    @classmethod
    def of_save(cls, path: Path) -> Self:
        return cls(Session.open(path))

    @classmethod
    def open(cls, name: str, keeps_drafts: bool = True) -> Self:
        """A save by its path or its name. An exported game becomes a new save."""
        path = find_save(name)
        if path.suffix.lower() != ".json":
            return cls(Session.open(path), keeps_drafts)
        from zd_companion.storage.json_save import read_json_save

        save = read_json_save(path)
        session = Session(Keeper(path, save, overlays_of(path, save)))
        session.save_as(new_save_path(session.name))
        return cls(session, keeps_drafts)

    @property
    def revision(self) -> int:
        return self.session.revision

    @property
    def path(self) -> Path:
        return self.session.path

    @property
    def unsaved(self) -> str:
        return self.session.unsaved

    @property
    def opening_notice(self) -> str:
        return QUESTION_LOST if self.session.has_lost_its_question else ""

    def save_as(self, path: Path) -> None:
        self.session.save_as(path)

    def close(self) -> None:
        if controls := self._seats.get(WHOLE_TABLE.name):
            note_selection(self.path, self.session.step.number, controls.selection.unit_id)
        self.session.close()

    @classmethod
    def records(cls) -> dict[str, Any]:
        from zd_companion.storage.records import tally_records

        return tally_records(lambda path: deeds_in(Session.open(path).moment))

    def write_veterans(self, path: Path | None = None) -> Path:
        """With no path, the file joins the player's teams."""
        from zd_companion.storage.library import new_team_path
        from zd_companion.teams.veterans import veterans
        from zd_companion.teams.writer import save_team

        if path and path.exists():
            raise Refusal(f"{path}: There is already a file here. Choose another name.")
        world = self.session.world
        side = self.places_to_sit()[0][0]
        team = veterans(world, world.state.entities[side.id])
        save_team(team, world.rules, path := path or new_team_path(team))
        return path

    def next_mission(self) -> tuple[str, str] | None:
        return rematch.next_mission(self.session)

    def play_again(self, mission: str | None = None) -> Self:
        return type(self)(rematch.play_again(self.session, mission))

    def report(self, error: Exception) -> str:
        return self.session.report(error)

    def crash(self, error: BaseException) -> Crash:
        """Writes a report of a fault that stops the app, and rescues a game that is not saved."""
        report = write_report(error, self.path, snapshot(self.session.moment))
        with suppress(Refusal, OSError):
            if self.unsaved:
                self.save_as(new_save_path(self.session.name))
        save = f"The game is saved. To go on: zd play {shlex.quote(str(self.path))}"
        save = f"The game could not be saved. {self.unsaved}" if self.unsaved else save
        return Crash(f"ZD Companion hit a fault and has stopped. {report}\n{save}")

    def frame(self, seat: Seat = WHOLE_TABLE) -> Frame:
        """Odds that are not known yet are left out until `odds.work_out` has run."""
        session, controls = self.session, self.controls(seat)
        editor, unit, world = controls.editor, controls.selection.unit, controls.world
        seat, odds, question = controls.seat, self.odds_of(seat), session.moment.question
        odds.begin_frame(session.moment, piles_kept_from(seat, session.world))
        form = editor.view() if editor else None
        if editor and form and not (editor.lacks_a_number or editor.question.is_a_place):
            draft = None if controls.is_aside else editor.answer()
            form = odds.on_form(form, editor.preview, draft)
            mechanic = editor.preview and editor.preview.mechanic
            self.reference.latest_roll = mechanic or self.reference.latest_roll
        return Frame(
            session.revision,
            session.name,
            controls.view,
            map_view(world, controls.selected, _line_of_fire(controls)),
            profile(world, world.state.entities[unit.id]) if unit else None,
            hands_of(seat, session.world),
            form,
            coaching(world, session.moment.question),
            self._waited_for(question) if question and not editor else "",
            [
                w.command._replace(outlook=odds.of_offer(w.offer)) if w.offer else w.command
                for w in commands_of(controls)
            ],
            log_for(seat, session.world, session.recent_log),
            session.step.log_end,
            session.step.log_end - session.step.log_start,
            session.step.number,
            session.step.action > 1,
            session.moment.over,
            result_of(session.moment),
            session.unsaved,
        )

    def send(self, request: Request, revision: int, seat: Seat = WHOLE_TABLE) -> str:
        """Gives anything to tell the sender. A Refusal leaves the game as it was.

        `revision` is that of the frame that the sender saw.
        """
        session = self.session
        self.odds_of(seat).wanted = []
        steps = len(session.save.steps)
        if revision != session.revision and not isinstance(request, Select):
            raise Stale("The game has moved on, so that was not done.")
        if seat.only_watches and not isinstance(request, Select):
            raise Refusal("This seat only watches.")
        with session.faults_reported():
            said = self._obey(request, self.controls(seat))
        session.authors |= dict.fromkeys(range(steps + 1, len(session.save.steps) + 1), seat.name)
        return str(said or "")

    def odds_of(self, seat: Seat) -> OddsCache:
        return self._odds.setdefault(seat.name, OddsCache())

    def controls(self, seat: Seat = WHOLE_TABLE) -> Controls:
        session = self.session
        seat = seat._replace(blind_to=session.shared_seat.blind_to) if seat.sides is None else seat
        if (controls := self._seats.get(seat.name)) is None:
            controls = self._seats[seat.name] = Controls(
                session, seat, self.habits, self._keeps_drafts
            )
            if seat.name == WHOLE_TABLE.name:
                controls.selection.resume(selection_in(self.path, session.step.number))
        controls.sit_as(seat)
        controls.catch_up()
        return controls

    def seat_guests(self, seats: Iterable[Seat]) -> None:
        """A side that a guest holds has its secrets taken off the screens that are shared."""
        self._guests = [*seats]
        held = frozenset(side for seat in self._guests for side in seat.sides or ())
        self.session.shared_seat = WHOLE_TABLE._replace(blind_to=held)

    def own_units(self, seat: Seat) -> list[str]:
        world, teams = self.session.world, self.session.world.lookup("teams")
        fielded = [unit for team in teams for unit in world.attribute(team, "contents")]
        return [unit.id for unit in fielded if unit.number and seat.plays(world, unit)]

    def places_to_sit(self) -> list[tuple[UnitRef, list[UnitRef]]]:
        """Each side that people play, with its units."""
        world = self.session.world
        return [
            (
                UnitRef.of(world, team),
                [UnitRef.of(world, unit) for unit in world.children(team) if unit.number],
            )
            for team in world.lookup("teams")
            if team.id not in app_players(world.state)
        ]

    def _waited_for(self, question: Question) -> str:
        world = self.session.world
        owners = owners_of(world, question)
        seated = [
            s.name for s in self._guests if s.sides and any(s.plays(world, each) for each in owners)
        ]
        return " or ".join(seated or map(str, owners)) or "another player"

    def _obey(self, request: Request, controls: Controls) -> object:
        session = self.session
        match request:
            case Do(command, insist):
                return _do(command, insist, commands_of(controls))
            case Press() | Edit():
                return _edit(request, controls)
            case Select():
                controls.selection.select(controls.view, request)
            case Point(x, y):
                return _point(controls, x, y)
            case SetLevel():
                controls.set_level(*request)
            case _ if controls.seat.sides is not None:
                raise Refusal("Only the whole table can do that.")
            case SetValues(unit, values):
                session.submit(Correct(unit, values))
            case Say(line):
                session.type_line(line)
            case Amend(number, None):
                controls.open_amendment(Amendment(session, number))
            case Amend(number, str(line)):
                amendment = Amendment(session, number)
                draft = typed_draft(amendment.question, line.strip().removesuffix("!").strip())
                return amendment.make(draft, insist=line.strip().endswith("!"))
            case GoToBranch(number):
                return (
                    f"Went to the end of branch {number}: {session.go_to_branch(number).reached}."
                )
        return None


def _line_of_fire(controls: Controls) -> list[str]:
    """The ids at its ends: of the range that is being asked, or else of the latest attack."""
    for field in controls.editor.fields if controls.editor else ():
        if field.fact and field.fact.name in ("range", "cover"):
            return [getattr(each, "id", "") for each in field.fact.arguments]
    attacks = [
        roll.thrown for roll in rolls_in(controls.session.moment.lines) if roll.thrown.target
    ]
    return [attacks[-1].roller, attacks[-1].target] if attacks else []


def _do(command_id: str, insist: bool, commands: Iterable[Wired]) -> object:
    for wired in commands:
        if wired.command.id == command_id:
            return wired.deed(insist) if wired.can_insist else wired.deed()
    raise Refusal("That cannot be done just now.")


def _point(controls: Controls, x: float, y: float) -> object:
    """A move is made by pointing twice, so that what it would mean can be read first."""
    editor = controls.editor
    if editor and editor.question.is_a_place:
        was = editor.answer()
        editor.set_text(f"{x:g} {y:g}")
        return controls.answer() if was == editor.answer() or not editor.question.walked else None
    view = map_view(controls.world)
    near = [(hypot(t.point[0] - x, t.point[1] - y), t.id) for t in view.tokens] if view else []
    if near and min(near)[0] <= NEAR_ENOUGH:
        controls.selection.resume(min(near)[1])
    return None


def _edit(request: Press | Edit, controls: Controls) -> object:
    editor = controls.editor
    if editor is None or (isinstance(request, Press) and not editor.press(request.character)):
        raise Unused("There is nothing to type that into.")
    if isinstance(request, Edit):
        editor.apply(request)
    return controls.answer() if editor.complete else None
