"""Frames, revisions and seats."""

import json

import pytest

from tests.support import GAMES, play, start, tiny_rules, unit
from zd_companion.engine.bot import Bot
from zd_companion.errors import Refusal
from zd_companion.table.door import Table
from zd_companion.table.frame import as_data
from zd_companion.table.requests import Do, Edit, Press, Say, Select, SetLevel, Stale
from zd_companion.table.seats import WHOLE_TABLE, Seat

HANDS = """
decks: {pack: {suits: [hearts], discard: seen}}
piles: {seen: {}, hand: {for: side, hidden: true}}
panels: {hands: {each: team, in: teams, title: Hand, lines: ["{team.hand}"]}}
actions:
  deal: {name: Deal, steps: {each: team, in: teams, steps: {draw: card, from: pack, to: team.hand}}}
  peek: {name: Peek, steps: {ask: Look, note: "{teams[0].hand}"}}
"""
LEFT, RIGHT = (Seat(side, frozenset([side])) for side in ("left", "right"))
WATCHER = Seat("watcher", frozenset())


def send(table, request, seat=WHOLE_TABLE):
    return table.send(request, table.frame(seat).revision, seat)


def as_json(frame):
    return json.dumps(as_data(frame), ensure_ascii=False)


@pytest.mark.parametrize("game", GAMES)
def test_every_frame_is_plain_data(game):
    table, bot = Table(start(game)), Bot(2)
    for _ in range(25):
        table.session.submit(bot.move(table.session.moment)[0])
        for seat in (WHOLE_TABLE, WATCHER):
            assert json.loads(as_json(table.frame(seat)))["revision"] == table.revision


def test_of_two_requests_from_one_frame_only_the_first_counts():
    table = Table(start())
    frame = table.frame()
    table.send(Do("zero-dark/wounded+"), frame.revision)
    with pytest.raises(Stale):
        table.send(Do("zero-dark/wounded+"), frame.revision)
    assert unit(table.session, "Rook").states == {"wounded": 1}


def test_each_seat_has_its_own_selection_and_a_draft_that_survives_the_others():
    table, other = Table(play(start(), "do shoot Rook", "Grunt 1")), Seat("other")
    send(table, Press("7"))
    send(table, Select("number", 2), other)
    send(table, Do("zero-dark/wounded+"), other)
    mine, theirs = table.frame(), table.frame(other)
    assert (mine.selected.unit.name, theirs.selected.unit.name) == ("Rook", "Wren")
    assert (mine.form.fields[0].value, theirs.form.fields[0].value) == (7, None)


def test_a_hidden_hand_reaches_only_its_own_seat():
    table = Table(play(start(tiny_rules(HANDS)), "do deal"))
    secret = str(table.session.world.pile("hand/left")[0])
    for asker in (RIGHT, LEFT):
        send(table, Do("tiny-duel/peek"), asker)
        seen = [
            secret in as_json(table.frame(seat)) for seat in (WHOLE_TABLE, LEFT, RIGHT, WATCHER)
        ]
        assert seen == [True, True, False, False]
        assert (bool(table.frame(LEFT).form), table.frame(RIGHT).form) == (True, None)
        send(table, Do("answer"))


def test_a_side_s_seat_acts_and_answers_only_for_its_own_units():
    table = Table(start(tiny_rules()))
    fire = next(each.id for each in table.frame(LEFT).commands if each.key == "f")
    with pytest.raises(Refusal, match="cannot be done"):
        send(table, Do(fire), RIGHT)
    send(table, Do(fire), LEFT)
    assert (bool(table.frame(LEFT).form), table.frame(RIGHT).form) == (True, None)
    for request in (Do("answer"), Say("1"), Press("1")):
        with pytest.raises(Refusal):
            send(table, request, RIGHT)


def test_a_watcher_changes_nothing():
    table = Table(start())
    assert table.frame(WATCHER).commands == []
    with pytest.raises(Refusal, match="only watches"):
        send(table, SetLevel(unit(table.session, "Rook").id, "wounded", 1), WATCHER)


@pytest.mark.parametrize(
    "gone", [Edit("pick", ("range", "x")), Edit("touch", ("x",)), SetLevel("x", "wounded", 1)]
)
def test_a_request_for_something_that_is_not_there_is_refused_cleanly(gone, home):
    with pytest.raises(Refusal):
        send(Table(play(start(), "do shoot Rook", "Grunt 1")), gone)
    assert not (home / "reports").exists()
