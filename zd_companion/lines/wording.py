"""A frame, and what can be looked up, as lines of text."""

from collections.abc import Iterator, Sequence

from zd_companion.engine.questions.question import Outlook
from zd_companion.engine.views.briefing import BriefingView
from zd_companion.engine.views.profiles import Profile
from zd_companion.engine.views.wording import headline, panel_lines
from zd_companion.errors import Refusal
from zd_companion.rules.template import spoken
from zd_companion.table.frame import FieldView, Frame
from zd_companion.table.history import Branch, PastAnswer
from zd_companion.table.missions import Deployment
from zd_companion.table.reference import RollOdds
from zd_companion.text import percent


def prompt_lines(frame: Frame) -> Iterator[str]:
    if frame.unsaved:
        yield f"NOT SAVED. {frame.unsaved} Type save and another path."
    offered = [command for command in frame.commands if command.id.startswith("offer/")]
    if offered:
        yield f"Offers: {'; '.join(f'take {each.key} for {each.label}' for each in offered)}."
    if (form := frame.form) is None:
        yield f"Game over. {frame.result}" if frame.is_over else headline(frame.table)
        return
    yield f"? {form.title}"
    yield from [f"  {form.note}"] * bool(form.note)
    yield from (f"  {_describe(field)}" for field in form.fields)


def _describe(field: FieldView) -> str:
    name = f"{field.label} ({field.id})" if field.label else field.id
    if field.options:
        options = "; ".join(f"{option.line_key} {option.label}" for option in field.options)
        usual = [option.label for option in field.options if option.id == field.value]
        ending = f"Default {usual[0]}" if usual else f"Pick {field.min} to {field.max}"
        ending += ", or give across and down" * (field.type == "place")
        return f"{name}: {options}. {ending}"
    usual_text = spoken(field.value)
    return ". ".join(filter(None, [name, field.hint, usual_text and f"Default {usual_text}"]))


def odds_in_lines(rolls: Sequence[RollOdds]) -> Iterator[str]:
    if not rolls:
        raise Refusal("No roll is waiting on a form.")
    for offer, (working, outlook, caveat), whole in rolls:
        yield from [f"With {offer}:"] if offer else working
        yield _chances(outlook)
        yield from ["This is an estimate."] * (not outlook.exact)
        if whole:
            yield f"In the end: {_chances(whole)}"
            yield from [f"That is an estimate, to within {percent(whole.margin)}."] * (
                not whole.exact
            )
        yield from [f"This is {caveat}."] * bool(caveat)


def _chances(outlook: Outlook) -> str:
    return "; ".join(f"{outcome} {percent(chance)}" for outcome, chance in outlook.outcomes)


def sheet_in_lines(sheet: Profile) -> Iterator[str]:
    yield f"{sheet.unit}, {sheet.kind.name}. {', '.join(map(str, sheet.stats + sheet.tallies))}"
    yield from (f"{trait}: {trait.article.about}" for trait in sheet.states + sheet.upgrades)
    yield from (f"{part.unit}: {', '.join(map(str, part.stats))}" for part in sheet.parts)
    yield from sheet.notes


def history_lines(answers: Sequence[PastAnswer], branches: Sequence[Branch]) -> Iterator[str]:
    yield "Answers:" if answers else "There are no answers to amend yet."
    yield from (f"  {answer.number}. {answer}" for answer in answers)
    yield "Branches:"
    yield from (f"  branch {branch.number}: {branch}" for branch in branches)


def briefing_lines(briefing: BriefingView, deployment: Deployment | None = None) -> Iterator[str]:
    deployment = deployment or Deployment([], [])
    yield f"{briefing.title}: {briefing.goal}"
    placing = [line for panel in deployment.panels for line in panel_lines(panel)]
    for heading, lines in [*briefing.sections, ("Deployment", placing + deployment.tasks)]:
        yield from [f"{heading}:"] * bool(lines)
        yield from (f"  {line}" for line in lines)
