"""The single lines of the table screen: status at the top, notices and keys at the bottom."""

from collections.abc import Sequence

from zd_companion.engine.view import TableView
from zd_companion.rules.vocabulary import PRIMARY_KEY
from zd_companion.tui.commands import Command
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
    """As many commands as fit, always ending with those that lead to the rest."""

    def place(command: Command) -> tuple[int, int]:
        if command.key in favoured and command.rank != 3:
            return 1, favoured.index(command.key)
        return (0 if command.key == PRIMARY_KEY else command.rank), len(favoured)

    shown = sorted(
        (c for c in commands if c.key and (c.rank or (c.key in favoured and not c.is_offer))),
        key=place,
    )
    items, tail = (
        [keyed(c.key_name, c.label, ("command", c.id)) for c in shown if (c.rank == 3) is last]
        for last in (False, True)
    )
    while len(lines := flowed(items + tail, width - 2)) > rows and items:
        items.pop()
    return [on_the_bar(fitted([Span(" "), *line], width)) for line in lines[:rows]]
