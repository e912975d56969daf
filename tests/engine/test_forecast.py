import random

import pytest

from tests.support import play, start
from zd_companion.engine.forecast import forecasts
from zd_companion.engine.summary import game_data


def test_the_forecast_counts_the_unseen_cards():
    session = play(start(real_cards=True, assist="cards"), "next", "qs")
    (forecast,) = forecasts(session.world)
    chances = dict(forecast.chances)
    assert (len(forecast.cards), forecast.jokers) == (53, 2)
    assert [chances[name] * 53 for name in ("Grunt", "Elite", "Boss", "♠ Attack")] == pytest.approx(
        [36, 11, 4, 12]
    )


@pytest.mark.parametrize("seed", range(5))
def test_nothing_shown_depends_on_the_order_of_the_deck(seed):
    session = play(start(assist="cards"), "next", "next")
    before = forecasts(session.world), game_data(session.moment)
    random.Random(seed).shuffle(session.moment.state.piles["control"])
    session.world.changed()
    assert (forecasts(session.world), game_data(session.moment)) == before
