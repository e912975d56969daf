"""The bot against the opponent. It answers every question about the table at random."""

from contextlib import suppress

from tests.support import rules_of
from zd_companion.authoring.simulating import seated
from zd_companion.engine.bot import Bot
from zd_companion.engine.model.mapping import MAP, MapChoice
from zd_companion.engine.model.players import PLAYERS
from zd_companion.engine.opponent.deciding import side_to_think
from zd_companion.engine.play.game import new_game
from zd_companion.engine.play.onward import finish
from zd_companion.errors import Refusal, RuleFault
from zd_companion.table.advice import advice
from zd_companion.table.starting import SetUp

MOST_INPUTS = 3_000


def play_opposed(game, seed, mode="off"):
    """Gives the number of inputs. The seed also picks the mission, the level and the side."""
    rules, bot = rules_of(game), Bot(seed)
    set_ups = [SetUp(rules, key) for key, each in rules.sections.missions.items() if each.listed]
    two_sided = [each for each in set_ups if len(each.all_teams()) == 2]
    set_up = two_sided[seed % len(two_sided)]
    side = [key for key, each in rules.sections.sides.items() if each.team][seed % 2]
    options = {
        MAP: MapChoice(mode)._asdict(),
        PLAYERS: {side: [*seated(rules, ("hard", "normal", "easy")[seed % 3], seed)]},
    }
    moment = new_game(rules, seed, set_up.mission, set_up.all_teams(), options)
    for inputs in range(MOST_INPUTS):
        if moment.over and not moment.question:
            return inputs
        if not moment.question and side_to_think(moment.world):
            moves = finish(moment, {})
            assert moves, "The opponent has stalled."
            moment = moves[-1][1]
        else:
            _ask_for_advice(moment)
            _, moment = bot.move(moment)
    raise AssertionError("The game never ended.")


def _ask_for_advice(moment):
    with suppress(Refusal):
        try:
            advice(moment, lambda draft: None)
        except RuleFault as fault:
            raise AssertionError(fault) from fault
