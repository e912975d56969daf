"""Reads lines, sends them to the table, and prints what comes of each."""

import re
import sys
from collections.abc import Iterable, Iterator

import click

from zd_companion.disk import typed_path
from zd_companion.engine.questions.question import LogLine
from zd_companion.engine.views.map import map_lines
from zd_companion.engine.views.wording import table_lines
from zd_companion.errors import Query, Refusal
from zd_companion.lines.wording import (
    briefing_lines,
    history_lines,
    odds_in_lines,
    prompt_lines,
    sheet_in_lines,
)
from zd_companion.rules.glossary import search
from zd_companion.storage.settings import load_settings
from zd_companion.table.door import Table
from zd_companion.table.notation import COMMANDS
from zd_companion.table.requests import Amend, Do, GoToBranch, Request, Say
from zd_companion.text import in_centimetres, name_key, printable

OWN_COMMANDS = {
    "show [UNIT]": "the whole table, or one unit's sheet",
    "actions [UNIT]": "what can be done now",
    "odds [ANSWER]": "the working and odds of the open form and offers",
    "look WORDS": "look up a rule",
    "why [[UNIT.]NAME]": "how a value came about, or what the app did last",
    "briefing": "the mission's goal, special rules and deployment",
    "map": "where everything stands; set UNIT.at ACROSS DOWN puts a figure right",
    "advice": "what the app would do in your place",
    "history": "number the answers so far, and list the branches",
    "amend N ANSWER": "change answer N, and replay what followed",
    "branch N": "go to the end of another branch",
    "adopt": "list how the installed rules differ from this game's; adopt! takes them up",
    "undo, redo, help, quit": "",
}
ANSWERING = (
    "Anything else answers the open question: values in order, or name=value, parted by commas. "
    "Name a toggle to turn it on, and join several picks with +. An empty line takes the defaults."
)


def play_plainly(table: Table) -> None:
    centimetres, player = load_settings().centimetres, LinePlayer(table)

    def say(lines: Iterable[str]) -> None:
        for line in filter(None, lines):
            click.echo(in_centimetres(line) if centimetres else line)

    say([*table_lines(player.frame.table), "Type help for the commands."])
    say(filter(None, [table.opening_notice, *prompt_lines(player.frame)]))
    for line in sys.stdin:
        if line.strip().lower() in ("quit", "exit"):
            break
        try:
            say(player.obey(line.strip()))
        except Refusal as refusal:
            insist = " End the line with ! to insist." if isinstance(refusal, Query) else ""
            click.echo(printable(f"{refusal}{insist}"), err=True)
    if table.unsaved:
        raise Refusal(f"Not saved. {table.unsaved}")


