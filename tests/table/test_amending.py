import re

import pytest

from tests.support import GAMES, play, start, tiny_rules, unit, value, zd
from zd_companion.engine.bot import Bot
from zd_companion.errors import Refusal
from zd_companion.table.amending import Amendment
from zd_companion.table.session import Session

RULES = """
decks: {pack: {suits: [hearts, spades], discard: seen}}
piles: {seen: {}}
tests:
  big: {name: Big, params: n, mechanic: total, values: {dice: n, die: 1000}}
  extra: {name: Extra, mechanic: total, values: {dice: 1, die: 1000}}
actions:
  throw:
    name: Throw
    steps:
      - {ask: How many, fields: {n: {number: Dice}}}
      - {roll: extra, when: n > 3}
      - {draw: spare, from: pack, to: seen, when: n > 3}
      - {ask: Really, fields: {sure: {toggle: Sure}}, when: n == 9}
      - {roll: big(n)}
  flip:
    name: Flip
    steps: [{draw: card, from: pack, to: seen}, {say: "Card {card}"}]
"""


def faces(session, test):
    lines = [line.text for line in session.whole_log() if line.text.startswith(f"{test}:")]
    return [re.findall("[0-9]+", line.partition("]")[0]) for line in lines]


def cards(session):
    return [line.text for line in session.whole_log() if line.text.startswith("Card")]


@pytest.fixture(params=range(3))
def session(request):
    lines = ["do throw", "2", "do flip", "do throw", "3", "do flip"]
    return play(start(tiny_rules(RULES), seed=request.param), *lines)


def test_the_same_faces_and_cards_fall_and_only_new_dice_are_rolled(session):
    (first, second), flipped = faces(session, "Big"), cards(session)
    amended = Amendment(session, 1).make({"n": 5})
    assert (amended.replayed, amended.misfit) == (4, "")
    for each in (session, Session.open(session.path)):
        longer, same = faces(each, "Big")
        assert (len(longer), longer[:2], same) == (5, first, second)
        assert faces(each, "Extra")[0][0] not in first + second
        assert (cards(each), value(each, "count(seen)")) == (flipped, 3)


def test_dice_after_an_amendment_are_not_those_of_the_old_line(session):
    old = faces(session, "Big")
    Amendment(session, 1).make({"n": 3})
    assert faces(play(session, "do throw", "3"), "Big")[-1] not in old


def test_the_old_line_stays_as_a_branch(session):
    state, log = session.moment.state.to_data(), session.whole_log()
    session.go_to_branch(Amendment(session, 2).make({"n": 1}).old_branch)
    assert (session.moment.state.to_data(), session.whole_log()) == (state, log)


def test_it_stops_at_the_first_input_that_no_longer_fits(session):
    first = faces(session, "Big")[0]
    amended = Amendment(session, 1).make({"n": 9})
    assert amended.misfit == "Stopped at Flip, which no longer fits: 'Really' is asked first."
    assert faces(play(Session.open(session.path), "yes"), "Big")[0][:2] == first


def test_an_answer_that_is_refused_changes_nothing(session):
    with pytest.raises(Refusal, match="type a whole number"):
        Amendment(session, 1).make({"n": 500})
    with pytest.raises(Refusal, match=r"no answer 3\. They go from 1 to 2"):
        Amendment(session, 3)
    assert len(session.branches()) == 1


def test_a_range_is_amended_in_the_line_mode():
    """Range 9 makes the target 15, which 9+8 reaches. Range 14 makes it 20, out of reach."""
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "9", "9 8 1 1", "note later")
    assert unit(session, "Grunt 1").states == {"down": 1}
    listed = zd("play", session.path, "--plain", input="history\n").stdout
    number = re.search(r"([0-9]+)\. Rook shoots Grunt 1: Range 9", listed)[1]
    said = zd("play", session.path, "--plain", input=f"amend {number} 14\n").stdout
    assert "→ miss" in said
    assert "replayed 2 inputs. The old line is branch 1." in said
    assert unit(Session.open(session.path), "Grunt 1").states == {}
    zd("play", session.path, "--plain", input="branch 1\n")
    assert unit(Session.open(session.path), "Grunt 1").states == {"down": 1}


@pytest.mark.parametrize("game", GAMES)
def test_giving_the_same_answer_again_replays_the_same_game(game):
    session, bot = start(game, seed=5), Bot(5)
    for _ in range(50):
        session.submit(bot.move(session.moment)[0])

    def game_so_far():
        """A deck that was shuffled since may lie in another order, which nobody has seen."""
        piles = {key: sorted(pile) for key, pile in session.moment.state.piles.items()}
        return session.moment.state.to_data() | {"streams": {}, "piles": piles}, session.whole_log()

    before = game_so_far()
    amendment = Amendment(session, len(session.answers()) // 3 + 1)
    assert amendment.make(amendment.question.draft).misfit == ""
    assert game_so_far() == before
