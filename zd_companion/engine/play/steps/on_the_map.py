"""Moving and placing things on the map."""

from math import floor, inf
from typing import Any

from zd_companion.engine.model.mapping import lay_table, mark_moved, stand
from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.state import Entity, Reminder
from zd_companion.engine.model.survey import Survey, survey_of
from zd_companion.engine.model.table_facts import spot
from zd_companion.engine.play.run import Performer, Run
from zd_companion.engine.play.steps.asking import leave_reminder
from zd_companion.engine.play.steps.changing import entities_of
from zd_companion.engine.questions.facts import distance_in_words, side_of
from zd_companion.engine.questions.places import (
    PLACE,
    Choice,
    Walking,
    check_standing,
    point_question,
    written,
)
from zd_companion.engine.questions.question import Question, Walked
from zd_companion.errors import Refusal
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps
from zd_companion.rules.template import spoken
from zd_companion.space import moves
from zd_companion.space.moves import Route
from zd_companion.space.shapes import TOUCHING, Box, Disc, Point, as_disc, bearing

MAP_STREAM = "map"
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def _survey(run: Run) -> Survey:
    survey = survey_of(run.world)
    assert survey
    return survey


def walk_on_the_map(run: Run, step: steps.Walk, walked: Walked, scope: Scope) -> bool:
    """False if what it heads for has no place."""
    unit, survey, aim = walked.unit, _survey(run), walked.toward or walked.away_from
    start = survey.disc(unit)
    assert start
    if not aim:
        given = run.position
        route: Route = (run.ask(lambda: Walking(_survey(run), walked).question()) or {})[PLACE]
        foe = _survey(run).nearest(Disc(*route.path[-1]), _survey(run).foes(unit))
        _move(run, unit, route, foe or None)
        is_news = any(
            getattr(entry, "reason", None) is not None
            for entry in run.journal[given : run.position]
        )
        _report(run, unit, route, "", is_news)
        return True
    goal = survey.nearest(start, aim if isinstance(aim, list) else [aim])
    if (shape := survey.shape(goal)) is None:
        return False
    mover, up_to = survey.mover(unit, step.thrown), inf if walked.up_to is None else walked.up_to
    if walked.toward:
        short_by = run.world.number(step.stop_at, scope) if step.stop_at else 0
        found = survey.route(moves.toward, mover, shape, up_to, short_by)
    else:
        found = survey.route(moves.away_from, mover, shape, min(up_to, 99))
    assert found
    _move(run, unit, found, goal if walked.toward else None, keeps_facing=step.thrown)
    if up_to:
        _report(
            run, unit, found, f"{'toward' if walked.toward else 'away from'} {spoken(goal)}", True
        )
    return True


def _move(run: Run, unit: Entity, route: Route, faces: Any, keeps_facing: bool = False) -> None:
    survey, end = _survey(run), route.path[-1]
    facing = (survey.disc(unit) or Disc(0, 0)).facing
    ahead = as_disc(shape, Disc(*end)).point if (shape := survey.shape(faces)) else None
    if not keeps_facing and ahead and ahead != end:
        facing = bearing(end, ahead)
    elif not keeps_facing and len(route.path) > 1:
        facing = bearing(route.path[-2], end)
    stand(run.world, unit, [*end, route.level, facing], route.path, route.cost)


def _report(run: Run, unit: Entity, route: Route, way: str, is_news: bool) -> None:
    """A move that the app has worked out is one for the player to copy."""
    survey, (start, *_), end = _survey(run), route.path, route.path[-1]
    if len(route.path) < 2:
        run.say(f"{unit} stays where it is.", "dim")
        return
    way = way or COMPASS[round(bearing(start, end) / 45) % 8]
    beside = survey.board.under(end, 1.0 if not survey.plan.is_in_cubes else 0)
    names = [
        run.world.sections.terrain[piece.tags[0]].name.lower()
        for piece in beside[:1]
        if piece.tags[0] in run.world.sections.terrain
    ]
    distance = distance_in_words(run.world, round(route.cost * 2) / 2)
    text = f"{unit}: {distance} {way}{''.join(f', to the {name}' for name in names)}"
    if survey.plan.is_in_cubes:
        text += f" (cube {floor(end[0]) + 1}/{floor(end[1]) + 1})"
    if survey.mode == "beside" and is_news:
        # An opponent's reminders go with its activation, so its moves stay in the log too.
        tone = "plain" if app_players(run.world.state) else "table"
        leave_reminder(run, Reminder(text, unit.id), tone)
    else:
        run.say(text, "dim")


