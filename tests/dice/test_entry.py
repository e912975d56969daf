import pytest

from zd_companion.dice import Groups, Threshold
from zd_companion.dice.entry import parse_faces, parse_result
from zd_companion.dice.notation import parse_notation
from zd_companion.errors import Refusal

THREE_D12 = Groups(3, 12)


@pytest.mark.parametrize("typed", ["11 10 12", "11,10,12", " 11, 10 ;12 ", "-0=", "- 0 ="])
def test_faces_can_be_typed_in_several_ways(typed):
    assert parse_faces(typed, THREE_D12, "dice") == [11, 10, 12]


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("13 1 1", "A d12 cannot show 13"),
        ("00 1 1", "A d12 cannot show 0"),
        ("1 2", "That is 2 dice; this roll has 3"),
        ("1 x 2", "'x' is not a die face"),
    ],
)
def test_bad_faces_are_explained(typed, message):
    with pytest.raises(Refusal, match=message):
        parse_faces(typed, THREE_D12, "dice")


def test_a_missing_bonus_die_is_noticed():
    with pytest.raises(Refusal, match="That earns 1 bonus die"):
        parse_faces("8 2", Threshold(2, 8, explode=1), "dice")


def test_a_result_can_stand_for_the_faces():
    assert (parse_result("r2"), parse_result("2")) == (2, None)


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("3d6+1", [1, 2, 3], 7),
        ("2D8 - d4", [8, 8, 3], 13),
        ("d66", [4, 2], 42),
        ("d%", [73], 73),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("2d20kl1", [17, 4], 4),
        ("2d6!+d4", [6, 2, 4, 6, 1], 19),
    ],
)
def test_notation_adds_up(notation, faces, total):
    assert parse_notation(notation).total(faces) == total


@pytest.mark.parametrize(
    "notation", ["", "7", "3d", "3d1", "101d6", "d6d6", "2d6 x", "2d6kh3", "d6!+d8!"]
)
def test_bad_notation_is_refused(notation):
    with pytest.raises(Refusal):
        parse_notation(notation)


@pytest.mark.parametrize(
    ("notation", "total", "chance"),
    [
        ("d66", 42, 1 / 36),
        ("d6!", 6, 0),
        ("d6!+1", 9, 1 / 36),
        ("4d6kh3", 18, 21 / 1296),
        ("d4-d4", 0, 1 / 4),
    ],
)
def test_notation_has_exact_odds(notation, total, chance):
    assert parse_notation(notation).odds().chances.get((total,), 0) == pytest.approx(chance)
