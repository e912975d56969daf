from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from zd_companion.dice import Groups, Matching, Threshold, Total
from zd_companion.dice.grouping import best_groups

d12s = st.lists(st.integers(1, 12), max_size=6)


def most_groups(faces, target):
    """Tries every order of the dice, closing a group whenever it reaches the target."""

    def groups(order):
        closed = running = 0
        for face in order:
            running += face
            if running >= target:
                closed, running = closed + 1, 0
        return closed

    return max(map(groups, permutations(faces)))


@given(d12s, st.integers(1, 30))
def test_grouping_agrees_with_brute_force(faces, target):
    groups = best_groups(faces, target)
    assert len(groups) == most_groups(faces, target)
    assert all(sum(group) >= target for group in groups)
    used = [face for group in groups for face in group]
    assert all(used.count(face) <= faces.count(face) for face in used)


def test_groups_show_their_working():
    assert Groups(3, 12, target=13).score([6, 7, 2], []).working == "[7+6] 2"


@given(st.lists(st.integers(1, 10), max_size=5), st.lists(st.integers(1, 10), max_size=5))
def test_matching_cancels_as_many_as_any_pairing_can(faces, counters):
    scoring = [face for face in faces if face >= 4]
    best = max(
        sum(counter >= face for face, counter in zip(scoring, order, strict=False))
        for order in permutations(counters + [0] * (len(scoring) - len(counters)))
    )
    assert Matching(die=10).score(faces, counters).outputs == (len(scoring) - best, any(scoring))


def test_an_exploding_die_earns_another():
    assert Threshold(dice=3, die=8, explode=1).due("dice", [8, 2, 8]) == 5


@pytest.mark.parametrize(("keep", "total"), [(0, 12), (2, 11), (-1, 2)])
def test_totals_keep_the_highest_or_the_lowest(keep, total):
    assert Total(dice=3, add=1, keep=keep).score([4, 1, 6], []).outputs[0] == total


def test_a_pool_can_mix_die_sizes():
    mixed = Matching(dice=5, die=8, odd_dice=1, odd_die=10)
    assert mixed.notation("dice") == "4d8+1d10"
    assert not mixed.odds().exact


@pytest.mark.parametrize(
    ("faces", "suggested"), [([11, 8, 2], [2]), ([11, 8], [1]), ([11, 3, 1], [2, 1])]
)
def test_a_high_spare_die_is_kept_when_a_low_one_can_be_re_rolled(faces, suggested):
    pool = Groups(dice=len(faces), die=12, target=11)
    assert pool.worth_rerolling("dice", faces, []) == suggested


def test_the_lowest_dice_are_suggested_even_if_a_group_was_shown_with_them():
    faces = [4, 10, 1, 6, 3, 2, 8]
    suggested = Groups(dice=7, die=12, target=25).worth_rerolling("dice", faces, [])
    assert [faces[position] for position in suggested] == [1, 2, 3]


def test_matched_pools_are_both_shown_with_what_was_stopped():
    working = Matching(die=10).score([10, 5, 3], [2, 8]).working
    assert working == "[10] 5 3 vs 8 2 (stops 5)"


def test_a_counter_pool_can_wait_for_a_hit():
    armour = Threshold(dice=1, die=6, counter=1, counter_die=6, target=4, counter_on_hit=1)
    assert (armour.needs_counter([3]), armour.needs_counter([4])) == (False, True)
    expected = {(0, 0, 0): 1 / 2, (1, 1, 0): 1 / 4, (0, 1, 1): 1 / 4}
    assert armour.odds().chances == pytest.approx(expected)
