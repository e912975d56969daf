"""Seating the app at a side."""

from zd_companion.dice.stream import Chance
from zd_companion.engine.model.players import PLAYERS, AppPlayer, app_players
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Field, Option
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset

LEVELS = {
    "easy": "It misses chances, and misjudges its targets.",
    "normal": "A decent club player.",
    "hard": "It uses every trick that it knows, and overlooks nothing.",
}


def app_player(rules: Ruleset, level: str, temperament: str, seed: int) -> AppPlayer:
    """With no temperament, one is dealt in secret."""
    known = [*rules.sections.opponent.temperaments]
    if temperament and temperament not in known:
        raise Refusal(
            f"There is no temperament '{temperament}'. They are: {', '.join(known) or 'none'}."
        )
    chance = Chance(seed, "opponent", 0)
    return AppPlayer(
        level, temperament or next(iter(chance.shuffled(known)), ""), chance.face(2**40)
    )


def opponent_field(world: World) -> list[Field]:
    """For the game's options, to take the app's side over or to hand one to it."""
    teams, now = world.lookup("teams"), app_players(world.state)
    if len(teams) != 2:
        return []
    options, usual = [Option("none", "Nobody", {})], "none"
    for team in teams[::-1]:
        for level, about in LEVELS.items():
            player = now.get(team.id) or app_player(world.rules, level, "", world.state.seed)
            seated = {team.id: [*player._replace(level=level)]}
            options.append(Option(f"{team.id}/{level}", f"{team}, {level}", seated, detail=about))
            usual = options[-1].id if team.id in now and player.level == level else usual
    return [Field(PLAYERS, "choice", "The app plays", usual, options)]
