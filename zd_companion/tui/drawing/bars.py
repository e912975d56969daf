"""The single lines of the table screen: status at the top, notices and keys at the bottom."""

from collections.abc import Sequence

from zd_companion.engine.views.parts import TableView
from zd_companion.rules.vocabulary import PRIMARY_KEY
from zd_companion.table.frame import Command, OnBar
from zd_companion.table.requests import Do
from zd_companion.tui.drawing.ink import (
    Line,
    Span,
    bar,
    fitted,
    flowed,
    keyed,
    on_the_bar,
    spread,
    width_of,
    words,
)
from zd_companion.tui.keymap import keys_of

LOW_CLOCK = 0.2


def status_lines(view: TableView, width: int) -> tuple[Line, list[Line]]:
    """The status bar, and the facts that did not fit on it."""
    title, goal = [words(f" {view.title}", "heading")], [words(view.goal, "goal")]
    clock: Line = [Span(" ")]
    if view.clock:
        share = view.clock.left / view.clock.of if view.clock.of else 0
        role = "bad" if share <= LOW_CLOCK else "clock"
        clock = [*bar(share, 8 if width < 100 else 18, role), words(f" {view.clock.text} ", role)]
    facts = [[words(fact.text, fact.tone)] for fact in view.facts]
    if width_of(title + goal + clock) + 4 <= width:
        title += [Span("   "), *goal]
    elif view.goal:
        facts.insert(0, goal)
    return on_the_bar(spread(title, clock, width)), facts


def key_bar(
    commands: Sequence[Command], favoured: Sequence[str], width: int, rows: int
) -> list[Line]:
    """The commands that make sense now, ending with those that lead to the rest."""

    def place(command: Command) -> tuple[int, int]:
        if command.key in favoured and command.shown is not OnBar.NEVER:
            return OnBar.FIRST, favoured.index(command.key)
        return (0 if command.key == PRIMARY_KEY else command.shown), len(favoured)

    def drawn(command: Command) -> Line:
        return keyed(keys_of(command), command.label, Do(command.id))

    with_keys = [
        each
        for each in commands
        if each.key and not (each.is_offer or each.is_guarded or each.is_queried)
    ]
    tail = [drawn(each) for each in with_keys if each.shown is OnBar.LAST]
    others = [each for each in with_keys if each.shown is not OnBar.LAST]
    items = [drawn(each) for each in sorted(others, key=place) if each.shown]
    while len(lines := flowed(items + tail, width - 2)) > rows and items:
        items.pop()
    return [on_the_bar(fitted([Span(" "), *line], width)) for line in lines[:rows]]
