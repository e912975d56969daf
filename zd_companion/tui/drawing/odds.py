"""The chance of each outcome: as bars under a question, and in brief beside an offer."""

from collections.abc import Iterator

from zd_companion.engine.questions.question import Outlook
from zd_companion.text import percent
from zd_companion.tui.drawing.ink import Line, Span, bar, width_of, words

MOST_OUTCOMES = 8
LEAST_CHANCE = 0.005


def odds_bars(outlook: Outlook, caveat: str, width: int) -> Iterator[Line]:
    shown = _likeliest(outlook, MOST_OUTCOMES)
    unlisted = 1 - sum(chance for _, chance in shown)
    if len(shown) == MOST_OUTCOMES and unlisted >= LEAST_CHANCE:
        shown.append(("others", unlisted))
    caveats = [_estimate(outlook)] * (not outlook.exact) + [caveat] * bool(caveat)
    text = sum(len(name) + 9 for name, _ in shown) + sum(len(each) + 2 for each in caveats)
    room = width - text - len(shown) + 2
    scale = min(30, room) if room >= 4 else 20
    for name, chance in shown:
        drawn = bar(1, max(1, round(chance * scale)), "odds")
        yield [words(f"{name} "), *drawn, Span(f" {percent(chance)}", "value")]
    yield from ([Span(each, "dim")] for each in caveats)


def odds_in_brief(outlook: Outlook, width: int) -> Line:
    """As many of the likeliest outcomes as fit."""
    for most in range(MOST_OUTCOMES, 0, -1):
        text = " · ".join(f"{name} {percent(chance)}" for name, chance in _likeliest(outlook, most))
        line = [words(f" → {text}" + f" ({_estimate(outlook)})" * (not outlook.exact), "dim")]
        if width_of(line) <= width:
            return line
    return []


def _estimate(outlook: Outlook) -> str:
    return f"estimate ±{max(1, round(100 * outlook.margin))}" if outlook.margin else "estimate"


def _likeliest(outlook: Outlook, most: int) -> list[tuple[str, float]]:
    likely = sorted(outlook.outcomes, key=lambda outcome: -outcome[1])[:most]
    return [each for each in outlook.outcomes if each in likely and each[1] >= LEAST_CHANCE]
