"""Games won and lost, and each unit's career, added up over the saves."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from zd_companion.errors import Refusal
from zd_companion.storage.savefile import read_deeds
from zd_companion.storage.saves import save_paths
from zd_companion.text import plural, printable

RESULTS = ("won", "lost", "drawn")


class _Battle(BaseModel):
    mission: str
    difficulty: str


class _Team(BaseModel):
    name: str
    results: list[Literal["won", "lost", "drawn"]]
    units: dict[str, dict[str, int | str]]


class _Deeds(BaseModel):
    game: str
    battles: list[_Battle]
    teams: list[_Team]


def tally_records(deeds_of_old: Callable[[Path], str]) -> dict[str, Any]:
    """A save that cannot be read is left out: the list of saves says what is wrong with it."""
    games, teams = 0, defaultdict[tuple[str, str], Counter[str]](Counter)
    missions = defaultdict[tuple[str, ...], Counter[str]](Counter)
    careers = defaultdict[tuple[str, ...], dict[str, Any]](dict)
    for path in reversed(save_paths()):
        with suppress(Refusal, ValueError):
            written = read_deeds(path)
            deeds = _Deeds.model_validate_json(deeds_of_old(path) if written is None else written)
            games += len(deeds.battles)
            for team in deeds.teams:
                teams[deeds.game, team.name].update(team.results)
                for battle, result in zip(deeds.battles, team.results, strict=False):
                    missions[deeds.game, team.name, battle.mission, battle.difficulty][result] += 1
                for name, career in team.units.items():
                    _add(careers[deeds.game, team.name, name], career)
    return {
        "games": games,
        "teams": [_row(("game", "name"), key, counts) for key, counts in teams.items()],
        "missions": [
            _row(("game", "team", "name", "difficulty"), key, counts)
            for key, counts in missions.items()
        ],
        "units": [
            {"game": game, "team": team, "name": name, "career": career}
            for (game, team, name), career in careers.items()
        ],
    }


def _add(total: dict[str, Any], career: dict[str, int | str]) -> None:
    for label, value in career.items():
        so_far = total.get(label)
        if isinstance(value, int):
            total[label] = value + (so_far if isinstance(so_far, int) else 0)
        elif value and value not in str(so_far or ""):
            total[label] = f"{so_far}; {value}" if so_far else value


def _row(names: tuple[str, ...], key: tuple[str, ...], counts: Counter[str]) -> dict[str, Any]:
    return (
        dict(zip(names, key, strict=True))
        | {"played": counts.total()}
        | {each: counts[each] for each in RESULTS}
    )


def record_lines(records: dict[str, Any]) -> Iterator[str]:
    yield f"{plural(records['games'], 'game')} finished."
    for team in records["teams"]:
        yield printable(f"{team['name']}, {team['game']}: {score(team)}")
        yield from (f"  {line}" for line in team_lines(records, team))


def score(row: dict[str, Any]) -> str:
    return ", ".join(f"{each} {row[each]}" for each in RESULTS if row[each] or each == "won")


def team_lines(records: dict[str, Any], team: dict[str, Any]) -> Iterator[str]:
    def own(rows: str) -> list[dict[str, Any]]:
        return [
            row
            for row in records[rows]
            if (row["game"], row["team"]) == (team["game"], team["name"])
        ]

    for row in own("missions"):
        yield printable(
            f"{', '.join(filter(None, [row['name'], row['difficulty']]))}: {score(row)}"
        )
    for row in own("units"):
        yield printable(
            f"{row['name']}: "
            + ", ".join(f"{label.lower()} {value}" for label, value in row["career"].items())
        )
