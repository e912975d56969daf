"""The line mode: the whole game as text on standard input and output."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from zd_companion.engine.actions import available_actions
from zd_companion.engine.game import Moment
from zd_companion.engine.lines import COMMANDS, find_entity, typed_draft
from zd_companion.engine.profiles import profile
from zd_companion.engine.questions import Field, Preview
from zd_companion.engine.summary import headline, result_of, table_lines
from zd_companion.errors import Query, Refusal
from zd_companion.rules.glossary import glossary, search
from zd_companion.rules.template import spoken
from zd_companion.storage.session import Session
from zd_companion.storage.settings import load_settings
from zd_companion.text import in_centimetres, percent, printable

OWN_COMMANDS = {
    "show [UNIT]": "the whole table, or one unit's sheet",
    "actions [UNIT]": "what can be done now",
    "odds [ANSWER]": "the working and odds of the open form and offers",
    "look WORDS": "look up a rule",
    "undo, redo, help, quit": "",
}
ANSWERING = (
    "Anything else answers the open question: values in order, or name=value, parted by commas. "
    "Name a toggle to turn it on, and join several picks with +. An empty line takes the defaults."
)


def play_plainly(session: Session) -> None:
    centimetres = load_settings().centimetres

    def say(lines: Iterator[str] | list[str]) -> None:
        for line in lines:
            click.echo(in_centimetres(line) if centimetres else line)

    say([*table_lines(session.world, session.view), "Type help for the commands."])
    say(_prompt(session))
    for line in sys.stdin:
        if line.strip().lower() in ("quit", "exit"):
            break
        try:
            say(_obey(session, line.strip()))
        except Refusal as refusal:
            insist = " End the line with ! to insist." if isinstance(refusal, Query) else ""
            click.echo(printable(f"{refusal}{insist}"), err=True)
    if session.unsaved:
        raise Refusal(f"Not saved. {session.unsaved}")


def _obey(session: Session, line: str) -> Iterator[str]:
    word, _, rest = line.partition(" ")
    world, question = session.world, session.moment.question
    match word.lower():
        case "help":
            yield from (
                f"{name}: {does}".strip(": ") for name, does in (COMMANDS | OWN_COMMANDS).items()
            )
            yield ANSWERING
        case "show":
            yield from _sheet(session, rest) if rest else table_lines(world, session.view)
        case "actions":
            actor = find_entity(world, rest) if rest else None
            for key, action in available_actions(world, actor, bool(question)).items():
                yield f"{key}: {action.name}. {action.about}"
        case "odds":
            yield from _odds(session.moment, rest)
        case "look" if rest:
            found = search(glossary(world.rules), rest)[:3]
            yield from (" ".join([f"{a.name}, {a.page}. {a.about}", *a.rows]) for a in found)
            yield from ["Nothing found."] * (not found)
        case "undo" | "redo":
            done = session.undo() if word.lower() == "undo" else session.redo()
            yield f"{word.capitalize()}: {done}."
            yield from _prompt(session)
        case "save" if session.unsaved:
            yield _save_elsewhere(session, rest)
        case _ if line or question:
            yield from _play(session, line)


def _play(session: Session, line: str) -> Iterator[str]:
    before, old = session.step, session.recent_log
    session.type_line(line)
    # A roll's line is rewritten as the roll goes on, and taking an offer rewrites several.
    shown = dict(enumerate(old, before.log_end - len(old)))
    log = session.file.log(session.step, session.step.log_end - before.log_start)
    for position, said in enumerate(log, before.log_start):
        if position >= before.log_end or shown.get(position, said) != said:
            yield said.text + (f" ({said.detail})" if said.tone == "roll" and said.detail else "")
    if not session.moment.question:
        cards = [panel for panel in session.view.panels if panel.card and line.lower() == "next"]
        yield from (phrase.text for panel in cards for phrase in panel.lines)
    yield from _prompt(session)


def _prompt(session: Session) -> Iterator[str]:
    moment = session.moment
    if session.unsaved:
        yield f"NOT SAVED. {session.unsaved} Type save and another path."
    if offers := [f"take {offer.key} for {offer.label}" for offer in moment.offers]:
        yield f"Offers: {'; '.join(offers)}."
    if (question := moment.question) is None:
        yield f"Game over. {result_of(moment)}" if moment.over else headline(session.view)
        return
    yield f"? {question.title}"
    yield from (f"  {note}" for note in [question.note(question.draft)] if note)
    yield from (f"  {_describe(field)}" for field in question.fields(question.draft))


def _describe(field: Field) -> str:
    name = f"{field.label} ({field.id})" if field.label else field.id
    if field.options:
        options = "; ".join(f"{option.key} {option.label}" for option in field.options)
        usual = [o.label for o in field.options if o.id == field.default]
        return f"{name}: {options}" + (
            f". Default {usual[0]}" if usual else f". Pick {field.min} to {field.max}"
        )
    usual_text = spoken(field.default)
    return ". ".join(filter(None, [name, field.hint, usual_text and f"Default {usual_text}"]))


def _odds(moment: Moment, answer: str) -> Iterator[str]:
    question = moment.question
    preview = question.preview(typed_draft(question, answer)) if question else None
    if preview is None and not moment.offer_previews:
        raise Refusal("No roll is waiting on a form.")
    if preview:
        yield from preview.working
        yield from _chances(preview)
    for offer, offered in moment.offer_previews.items():
        yield f"With {offer.label}:"
        yield from _chances(offered)


def _chances(preview: Preview) -> Iterator[str]:
    outlook = preview.await_outlook()
    yield "; ".join(f"{outcome} {percent(chance)}" for outcome, chance in outlook.outcomes)
    yield from ["This is an estimate."] * (not outlook.exact)
    yield from [f"This is {preview.caveat}."] * bool(preview.caveat)


def _sheet(session: Session, name: str) -> Iterator[str]:
    unit = profile(session.world, find_entity(session.world, name))
    yield f"{unit.entity}, {unit.kind.name}. {', '.join(map(str, unit.stats + unit.tallies))}"
    yield from (f"{trait}: {trait.article.about}" for trait in unit.states + unit.upgrades)
    yield from (f"{part.entity}: {', '.join(map(str, part.stats))}" for part in unit.parts)
    yield from unit.notes


def _save_elsewhere(session: Session, path: str) -> str:
    session.save_as(Path(path).expanduser())
    return f"Saved to {session.path}."
