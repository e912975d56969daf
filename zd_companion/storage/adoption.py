"""Moving a game on from the rules that it began with to those that are installed now."""

from typing import Any

from zd_companion.dice.stream import Chance
from zd_companion.engine.game import Moment
from zd_companion.engine.muster import empty_world
from zd_companion.engine.world import World
from zd_companion.errors import Refusal
from zd_companion.rules.loader import build_ruleset, digest_of
from zd_companion.rules.problems import Document, Problems
from zd_companion.rules.ruleset import Ruleset
from zd_companion.storage.library import find_game, read_game
from zd_companion.storage.session import Session


def newer_rules(session: Session) -> Document | None:
    """The installed rules, if they differ from the save's. None too if they cannot be read."""
    moment = session.moment
    try:
        if (
            digest_of(find_game(moment.rules.game.id).folder, session.overlays)
            == moment.rules.digest
        ):
            return None
        installed = read_game(moment.rules.game.id, session.overlays)
    except Refusal:
        return None
    _keep_what_is_in_use(moment, installed.data)
    return None if installed.data == moment.rules.written() else installed


def adopt_rules(session: Session, installed: Document) -> None:
    if session.moment.question:
        raise Refusal("Finish the open question first: it is being played under the old rules.")
    _keep_what_is_in_use(session.moment, installed.data)
    try:
        rules = build_ruleset(installed)
    except Problems as problems:
        reason = problems.problems[0]
        raise Refusal(
            f"This game cannot take the installed rules, and keeps its own: {reason}"
        ) from None
    session.adopt(rules, _under(rules, session.moment))


def _keep_what_is_in_use(moment: Moment, data: dict[str, Any]) -> None:
    """Carries over each entry that the game is using and the new rules have dropped."""
    old, entities = moment.rules, moment.state.entities.values()
    written = old.written()
    variables = {*moment.state.variables, *(name for e in entities for name in e.variables)}
    in_use = {
        "kinds": {kind for entity in entities for kind in old.kind_lineage[entity.kind]},
        "states": {name for entity in entities for name in entity.states},
        "stats": {name for entity in entities for name in entity.stats},
        "upgrades": {name for entity in entities for name in entity.upgrades},
        "variables": variables,
        "sides": set(moment.state.entities),
        "piles": {name.partition("/")[0] for name in moment.state.piles},
        "missions": {moment.state.variables["mission"]},
    }
    for section, names in in_use.items():
        for name, entry in written.get(section, {}).items():
            if name in names:
                data.setdefault(section, {}).setdefault(name, entry)
    # A card is known by its place in its deck, so a deck with other cards has to wait.
    for name, deck in written.get("decks", {}).items():
        new = data.setdefault("decks", {}).setdefault(name, deck)
        if _makeup(new) != _makeup(deck):
            data["decks"][name] = deck


def _makeup(deck: Any) -> Any:
    cards = (deck.get("cards") or {}) if isinstance(deck, dict) else None
    if not isinstance(cards, dict) or not all(isinstance(c, dict) for c in cards.values()):
        return None
    return deck.get("suits"), deck.get("jokers"), [(k, c.get("copies")) for k, c in cards.items()]


def _under(rules: Ruleset, moment: Moment) -> Moment:
    state = moment.state.copy()
    fresh = empty_world(rules, state.seed, state.variables["mission"]).state
    state.entities |= {
        key: side for key, side in fresh.entities.items() if key not in state.entities
    }
    for name in rules.decks.keys() - state.piles.keys():
        cards = [card.key for card in rules.decks[name]]
        state.piles[name] = Chance(state.seed, f"deck/{name}", 0).shuffled(cards)
    return Moment(World(rules, state))
