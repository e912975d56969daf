"""The map: terrain, then reach, trails and lines of fire, and then the figures."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len

from zd_companion.engine.questions.question import Sketch
from zd_companion.engine.views.map import Ground, MapView, Token
from zd_companion.space.shapes import Point, stepped
from zd_companion.table.requests import Select
from zd_companion.tui.drawing.ink import Line, OnTheMap, Span, boxed, flowed, heading, words
from zd_companion.tui.drawing.viewport import Viewport, viewport

LOOKS = {
    "solid": "█",
    "wall": "▓",
    "low": "≡",
    "high": "▒",
    "rough": "░",
    "trees": "♣",
    "water": "≈",
    "hazard": "^",
}
ARROWS = "↑↗→↘↓↙←↖"
GRID = 6
"""Inches between the crosses on open ground, which help in copying the map to a table."""

Cell = tuple[str, str, Select | None]
Cells = list[list[Cell]]


def map_box(
    view: MapView, sketch: Sketch | None, selected: str | None, zoom: int, width: int, height: int
) -> list[Line]:
    port = viewport(
        view, _of_interest(view, sketch, selected), zoom, max(1, width - 4), max(1, height - 2)
    )
    cells = [[*row] for row in _ground(view.terrain, view.is_in_cubes, port)]
    _shade(cells, port, sketch.reach if sketch else view.reach)
    if view.is_in_cubes:
        _number_cubes(cells, port, view.size)
    for token in view.tokens:
        if token.role == "cloud" or token.radius >= 2 * port.per_row:
            ring = [stepped(token.point, max(token.radius, 0.3), 30 * turn) for turn in range(12)]
            _paint(
                cells,
                port,
                port.cells_in(ring),
                "§" if token.role == "cloud" else "∘",
                "cloud" if token.role == "cloud" else "faded",
            )
    _paint(cells, port, port.cells_along(view.shot), "•", "bad")
    _paint(cells, port, port.cells_along(sketch.path if sketch else view.trail), "∙", "note")
    taken: set[tuple[int, int]] = set()
    in_focus = sketch.unit if sketch else selected
    for token in sorted(view.tokens, key=lambda each: (each.id != in_focus, each.role == "marker")):
        if token.role != "cloud":
            _stand(cells, port, token, token.id == in_focus, taken)
    if sketch:
        _paint(cells, port, [port.cell(sketch.point)], "✛", "cursor")
    margin = [Span(" " * ((width - 4 - port.columns) // 2))]
    lines = [[*margin, *_spans(row, port, at)] for at, row in enumerate(cells)]
    lines = [[]] * ((height - 2 - len(lines)) // 2) + lines
    return boxed(heading(_title(view, port)), lines, width, height, _legend(view, cells, width - 6))


def _of_interest(view: MapView, sketch: Sketch | None, selected: str | None) -> list[Point]:
    """With no move or shot to follow, that is everyone."""
    own = [
        token.point for token in view.tokens if token.id == (sketch.unit if sketch else selected)
    ]
    if sketch:
        return [sketch.point, *own, *sketch.reach] if sketch.unit else []
    if view.shot:
        return [*view.shot, *view.trail]
    return [*view.trail[-1:], *own, *(token.point for token in view.tokens)]


@lru_cache(maxsize=8)
def _ground(terrain: tuple[Ground, ...], is_in_cubes: bool, port: Viewport) -> Cells:
    cells: Cells = [[(" ", "plain", None)] * port.columns for _ in range(port.rows)]
    step, shift = (1, 0.5) if is_in_cubes else (GRID, 0)
    right, bottom = port.point(port.columns, port.rows)
    crossings = [
        (x + shift, y + shift)
        for x in range(0, int(right) + 1, step)
        for y in range(0, int(bottom) + 1, step)
    ]
    _paint(cells, port, map(port.cell, crossings), "·" if is_in_cubes else "+", "border")
    for ground in sorted(terrain, key=lambda each: (each.look == "wall", each.height)):
        _paint(
            cells, port, port.cells_in(ground.outline), LOOKS[ground.look], f"ground-{ground.look}"
        )
    return cells


def _paint(
    cells: Cells, port: Viewport, where: Iterable[tuple[int, int]], glyph: str, role: str
) -> None:
    for column, row in where:
        if port.holds(column, row):
            cells[row][column] = glyph, role, None


def _number_cubes(cells: Cells, port: Viewport, size: Sequence[int]) -> None:
    """Along the top and down the left, since orders name a cube by its column and row."""
    labels = [((port.cell((x + 0.5, 0))[0], 0), x + 1) for x in range(size[0])]
    labels += [((0, port.cell((0, y + 0.5))[1]), y + 1) for y in range(size[1])]
    for (column, row), number in labels:
        for at, digit in enumerate(str(number)):
            _paint(cells, port, [(column + at, row)], digit, "faded")


def _shade(cells: Cells, port: Viewport, squares: Iterable[Point]) -> None:
    for x, y in squares:
        (left, top) = port.cell((x - 0.49, y - 0.49))
        (right, bottom) = port.cell((x + 0.49, y + 0.49))
        for row in range(max(0, top), min(port.rows, bottom + 1)):
            for column in range(max(0, left), min(port.columns, right + 1)):
                glyph, role, _ = cells[row][column]
                if "reach" not in role:
                    is_bare = role in ("plain", "border")
                    cells[row][column] = (
                        ("·", "border reach", None) if is_bare else (glyph, f"{role} reach", None)
                    )


def _stand(
    cells: Cells, port: Viewport, token: Token, is_selected: bool, taken: set[tuple[int, int]]
) -> None:
    """A friend's number comes before its sign, and a foe's after. One in a crowd is moved over."""
    mark = "".join(each for each in token.mark if cell_len(each) == 1)[:3]
    arrow = "" if token.facing is None else ARROWS[round(token.facing / 45) % 8]
    text = {"friend": mark + (arrow or "●"), "foe": (arrow or "◆") + mark}.get(
        token.role, mark or "◎"
    )
    column, row = port.cell(token.point)
    if not (-1 <= column <= port.columns and -1 <= row <= port.rows):
        return
    nudges = sorted(
        ((dx, dy) for dx in range(-4, 5) for dy in range(-2, 3)),
        key=lambda d: abs(d[0] + 0.4) + 2.1 * abs(d[1]),
    )
    for dx, dy in nudges:
        wanted = [(column + dx + at, row + dy) for at in range(len(text))]
        if taken.isdisjoint(wanted) and all(port.holds(*each) for each in wanted):
            role = "cursor" if is_selected else token.role + " seen" * token.is_seen
            for glyph, (x, y) in zip(text, wanted, strict=True):
                cells[y][x] = (
                    glyph,
                    role,
                    Select("id", token.id) if token.role != "marker" else None,
                )
            taken.update(wanted)
            return


def _spans(row: list[Cell], port: Viewport, at: int) -> Iterator[Span]:
    column = 0
    for (role, click), run in groupby(row, key=lambda cell: cell[1:]):
        text = "".join(cell[0] for cell in run)
        yield Span(text, role, OnTheMap(*port.point(column, at), port.per_row / 2, click))
        column += len(text)


def _title(view: MapView, port: Viewport) -> str:
    (left, top), (right, bottom) = port[:2], port.point(port.columns - 0.5, port.rows - 0.5)
    if right - left >= view.size[0] and bottom - top >= view.size[1]:
        return f"Map {view.size[0]}×{view.size[1]}"
    right, bottom = min(right, view.size[0]), min(bottom, view.size[1])
    return f"Map {left:.0f}-{right:.0f} across, {top:.0f}-{bottom:.0f} down"


def _legend(view: MapView, cells: Cells, width: int) -> Line:
    shown = {cell[0] for row in cells for cell in row}
    seen = [token.mark for token in view.tokens if token.is_seen]
    names = {
        ground.look: ground.name.lower() for ground in view.terrain if LOOKS[ground.look] in shown
    }
    items = [[Span("sees ", "dim"), words(" ".join(seen), "foe seen")]] * bool(seen)
    items += [
        [Span(LOOKS[look], f"ground-{look}"), words(f" {name}", "dim")]
        for look, name in names.items()
    ]
    items += [[Span("↑", "foe"), Span(" faces", "dim")]] * (not shown.isdisjoint(ARROWS))
    return [Span(" "), *flowed(items, width)[0], Span(" ")] if items else []
