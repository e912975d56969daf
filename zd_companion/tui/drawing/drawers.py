"""What fills the room between the panels and the question: log, recap, forecast and sheet."""

from collections.abc import Sequence
from itertools import groupby

from zd_companion.engine.forecast import forecasts
from zd_companion.engine.profiles import Profile, Trait
from zd_companion.engine.questions import LogLine
from zd_companion.engine.world import World
from zd_companion.text import percent, plural
from zd_companion.tui.drawing.ink import Line, Span, flowed, width_of, words, wrapped


def log_lines(log: Sequence[LogLine], fresh: int, width: int, rows: int) -> list[Line]:
    """The end of the log. All but its `fresh` last lines are faded."""

    def drawn(age: int) -> list[Line]:
        said = log[-1 - age]
        line = [words(said.text, said.tone if age < fresh else "dim", ("command", "log"))]
        detail = [words(f"  {said.detail}", "faded")] if said.detail and age < fresh else []
        fits = width_of(line + detail) <= width or (rows > 6 and said.tone == "roll")
        return wrapped(line + detail * fits, width, indent=2)

    lines: list[Line] = []
    age = 0
    while age < len(log) and len(lines) < rows:
        lines, age = drawn(age)[: rows - len(lines)] + lines, age + 1
    # The latest dice stay in view, however much has followed from them.
    latest = next((n for n in range(min(fresh, len(log))) if log[-1 - n].tone == "roll"), -1)
    if latest >= max(0, age - 1) and len(lines) == rows and len(roll := drawn(latest)) < rows:
        lines[: len(roll)] = roll
    return lines


def forecast_lines(world: World, width: int) -> list[Line]:
    lines = []
    for forecast in forecasts(world):
        counts = [plural(len(forecast.cards), "unseen card")]
        counts += [plural(forecast.jokers, "Joker")] * any(
            c.values["symbol"] for c in forecast.cards
        )
        items = [[words(f"{forecast.deck}: ", "heading"), Span(", ".join(counts))]]
        items += [[words(f"{name} "), Span(percent(p), "value")] for name, p in forecast.chances]
        suits = []
        for symbol, cards in groupby(forecast.cards, key=lambda card: card.values["symbol"]):
            names = [card.values["rank"] or str(card) for card in cards]
            suits.append([Span(f"{symbol} ", "key"), words((" " if symbol else ", ").join(names))])
        lines += flowed(items, width) + flowed(suits, width, gap=3)
    return lines


def brief_line(unit: Profile, width: int) -> Line:
    """As much of a unit's sheet as one line holds."""
    name = [words(unit.entity.name, "key", ("command", "sheet"))]
    parts = [[words(part.entity.name, "dim")] for part in unit.parts if not part.entity.number]
    return flowed([name, *_figures(unit), *_upgrades(unit), *parts], width)[0]


def _figures(unit: Profile) -> list[Line]:
    return [
        [words(str(figure).removesuffix(figure.text), "dim"), words(figure.text, "value")]
        for figure in unit.stats + unit.tallies
    ]


def _upgrades(unit: Profile) -> list[Line]:
    upgrades = [_trait(upgrade, "good") for upgrade in unit.upgrades]
    return upgrades + [[words(note)] for note in unit.notes]


def _trait(trait: Trait, role: str) -> Line:
    return [words(str(trait), role, ("look", trait.article.name))]


def sheet_lines(unit: Profile, width: int) -> list[Line]:
    lines = flowed(_figures(unit), width) + flowed(_upgrades(unit), width)
    for part in unit.parts:
        figures = [[words(str(figure), "dim")] for figure in part.stats + part.tallies]
        traits = [_trait(trait, "dim") for trait in part.states + part.upgrades]
        lines += flowed([[words(str(part.entity), "value")], *figures, *traits], width, indent=2)
    for trait in unit.states:
        name = words(f"{trait}: ", "note", ("look", trait.article.name))
        lines += wrapped([name, words(trait.article.about, "dim")], width, 2)
    return lines
