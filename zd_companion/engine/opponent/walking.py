"""Where a side moves its figures: a place on the map, or with none, an order in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from zd_companion.engine.model.survey import Survey, survey_of
from zd_companion.engine.opponent.mind import RANDOM, Mind
from zd_companion.engine.questions.facts import distance_in_words
from zd_companion.engine.questions.question import Question
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.tactics import Tactic
from zd_companion.space.shapes import Disc, Point, bearing, stepped

if TYPE_CHECKING:
    from zd_companion.engine.questions.places import Walking

Decision = tuple[dict[str, Any], list[str]]
COVER, SIGHT = 0.45, 1.2
"""What each is worth, in whole moves of lost ground."""


def _tactic_for(mind: Mind, question: Question) -> tuple[Tactic | None, Scope]:
    assert question.walked
    scope = mind.names(question.names({}) | {"up_to": question.walked.up_to})
    for key, tactic in mind.tactics(lambda tactic: tactic.walk):
        aim = tactic.toward or tactic.away_from
        if mind.follows(key, tactic, scope) and (not aim or mind.world.evaluate(aim, scope)):
            return tactic, scope
    return None, scope


def order_in_words(mind: Mind, question: Question) -> Decision:
    assert question.walked
    (tactic, scope), (unit, *_, up_to, _) = _tactic_for(mind, question), question.walked
    how = mind.world.text(tactic.walk or "", scope) if tactic else "toward the nearest enemy"
    if tactic and not (tactic.toward or tactic.away_from or tactic.cover_from or tactic.sight_of):
        return {"order": f"{unit} {how}"}, mind.reason(tactic, scope)
    distance = "" if up_to is None else f" {distance_in_words(mind.world, up_to)}"
    return {"order": f"{unit} moves{distance} {how}"}, mind.reason(tactic, scope) if tactic else [
        ""
    ]


def place_for(mind: Mind, question: Question) -> Decision | None:
    from zd_companion.engine.questions.places import PLACE, Walking, written

    survey, points, reason = survey_of(mind.whole), list[Point](), [""]
    assert survey
    if question.walked:
        tactic, scope = _tactic_for(mind, question)
        if tactic:
            points = _ranked(mind, Walking(survey, question.walked), tactic, scope)
            reason = mind.reason(tactic, scope)
    else:
        points, reason = _aimed(mind, survey, question)

    def answers() -> Iterator[str]:
        yield from map(written, points)
        usual = [option.id for option in question.fields({})[0].options]
        is_any = mind.player.level == RANDOM or question.declined is not None
        yield from sorted(usual, key=lambda each: mind.whim(question.title, each) * is_any)

    for answer in answers():
        try:
            question.accept({PLACE: answer}, False)
        except RuleFault:
            raise
        except Refusal:
            continue
        return {PLACE: answer}, reason
    return None


def _aimed(mind: Mind, survey: Survey, question: Question) -> tuple[list[Point], list[str]]:
    scope = mind.names(question.names({}))
    for key, tactic in mind.tactics(lambda tactic: scope.get("<aims>") in tactic.answer):
        is_followed = tactic.value and mind.follows(key, tactic, scope)
        if is_followed and (shape := survey.shape(mind.world.evaluate(tactic.value or "", scope))):
            return [shape.point], mind.reason(tactic, scope)
    return [], [""]


def _ranked(mind: Mind, walking: "Walking", tactic: Tactic, scope: Scope) -> list[Point]:
    """The straight way comes first, unless cover or a line of sight is worth the ground lost."""
    survey, start, world = walking.survey, walking.start, mind.world

    def nearest(formula: str | None) -> Any:
        return survey.nearest(start, world.items(formula, scope)) if formula else None

    goal = nearest(tactic.toward)
    threat = nearest(tactic.cover_from)
    quarry = nearest(tactic.sight_of)
    ahead = start.point
    if shape := survey.shape(goal):
        short_by = world.number(tactic.stop_at or "0", scope)
        if short_by < 0 and isinstance(shape, Disc):
            shape, short_by = shape._replace(radius=shape.radius + short_by), 0
        ahead = walking.toward(shape, short_by)
    elif feared := survey.shape(nearest(tactic.away_from)):
        ahead = walking.away_from(feared)
    has_arrived = (
        shape
        and not tactic.stop_at
        and survey.gap(Disc(*walking.as_place(ahead)["disc"]), shape) <= 0.05
    )
    if has_arrived or not (threat or quarry):
        return [ahead]
    points, stride = [ahead], min(walking.up_to, 24)
    if danger := survey.shape(threat):
        points += [point for _, point in walking.shelters(ahead, danger)]
    if (mark := survey.shape(quarry)) and not _sees(mind, walking, ahead, quarry):
        turns = (bearing(start.point, mark.point) + turn for turn in (0, 45, -45, 90, -90))
        points += [
            walking.toward(Disc(*stepped(start.point, 1.5 * stride, turn))) for turn in turns
        ]

    def worth(point: Point) -> float:
        place = walking.as_place(point)
        lost = survey.gap(Disc(*point), Disc(*ahead)) / max(stride, 1)
        is_safe = threat and (
            mind.whole.fact("cover", [threat, place])
            or not mind.whole.fact("in_sight", [threat, place])
        )
        return (
            COVER * bool(is_safe)
            + SIGHT * bool(quarry and _sees(mind, walking, point, quarry))
            - lost
        )

    scores = mind.blurred({str(at): worth(point) for at, point in enumerate(points)}, "walk")
    return [points[int(at)] for at in sorted(scores, key=lambda at: -scores[at])]


def _sees(mind: Mind, walking: "Walking", point: Point, quarry: Any) -> bool:
    """A figure ends its move facing the enemy."""
    place, shape = walking.as_place(point), walking.survey.shape(quarry)
    place["disc"][-1] = bearing(point, shape.point) if shape else 0
    return bool(mind.whole.fact("in_sight", [place, quarry]))
