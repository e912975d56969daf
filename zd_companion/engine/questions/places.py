"""Asking where a figure goes: a few sensible places, or any other, and what each means."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from math import hypot, inf
from typing import Any, NamedTuple

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import Survey, Thing
from zd_companion.engine.model.table_facts import spot
from zd_companion.engine.questions.facts import distance_in_words
from zd_companion.engine.questions.question import Draft, Field, Option, Question, Sketch, Walked
from zd_companion.errors import Refusal
from zd_companion.rules.template import spoken
from zd_companion.space import moves
from zd_companion.space.moves import Route
from zd_companion.space.shapes import Box, Disc, Point, bearing, bounds, stepped

PLACE = "place"
MOST_GOALS, MOST_SHELTERS, MOST_THREATS = 2, 4, 3
_NUMBER = r"(-?[0-9]{1,4}(?:\.[0-9]*)?)"


class Choice(NamedTuple):
    label: str
    point: Point


def written(point: Point) -> str:
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"


def read_point(text: str) -> Point:
    if not (found := re.fullmatch(rf"\s*{_NUMBER}[\s,/]+{_NUMBER}\s*", text)):
        raise Refusal(f"'{text[:20]}' is no place. Give across and down, such as 12 30.")
    return float(found[1]), float(found[2])


def snapped(survey: Survey, point: Point) -> Point:
    return (point[0] // 1 + 0.5, point[1] // 1 + 0.5) if survey.plan.is_in_cubes else point


def check_standing(survey: Survey, unit: Entity | None, point: Point) -> None:
    mover = survey.mover(unit) if unit else moves.Mover(Disc(0, 0))
    # Beside a table the bases are known only roughly, and may seem to overlap.
    if why := moves.objection(
        survey.board, mover if survey.mode == "alone" else mover._replace(others=()), point
    ):
        raise Refusal(f"{written(point)} is {why}.")


def place_question(
    survey: Survey,
    title: str,
    choices: Callable[[], list[Choice]],
    read: Callable[[Point], Any],
    sketch: Callable[[Point], Sketch],
    side: str | None = None,
) -> Question:
    """The choices take some finding, so a replay that has its answer never asks for them."""

    def parse(text: str, insist: bool) -> Any:
        return read(snapped(survey, read_point(text)))

    @cache
    def field() -> Field:
        labels = {written(each.point): each.label for each in reversed(choices())}
        ids = [*dict.fromkeys(written(each.point) for each in choices())]
        options = [Option(key, labels[key], key, str(n)) for n, key in enumerate(ids[:9], 1)]
        built = Field(PLACE, "place", "", ids[0], options, submits=True, parse=parse, side=side)
        built.sketch = lambda text: sketch(snapped(survey, read_point(text)))
        built.sample = lambda: ids
        return built

    choices = cache(choices)

    def accept(draft: Draft, insist: bool) -> dict[str, Any]:
        return {PLACE: parse(str(draft[PLACE] if PLACE in draft else field().default), insist)}

    return Question(title, lambda draft: [field()], accept, side=side, is_a_place=True)


class Walking:
    """One figure's move of its own choosing."""

    def __init__(self, survey: Survey, walked: Walked) -> None:
        self.survey, self.world, self.walked, self.unit = survey, survey.world, walked, walked.unit
        self.mover = survey.mover(self.unit)
        self.start, self.up_to = self.mover.disc, inf if walked.up_to is None else walked.up_to
        self.foes = sorted(
            survey.foes(self.unit),
            key=lambda foe: survey.gap(self.start, survey.shape(foe) or self.start),
        )

    def question(self) -> Question:
        limit = "" if self.up_to == inf else f" up to {distance_in_words(self.world, self.up_to)}"
        question = place_question(
            self.survey,
            f"{self.unit} moves{limit}",
            lambda: [*self._choices()],
            self.route_to,
            self._sketch,
            self.walked.side,
        )
        question.note, question.walked = self._meaning, self.walked
        question.names = lambda draft: {"actor": self.unit}
        return question

    def route_to(self, point: Point) -> Route:
        if written(point) == written(self.start.point):
            return Route([self.start.point], 0, self.start.z)
        check_standing(self.survey, self.unit, point)
        route = self.survey.route(moves.route_to, self.mover, point)
        if self.survey.mode == "beside":
            level = self.survey.board.ground_level(point)
            return route or Route(
                [self.start.point, point], _distance(self.start.point, point), level
            )
        if route is None:
            raise Refusal(f"{self.unit} has no way to {written(point)}.")
        if route.cost > self.up_to + moves.LEEWAY * (not self.survey.plan.is_in_cubes):
            far, most = (
                distance_in_words(self.world, round(d, 1)) for d in (route.cost, self.up_to)
            )
            raise Refusal(f"That takes {far}, and {self.unit} has {most}.")
        return route._replace(cost=min(route.cost, self.up_to))

    def toward(self, goal: Thing, short_by: float = 0, up_to: float | None = None) -> Point:
        return moves.toward(
            self.survey.board, self.mover, goal, up_to or self.up_to, short_by
        ).path[-1]

    def away_from(self, threat: Thing) -> Point:
        return moves.away_from(self.survey.board, self.mover, threat, min(self.up_to, 99)).path[-1]

    def as_place(self, point: Point) -> dict[str, Any]:
        level = self.survey.board.ground_level(point)
        heading = (
            bearing(self.start.point, point) if point != self.start.point else self.start.facing
        )
        return spot(
            self.start._replace(x=point[0], y=point[1], z=level, facing=heading), unit=self.unit
        )

    def shelters(self, near: Point, threat: Thing) -> Iterator[tuple[str, Point]]:
        """Behind or in the terrain that is nearest to a point, with its kind's name."""
        plan, start = self.survey.plan, self.start.point
        boxes = [
            (bounds(piece.outline), piece)
            for piece in plan.pieces
            if piece.cover or piece.see_through is not None
        ]
        boxes = [
            (box, p) for box, p in boxes if _distance(box.nearest_to(*start), start) < self.up_to
        ]
        boxes.sort(key=lambda pair: _distance(pair[0].nearest_to(*near), near))
        for box, piece in boxes[:MOST_SHELTERS]:
            is_area = (
                piece.cost
                and not piece.is_raised
                and min(box.right - box.left, box.bottom - box.top) > 1
            )
            margin = -0.8 if is_area else min(self.start.radius, 1) + 0.1
            around = Box(
                box.left - margin, box.top - margin, box.right + margin, box.bottom + margin
            )
            behind = stepped(box.point, 99, bearing(threat.point, box.point))
            point = snapped(
                self.survey, around.nearest_to(*(start if is_area else _out_of(around, behind)))
            )
            if _distance(point, start) <= self.up_to * (1.5 if plan.is_in_cubes else 1):
                end = self.toward(Disc(*point)._replace(radius=-self.start.radius))
                if _distance(end, point) < 0.6:
                    yield self.world.sections.terrain[piece.tags[0]].name.lower(), end

    def _choices(self) -> Iterator[Choice]:
        survey, ahead = self.survey, self.start.point
        goals = [
            (goal, shape)
            for goal in survey.of(self.unit, survey.written.goals) or ()
            if (shape := survey.shape(goal))
        ]
        for at, (goal, shape) in enumerate(
            sorted(goals, key=lambda g: survey.gap(self.start, g[1]))[:MOST_GOALS]
        ):
            end = self.toward(shape)
            ahead = ahead if at else end
            yield self._heading_for(goal, shape, end)
        if self.foes and (threat := survey.shape(self.foes[0])):
            yield from self._under_cover(ahead, threat)
            yield self._heading_for(self.foes[0], threat, self.toward(threat))
            yield Choice("Fall back", self.away_from(threat))
        yield Choice("Stay", self.start.point)

    def _heading_for(self, goal: Any, shape: Thing, end: Point) -> Choice:
        there = self.survey.shape(self.as_place(end)) or self.start
        return Choice(
            f"{'Reach' if self.survey.gap(there, shape) <= 0.05 else 'Toward'} {spoken(goal)}", end
        )

    def _under_cover(self, ahead: Point, threat: Thing) -> Iterator[Choice]:
        found: dict[bool, Choice] = {}
        for name, point in self.shelters(ahead, threat):
            place = self.as_place(point)
            is_hidden = not self.world.fact("in_sight", [self.foes[:MOST_THREATS], place])
            is_hidden = (
                is_hidden
                and self.survey.sight(threat, Disc(*place["disc"]), [self.unit, self.foes[0]])[0]
                == 0
            )
            if is_hidden or self.world.fact("cover", [self.foes[0], place]):
                found.setdefault(
                    is_hidden, Choice(f"{'Hide by' if is_hidden else 'Cover of'} the {name}", point)
                )
        yield from found.values()

    def _meaning(self, draft: Draft) -> str:
        try:
            point = snapped(
                self.survey,
                read_point(str(draft.get(PLACE) or written(next(self._choices()).point))),
            )
            parts = [distance_in_words(self.world, round(self.route_to(point).cost, 1))]
        except Refusal as refusal:
            return str(refusal)
        place = self.as_place(point)
        if (seers := self.world.fact("seen_by", [place, self.foes])) is not None:
            parts.append(f"Seen by {spoken(seers)}" if seers else "Unseen")
        scope = {"self": self.unit, "place": place}
        parts += [
            self.world.text(line.text, scope)
            for line in self.survey.written.meanings
            if self.world.holds(line.when, scope)
        ]
        return " · ".join(filter(None, parts))

    def _sketch(self, point: Point) -> Sketch:
        board = self.survey.board
        reach = moves.reach(board, self.mover, min(self.up_to, 99))
        route = moves.route_to(board, self.mover, point)
        return Sketch(self.unit.id, point, route.path if route else [], reach)


def _out_of(box: Box, far: Point) -> Point:
    """Where the line from a box's middle to a far point leaves it."""
    (x, y), dx, dy = box.point, far[0] - box.point[0], far[1] - box.point[1]
    share = min((box.right - x) / (abs(dx) or 1e-9), (box.bottom - y) / (abs(dy) or 1e-9))
    return x + dx * share, y + dy * share


def _distance(a: Point, b: Point) -> float:
    return hypot(a[0] - b[0], a[1] - b[1])


def point_question(
    survey: Survey,
    title: str,
    choices: Callable[[], list[Choice]],
    check: Callable[[Point], object],
    unit: Entity | None = None,
    zone: Box | None = None,
    side: str | None = None,
) -> Question:
    """For a spot that is picked, and not walked to."""

    def read(point: Point) -> Point:
        check(point)
        return point

    def sketch(point: Point) -> Sketch:
        squares = (
            [(x + 0.5, y + 0.5) for x in range(survey.plan.width) for y in range(survey.plan.depth)]
            if zone
            else []
        )
        inside = [each for each in squares if zone and zone.nearest_to(*each) == each]
        return Sketch(unit.id if unit else "", point, [], inside)

    return place_question(survey, title, choices, read, sketch, side)
