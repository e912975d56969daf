import random

import pytest

from tests.support import play, start, starter
from zd_companion.engine.views.forecast import forecasts
from zd_companion.engine.views.summary import game_data


def test_the_forecast_counts_the_unseen_cards():
    session = play(start(real_cards=True, assist="cards"), "next", "qs")
    (forecast,) = forecasts(session.world)
    chances = dict(forecast.chances)
    assert (len(forecast.cards), forecast.jokers) == (53, 2)
    assert [chances[name] * 53 for name in ("Grunt", "Elite", "Boss", "♠ Attack")] == pytest.approx(
        [36, 11, 4, 12]
    )


def test_a_joker_cannot_be_among_the_real_cards_that_were_run_off_untyped():
    session = start(real_cards=True, teams=[starter("nightjar")])
    (forecast,) = forecasts(session.world)
    assert len(forecast.cards) > (to_come := len(session.world.pile("control")))
    others = sum(dict(forecast.chances)[name] for name in ("Grunt", "Elite", "Boss"))
    assert others == pytest.approx(1 - forecast.jokers / to_come)
    assert forecast.jokers


@pytest.mark.parametrize(("mission", "in_hand"), [("data-grab", 0), ("destroy", 6)])
def test_a_hand_counts_as_unseen_only_where_it_is_secret(mission, in_hand):
    session = start(mission=mission, teams=[starter("nightjar")])
    (forecast,) = forecasts(session.world)
    assert len(forecast.cards) == len(session.world.pile("control")) + in_hand


@pytest.mark.parametrize("seed", range(5))
def test_nothing_shown_depends_on_the_order_of_the_deck(seed):
    session = play(start(assist="cards"), "next", "next")
    before = forecasts(session.world), game_data(session.moment)
    random.Random(seed).shuffle(session.moment.state.piles["control"])
    session.world.changed()
    assert (forecasts(session.world), game_data(session.moment)) == before
