"""What fills the room between the panels and the question: log, recap, forecast and sheet."""

from collections.abc import Sequence
from itertools import groupby

from zd_companion.engine.views.forecast import Forecast
from zd_companion.engine.views.profiles import Profile, Trait
from zd_companion.table.requests import Do
from zd_companion.text import percent, plural
from zd_companion.tui.drawing.ink import Line, Open, Span, flowed, words, wrapped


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


def brief_lines(sheet: Profile, width: int) -> list[Line]:
    """As much of a unit's sheet as one line holds, or more lines if its states need them."""
    name = [words(sheet.unit.name, "key", Do("sheet"))]
    states = [_trait(state, "note") for state in sheet.states]
    parts = [[words(part.unit.name, "dim")] for part in sheet.parts if not part.unit.number]
    lines = flowed([name, *states, *_figures(sheet), *_upgrades(sheet), *parts], width)
    return lines[: len(flowed([name, *states], width))]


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