class LinePlayer:
    def __init__(self, table: Table) -> None:
        self.table, self.frame = table, table.frame()

    def obey(self, line: str) -> Iterator[str]:
        word, _, rest = line.partition(" ")
        reference = self.table.reference
        match word.lower():
            case "help":
                commands = COMMANDS | OWN_COMMANDS
                yield from (f"{name}: {does}".strip(": ") for name, does in commands.items())
                yield ANSWERING
            case "show" if rest:
                yield from sheet_in_lines(reference.sheet_of(rest))
            case "show":
                yield from table_lines(self.frame.table)
            case "actions":
                actions = reference.actions_of(rest).items()
                yield from (f"{key}: {action.name}. {action.about}" for key, action in actions)
            case "odds":
                yield from odds_in_lines([*reference.odds_of(rest)])
            case "look" if rest:
                found = search(reference.articles(), rest)[:3]
                yield from (" ".join([f"{a.name}, {a.page}. {a.about}", *a.rows]) for a in found)
                yield from ["Nothing found."] * (not found)
            case "why" if not self._is_for_the_game(line):
                heading, lines = reference.why().of_typed(rest)
                yield from [heading, *(f"  {each}" for each in lines)]
            case "briefing" if not (rest or self._is_for_the_game(line)):
                yield from briefing_lines(reference.briefing(), reference.deployment())
            case "map" if self.frame.map and not (rest or self._is_for_the_game(line)):
                yield from map_lines(self.frame.map)
            case "advice" if not (rest or self._is_for_the_game(line)):
                yield self._send(Do("advice"))
            case "undo" | "redo":
                yield f"{word.capitalize()}: {self._send(Do(word.lower())).partition(' ')[2]}"
                yield from prompt_lines(self.frame)
            case "save" if self.table.unsaved:
                self.table.save_as(typed_path(rest))
                self.frame = self.table.frame()
                yield f"Saved to {self.table.path}."
            case "history" | "amend" | "branch" | "adopt" | "adopt!" if not self._is_for_the_game(
                line
            ):
                yield from self._go_through_history(word.lower(), rest.strip())
            case _ if line or self.frame.form:
                yield from self._play(line)

    def _is_for_the_game(self, line: str) -> bool:
        """Format 1 lets an action, a choice or a typed name start with one of these words."""
        if (form := self.frame.form) is None:
            return name_key(line.partition(" ")[0]) in map(
                name_key, self.table.reference.action_ids
            )
        choices = [name_key(option.label) for field in form.fields for option in field.options]
        wants_text = any(field.type == "text" for field in form.fields)
        is_exact = re.fullmatch(r"history|amend [0-9]+ .+|branch [0-9]+", line)
        return name_key(line) in choices or (wants_text and not is_exact)

    def _go_through_history(self, word: str, rest: str) -> Iterator[str]:
        reference = self.table.reference
        if word == "history":
            yield from history_lines(reference.answers(), reference.branches())
            return
        if word.startswith("adopt"):
            yield from self._adopt(insist=word.endswith("!"))
        elif word == "amend" and (found := re.fullmatch(r"([0-9]{1,9})\s+(.+)", rest)):
            first = reference.answers()[int(found[1]) - 1 :][:1]
            said = self._send(Amend(int(found[1]), found[2]))
            yield from map(_in_full, reference.log()[first[0].log_position :])
            yield said
        elif word == "branch" and re.fullmatch(r"[0-9]{1,9}", rest):
            yield self._send(GoToBranch(int(rest)))
        else:
            example = "amend 3 range=14" if word == "amend" else "branch 2"
            raise Refusal(f"Write it like: {example}. The numbers are those that history gives.")
        yield from prompt_lines(self.frame)

    def _adopt(self, insist: bool) -> Iterator[str]:
        from zd_companion.table.adoption import adopt, newer_rules, plan_adoption

        if (installed := newer_rules(self.table)) is None:
            raise Refusal("There are no other rules installed for this game.")
        plan = plan_adoption(self.table, installed)
        yield from plan.changes
        yield adopt(self.table, plan) if insist else "Type adopt! to take them up."
        self.frame = self.table.frame()

    def _play(self, line: str) -> Iterator[str]:
        before = self.frame
        self._send(Say(line))
        frame, start = self.frame, before.log_length - before.action_length
        # A roll's line is rewritten as the roll goes on, and taking an offer rewrites several.
        shown = dict(enumerate(before.log, before.log_length - len(before.log)))
        log = self.table.reference.log(max(0, frame.log_length - start))
        for position, said in enumerate(log, start):
            if position >= before.log_length or shown.get(position, said).text != said.text:
                yield _in_full(said)
        if not frame.form and line.lower() == "next":
            yield from (
                phrase.text for panel in frame.table.panels if panel.card for phrase in panel.lines
            )
        yield from prompt_lines(frame)

    def _send(self, request: Request) -> str:
        try:
            return self.table.send(request, self.frame.revision)
        finally:
            self.frame = self.table.frame()


def _in_full(said: LogLine) -> str:
    return said.text + (f" ({said.detail})" if said.tone == "roll" and said.detail else "")
