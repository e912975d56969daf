"""Putting the map right, and marking terrain on it. Each is a short chain of forms."""

from collections.abc import Callable
from typing import Any

from zd_companion.engine.model.mapping import AT
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import Survey, survey_of
from zd_companion.engine.play.arranging import FACING, MARK, UNMARK
from zd_companion.engine.play.inputs import Correct
from zd_companion.engine.questions.field_keys import assign_keys
from zd_companion.engine.questions.question import Field, Option, Question
from zd_companion.errors import Refusal
from zd_companion.space.shapes import Point
from zd_companion.table.controls import Controls

COMPASS = ("North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west")


class MapCommands:
    def __init__(self, controls: Controls) -> None:
        self._controls, self._session = controls, controls.session

    @property
    def _survey(self) -> Survey:
        survey = survey_of(self._controls.world)
        assert survey
        return survey

    def put_right(self) -> None:
        """The selected figure, or with none, whichever is picked."""
        if (unit := self._controls.selected) in self._survey.figures:
            self._put(unit)
        else:
            self.put_anything_right()

    def put_anything_right(self) -> None:
        things = self._survey.markers + self._survey.figures
        self._pick(
            "Put which right?", [Option(each.id, each.name, each) for each in things], self._put
        )

    def _put(self, unit: Entity) -> None:
        if not self._controls.seat.may_correct(self._session.world, unit):
            raise Refusal(f"{unit} is another player's.")
        disc = self._survey.disc(unit)

        def put(point: Point) -> None:
            self._session.submit(Correct(unit.id, {AT: f"{point[0]:g} {point[1]:g}"}))

        self._point(f"Where is {unit}?", disc.point if disc else None, put, unit)

    def turn(self) -> None:
        unit = self._controls.selected
        if unit is None or not self._controls.seat.may_correct(self._session.world, unit):
            raise Refusal("Select one of your figures first.")
        ways = [Option(name, name, 45 * at) for at, name in enumerate(COMPASS)]
        self._pick(
            f"{unit} faces", ways, lambda way: self._session.submit(Correct(unit.id, {FACING: way}))
        )

    def mark_terrain(self) -> None:
        def second(kind: str, first: Point) -> None:
            def mark(last: Point) -> None:
                self._session.submit(Correct(None, {MARK: [kind, *first, *last]}))

            self._point("And the opposite corner?", first, mark)

        kinds = self._session.world.sections.terrain.items()
        options = [Option(key, kind.name or key, key, detail=kind.about) for key, kind in kinds]
        self._pick(
            "Mark what?",
            options,
            lambda kind: self._point("One corner?", None, lambda p: second(kind, p)),
        )

    def unmark_terrain(self) -> None:
        self._point(
            "Take off which piece?",
            None,
            lambda p: self._session.submit(Correct(None, {UNMARK: [*p]})),
        )

    def _pick(self, title: str, options: list[Option], then: Callable[[Any], object]) -> None:
        if not options:
            raise Refusal("There is nothing to choose from.")
        field = Field("pick", "choice", "", options[0].id, options, submits=True)
        assign_keys(self._session.world, [field])
        question = Question.of(title, [field])
        self._controls.ask_aside(
            question, lambda draft, _: then(question.accept(draft, False)["pick"])
        )

    def _point(
        self,
        title: str,
        start: Point | None,
        then: Callable[[Point], object],
        unit: Entity | None = None,
    ) -> None:
        from zd_companion.engine.questions.places import PLACE, Choice, point_question

        survey = self._survey
        middle = survey.plan.width // 2 + 0.5, survey.plan.depth // 2 + 0.5
        question = point_question(
            survey, title, lambda: [Choice("Here", start or middle)], str, unit
        )
        self._controls.ask_aside(
            question, lambda draft, _: then(question.accept(draft, False)[PLACE])
        )
