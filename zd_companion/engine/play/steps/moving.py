"""Steps about where the miniatures are, which the app knows only if something tells it."""

from zd_companion.engine.model.state import Entity, Reminder
from zd_companion.engine.model.world import World
from zd_companion.engine.play.run import Run, Walked, performs
from zd_companion.engine.play.steps.facts import entities_of, mark_moved
from zd_companion.engine.questions.facts import (
    MAPPED,
    distance_in_words,
    fact_in_words,
    goal_in_words,
    side_of,
    table_fact,
)
from zd_companion.engine.questions.field_keys import assign_keys
from zd_companion.engine.questions.question import Field, Option, Question
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps


@performs(steps.Walk)
def walk(run: Run, step: steps.Walk, scope: Scope) -> None:
    world, walkers = run.world, entities_of(run, step.walk, scope)
    toward, away_from, up_to, decider = (
        world.evaluate(formula, scope) if formula else None
        for formula in (step.toward, step.away_from, step.up_to, step.by)
    )
    walks = [
        Walked(unit, toward, away_from, up_to, side_of(world, decider or unit)) for unit in walkers
    ]
    reminders = [Reminder(_in_words(world, each), each.unit.id) for each in walks]
    if step.remind is not None:
        reminders = [Reminder(world.text(step.remind, scope), unit.id) for unit in walkers[:1]]
    for reminder in reminders:
        if reminder.text:
            world.state.reminders.append(reminder)
            run.say(reminder.text, "table")
    run.walks += walks
    mark_moved(world, walkers)


def _in_words(world: World, walked: Walked) -> str:
    if not (goal := walked.toward or walked.away_from):
        return ""
    distance = "" if walked.up_to is None else f" {distance_in_words(world, walked.up_to)}"
    way = "toward" if walked.toward else "away from"
    return f"{walked.unit} moves{distance} {way} {goal_in_words(world, goal)}"


@performs(steps.Whoever)
def whoever(run: Run, step: steps.Whoever, scope: Scope) -> None:
    if not run.world.state.variables.get(MAPPED):
        run.steps(step.otherwise, scope)
        return
    for unit in _those_who(run, step, scope):
        run.steps(step.steps, scope | {step.whoever: unit})


def _those_who(run: Run, step: steps.Whoever, scope: Scope) -> list[Entity]:
    def build() -> Question | None:
        world, candidates = run.world, entities_of(run, step.source, scope)
        fact = table_fact(world, step.fact, scope)
        options = [Option(each.id, each.name, each) for each in candidates]
        field = Field(step.whoever, "several", "", [], options, max=len(options), fact=fact)
        assign_keys(world, [field])
        return (
            Question.of(fact_in_words(world, fact, candidates), [field])
            if fact and options
            else None
        )

    found: list[Entity] = (run.ask(build) or {}).get(step.whoever, [])
    return found
