"""A dealt mission, as a briefing and as an overlay."""

from collections.abc import Mapping
from typing import Any

import yaml

from zd_companion.disk import slug
from zd_companion.engine.play.game import Moment, new_game
from zd_companion.engine.play.onward import with_default_answers
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.schema.game import RULES_FORMAT
from zd_companion.table.starting import SetUp


def dealt_game(rules: Ruleset, seed: int, options: Mapping[str, Any]) -> Moment:
    """As `zd new` would start it, with the starter teams."""
    dealers = [key for key, mission in rules.sections.missions.items() if mission.deals]
    if not dealers:
        raise Refusal(f"{rules.game.name} has no missions to deal.")
    mission = "generated" if "generated" in dealers else dealers[0]
    moment = new_game(rules, seed, mission, SetUp(rules, mission).all_teams(), options)
    return next((after for _, after in reversed(with_default_answers(moment))), moment)


def as_overlay(moment: Moment) -> tuple[str, str]:
    """The mission's id, and the file."""
    world, mission = moment.world, moment.world.mission
    written = moment.rules.written()["missions"][world.lookup("mission")]
    names = {name for part in mission.parts for name in world.sections.parts[part].words}
    own = {key: value for key, value in written.items() if key not in ("deals", "hook")}
    own |= {"name": mission.name, "about": mission.about, "parts": [*map(str, mission.parts)]}
    own["values"] = {
        **written.get("values", {}),
        **{name: mission.values[name] for name in sorted(names)},
    }
    about = "A generated mission. It is ours, and in no book."
    mission_id = slug(mission.name) + "-dealt" * (slug(mission.name) in world.sections.missions)
    overlay = {
        "format": RULES_FORMAT,
        "extends": moment.rules.game.id,
        "name": mission.name,
        "about": about,
    }
    return mission_id, yaml.safe_dump(
        overlay | {"missions": {mission_id: own}}, sort_keys=False, allow_unicode=True, width=96
    )
