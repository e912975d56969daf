"""Writing a team as the YAML that `teams.reader` reads."""

import json
from pathlib import Path
from typing import Any

import yaml

from zd_companion.disk import write_text
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.teams.reader import TEAM_FORMAT


def save_team(team: Team, rules: Ruleset, path: Path) -> None:
    write_text(path, team_text(team, rules))


def team_text(team: Team, rules: Ruleset) -> str:
    layout: dict[str, Any] = {"sort_keys": False, "default_flow_style": None, "width": 100}
    return str(yaml.safe_dump(team_data(team, rules), allow_unicode=True, **layout))


def team_data(team: Team, rules: Ruleset) -> dict[str, Any]:
    written = _without_blanks(
        format=TEAM_FORMAT,
        game=team.game,
        name=team.name,
        about=team.about,
        design="/".join(map(str, team.design.values())),
        house_rules=team.house_rules,
    )
    written["units"] = [_member(member, rules) for member in team.members]
    # The trip through JSON makes plain text of the ruleset's typed ids, which YAML would refuse.
    return dict(json.loads(json.dumps(written)))


def _member(member: Member, rules: Ruleset) -> dict[str, Any]:
    return _without_blanks(
        name=member.name,
        kind=member.kind,
        player=member.player,
        count=member.count > 1 and member.count,
        stats={name: _as_printed(rules, name, value) for name, value in member.stats.items()},
        upgrades=[_pick(pick, rules) for pick in member.picks],
        items=[_member(item, rules) for item in member.items],
        notes=list(member.notes),
    )


def _as_printed(rules: Ruleset, stat: str, value: int | str) -> int | str:
    shown = rules.sections.stats[stat].show(value)
    return value if shown == str(value) else shown


def _pick(pick: Pick, rules: Ruleset) -> str | dict[str, Any]:
    upgrade = rules.sections.upgrades[pick.upgrade]
    namesakes = [other for other in rules.sections.upgrades.values() if other.name == upgrade.name]
    name = upgrade.name if upgrade.name and len(namesakes) == 1 else pick.upgrade
    name += f" ({pick.number})" * upgrade.parameter
    more = _without_blanks(called=pick.called, upgrades=[_pick(p, rules) for p in pick.picks])
    return {"name": name, **pick.options, **more} if more or pick.options else name


def _without_blanks(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value}
