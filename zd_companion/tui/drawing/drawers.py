"""What fills the room between the panels and the question: log, recap, forecast and sheet."""

from collections.abc import Sequence
from itertools import groupby

from zd_companion.engine.questions.question import LogLine
from zd_companion.engine.views.forecast import Forecast
from zd_companion.engine.views.profiles import Profile, Trait
from zd_companion.table.requests import Do
from zd_companion.text import percent, plural
from zd_companion.tui.drawing.ink import Line, Open, Span, flowed, width_of, words, wrapped

MOST_PINNED_ROLLS = 2


def log_lines(log: Sequence[LogLine], fresh: int, width: int, rows: int) -> list[Line]:
    """The end of the log. All but its `fresh` last lines are faded."""

    def drawn(age: int) -> list[Line]:
        said = log[-1 - age]
        line = [words(said.text, said.tone if age < fresh else "dim", Do("log"))]
        detail = [words(f"  {said.detail}", "faded")] if said.detail and age < fresh else []
        fits = width_of(line + detail) <= width or (rows > 6 and said.tone == "roll")
        return wrapped(line + detail * fits, width, indent=2)

    # The latest step's dice stay in view, however much has followed from them.
    rolls = [age for age in range(min(fresh, len(log))) if log[-1 - age].tone == "roll"]
    shown: dict[int, list[Line]] = {}
    room = rows
    for age in dict.fromkeys([0, *rolls[:MOST_PINNED_ROLLS], *range(rows)]):
        if age < len(log) and room > 0:
            shown[age] = drawn(age)[:room]
            room -= len(shown[age])
    return [line for age in sorted(shown, reverse=True) for line in shown[age]]


def forecast_lines(forecasts: Sequence[Forecast], width: int) -> list[Line]:
    lines = []
    for forecast in forecasts:
        counts = [plural(len(forecast.cards), "unseen card")]
        counts += [plural(forecast.jokers, "Joker")] * any(c.symbol for c in forecast.cards)
        items = [[words(f"{forecast.deck}: ", "heading"), Span(", ".join(counts))]]
        items += [[words(f"{name} "), Span(percent(p), "value")] for name, p in forecast.chances]
        suits = []
        for symbol, cards in groupby(forecast.cards, key=lambda card: card.symbol):
            names = [card.rank or card.name for card in cards]
            suits.append([Span(f"{symbol} ", "key"), words((" " if symbol else ", ").join(names))])
        lines += flowed(items, width) + flowed(suits, width, gap=3)
    return lines


def brief_line(sheet: Profile, width: int) -> Line:
    """As much of a unit's sheet as one line holds."""
    name = [words(sheet.unit.name, "key", Do("sheet"))]
    parts = [[words(part.unit.name, "dim")] for part in sheet.parts if not part.unit.number]
    return flowed([name, *_figures(sheet), *_upgrades(sheet), *parts], width)[0]


def _figures(sheet: Profile) -> list[Line]:
    return [
        [words(str(figure).removesuffix(figure.text), "dim"), words(figure.text, "value")]
        for figure in sheet.stats + sheet.tallies
    ]


def _upgrades(sheet: Profile) -> list[Line]:
    upgrades = [_trait(upgrade, "good") for upgrade in sheet.upgrades]
    return upgrades + [[words(note)] for note in sheet.notes]


def _trait(trait: Trait, role: str) -> Line:
    return [words(str(trait), role, Open("look_up", (trait.article.name,)))]


def sheet_lines(sheet: Profile, width: int) -> list[Line]:
    lines = flowed(_figures(sheet), width) + flowed(_upgrades(sheet), width)
    bare = []
    for part in sheet.parts:
        name = [words(str(part.unit), "value")]
        figures = [[words(str(figure), "dim")] for figure in part.stats + part.tallies]
        figures += [_trait(trait, "dim") for trait in part.states + part.upgrades]
        if figures:
            lines += flowed([name, *figures], width, indent=2)
        else:
            bare.append(name)
    lines += flowed(bare, width)
    for trait in sheet.states:
        title = words(f"{trait}: ", "note", Open("look_up", (trait.article.name,)))
        lines += wrapped([title, words(trait.article.about, "dim")], width, 2)
    return lines
