"""The whole table screen: how its rows are shared between panels, log, question and keys."""

from collections.abc import Sequence
from typing import NamedTuple

from zd_companion.engine.questions.question import LogLine
from zd_companion.engine.views.forecast import Forecast
from zd_companion.engine.views.map import MapView
from zd_companion.table.frame import Command, Frame
from zd_companion.table.requests import Do
from zd_companion.tui.drawing.bars import key_bar, status_lines
from zd_companion.tui.drawing.distance import distance_view
from zd_companion.tui.drawing.drawers import brief_lines, forecast_lines, sheet_lines
from zd_companion.tui.drawing.ink import (
    BLANK,
    Line,
    Span,
    beside,
    boxed,
    flowed,
    heading,
    keyed,
    width_of,
    words,
    wrapped,
)
from zd_companion.tui.drawing.log import log_lines
from zd_companion.tui.drawing.map import map_box
from zd_companion.tui.drawing.odds import odds_in_brief
from zd_companion.tui.drawing.pages import Page, page_lines
from zd_companion.tui.drawing.panels import LEFT_SHARE, Panels
from zd_companion.tui.drawing.strip import question_box
from zd_companion.tui.keymap import keys_of

ROWS_BELOW_PANELS = 9
"""Kept free where the rosters can be folded to allow it, for the dice and the question."""
FEWEST_PANEL_ROWS = 8
WIDTH_BESIDE_THE_MAP = 50
ROWS_UNDER_THE_MAP = (6, 3)
"""For the log, without a question open and with one."""
SMALLEST = (40, 14)


class Scene(NamedTuple):
    frame: Frame
    commands: Sequence[Command]
    """The frame's and the screen's own, with the player's keys."""
    message: str
    is_problem: bool
    hint: str
    recap: Sequence[str]
    forecasts: Sequence[Forecast] | None
    from_a_distance: bool
    page: Page | None
    shows_map: bool = False
    """In a window that has no room for it beside the panels."""
    zoom: int = 0


def draw_table(scene: Scene, width: int, height: int) -> list[Line]:
    if width < SMALLEST[0] or height < SMALLEST[1]:
        return wrapped([Span("The table needs a larger window. 80 by 24 is comfortable.")], width)
    frame, large = scene.frame, width >= 110 and height >= 32
    status, facts = status_lines(frame.table, width)
    favoured = [] if scene.frame.form else frame.table.favoured_keys
    keys = key_bar(scene.commands, favoured, width, 2 if large and not frame.form else 1)
    notices = _notices(scene, facts, width)
    free = height - 1 - len(keys) - len(notices)
    strip: list[Line] = []
    if scene.frame.form:
        problem = scene.message * scene.is_problem
        strip = question_box(scene.frame.form, problem, width, free - FEWEST_PANEL_ROWS - 1)
    if frame.coaching:
        strip = _coach(frame.coaching, width) + strip
    free -= len(strip)
    if scene.page:
        body = page_lines(scene.page, width, max(0, free))
    elif scene.from_a_distance:
        body = distance_view(frame.table, width, max(0, free - 2))
    elif frame.map and (
        (large and frame.map.tokens) or scene.shows_map or (frame.form and frame.form.sketch)
    ):
        body = _with_the_map(scene, frame.map, width, max(0, free), large)
    else:
        body = _panels(scene, width, height, free, large)
    rows = free - len(body)
    middle = [*_middle(scene, width, rows, large), *[[]] * rows][:rows]
    return [status, *body, *middle, *strip, *notices, *keys]


def _with_the_map(scene: Scene, view: MapView, width: int, free: int, large: bool) -> list[Line]:
    frame = scene.frame
    selected = frame.selected.unit.id if frame.selected else None
    sketch = frame.form and frame.form.sketch
    rows = max(3, free - (0 if sketch and not large else ROWS_UNDER_THE_MAP[bool(frame.form)]))
    left = WIDTH_BESIDE_THE_MAP if large and not scene.shows_map else 0
    stacked = [panel._replace(place="left") for panel in frame.table.panels if not panel.map]
    panels = Panels(stacked, left, selected, False).draw(rows, rows) if left else []
    drawn = map_box(view, sketch or None, selected, scene.zoom, width - left, rows)
    return (beside(panels, left, drawn) if left else drawn)[:free]


def _coach(text: str, width: int) -> list[Line]:
    lines = wrapped([words(text, "coach")], width - 4)
    return [[Span(" ▌ ", "coach"), *line] for line in lines]


