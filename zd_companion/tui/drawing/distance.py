"""The card, its order and the clock in type that reads from across the table."""

from zd_companion.engine.views.parts import CardFace, ClockView, TableView
from zd_companion.tui.drawing.ink import BLANK, Line, Span, bar, beside, words, wrapped
from zd_companion.tui.drawing.lettering import can_spell, huge, large, letters_in
from zd_companion.tui.drawing.pictures import suit_role

ROWS_FOR_MARGINS = 17
CLOCK_WIDTH = 34


def distance_view(view: TableView, width: int, height: int) -> list[Line]:
    """The orders are in large type too, from the first, for as long as they all still fit."""
    panel = next((each for each in view.panels if each.shows_card), None)
    card, phrases = (panel.card, panel.lines) if panel else (None, [])
    margin = int(height >= ROWS_FOR_MARGINS)
    lines = beside(_face(card, margin), max(0, width - CLOCK_WIDTH), _clock(view.clock, margin))
    title = next((phrase.text for phrase in phrases if phrase.tone == "heading"), view.goal)
    lines += [[]] * margin + _in_large_type(title, "heading", width)
    orders = [phrase.text for phrase in phrases if phrase.tone != "heading"]
    orders += [line.text for each in view.panels if each.shows_reminders for line in each.lines]
    for enlarged in reversed(range(len(orders) + 1)):
        below = [row for text in orders[:enlarged] for row in _in_large_type(text, "plain", width)]
        below += [row for text in orders[enlarged:] for row in _in_small_type(text, width)]
        if len(lines) + len(below) <= height:
            break
    return [*lines, *below, *[[]] * height][:height]


def _face(card: CardFace | None, margin: int) -> list[Line]:
    if not (card and card.symbol):
        return []
    rows = huge(f" {card.rank}{card.symbol} ", suit_role(card))
    edge = [[Span(" " * len(rows[0][0].text), suit_role(card))]] * margin
    return [[BLANK, *row] for row in edge + rows + edge]


def _clock(clock: ClockView | None, margin: int) -> list[Line]:
    if clock is None:
        return []
    digits = huge(f"{clock.left:g}", "clock")
    digits[1].append(words(f"  {clock.text}", "clock"))
    digits[3] += [Span("  "), *bar(clock.left / (clock.of or 1), 14, "clock")]
    return [[]] * margin + digits


def _in_large_type(text: str, role: str, width: int) -> list[Line]:
    spelt = words(text)
    if not can_spell(spelt.text):
        return _in_small_type(text, width)
    lines = ("".join(s.text for s in line) for line in wrapped([spelt], letters_in(width, text)))
    return [[BLANK, *row] for line in lines for row in large(line, role)]


def _in_small_type(text: str, width: int) -> list[Line]:
    return [[BLANK, *row] for row in wrapped([words(text, "value")], width - 2)]
