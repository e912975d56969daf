"""How well the opponent plays: on the map, and with a hidden one that answers what it asks."""

import random
from collections import Counter
from itertools import groupby
from statistics import median
from time import process_time
from types import SimpleNamespace

from tests.benchmarks.true_table import TrueTable
from tests.support import GAMES, rules_of
from zd_companion.authoring.simulating import Trial, seated, simulate
from zd_companion.engine.model.mapping import MAP
from zd_companion.engine.model.players import app_players
from zd_companion.engine.play.game import advance
from zd_companion.engine.play.inputs import Answer, Start
from zd_companion.engine.play.onward import finish
from zd_companion.engine.simulation import MOST_INPUTS, begun
from zd_companion.engine.views.summary import winner_of
from zd_companion.errors import Refusal
from zd_companion.table.starting import SetUp

FIRST_SEED = 5001
"""The tactics are tuned on seeds below a thousand."""
PAIRINGS = (("normal", "random"), ("normal", "baseline"), ("hard", "easy"), ("easy", "random"))
TWO_SIDED = [game for game in GAMES if game != "zero-dark"]


def pairings(games=GAMES, count=100):
    for game in games:
        mission = rules_of(game).game.mission if game in TWO_SIDED else "destroy"
        teams = SetUp(rules_of(game), mission).all_teams()
        for players in PAIRINGS:
            trial, began = Trial(game, mission, teams, players, swaps=True), process_time()
            results = simulate(trial, range(FIRST_SEED, FIRST_SEED + count), jobs=1)
            print(
                f"{game}, {' v '.join(players)}: {results.wins}, {results.draws} drawn,"
                f" {len(results.faults)} faults, {(process_time() - began) / count:.1f} s a game"
            )


def play_unmapped(game, mission, seed):
    """The winner's level, and how many fields each activation of `normal` asked for."""
    rules = rules_of(game)
    teams = SetUp(rules, mission).all_teams()[:: -1 if seed // 2 % 2 else 1]
    levels = ["normal", "baseline"][:: -1 if seed % 2 else 1]
    players = [seated(rules, level, 7 * seed + at) for at, level in enumerate(levels)]
    now = SimpleNamespace(
        moment=begun(rules, seed, mission, teams, players, {MAP: {}}),
        step=SimpleNamespace(action=0),
    )
    truth = TrueTable(now, begun(rules, seed, mission, teams, players, {}), random.Random(seed))
    level_of = {side: each.level for side, each in app_players(now.moment.state).items()}
    asked, before_starting = [], 0
    for _ in range(MOST_INPUTS):
        before = now.moment
        if before.over and not before.question:
            break
        for after in [_answered(before, truth)] if before.question else _spaced(before):
            now.step.action += after.start is not now.moment.start
            now.moment = after
            truth.catch_up()
            started = next((each for each in after.journal if isinstance(each, Start)), None)
            fields = len(after.question.fields({})) if after.question else 0
            if unit := started and after.state.entities.get(started.actor):
                level = level_of.get(after.world.attribute(unit, "side").id)
                asked.append(((unit.id, level), before_starting + fields))
                before_starting = 0
            elif after.question and after.question.tells and not started:
                before_starting += fields
    counts = [
        sum(fields for _, fields in run)
        for (_, level), run in groupby(asked, key=lambda pair: pair[0])
        if level == "normal"
    ]
    winner = winner_of(now.moment) if now.moment.over else None
    return level_of.get(winner.id) if winner else "drawn" if now.moment.over else "stalled", counts


def _spaced(moment):
    return [after for _, after in finish(moment, {})]


def _answered(moment, truth):
    question, draft = moment.question, {}
    while left := [field for field in question.fields(draft) if field.id not in draft]:
        draft[left[0].id] = truth.answer(left[0], question.names(draft))
    try:
        return advance(moment, Answer(draft))
    except Refusal:
        return advance(moment, Answer(draft, insist=True))


def unmapped(games=TWO_SIDED, count=100):
    for game in games:
        seeds = range(FIRST_SEED, FIRST_SEED + count)
        played = [play_unmapped(game, rules_of(game).game.mission, seed) for seed in seeds]
        fields = median(n for _, counts in played for n in counts)
        print(f"{game}: {dict(Counter(winner for winner, _ in played))}, median {fields} fields")