def _panels(scene: Scene, width: int, height: int, free: int, large: bool) -> list[Line]:
    selected = scene.frame.selected.unit.id if scene.frame.selected else None
    panels = Panels(scene.frame.table.panels, width, selected, large)
    if panels.has_map:
        return panels.draw(max(0, min(panels.natural_height, free)), free - 1)
    wanted = max(FEWEST_PANEL_ROWS, height - 1 - ROWS_BELOW_PANELS - 4 * large)
    # In a chain of questions, the last result matters more than one more row of the roster.
    room = free - 1 - (free > FEWEST_PANEL_ROWS + 2)
    return panels.draw(max(0, min(wanted, room)), room)


def _latest_lines(frame: Frame) -> list[LogLine]:
    return frame.log[::-1][: frame.action_length]


def _has_fresh_roll(frame: Frame) -> bool:
    return any(line.tone == "roll" for line in _latest_lines(frame))


def _notices(scene: Scene, facts: list[Line], width: int) -> list[Line]:
    items: list[Line] = []
    if scene.frame.unsaved:
        warning = f"NOT SAVED. {scene.frame.unsaved} Ctrl+S saves elsewhere."
        items.append([words(warning, "problem", Do("save_as"))])
    if scene.frame.waiting_for:
        items.append([words(f"Waiting for {scene.frame.waiting_for}.", "note")])
    if scene.message and not (scene.frame.form and scene.is_problem):
        items.append([words(scene.message, "problem" if scene.is_problem else "note")])
    offers = [_offer(command, width - 2) for command in scene.commands if command.is_offer]
    # A question with no fields is a pause for the offers, so they come straight after it.
    items += offers + facts if scene.frame.form and not scene.frame.form.fields else facts + offers
    lines = flowed(items, width - 2, gap=3)
    if scene.hint and len(lines) < 2 and not (scene.page or scene.frame.coaching):
        hint = [words(scene.hint, "hint", Do("hints"))]
        with_hint = flowed([*items, hint], width - 2, gap=3)
        lines = with_hint if len(with_hint) <= 1 + (not scene.frame.form) else lines
    return [[BLANK, *line] for line in lines[:4]]


def _offer(offer: Command, width: int) -> Line:
    line = keyed(keys_of(offer), offer.label, Do(offer.id), "offer")
    if offer.outlook:
        line += odds_in_brief(offer.outlook, width - width_of(line))
    return line


def _middle(scene: Scene, width: int, rows: int, large: bool) -> list[Line]:
    if rows < 5 or not large or scene.frame.map:
        unit = None if scene.forecasts or scene.recap else scene.frame.selected
        lines = brief_lines(unit, width - 2) if unit else []
        is_needed = unit and unit.states and rows > len(lines)
        lines *= bool(is_needed or (rows >= 4 and not _has_fresh_roll(scene.frame)))
        lines += _drawer(scene, width - 2, rows - len(lines))[1]
        return [[BLANK, *line] for line in lines]
    left = round(width * LEFT_SHARE) if scene.frame.selected else width
    title, lines = _drawer(scene, left - 4, rows - 2)
    drawer = boxed(heading(title, Do("log")), lines, left, rows)
    if not scene.frame.selected:
        return drawer
    click = Do("sheet")
    sheet = sheet_lines(scene.frame.selected, width - left - 4)
    more = [Span(" more ", "note", click)] if len(sheet) > rows - 2 else None
    sheet = boxed(heading(scene.frame.selected.unit.name, click), sheet, width - left, rows, more)
    return beside(drawer, left, sheet)


def _drawer(scene: Scene, width: int, rows: int) -> tuple[str, list[Line]]:
    frame = scene.frame
    if scene.forecasts:
        return "Forecast", forecast_lines(scene.forecasts, width)[:rows]
    recap = [line for text in scene.recap for line in wrapped([words(text, "note")], width, 2)]
    recap = recap[: max(0, rows - 2)]
    # Reminders stay out of the log where a panel lists them.
    hidden = {"secret", "aside"} | {
        "table" for panel in frame.table.panels if panel.shows_reminders
    }
    log = [line for line in frame.log if line.tone not in hidden]
    fresh = sum(line.tone not in hidden for line in _latest_lines(frame))
    return "Recap" if recap else "Log", recap + log_lines(log, fresh, width, rows - len(recap))
