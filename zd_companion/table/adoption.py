"""Moving a game on from the rules that it began with to those that are installed now."""

from copy import deepcopy
from dataclasses import replace
from typing import Any, NamedTuple

from zd_companion.dice.stream import Chance
from zd_companion.engine.bot import Bot, check_moment
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.sides import empty_world
from zd_companion.engine.play.game import Moment
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.loader import build_ruleset, digest_of
from zd_companion.rules.problems import Document, Problems
from zd_companion.rules.ruleset import Ruleset
from zd_companion.storage.library import find_game, read_game
from zd_companion.table.door import Table
from zd_companion.table.requests import Stale
from zd_companion.table.rule_changes import rule_changes

TRIALS, INPUTS_PER_TRIAL = 3, 60


def newer_rules(table: Table) -> Document | None:
    """The installed rules, if they differ from the save's. None too if they cannot be read."""
    session = table.session
    moment = session.moment
    try:
        if (
            digest_of(find_game(moment.rules.game.id).folder, session.keeper.overlays)
            == moment.rules.digest
        ):
            return None
        installed = read_game(moment.rules.game.id, session.keeper.overlays)
    except Refusal:
        return None
    merged = deepcopy(installed.data)
    _keep_what_is_in_use(moment, merged)
    return None if merged == moment.rules.written() else installed


class Adoption(NamedTuple):
    moment: Moment
    """The game as it would stand."""
    changes: list[str]
    revision: int


def plan_adoption(table: Table, installed: Document) -> Adoption:
    """Raises a Refusal if the game could not go on under the installed rules."""
    old, revision = table.session.moment, table.session.revision
    if old.question:
        raise Refusal("Finish the open question first: it is being played under the old rules.")
    installed = replace(installed, data=deepcopy(installed.data))
    kept = _keep_what_is_in_use(old, installed.data)
    try:
        new = _under(build_ruleset(installed), old)
    except Problems as problems:
        raise _cannot_adopt(problems.problems[0]) from None
    # Rules that already fault may be just what the new ones are meant to mend.
    if (fault := _first_fault(new)) and not _first_fault(_under(old.rules, old)):
        raise _cannot_adopt(fault)
    return Adoption(new, list(rule_changes(old, new, kept)), revision)


def adopt(table: Table, plan: Adoption) -> str:
    """Gives what to tell the player."""
    if plan.revision != table.session.revision:
        raise Stale("The game has moved on, so the rules were not adopted.")
    table.session.adopt(plan.moment)
    return "Adopted the installed rules. Undo goes back to the old ones."


def _cannot_adopt(reason: object) -> Refusal:
    return Refusal(f"This game cannot take the installed rules, and keeps its own: {reason}")


def _first_fault(start: Moment) -> str:
    """What goes wrong when a bot plays on for a while, on a copy that is never shown."""
    try:
        check_moment(start)
        for seed in range(TRIALS):
            bot, moment = Bot(seed), start
            for _ in range(INPUTS_PER_TRIAL):
                if moment.over and not moment.question:
                    break
                check_moment(moment := bot.move(moment)[1])
    except RuleFault as fault:
        return str(fault)
    return ""


def _keep_what_is_in_use(moment: Moment, data: dict[str, Any]) -> set[tuple[str, str]]:
    """Carries over each entry that the game is using and the new rules drop, and lists them."""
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
    kept = set()
    for section, names in in_use.items():
        for name, entry in written.get(section, {}).items():
            if name in names and name not in data.setdefault(section, {}):
                data[section][name] = entry
                kept.add((section, name))
    # A card is known by its place in its deck, so a deck with other cards has to wait.
    for name, deck in written.get("decks", {}).items():
        new = data.setdefault("decks", {}).setdefault(name, deck)
        if _makeup(new) != _makeup(deck):
            data["decks"][name] = deck
            kept.add(("decks", name))
    return kept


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
    return Moment(GameWorld(rules, state))
