"""What a deck may turn up next, from the cards that the players have not seen."""

from dataclasses import dataclass

from zd_companion.engine.world import World
from zd_companion.rules.cards import Card


@dataclass(frozen=True)
class Forecast:
    deck: str
    chances: list[tuple[str, float]]
    cards: list[Card]
    """In the order of a new pack, which says nothing of the order that they will come in."""

    @property
    def jokers(self) -> int:
        return sum(card.values["joker"] for card in self.cards)


def forecasts(world: World) -> list[Forecast]:
    piles = world.sections.piles.items()
    hidden = {name for name, pile in piles if world.holds(pile.hidden, {})}
    unseen = set(world.state.unseen)
    for pile, cards in world.state.piles.items():
        if pile in world.sections.decks or pile.partition("/")[0] in hidden:
            unseen.update(cards)
    found = []
    for deck_id, deck in world.sections.decks.items():
        left = [card for card in world.rules.decks[deck_id] if card.key in unseen]
        chances = [
            (label, sum(world.holds(formula, {"card": card}) for card in left) / len(left))
            for label, formula in (deck.forecast.items() if left else ())
        ]
        found.append(
            Forecast(deck.name or deck_id, [(world.text(t, {}), p) for t, p in chances], left)
        )
    return found