def _put(run: Run, step: steps.Put, scope: Scope) -> None:
    world, things = run.world, entities_of(run, step.put, scope)
    at, within, faces = (
        world.evaluate(f, scope) if f else None for f in (step.at, step.within, step.facing)
    )
    zone, wanted = _survey(run).shape(within), _survey(run).shape(at)
    zone = zone if isinstance(zone, Box) else Box(0, 0, *_survey(run).plan[:2])
    if not things or (step.at and wanted is None):
        return
    if wanted is None and step.by:
        side = side_of(world, world.evaluate(step.by, scope))
        question = _deploying(run, things, zone, spoken(within), side)
        wanted = Disc(*(run.ask(lambda: question) or {})[PLACE])
    for thing in things:
        survey = _survey(run)
        point = wanted.point if wanted else _anywhere(run, zone)
        disc = survey.free_spot(thing, point, zone if step.within else None)
        ahead = survey.shape(faces) or Disc(survey.plan.width / 2, survey.plan.depth / 2)
        facing = (
            faces
            if isinstance(faces, int | float)
            else bearing(disc.point, as_disc(ahead, disc).point)
        )
        stand(world, thing, [*disc[:3], facing % 360], [])
    mark_moved(world, things)


def _anywhere(run: Run, zone: Box) -> Point:
    chance = run.chance(MAP_STREAM)
    across, down = ((chance.face(101) - 1) / 100 for _ in "xy")
    return zone.left + across * (zone.right - zone.left), zone.top + down * (zone.bottom - zone.top)


def _deploying(run: Run, things: list[Entity], zone: Box, name: str, side: str | None) -> Question:
    survey = _survey(run)
    x, y = zone.nearest_to(survey.plan.width / 2, survey.plan.depth / 2)
    # Just inside its front, so that the others find room behind.
    x, y = (
        own + 0.5 * ((middle > own) - (middle < own))
        for own, middle in zip((x, y), zone.point, strict=True)
    )
    is_wide = zone.right - zone.left >= zone.bottom - zone.top
    ends = ("West end", "East end") if is_wide else ("North end", "South end")

    def along(share: float) -> Point:
        point = (
            (zone.left + share * (zone.right - zone.left), y)
            if is_wide
            else (x, zone.top + share * (zone.bottom - zone.top))
        )
        return moves.nearest_free(survey.board, survey.mover(things[0]), point, zone).point

    def check(point: Point) -> None:
        check_standing(survey, None, point)
        if (
            survey.mode == "alone"
            and zone.nearest_to(*point) != point
            and point not in map(along, (0.5, 0.2, 0.8))
        ):
            raise Refusal(f"{written(point)} is outside {name or 'the zone'}.")

    def choices() -> list[Choice]:
        return [
            Choice("Middle", along(0.5)),
            Choice(ends[0], along(0.2)),
            Choice(ends[1], along(0.8)),
        ]

    who = spoken(things) if len(things) < 3 else str(run.world.attribute(things[0], "side"))
    question = point_question(survey, f"Place {who}", choices, check, things[0], zone, side)
    question.declined = {}
    return question


def _aim(run: Run, step: steps.Aim, scope: Scope) -> None:
    world, survey = run.world, _survey(run)
    (unit, *_) = entities_of(run, step.start, scope)
    reach = world.number(step.up_to or "999", scope)
    if (start := survey.disc(unit)) is None:
        scope[step.aim] = None
        return

    def choices() -> list[Choice]:
        placed = [(foe, disc) for foe in survey.foes(unit) if (disc := survey.disc(foe))]
        near = sorted(
            (p for p in placed if survey.gap(start, Disc(*p[1].point)) <= reach),
            key=lambda p: survey.gap(start, p[1]),
        )
        return [
            *(Choice(f"At {foe}", disc.point) for foe, disc in near[:6]),
            Choice("Here", start.point),
        ]

    def check(point: Point) -> None:
        if not (0 <= point[0] <= survey.plan.width and 0 <= point[1] <= survey.plan.depth):
            raise Refusal(f"{written(point)} is off the table.")
        if survey.mode == "alone" and survey.gap(start, Disc(*point)) > reach + TOUCHING:
            raise Refusal(f"That is more than {distance_in_words(world, reach)} from {unit}.")

    question = point_question(
        survey, world.text(step.ask, scope), choices, check, unit, side=side_of(world, unit)
    )
    question.names = lambda draft: scope | {"<aims>": step.aim}
    x, y = (run.ask(lambda: question) or {})[PLACE]
    scope[step.aim] = spot(Disc(x, y, survey.board.ground_level((x, y))))


def _lay_table(run: Run, step: steps.LayTable, scope: Scope) -> None:
    lay_table(run.world, run.chance(MAP_STREAM))


PERFORMERS: dict[type[steps.BaseStep], Performer[Any]] = {
    steps.Put: _put,
    steps.Aim: _aim,
    steps.LayTable: _lay_table,
}
