"""A value that was kept across changes must be what a fresh look at the state gives."""

import pytest

from tests.support import GAMES, rules_of
from zd_companion.engine.bot import Bot
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.memo import ANYTHING
from zd_companion.engine.model.state import Entity
from zd_companion.engine.play.game import new_game
from zd_companion.table.starting import SetUp


def afresh(world, name, key):
    if isinstance(key, Entity):
        return world.attribute(key, name)
    return world.lookup(name) if key is None else world.call(name, [*key])


@pytest.mark.parametrize("game", GAMES)
def test_nothing_outdated_is_kept(game):
    rules, bot, compared = rules_of(game), Bot(1), 0
    moment = new_game(
        rules, 1, rules.game.mission, SetUp(rules, rules.game.mission).all_teams(), {}
    )
    for _ in range(60):
        _, moment = bot.move(moment)
        fresh = GameWorld(rules, moment.state)
        for name, column in moment.world._memo.columns.items():
            for key, kept in column.values.items() if name != ANYTHING else ():
                assert kept == afresh(fresh, name, key), name
                compared += 1
    assert compared > 1_000
