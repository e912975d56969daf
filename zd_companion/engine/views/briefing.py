"""What a player is told before a mission, and by its coach on the way."""

from typing import NamedTuple

from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Question
from zd_companion.engine.views.table import phrases


class BriefingView(NamedTuple):
    title: str
    goal: str
    sections: list[tuple[str, list[str]]]
    """Each heading with its lines."""


def briefing(world: World) -> BriefingView:
    mission, shared = world.mission, world.rules.game.briefing
    own = mission.briefing
    teams = [
        f"{team}: {', '.join(names)}"
        for team in world.lookup("teams")
        if (names := [unit.name for unit in world.attribute(team, "contents") if unit.number])
    ]
    sections = {
        "Rating": [str(mission.values.get("rating", ""))],
        "Won": [world.text(own.won or shared.won, {})],
        "Lost": [world.text(own.lost or shared.lost, {})],
        "Fetch": teams + [line.text for line in phrases(world, shared.fetch + own.fetch, {})],
        "Special": [line.text for line in phrases(world, shared.special + own.special, {})],
    }
    if mode_of(world.state) == "alone":
        del sections["Fetch"]
    filled = [(heading, lines) for heading, lines in sections.items() if any(lines)]
    return BriefingView(mission.name or world.rules.game.name, mission.about, filled)


def coaching(world: World, question: Question | None) -> str:
    scope = {"question": "", "action": ""}
    if question:
        scope = {"question": question.title, "action": question.action}
    said = (phrase for line in world.mission.coach for phrase in phrases(world, [line], scope))
    return next((phrase.text for phrase in said), "")
