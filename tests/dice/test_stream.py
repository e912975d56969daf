from collections import Counter
from hashlib import blake2b

from zd_companion.dice.stream import Chance


def chi_squared(counts, kinds):
    expected = counts.total() / kinds
    assert len(counts) == kinds
    return sum((seen - expected) ** 2 / expected for seen in counts.values())


def test_dice_are_uniform():
    faces = Counter(Chance(7, "dice", roll).face(12) for roll in range(60_000))
    assert chi_squared(faces, 12) < 31.26  # p = 0.001 at 11 degrees of freedom


def test_every_order_of_a_shuffle_is_as_likely():
    orders = Counter(
        tuple(Chance(seed, "deck", 0).shuffled([1, 2, 3, 4])) for seed in range(24_000)
    )
    assert chi_squared(orders, 24) < 49.73  # p = 0.001 at 23 degrees of freedom


def test_a_face_is_a_hash_of_its_seed_stream_and_counter():
    digest = blake2b(b"7/dice/3/0", digest_size=16).digest()
    assert Chance(7, "dice", 3).face(12) == int.from_bytes(digest) % 12 + 1
