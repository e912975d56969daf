"""Steps that move cards between decks and piles."""

from dataclasses import replace

from zd_companion.engine.model.state import TYPED_IF_DRAWN, State
from zd_companion.engine.model.world import World
from zd_companion.engine.play.changes import find_slot
from zd_companion.engine.play.falls import CARD_STREAM, Fall
from zd_companion.engine.play.run import Run, performs
from zd_companion.engine.questions.question import Field, Question
from zd_companion.errors import Query, Refusal, RuleFault
from zd_companion.rules.cards import Card, find_cards
from zd_companion.rules.formula import Scope
from zd_companion.rules.ruleset import REAL_CARDS
from zd_companion.rules.schema import steps
from zd_companion.text import plural

CARDS = "cards"


@performs(steps.Draw)
def draw(run: Run, step: steps.Draw, scope: Scope) -> None:
    world, state = run.world, run.world.state
    wanted = max(0, int(world.number(step.count, scope))) if step.count else 1
    name = f"{step.deck}/{step.draw}"
    if wanted and state.piles[step.deck]:
        run.before_revealing()
        if run.spoken_for:
            _bring_recalled_cards_to_the_top(run, step.deck, name, wanted)
        if run.wants_to_type(world.lookup(REAL_CARDS), "Type the card"):
            _bring_typed_cards_to_the_top(run, step, wanted, scope)
        run.about_to_draw()
        run.commitments += 1
        run.falls.append(Fall(name, CARD_STREAM, 0, state.piles[step.deck][:wanted]))
    drawn = world.pile(step.deck)[:wanted]
    _place(world, drawn, _pile_key(world, step.to, scope))
    scope[step.draw] = drawn if step.count else next(iter(drawn), None)


@performs(steps.Move)
def move(run: Run, step: steps.Move, scope: Scope) -> None:
    world, pile = run.world, _pile_key(run.world, step.to, scope)
    cards = world.items(step.move, scope)
    if not all(isinstance(card, Card) for card in cards):
        raise RuleFault(f"`{step.move}` must be cards.")
    _place(world, list(dict.fromkeys(cards)), pile, step.bottom)
    if step.shuffle:
        world.state.piles[pile] = run.chance(f"deck/{pile}").shuffled(world.state.piles[pile])
        world.cards_moved()


def _pile_key(world: World, target: str, scope: Scope) -> str:
    slot = find_slot(world, target, scope)
    if slot.name not in world.sections.piles and slot.name not in world.sections.decks:
        raise RuleFault(f"`{target}` is not a deck or a pile.")
    if not slot.bare and slot.owner is None:
        raise RuleFault(f"`{target}` belongs to nobody.")
    return slot.name if slot.bare else f"{slot.name}/{slot.owner.id}"


def _place(world: World, cards: list[Card], pile: str, bottom: bool = False) -> None:
    state, keys = world.state, [card.key for card in cards]
    for name, held in list(state.piles.items()):
        state.piles[name] = [key for key in held if key not in keys]
    is_deck, rest = pile in world.sections.decks, state.piles.get(pile, [])
    state.piles[pile] = keys + rest if is_deck != bottom else rest + keys
    if is_deck:
        state.unseen = [key for key in state.unseen if key not in keys]
    world.cards_moved()


def _bring_recalled_cards_to_the_top(run: Run, deck_id: str, name: str, wanted: int) -> None:
    deck, earlier = run.world.state.piles[deck_id], run.recall(CARD_STREAM, name)
    again = [str(key) for key in earlier.shown if key in deck] if earlier else []
    others = sorted((key for key in deck if key not in again), key=run.spoken_for.__contains__)
    top = [*again, *others][:wanted]
    deck[:] = top + [key for key in deck if key not in top]
    run.world.cards_moved()


def _bring_typed_cards_to_the_top(run: Run, step: steps.Draw, wanted: int, scope: Scope) -> None:
    world, state = run.world, run.world.state

    def build() -> Question:
        count = min(wanted, len(state.piles[step.deck]))
        title = world.text(step.ask, scope) or f"Turn over {plural(count, 'card')}"
        return replace(Question.of(title, [_card_field(world, step, count)]), is_typed=True)

    typed: list[Card] = (run.ask(build) or {})[CARDS]
    for position, card in enumerate(typed):
        _swap(state, step.deck, position, card.key)
    if step.only:
        # Nobody typed the rest, so any cards that do not matter can stand in for them.
        rest = world.pile(step.deck)[len(typed) :]
        matter = [card.key for card in rest if world.holds(step.only, scope | {"card": card})]
        rest.sort(key=lambda card: card.key in matter)
        state.variables[TYPED_IF_DRAWN] = matter
        others = [card.key for card in rest[: wanted - len(typed)]]
        for position, key in enumerate(others, len(typed)):
            _swap(state, step.deck, position, key)
        state.unseen += others
    world.cards_moved()


def _swap(state: State, deck_id: str, position: int, key: str) -> None:
    """Puts a card at `position` in its deck, and the one that was there where the card was."""
    deck = state.piles[deck_id]
    pile = next(cards for cards in state.piles.values() if key in cards)
    displaced = deck[position]
    pile[pile.index(key)], deck[position] = displaced, key
    if pile is not deck:
        state.unseen = [*(other for other in state.unseen if other != key), displaced]


def _card_field(world: World, step: steps.Draw, count: int) -> Field:
    state = world.state

    def parse(text: str, insist: bool) -> list[Card]:
        named = find_cards(text, world.rules.decks[step.deck])
        if len(named) > count or (0 < len(named) < count and not step.only):
            raise Refusal(f"That is {plural(len(named), 'card')}; this needs {count}.")
        chosen: list[Card] = []
        for copies in named:
            unused = [card for card in copies if card not in chosen]
            if not unused:
                raise Refusal(f"{copies[0]} is there once too often.")
            hidden = [c for c in unused if c.key in state.piles[step.deck] or c.key in state.unseen]
            if not hidden and not insist:
                raise Query(f"{copies[0]} has already been seen.")
            chosen.append((hidden or unused)[0])
        return chosen

    def sample() -> list[str]:
        codes = sorted(card.code for card in world.pile(step.deck))
        return [", ".join((codes * 2)[start : start + count]) for start in range(len(codes))]

    example = "like qs, 10h or joker" if world.sections.decks[step.deck].suits else "by name"
    hint = f"{example}; blank " + ("for none" if step.only else "lets the app draw")
    label = f"Up to {count} cards" if step.only else f"{count} cards" if count > 1 else "Card"
    return Field(CARDS, "card", label, "", hint=hint, parse=parse, sample=sample)
