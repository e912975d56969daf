"""Steps that put something to the player."""

from zd_companion.engine.model.entities import named_first
from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.state import Entity, Reminder
from zd_companion.engine.play.answering import answer_form, pay_for
from zd_companion.engine.play.run import Run, performs
from zd_companion.engine.questions.facts import measured, side_of, table_fact
from zd_companion.engine.questions.fields import options_of
from zd_companion.engine.questions.form_reader import FormReader, Written
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema import steps
from zd_companion.rules.schema.base import Text, literal
from zd_companion.rules.template import split_template


@performs(steps.Ask)
def ask(run: Run, step: steps.Ask, scope: Scope) -> None:
    fields = {str(name): Written(spec) for name, spec in step.fields.items()}
    _fill_in(run, FormReader(run.world, step, fields, scope), step.ask)


@performs(steps.Choose)
def choose(run: Run, step: steps.Choose, scope: Scope) -> None:
    if step.random:
        options = list(options_of(run.world, step, scope))
        position = run.chance("choices", step.choose).face(len(options)) - 1 if options else None
        scope[step.choose] = None if position is None else options[position].value
    else:
        fields = {str(name): Written(spec) for name, spec in step.fields.items()}
        fields[step.choose] = Written(_as_field(step))
        _fill_in(run, FormReader(run.world, step, fields, scope, step.choose), step.ask)
    chosen = scope[step.choose]
    if chosen is None:
        run.steps(step.otherwise, scope)
    for key, option in step.options.items():
        if literal(key) == chosen:
            run.steps(option.steps, scope)


def _as_field(step: steps.Choose) -> steps.FormField:
    choices = {name: getattr(step, name) for name in steps.Choices.model_fields}
    choices["none"] = step.none or Text("Done" if step.optional else "")
    return steps.FormField.model_construct(choice=Text(), **choices)


def _fill_in(run: Run, reader: FormReader, title: str) -> None:
    values = answer_form(run, reader, lambda: reader.question(run.world.text(title, reader.scope)))
    reader.scope.update(values)
    pay_for(run, reader, values)


@performs(steps.Offer)
def offer(run: Run, step: steps.Offer, scope: Scope) -> None:
    label, wait = run.world.text(step.offer, scope), run.world.holds(step.wait, scope)
    decider = run.world.evaluate(step.by, scope) if step.by else scope.get("actor")
    side = None if step.fact else side_of(run.world, decider)
    fact, doubts = table_fact(run.world, step.fact, scope), run.world.close_calls
    is_so = measured(run.world, fact, step.measure, scope)
    if mode_of(run.world.state) == "beside" and (not is_so or run.world.close_calls > doubts):
        is_so = None
    if is_so:
        run.steps(step.steps, scope)
    elif is_so is None and run.offer(label, step.key, wait, side, fact, scope):
        taken = run.journal[run.position - 1]
        scope["taker"] = run.world.state.entities.get(getattr(taken, "side", None) or "")
        with run.taking_offer():
            run.steps(step.steps, scope)


@performs(steps.Say)
def say(run: Run, step: steps.Say, scope: Scope) -> None:
    keeper = side_of(run.world, run.world.evaluate(step.seen_by, scope)) if step.seen_by else ""
    run.say(run.world.text(step.say, scope), step.tone, secret_of=keeper or "")


@performs(steps.Remind)
def remind(run: Run, step: steps.Remind, scope: Scope) -> None:
    text = run.world.text(step.remind, scope)
    leave_reminder(run, Reminder(text, _doer(run, step.remind, text, scope)))


def leave_reminder(run: Run, reminder: Reminder, tone: str = "table") -> None:
    """With no miniatures there is nothing to do, so it is only logged."""
    if mode_of(run.world.state) == "alone":
        run.say(reminder.text, "aside")
    else:
        run.world.state.reminders.append(reminder)
        run.say(reminder.text, tone)


def _doer(run: Run, template: str, text: str, scope: Scope) -> str | None:
    """A reminder is about the entity that it opens with, as in `{unit} falls back`."""
    before, formula = split_template(template)[0]
    doer = run.world.evaluate(formula, scope) if formula and not before else None
    if isinstance(doer, Entity):
        return doer.id
    return named_first(text, {each.id: each.name for each in run.world.present()})
