"""What takes the panels' place for a while: the briefing, the deployment and the summary."""

from collections.abc import Sequence
from itertools import groupby

from zd_companion.engine.views.briefing import BriefingView
from zd_companion.engine.views.parts import PanelView, Phrase
from zd_companion.engine.views.story import Luck
from zd_companion.table.missions import UNHARMED, Deployment, Part, Summary
from zd_companion.tui.drawing.ink import (
    Line,
    Open,
    Span,
    beside,
    boxed,
    fitted,
    flowed,
    heading,
    width_of,
    words,
    wrapped,
)
from zd_companion.tui.drawing.lettering import can_spell, large
from zd_companion.tui.drawing.panels import Panels

Page = BriefingView | Deployment | Summary

MARGIN = 9
GAUGE = 11


def page_lines(page: Page, width: int, height: int) -> list[Line]:
    inner, room = width - 4, height - 2
    match page:
        case Deployment():
            tasks = [Phrase(text, "table") for text in page.tasks or ["Nothing to place."]]
            place = "right" if page.panels else "left"
            listed = PanelView("", "Set-up", place, [], [], [], False, None, True, tasks, None)
            return Panels([*page.panels, listed], width, None, height >= 28).draw(height, height)
        case BriefingView():
            title, banner, parts = "Briefing", page.title, _briefing(page, inner)
        case Summary():
            title, banner, parts = "Summary", page.result or page.title, _summary(page, inner, room)
    body = _spaced([[[words(banner, "heading")]], *parts], room)
    if can_spell(banner) and width_of((big := large(banner, "heading"))[0]) <= inner:
        grander = _spaced([big, *parts], room)
        body = grander if len(grander) <= room else body
    more = [Span(" more ↕ ", "note", Open("whole_page"))] if len(body) > room else None
    return boxed(heading(title), body, width, max(2, height), more)


def page_in_words(page: Page) -> list[str]:
    """All of it, for a page that was too long for its box."""
    lines = page_lines(page, 100, 500)[1:-1]
    texts = ("".join(span.text for span in line).strip("│ ") for line in lines)
    return [text for text in texts if text.strip("█▀▄ ")]


def _spaced(parts: Sequence[list[Line]], room: int) -> list[Line]:
    """With a blank line between them, if there is room."""
    parts = [part for part in parts if part]
    gap: list[Line] = [[]] * (sum(map(len, parts)) + len(parts) - 1 <= room)
    return [line for part in parts for line in [*gap, *part]][len(gap) :]


def _labelled(label: str, lines: list[Line]) -> list[Line]:
    return beside([[Span(label, "key")]], MARGIN, lines) if lines else []


def _briefing(page: BriefingView, width: int) -> list[list[Line]]:
    parts = [wrapped([words(page.goal, "goal")], width)]
    for label, texts in page.sections:
        bullet = Span("• " * (len(texts) > 1), "note")
        rows = [wrapped([bullet, words(text)], width - MARGIN, len(bullet.text)) for text in texts]
        parts.append(_labelled(label, [line for each in rows for line in each]))
    return parts


def _summary(page: Summary, width: int, room: int) -> list[list[Line]]:
    turning = [
        line
        for chance, roll, effect in page.turning_rolls
        for line in flowed(
            [[Span(f"{chance:>4} ", "value"), words(roll)], [words(effect, "dim")]],
            width - MARGIN,
            indent=5,
        )
    ]
    longest = max((width_of([words(side)]) for side in page.luck), default=0)
    luck = [
        [*fitted([words(side)], longest + 1), *_gauge(each), Span(f" {each}", "dim")]
        for side, each in page.luck.items()
    ]
    sides = [[*parts] for _, parts in groupby(page.parts, key=lambda part: part.side)]
    units = [line for parts in sides for line in _parts(parts, width)]
    if len(sides) == 2 and len(units) + len(turning) + len(luck) + 1 > room:
        units = beside(_parts(sides[0], width // 2 - 1), width // 2, _parts(sides[1], width // 2))
    return [_labelled("Rarest", turning), _labelled("Luck", luck), units]


def _parts(parts: list[Part], width: int) -> list[Line]:
    is_wide = width > 60
    name_width = min(max(width_of([words(t)]) for p in parts for t in (p.name, p.side)), width // 3)
    state_width = min(max(len(part.condition) for part in parts), width // 4)

    def row(name: Span, state: Span, rolls: str, luck: Line, record: Span) -> Line:
        line = [*fitted([name], name_width + 2), *fitted([state], state_width + 1)]
        line += [Span(f"{rolls:>5}  ", "dim"), *fitted(luck, GAUGE + 2) * is_wide, record]
        return fitted(line, width)

    rows = [row(words(parts[0].side, "key"), Span(""), "Rolls", [Span("Luck", "dim")], Span(""))]
    for part in parts:
        state = words(part.condition, "good" if part.condition == UNHARMED else "bad")
        luck = _gauge(part.luck) if part.rolls else []
        rows.append(row(words(part.name), state, str(part.rolls), luck, words(part.record)))
    return rows


def _gauge(luck: Luck) -> Line:
    at, middle = round(luck.rank * (GAUGE - 1)), GAUGE // 2
    rule = "─" * middle + "┼" + "─" * middle
    role = "good" if at > middle else "bad" if at < middle else "plain"
    return [Span(rule[:at], "border"), Span("●", role), Span(rule[at + 1 :], "border")]
