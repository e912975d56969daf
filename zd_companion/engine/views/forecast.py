"""What a deck may turn up next, from the cards that the players have not seen."""

from typing import NamedTuple

from zd_companion.engine.model.state import TYPED_IF_DRAWN
from zd_companion.engine.model.world import World
from zd_companion.engine.views.parts import CardFace
from zd_companion.rules.cards import Card


class Forecast(NamedTuple):
    deck: str
    chances: list[tuple[str, float]]
    cards: list[CardFace]
    """In the order of a new pack, which says nothing of the order that they will come in."""

    @property
    def jokers(self) -> int:
        return sum(bool(card.symbol and not card.suit) for card in self.cards)


def hidden_piles(world: World) -> list[str]:
    """The keys of those that not everyone may look at."""
    piles, entities = world.sections.piles, world.state.entities
    return [
        key
        for key in world.state.piles
        for name, _, owner in [key.partition("/")]
        if name in piles and world.holds(piles[name].hidden, {"self": entities.get(owner)})
    ]


def forecasts(world: World) -> list[Forecast]:
    unseen = set(world.state.unseen)
    for pile in [*world.sections.decks, *hidden_piles(world)]:
        unseen.update(world.state.piles[pile])
    found = []
    for deck_id, deck in world.sections.decks.items():
        left = [card for card in world.rules.decks[deck_id] if card.key in unseen]
        weights = _chances_of(world, left)
        chances = [
            (label, sum(p for card, p in weights if world.holds(formula, {"card": card})))
            for label, formula in (deck.forecast.items() if left else ())
        ]
        found.append(
            Forecast(
                deck.name or deck_id,
                [(world.text(t, {}), p) for t, p in chances],
                [*map(CardFace.of, left)],
            )
        )
    return found


def _chances_of(world: World, left: list[Card]) -> list[tuple[Card, float]]:
    """Of being next. A card that would have been typed if drawn is surely still to come."""
    to_come = sum(card.key not in world.state.unseen for card in left) or 1
    sure = [card for card in left if card.key in world.state.variables.get(TYPED_IF_DRAWN, ())]
    others = [card for card in left if card not in sure]
    return [(card, 1 / to_come) for card in sure] + [
        (card, max(0, 1 - len(sure) / to_come) / len(others)) for card in others
    ]
