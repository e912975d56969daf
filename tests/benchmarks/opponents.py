"""How well the opponent plays: on the map, and with a hidden one that answers what it asks."""

import random
from collections import Counter, defaultdict
from itertools import groupby, product
from math import ceil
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
from zd_companion.engine.simulation import MOST_INPUTS, begun, outcome, play_out
from zd_companion.engine.views.summary import winner_of
from zd_companion.errors import Refusal
from zd_companion.table.starting import SetUp

FIRST_SEED = 5001
"""The tactics are tuned on seeds below a thousand."""
PAIRINGS = (("normal", "random"), ("normal", "baseline"), ("hard", "easy"), ("easy", "random"))
VERSUS = ("destroy", "resupply", "kidnap")


def missions_and_seeds(game, count):
    """Zero Dark's games are shared between its Versus missions."""
    missions = VERSUS if game == "zero-dark" else [rules_of(game).game.mission]
    return missions, range(FIRST_SEED, FIRST_SEED + ceil(count / len(missions)))


def pairings(games=GAMES, count=100):
    for game in games:
        missions, seeds = missions_and_seeds(game, count)
        for players, mission in product(PAIRINGS, missions):
            teams, began = SetUp(rules_of(game), mission).all_teams(), process_time()
            results = simulate(Trial(game, mission, teams, players, swaps=True), seeds, jobs=1)
            seconds = (process_time() - began) / len(seeds)
            print(
                f"{game}, {mission}, {' v '.join(players)}: {results.wins}, {results.draws} drawn,"
                f" {len(results.faults)} faults, {seconds:.1f} s a game"
            )


def data_grab(count=60):
    teams, seeds = SetUp(rules_of(), "data-grab").all_teams(), range(FIRST_SEED, FIRST_SEED + count)
    for level in ("easy", "normal", "insane"):
        trial = Trial("zero-dark", "data-grab", teams, ["normal"], {"difficulty": level})
        began, results = process_time(), simulate(trial, seeds, jobs=1)
        print(
            f"Data Grab, {level}: won {results.wins[0]} of {count}, {len(results.faults)} faults,"
            f" {(process_time() - began) / count:.1f} s a game"
        )


def generated(counts=(("zero-dark", 300), ("deadzone", 120))):
    """How often the first side wins at `normal`, by objective and by rating."""
    for game, count in counts:
        rules, played = rules_of(game), defaultdict(list)
        teams = SetUp(rules, "generated").all_teams()
        for seed in range(FIRST_SEED, FIRST_SEED + count):
            players = [seated(rules, "normal", seed + at) for at in range(len(teams))]
            first = begun(rules, seed, "generated", teams, players, {})
            has_won = outcome(first, play_out(first)).winner == 0
            for name in ("objective", "rating"):
                played[name, first.world.mission.values[name]].append(has_won)
        for (_, kind), wins in sorted(played.items()):
            print(f"{game}, {kind}: won {sum(wins)} of {len(wins)}")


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


def unmapped(games=GAMES, count=100):
    for game in games:
        missions, seeds = missions_and_seeds(game, count)
        for mission in missions:
            played = [play_unmapped(game, mission, seed) for seed in seeds]
            winners = Counter(winner for winner, _ in played)
            fields = median(n for _, counts in played for n in counts)
            print(f"{game}, {mission}: {dict(winners)}, median {fields} fields")
