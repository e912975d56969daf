"""A moment of each long run, so that none of them goes stale."""

import os

import pytest

from tests.benchmarks.keys import KeyPlayer
from tests.benchmarks.opponents import play_unmapped
from tests.soak.fuzz import PARSERS, fuzz
from tests.soak.games import play_roughly
from tests.soak.kills import kill_while_playing
from tests.soak.masher import mash
from tests.soak.odds import disagreements, kinds_of_form
from tests.soak.opposed import play_opposed
from tests.soak.phones import crowd
from tests.support import GAMES


def test_a_game_survives_undo_branches_amendments_and_reopening():
    assert play_roughly("zero-dark", seed=1) > 20


@pytest.mark.parametrize("game", ["cybernekro", "zero-dark"])
def test_the_opponent_finishes_a_game_with_no_map_whatever_it_is_told(game):
    assert play_opposed(game, seed=1) > 20


@pytest.mark.skipif(not hasattr(os, "fork"), reason="The harness forks.")
# The child takes none of the locks that the test runner's threads may hold.
@pytest.mark.filterwarnings("ignore:.*use of fork:DeprecationWarning")
def test_a_killed_game_keeps_every_step_that_it_showed():
    kill_while_playing(seed=1)


@pytest.mark.parametrize("parser", PARSERS)
def test_mangled_input_is_accepted_or_cleanly_refused(parser):
    inputs = 20 if parser == "workbooks" else 150
    assert 0 < fuzz(parser, inputs=inputs)["refused"] < inputs


@pytest.mark.parametrize("seed", range(5))
def test_the_screens_survive_being_mashed(seed):
    assert mash(seed, count=100).total() >= 100


@pytest.mark.parametrize("game", GAMES)
def test_the_odds_of_a_few_forms_agree_with_real_plays(game):
    forms = [*kinds_of_form(game, [0], inputs=60).values()][:2]
    assert forms
    assert [wrong for form in forms for wrong in disagreements(*form, plays=100)] == []


async def test_six_careless_phones_end_on_one_game():
    assert {"done", "stale"} <= (await crowd(seed=1, commands=80)).keys()


@pytest.mark.parametrize("mode", ["off", "beside", "alone"])
def test_the_key_player_gets_through_some_activations(mode):
    player = KeyPlayer("zero-dark", seed=1, mode=mode, real_dice="mine").play(most_actions=5)
    assert len(player.session.world.lookup("discard")) >= 3


def test_the_opponent_finishes_a_game_with_no_map():
    winner, fields = play_unmapped("zeo-genesis", "front-lines", seed=1)
    assert (winner != "stalled", bool(fields)) == (True, True)
