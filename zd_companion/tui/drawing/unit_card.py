"""A unit as its card, for the builder."""

from collections.abc import Sequence

from zd_companion.engine.views.profiles import Figure, Profile
from zd_companion.teams.review import Tally
from zd_companion.tui.drawing.ink import (
    Line,
    Span,
    bar,
    boxed,
    fitted,
    flowed,
    heading,
    width_of,
    words,
    wrapped,
)

LONGEST_BOXED_STAT = 6


def unit_card(sheet: Profile, tallies: Sequence[Tally], width: int, most_rows: int) -> list[Line]:
    """Upgrades are explained where there is room."""
    inner = width - 4
    top = _stat_block(sheet.stats, inner) + gauges(tallies, inner)
    names = [[words(str(each), "good")] for each in sheet.upgrades]
    explained = [
        line
        for name, each in zip(names, sheet.upgrades, strict=True)
        for line in wrapped([*name, words(f"  {each.article.about}", "dim")], inner, 2)
    ]
    rest = [line for part in sheet.parts for line in _part(part, inner)]
    rest += [line for note in sheet.notes for line in wrapped([words(note, "player")], inner)]
    fits = len(top + explained + rest) + 3 <= most_rows
    body = [*top, *[[]] * fits, *(explained if fits else flowed(names, inner)), *rest]
    kind = [words(f" {sheet.kind.name} ", "dim")]
    return boxed(
        heading(sheet.unit.name), body[: max(1, most_rows - 2)], width, foot=kind, role="asking"
    )


def _stat_block(stats: Sequence[Figure], width: int) -> list[Line]:
    """Each label over its value."""
    rows: list[Line] = []
    wordy = [[words(str(each))] for each in stats if len(each.text) > LONGEST_BOXED_STAT]
    for stat in (each for each in stats if len(each.text) <= LONGEST_BOXED_STAT):
        size = max(len(stat.label), len(stat.text), 1) + 2
        if not rows or width_of(rows[-1]) + size > width:
            rows += [[], []]
        rows[-2] += [words(stat.label.center(size), "dim"), Span(" ")]
        rows[-1] += [
            words(stat.text.center(size), "die raised" if stat.working else "die"),
            Span(" "),
        ]
    return [fitted(row[:-1], width) for row in rows] + flowed(wordy, width)


def gauges(tallies: Sequence[Tally], width: int) -> list[Line]:
    return flowed(map(_gauge, tallies), width)


def _gauge(tally: Tally) -> Line:
    role = "bad" if tally.over else "clock"
    drawn = [*bar(tally.value / tally.most, 6, role), Span(" ")] if tally.most else []
    return [
        words(f"{tally.name} ", "dim"),
        *drawn,
        Span(tally.amount, "problem" if tally.over else "value"),
    ]


def _part(part: Profile, width: int) -> list[Line]:
    figures = [[words(str(each), "dim")] for each in (*part.stats, *part.upgrades)]
    return flowed([[words(part.unit.name, "value")], *figures], width, indent=2)
