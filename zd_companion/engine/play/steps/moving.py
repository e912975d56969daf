"""Steps about where the miniatures are, which the app knows only on the map."""

import re
from typing import Any

from zd_companion.engine.model.mapping import mark_moved, mode_of
from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.state import Entity, Reminder
from zd_companion.engine.model.survey import survey_of
from zd_companion.engine.model.world import World
from zd_companion.engine.play.run import Run, performs
from zd_companion.engine.play.steps.asking import leave_reminder
from zd_companion.engine.play.steps.changing import entities_of
from zd_companion.engine.questions.facts import (
    distance_in_words,
    fact_in_words,
    goal_in_words,
    side_of,
    table_fact,
)
from zd_companion.engine.questions.field_keys import assign_keys
from zd_companion.engine.questions.proposals import propose
from zd_companion.engine.questions.question import Field, Option, Question, Walked
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps


@performs(steps.Walk)
def walk(run: Run, step: steps.Walk, scope: Scope) -> None:
    world, walkers = run.world, entities_of(run, step.walk, scope)
    toward, away_from, up_to, decider = (
        world.evaluate(formula, scope) if formula else None
        for formula in (step.toward, step.away_from, step.up_to, step.by)
    )
    for unit in walkers:
        walked = Walked(unit, toward, away_from, up_to, side_of(world, decider or unit))
        if unit in run.moved_ahead and not step.ahead:
            run.moved_ahead.remove(unit)
            continue
        if _is_made(run, step, walked, scope):
            run.moved_ahead += [unit] * step.ahead
            run.forgive_changes() if step.ahead else None
        elif step.ahead:
            continue
        elif step.remind is None or unit is walkers[0]:
            text = (
                _in_words(world, walked) if step.remind is None else world.text(step.remind, scope)
            )
            leave_reminder(run, Reminder(text, unit.id)) if text else None
        run.walks.append(walked)
    if not step.ahead or run.moved_ahead:
        mark_moved(world, walkers)


def _is_made(run: Run, step: steps.Walk, walked: Walked, scope: Scope) -> bool:
    """Whether the map, or an order from the app's side, has dealt with it."""
    if (survey := survey_of(run.world)) and survey.disc(walked.unit):
        # Geometry is slow to import, and most games go without.
        from zd_companion.engine.play.steps.on_the_map import walk_on_the_map

        return walk_on_the_map(run, step, walked, scope)
    if walked.toward or walked.away_from or walked.side not in app_players(run.world.state):
        return False
    question = Question.of(
        f"{walked.unit} moves", [Field("order", "text", "Order", "", side=walked.side)]
    )
    question.walked, question.names = walked, lambda draft: scope | {"actor": walked.unit}
    if order := (run.ask(lambda: question) or {}).get("order"):
        # It is the only record of the move, so it stays in the log and the report.
        leave_reminder(run, Reminder(order, walked.unit.id), "plain")
    return True


def _in_words(world: World, walked: Walked) -> str:
    if not (goal := walked.toward or walked.away_from):
        return ""
    distance = "" if walked.up_to is None else f" {distance_in_words(world, walked.up_to)}"
    way = "toward" if walked.toward else "away from"
    return f"{walked.unit} moves{distance} {way} {goal_in_words(world, goal)}"


@performs(steps.Whoever)
def whoever(run: Run, step: steps.Whoever, scope: Scope) -> None:
    if (found := _those_who(run, step, scope)) is None:
        run.steps(step.otherwise, scope)
    for unit in found or ():
        run.steps(step.steps, scope | {step.whoever: unit})


def _those_who(run: Run, step: steps.Whoever, scope: Scope) -> list[Entity] | None:
    """None if the map cannot tell. Beside a table, a close call is put to the player."""
    if (mode := mode_of(run.world.state)) == "off":
        return None
    world, candidates = run.world, entities_of(run, step.source, scope)
    fact = table_fact(world, step.fact, scope)
    options = [Option(each.id, each.name, each) for each in candidates]
    field = Field(step.whoever, "several", "", [], options, max=len(options), fact=fact)
    propose(
        world,
        field,
        step.measure and re.sub(rf"(?<![.\w]){step.whoever}\b", "option", step.measure),
        scope,
    )
    if not (fact and field.proposal):
        return None if options else []
    if field.proposal == "sure" or mode == "alone":
        return [field.option(each).value for each in field.default]
    assign_keys(world, [field])
    question = Question.of(fact_in_words(world, fact, candidates) or "Who is affected?", [field])
    found: list[Entity] = (run.ask(lambda: question) or {})[step.whoever]
    return found


def on_the_map_only(run: Run, step: Any, scope: Scope) -> None:
    if mode_of(run.world.state) != "off":
        from zd_companion.engine.play.steps.on_the_map import PERFORMERS

        PERFORMERS[type(step)](run, step, scope)
    elif isinstance(step, steps.Aim):
        scope[step.aim] = None


for _step in (steps.Put, steps.Aim, steps.LayTable):
    performs(_step)(on_the_map_only)
