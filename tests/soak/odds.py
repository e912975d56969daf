"""The odds that each kind of form shows, against real plays of it."""

import re
from collections import Counter
from dataclasses import replace
from math import sqrt

from tests.support import rules_of
from zd_companion.engine.bot import Bot
from zd_companion.engine.outcomes.naming import changes
from zd_companion.engine.outcomes.prospect import Prospect
from zd_companion.engine.play.falls import Recalled
from zd_companion.engine.play.game import advance, new_game, replay
from zd_companion.engine.play.inputs import Answer
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import REAL_CARDS
from zd_companion.storage import library
from zd_companion.table.seats import Seat, piles_kept_from

STREAMS = ("dice", "dice/offer", "choices", "choices/offer")
DEVIATIONS = 4.5
"""Some thousand figures are compared, so fewer would fail one by luck."""


def forms_met(game, seeds, inputs):
    """Each question of some bot games, with the bot's answer to it."""
    rules, folder = rules_of(game), library.shipped_folder() / game
    missions = [key for key, mission in rules.sections.missions.items() if mission.listed]
    for seed in seeds:
        mission, bot = missions[seed % len(missions)], Bot(seed)
        moment = new_game(rules, seed, mission, library.starter_teams(rules, folder, mission), {})
        for _ in range(inputs):
            if moment.over and not moment.question:
                break
            entry, after = bot.move(moment)
            if isinstance(entry, Answer) and not moment.question.is_typed:
                yield moment, entry.values
            moment = after


def kinds_of_form(game, seeds, inputs=300):
    """One of each kind that has odds: the one that is quickest to replay."""
    found = {}
    for moment, draft in sorted(
        forms_met(game, seeds, inputs), key=lambda met: len(met[0].journal)
    ):
        names = sorted({re.escape(e.name) for e in moment.state.entities.values()}, key=len)
        kind = re.sub("|".join([*names[::-1], r"[0-9]+"]), "…", moment.question.title)
        if kind not in found and not moment.question.is_pause:
            prospect = Prospect.of_answer(moment, draft)
            prospect.advance()
            if prospect.first and not _turns_a_hidden_card(moment, draft):
                found[kind] = moment, draft
    return found


def _turns_a_hidden_card(moment, draft):
    """The odds must leave out a card that was played face down, so they cannot agree with play."""
    hidden = piles_kept_from(Seat("watcher", frozenset()), moment.world)
    after = really_played(moment, draft, 0).state.piles if hidden else {}
    return any(len(after.get(key, [])) < len(moment.state.piles[key]) for key in hidden)


def really_played(moment, draft, number, types_cards=False):
    """With the dice so far as they fell, and others to come. It stops where a player must think."""
    streams = moment.state.streams | dict.fromkeys(STREAMS, 1000 * (number + 1))
    variables = moment.start.variables | ({REAL_CARDS: True} if types_cards else {})
    start = replace(moment.start, streams=streams, variables=variables)
    recalled = Recalled(moment.falls, [])
    now = replay(moment.rules, start, [*moment.journal, Answer(draft, insist=True)], recalled)
    while (question := now.question) and (question.is_pause or _decks(now) == _decks(moment)):
        has_rolled = len(now.falls) > len(moment.falls)
        is_unknown = any(f.fact and not f.is_remembered for f in question.fields({})) and has_rolled
        if not (question.is_pause or question.is_assumed or (question.rolls and not is_unknown)):
            break
        try:
            now = advance(now, Answer(question.declined or {}, insist=True))
        except Refusal:
            break
    return now


def disagreements(moment, draft, plays):
    prospect, seen = Prospect.of_answer(moment, draft).finished(), Counter()
    outlook = prospect.whole or prospect.first.outlook
    shown, before = dict(outlook.outcomes), _before_the_dice(moment, draft)
    # A roll that is half made has its line already, and its result is still to come.
    old_rolls = [each for each in _rolls(moment) if not each.endswith("…")]
    for number in range(plays):
        now = really_played(moment, draft, number)
        if _decks(now) != _decks(moment) == _decks(moment, moment.start):
            # The odds stop at a card, and so does play where the card must be typed.
            now = really_played(moment, draft, number, types_cards=True)
        changed = [*changes(before.world, now.world)] if prospect.whole else []
        labels = [f"{each.unit} {each.text}" for each in changed]
        labels = [x if x in shown else each.text for x, each in zip(labels, changed, strict=True)]
        rolls = _rolls(now)[len(old_rolls) :] or _rolls(now)
        outcomes = [*map(_outcome, rolls)]
        # An incidental roll, such as a test of nerve after a miss, does not name the result.
        seen.update(labels or ([each for each in outcomes if each in shown] or outcomes)[-1:])
    for label in {*shown, *seen}:
        chance, share = shown.get(label, 0), seen[label] / plays
        spread = sqrt(max(chance * (1 - chance), 1 / plays) / plays)
        if abs(chance - share) > DEVIATIONS * spread + 2 * outlook.margin:
            yield f"'{label}' shows {chance:.1%} and came up {share:.1%}"


def _before_the_dice(moment, draft):
    """Odds leave out what the answer itself makes certain. Typed dice stop play there."""
    asking = advance(moment, Answer(draft, by_hand=True, insist=True))
    is_there = asking.question and asking.question.is_typed and asking.falls == moment.falls
    return asking if is_there else moment


def _decks(moment, state=None):
    return [(state or moment.state).piles.get(name) for name in moment.rules.decks]


def _rolls(moment):
    return [line.text for line in moment.lines if line.tone == "roll"]


def _outcome(line):
    return line.rpartition("→ ")[2] if "→" in line else re.findall(r"-?[0-9]+", line)[-1]
