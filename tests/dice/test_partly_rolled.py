"""Odds with re-rolls, against scoring every way in which the dice can land."""

from collections import Counter
from itertools import product

import pytest

from zd_companion.dice import Groups, Matching, Threshold, Total
from zd_companion.dice.free_rerolls import FreeRerolls
from zd_companion.dice.partly_rolled import IN_HAND, PartlyRolled

_ = IN_HAND


@pytest.mark.parametrize(
    ("mechanic", "faces", "counter_faces"),
    [
        (Groups(4, 12, counter=1, target=13), (9, _, 12, _), (_,)),
        (Groups(3, 12, counter=3, target=8), (9, 4, 4), (4, _, _)),
        (Threshold(3, 6, counter=2, target=4, counter_target=3, counter_rise=1), (5, _, 1), (_, 4)),
        (Matching(3, 8, counter=2, counter_die=6), (_, 7, _), (_, _)),
        (Total(3, 6, add=2, keep=2), (_, 4, _), ()),
    ],
    ids=str,
)
def test_odds_agree_with_every_landing(mechanic, faces, counter_faces):
    def landings(pool, held):
        every_face = range(1, mechanic.sides(pool) + 1)
        return list(product(*(every_face if face == IN_HAND else [face] for face in held)))

    rolls = list(product(landings("dice", faces), landings("counter", counter_faces)))
    seen = Counter(mechanic.score(*roll).outputs for roll in rolls)
    odds = PartlyRolled(mechanic, faces, counter_faces).odds()
    assert odds.exact
    assert odds.chances == pytest.approx({key: n / len(rolls) for key, n in seen.items()})


def test_a_re_rolled_die_can_explode():
    odds = PartlyRolled(Threshold(2, 8, target=5, explode=1), (8, _, 2)).odds()
    assert odds.chances[1, 1, 0] == pytest.approx(4 / 8)
    assert odds.chances[2, 2, 0] == pytest.approx(3 / 8 + 1 / 8 * 4 / 8)


def test_a_re_rolled_die_can_earn_the_bonus_die():
    odds = PartlyRolled(Total(1, 6, bonus_on=6), (_,)).odds()
    assert odds.chances[5, 5, 0, 0] == pytest.approx(1 / 6)
    assert odds.chances[12, 12, 0, 0] == pytest.approx(1 / 36)


def test_too_many_dice_in_hand_give_an_estimate():
    odds = PartlyRolled(Groups(7, 12, counter=1, target=200), (1, *[_] * 6)).odds()
    no_twelves, blocked = (11 / 12) ** 6, 6 / 12 * (11 / 12) ** 5 / 12
    assert not odds.exact
    assert odds.chances[(0,)] == pytest.approx(no_twelves + blocked, abs=0.04)


@pytest.mark.parametrize("rerolls", [1, 2, 3])
def test_free_re_rolls_agree_with_every_roll_and_every_re_roll(rerolls):
    seen = Counter()
    for faces in product(range(1, 5), repeat=6):
        hits = sum(face >= 4 for face in faces[:3])
        seen[hits + sum(face >= 4 for face in faces[3:][: min(rerolls, 3 - hits)])] += 1
    odds = FreeRerolls(Threshold(3, 4, target=4), rerolls, 0).odds()
    assert odds.chances == pytest.approx({(n, n, 0): ways / 4**6 for n, ways in seen.items()})


def test_a_free_re_roll_of_a_counter_die_can_explode():
    odds = FreeRerolls(Threshold(0, 8, counter=1, target=5, explode=1), 0, 1).odds()
    exactly_one = 3 / 8 + 1 / 8 * 4 / 8
    assert odds.chances[0, 0, 0] == pytest.approx(1 / 4)
    assert odds.chances[-1, 0, 1] == pytest.approx(exactly_one + exactly_one / 2)
