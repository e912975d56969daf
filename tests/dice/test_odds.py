from collections import Counter
from itertools import product

import icepool
import pytest

from zd_companion.dice import Groups, Matching, Threshold, Total
from zd_companion.errors import Refusal

SMALL_POOLS = [
    Groups(3, 12, target=13),
    Groups(4, 6, target=7),
    Groups(2, 12, counter=2, target=16),
    Groups(3, 5, counter=3, target=4),
    Groups(2, 4, counter=4, target=9),
    Groups(0, 12, counter=1, target=5),
    Threshold(3, 6, counter=2, target=4, counter_target=5),
    Threshold(2, 10, counter=2, target=5, counter_target=4, counter_rise=1, always=10, never=1),
    Threshold(3, 12, target=6, exactly=1, always=12),
    Matching(3, 6, counter=2, counter_die=8),
    Matching(2, 10, counter=3, counter_die=6),
    Total(3, 6, add=2, keep=2),
    Total(2, 20, keep=-1, counter=1, counter_add=3),
]


@pytest.mark.parametrize("mechanic", SMALL_POOLS, ids=str)
def test_odds_agree_with_scoring_every_roll(mechanic):
    own, other = (
        list(product(range(1, mechanic.sides(pool) + 1), repeat=mechanic.count(pool)))
        for pool in ("dice", "counter")
    )
    seen = Counter(mechanic.score(a, b).outputs for a in own for b in other)
    odds = mechanic.odds()
    assert odds.exact
    expected = {outputs: times / seen.total() for outputs, times in seen.items()}
    assert {k: p for k, p in odds.chances.items() if p > 1e-15} == pytest.approx(expected)


def test_exploding_odds_agree_with_icepool():
    def pool(dice, target):
        die = icepool.d8.explode(depth=16)
        return dice @ die.map(lambda total: total // 8 + (total % 8 >= target))

    margin = pool(4, 4) - pool(3, 5)
    ours = Counter()
    mechanic = Threshold(4, 8, counter=3, target=4, counter_target=5, explode=1)
    for outputs, chance in mechanic.odds().chances.items():
        ours[outputs[0]] += chance
    assert 1 - ours.total() < 1e-9
    for result in range(-8, 10):
        assert ours[result] == pytest.approx(float(margin.probability(result)), abs=1e-9)


def test_odds_with_a_bonus_die_agree_with_brute_force():
    expected = Counter()
    for *dice, bonus in product(range(1, 7), repeat=4):
        expected[sum(sorted(dice + [bonus] * (6 in dice))[-2:])] += 1 / 6**4
    chances = Total(3, 6, keep=2, bonus_on=6).odds().chances
    assert {outputs[0]: p for outputs, p in chances.items()} == pytest.approx(dict(expected))


def test_a_pool_past_the_exact_limit_is_an_estimate():
    assert not Groups(13, 12, target=12).odds().exact


def test_a_pool_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="at most 100 dice"):
        Threshold(dice=101)
