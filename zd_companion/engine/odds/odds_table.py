"""A test's odds for some values, and for those around them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from zd_companion.dice.mechanic import Odds
from zd_companion.engine.model.pools import PreparedTest
from zd_companion.engine.model.world import World
from zd_companion.engine.odds.bare_tests import prepare
from zd_companion.errors import Refusal
from zd_companion.text import percent

BAR_WIDTH = 30


class OddsLine(NamedTuple):
    text: str
    is_rare: bool = False
    """Whether it is a result too unlikely to have a bar, which a short screen can do without."""


class Chances(NamedTuple):
    of_result: dict[int, float]
    exact: bool

    @property
    def mean(self) -> float:
        return sum(result * chance for result, chance in self.of_result.items())

    @property
    def any_success(self) -> float:
        return sum(chance for result, chance in self.of_result.items() if result > 0)


def chances_of(world: World, test_id: str, values: Mapping[str, int]) -> Chances:
    prepared = prepare(world, test_id, values)
    odds = prepared.mechanic.odds()
    return Chances(prepared.chances(odds), odds.exact)


def odds_lines(world: World, test_id: str, values: Mapping[str, int]) -> Iterator[OddsLine]:
    """Lines as they are worked out, since large pools take a moment each."""
    prepared = prepare(world, test_id, values)
    odds = prepared.mechanic.odds()
    here, meanings = Chances(prepared.chances(odds), odds.exact), _meanings(prepared, odds)
    likeliest = max(here.of_result.values())
    yield OddsLine(
        "Result  Chance" + ("" if here.exact else "  (an estimate: the pool is too large)")
    )
    for result, chance in here.of_result.items():
        if chance >= 0.0005:
            bar = "█" * round(BAR_WIDTH * chance / likeliest)
            text = f"{result:>6}  {chance:6.1%}  {bar:{BAR_WIDTH}}  {meanings[result]}"
            yield OddsLine(text.rstrip(), is_rare=not bar)
    if "dice" not in values:
        return
    can_fail = min(here.of_result) <= 0
    if more := _beside(world, test_id, {**values, "dice": values["dice"] + 1}):
        gain = f"{more.any_success - here.any_success:+.1%} to succeed, " * can_fail
        yield OddsLine("")
        yield OddsLine(f"One more die is worth {gain}{more.mean - here.mean:+.2f} on average.")
    yield from map(OddsLine, _table(world, test_id, values, can_fail))


def _meanings(prepared: PreparedTest, odds: Odds) -> dict[int, str]:
    """The game's words for each result that has only one outcome."""
    outcomes: dict[int, set[str]] = defaultdict(set)
    for outputs in odds.chances:
        record = prepared.record(outputs, [], [])
        outcomes[record["result"]].add(record["outcome"])
    return {
        result: "".join(words - {str(result)}) if len(words) == 1 else ""
        for result, words in outcomes.items()
    }


def _table(world: World, test_id: str, values: Mapping[str, int], can_fail: bool) -> Iterator[str]:
    across = "target" if "target" in values else next((n for n in values if n != "dice"), "")
    stride = 2 if across.endswith("die") else 1
    first = max(values.get(across, 0) - 2 * stride, 4 if stride == 2 else across == "target")
    columns = range(first, first + 5 * stride, stride) if across else [0]
    shown = "Chance to succeed and average" if can_fail else "Average"
    yield ""
    yield f"{shown} result, by dice{across and f' and {across}'}"
    yield "  Dice" + "".join(f"{column:>12}" for column in columns if across)
    for dice in range(max(1, values["dice"] - 2), max(1, values["dice"]) + 2):
        row = [
            {**values, "dice": dice} | ({across: column} if across else {}) for column in columns
        ]
        cells = [_cell(_beside(world, test_id, each), can_fail) for each in row]
        yield f"{dice:>6}" + "".join(f"{cell:>12}" for cell in cells)


def _beside(world: World, test_id: str, values: Mapping[str, int]) -> Chances | None:
    try:
        return chances_of(world, test_id, values)
    except Refusal:
        return None


def _cell(chances: Chances | None, can_fail: bool) -> str:
    if chances is None:
        return "-"
    return (
        "~" * (not chances.exact)
        + f"{percent(chances.any_success)} " * can_fail
        + f"{chances.mean:.2f}"
    )
