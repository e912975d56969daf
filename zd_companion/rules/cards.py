"""The cards of a ruleset's decks, and how players type them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.schema.chance import Deck
from zd_companion.text import name_key

SUITS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠"}
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
JOKER = "JOKER"

CARD_ATTRIBUTES = {
    "id": "",
    "name": "",
    "text": "",
    "rank": "",
    "number": 0,
    "suit": "",
    "symbol": "",
    "red": False,
    "joker": False,
}


@dataclass(frozen=True, eq=False)
class Card:
    key: str
    """Unique among all the ruleset's cards, even between copies."""
    deck: str
    values: dict[str, Any]

    @property
    def code(self) -> str:
        return str(self.values["id"])

    def __str__(self) -> str:
        return str(self.values["name"])


FACE_DOWN = Card("?", "", CARD_ATTRIBUTES | {"id": "?", "name": "face down"})
"""Stands for any card in the view of someone who may not see it."""


def build_deck(deck_id: str, deck: Deck) -> list[Card]:
    return [
        Card(f"{deck_id}:{position}", deck_id, CARD_ATTRIBUTES | values)
        for position, values in enumerate(_faces(deck))
    ]


def _faces(deck: Deck) -> Iterator[dict[str, Any]]:
    for suit in deck.suits:
        for number, rank in enumerate(RANKS, 2):
            yield {
                "id": rank + suit[0].upper(),
                "name": rank + SUITS[suit],
                "rank": rank,
                "number": number,
                "suit": suit,
                "symbol": SUITS[suit],
                "red": suit in ("diamonds", "hearts"),
            }
    for _ in range(deck.jokers):
        yield {"id": JOKER, "name": "Joker", "symbol": "★", "joker": True}
    for card_id, card in deck.cards.items():
        for _ in range(card.copies):
            yield {"id": card_id, "name": card.name, "text": card.text, **card.values}


def find_cards(text: str, cards: Iterable[Card]) -> list[list[Card]]:
    """For each card named in `text` (`qs 10h joker`), the copies of it among `cards`."""
    by_name: dict[str, list[Card]] = {}
    for card in cards:
        for name in {_typed_key(card.code), _typed_key(str(card))}:
            by_name.setdefault(name, []).append(card)
    whole = _typed_key(text) in by_name
    words = [text] if whole else re.split(r"," if "," in text else r"\s+", text)
    found = []
    for word in filter(str.strip, words):
        if _typed_key(word) not in by_name:
            playing = any(copies[0].values["suit"] for copies in by_name.values())
            hint = " Type it like qs, 10h or joker." if playing else suggestion(word, by_name)
            raise Refusal(f"'{word.strip()[:20]}' is not a card in this deck.{hint}")
        found.append(by_name[_typed_key(word)])
    return found


def _typed_key(word: str) -> str:
    for suit, symbol in SUITS.items():
        word = word.replace(symbol, suit[0])
    key = re.sub(r"^[t0](?=[cdhs]$)", "10", name_key(word))
    return "joker" if key in ("jk", "jo") else key
