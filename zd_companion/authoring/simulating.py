"""Many simulated games, on every core."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from math import sqrt
from pathlib import Path
from typing import Any

from zd_companion.engine.model.players import AppPlayer
from zd_companion.engine.simulation import Played, begun, outcome, play_out
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage.library import load_game
from zd_companion.table.opponents import LEVELS, app_player

PLAYERS = ("random", "baseline", *LEVELS)


@dataclass
class Trial:
    game: str
    mission: str
    teams: Sequence[Team]
    players: Sequence[str]
    """Each is a level, and perhaps a temperament after a colon."""
    options: dict[str, Any] = field(default_factory=dict)
    overlays: tuple[Path, ...] = ()
    swaps: bool = False
    """Whether the players change seats and forces from game to game."""


@dataclass
class Results:
    wins: list[int]
    games: int = 0
    draws: int = 0
    faults: list[str] = field(default_factory=list)
    parts: dict[tuple[int, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, played: Played) -> None:
        self.games += 1
        if played.fault:
            self.faults.append(played.fault)
        elif played.winner is None:
            self.draws += 1
        else:
            self.wins[min(played.winner, len(self.wins) - 1)] += 1
        for unit, record in played.parts.items():
            self.parts[unit].update(record)

    def share(self, wins: int) -> str:
        """With Wilson's 95% margin, which stays sensible near none and all."""
        n, z = self.games, 1.96
        margin = z * sqrt(wins * (n - wins) / n + z * z / 4) / (n + z * z)
        return f"{wins / n:.0%} ± {100 * margin:.0f}"


_rules = cache(load_game)


def seated(rules: Ruleset, written: str, seed: int) -> AppPlayer:
    level, _, temperament = written.partition(":")
    if level not in PLAYERS:
        raise Refusal(f"There is no player '{level}'. They are: {', '.join(PLAYERS)}.")
    return app_player(rules, level, temperament, seed)


def play_one(trial: Trial, seed: int) -> Played:
    rules, count = _rules(trial.game, trial.overlays), len(trial.teams)
    turn = seed % 2 if trial.swaps and count == 2 else 0
    teams = [*trial.teams][:: -1 if trial.swaps and seed // 2 % 2 else 1]
    players = [seated(rules, each, 7 * seed + at) for at, each in enumerate(trial.players)]
    try:
        first = begun(
            rules, seed, trial.mission, teams, players[:: -1 if turn else 1], trial.options
        )
        played = outcome(first, play_out(first))
    except Refusal as refusal:
        return Played(None, {}, f"Seed {seed}: {refusal}")
    except Exception as error:
        return Played(None, {}, f"Seed {seed}: {error!r}")
    if not trial.swaps:
        return played
    return Played(played.winner if played.winner is None else (played.winner + turn) % 2, {})


def simulate(
    trial: Trial, seeds: range, jobs: int | None = None, on_each: Callable[[], object] = int
) -> Results:
    results = Results([0] * max(2, len(trial.teams)))
    for played in _games(trial, seeds, jobs):
        results.add(played)
        on_each()
    return results


def _games(trial: Trial, seeds: range, jobs: int | None) -> Iterator[Played]:
    if jobs == 1 or len(seeds) == 1:
        yield from map(partial(play_one, trial), seeds)
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(partial(play_one, trial), seeds)
    finally:
        pool.shutdown(cancel_futures=True)


def results_in_words(trial: Trial, results: Results) -> Iterator[str]:
    names = (
        trial.players
        if trial.swaps
        else [
            f"{team.name}{' II' * (at and team.name == trial.teams[0].name)} ({player})"
            for at, (team, player) in enumerate(zip(trial.teams, trial.players, strict=True))
        ]
    )
    yield f"{results.games} games, {results.draws} drawn, {len(results.faults)} with a fault"
    for place, name in enumerate(names):
        yield f"{name} won {results.wins[place]}: {results.share(results.wins[place])}"
        for (side, unit), record in results.parts.items():
            if side == place:
                means = [
                    f"{label} {n / results.games:.1f}"
                    for label, n in record.items()
                    if n and label != "survived"
                ]
                yield f"  {unit}: " + ", ".join(
                    [f"survived {record['survived'] / results.games:.0%}", *means]
                )
