"""The app at one side of the table."""

import json
from dataclasses import replace

import pytest

from tests.duel import RULES, duel, said
from tests.support import GAMES, play, rules_of, start, starter, tiny_rules, unit, zd
from zd_companion.dice.stream import Chance
from zd_companion.engine.bot import Bot
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.mapping import MapChoice
from zd_companion.engine.model.players import PLAYERS, AppPlayer
from zd_companion.engine.opponent.deciding import choose_action, side_to_act, side_to_think
from zd_companion.engine.opponent.mind import Mind
from zd_companion.engine.play.onward import finish
from zd_companion.engine.simulation import begun
from zd_companion.errors import Refusal, RuleFault
from zd_companion.storage.library import sample_forces
from zd_companion.table.advice import advice
from zd_companion.table.frame import as_data
from zd_companion.table.requests import Do, SetValues
from zd_companion.table.session import Session
from zd_companion.table.starting import OpponentChoice, SetUp
from zd_companion.teams.forces import deal_force, worth_of


def its_turn(mode="alone", rules=RULES):
    table = duel(mode, "hard", rules=rules)
    play(table.session, "set Ada.acted yes", "set Bo.acted yes", "note Over to you")
    return table


def test_it_makes_its_own_decision_in_the_players_action():
    session = play(duel(opponent="hard").session, "do snipe Ada")
    assert session.moment.question is None
    assert {"It ducks.", "Ada II at 9, ducking"} <= set(said(session))


def test_space_plays_one_activation_with_its_reason_and_leaves_the_players_decision():
    session = play(its_turn().session, "next")
    assert said(session)[-1] == "Ada II has a target."
    assert [field.id for field in Session.open(session.path).moment.question.fields({})] == ["duck"]
    play(session, "")
    assert "acted" not in unit(session, "Bo II").variables


def test_its_reason_is_told_under_the_activation_that_it_explains():
    choices = {"map": MapChoice("alone"), "opponent": OpponentChoice("hard")}
    session = SetUp(rules_of("cybernekro"), "quick-start", seed=1, **choices).start(True).session
    while "activates." not in "".join(said(session)):
        play(session, "next")
    at = next(at for at, text in enumerate(said(session)) if text.endswith("activates."))
    assert session.whole_log()[at + 1].tone == "reason"


def test_with_no_map_it_asks_once_and_gives_an_order():
    session = play(its_turn("off").session, "next")
    assert session.moment.question.title == "Which Fighter is nearest in Ada II's sight?"
    assert Session.open(session.path).moment.question.title == session.moment.question.title
    play(session, "Nobody")
    assert 'Ada II moves 6" toward the foe' in [
        each.text for each in session.moment.state.reminders
    ]


def test_a_range_that_it_asked_for_to_decide_is_not_asked_again_for_the_shot():
    close_only = RULES.replace(
        "when: table_nearest_in_sight(actor, fighters where it.side != side and not out)",
        "when: table_range(actor, named('Bo')) < 12",
    )
    session = play(its_turn("off", close_only).session, "next", "7", "Bo")
    assert [field.id for field in session.moment.question.fields({})] == ["duck"]
    assert "Bo at 7" in said(play(Session.open(session.path), ""))


def test_undo_goes_back_to_the_players_own_step_and_the_same_play_gets_the_same_reply():
    session = play(its_turn().session, "next", "", "next")
    before = said(session)
    session.undo()
    assert "Over to you" not in said(session)
    assert said(play(session, "note Over to you", "next", "", "next")) == before


def test_a_decision_can_be_overruled_and_the_side_taken_over():
    table = duel(opponent="hard")
    session = play(table.session, "do snipe Ada", "overrule", "duck=no")
    assert "Ada II at 9" in said(session)
    table.send(SetValues(None, {PLAYERS: {}}), table.revision)
    assert play(session, "do snipe Ada").moment.question


def test_its_hand_is_hidden_everywhere_until_the_game_ends(tmp_path):
    table = duel(opponent="normal")
    (mine,), (its,) = (table.session.world.pile(f"hand/{side}") for side in ("left", "right"))

    def everything():
        zd("export", table.path, "--as", "report", "--out", tmp_path / "r.md")
        shown = zd("show", table.path).output + json.dumps(
            json.loads(zd("show", table.path, "--json").output), ensure_ascii=False
        )
        return (
            shown
            + json.dumps(as_data(table.frame()), ensure_ascii=False)
            + (tmp_path / "r.md").read_text(encoding="utf-8")
        )

    assert (str(mine) in everything(), str(its) in everything()) == (True, False)
    play(table.session, "set round 4")
    assert str(its) in everything()


def test_advice_says_what_it_would_do_and_changes_nothing():
    table = duel(opponent="easy")
    before = table.revision
    assert table.send(Do("advice"), before) == "I would choose Snipe for Ada. Ada has a target."
    assert table.revision == before


def test_a_game_with_no_tactics_gets_a_legal_opponent():
    table = SetUp(tiny_rules(), "showdown", seed=2, opponent=OpponentChoice("normal")).start(True)
    table.send(Do("think"), table.revision)
    assert table.session.step.label == "the opponent's turn"


@pytest.mark.parametrize("game", GAMES)
def test_other_dice_and_another_order_of_the_decks_change_no_decision(game):
    rules = rules_of(game)
    teams = SetUp(rules, rules.game.mission).all_teams()
    moment = begun(
        rules, 3, rules.game.mission, teams, [AppPlayer("normal", seed=5)] * len(teams), {}
    )
    compared = 0
    while compared < 6 and not moment.over:
        if not moment.question and (side := side_to_act(moment.world)):
            decks = {
                name: Chance(9, name, 0).shuffled(moment.state.piles[name]) for name in rules.decks
            }
            other = replace(moment.state.copy(), seed=99, piles=moment.state.piles | decks)
            assert choose_action(Mind(GameWorld(rules, other), side.id), []) == choose_action(
                Mind(moment.world, side.id), []
            )
            compared += 1
        moment = finish(moment, {})[-1][1]
    assert compared == 6


@pytest.mark.parametrize("game", GAMES)
def test_a_dealt_force_matches_in_worth(game):
    rules = rules_of(game)
    mine, *_ = samples = sample_forces(rules)
    dealt = deal_force(rules, mine, samples, seed=1)
    assert worth_of(rules, dealt) == pytest.approx(worth_of(rules, mine), rel=0.25)


def test_a_force_dealt_from_a_collection_uses_no_miniature_twice():
    rules, owned = rules_of("deadzone"), starter("sump-rats", "deadzone")
    names = [
        member.name
        for member in deal_force(
            rules, starter("ash-lance", "deadzone"), [owned], 1, may_repeat=False
        ).members
    ]
    assert all(
        names.count(name) <= sum(m.count for m in owned.members if m.name == name) for name in names
    )


def test_simulate_counts_every_game_and_refuses_an_unknown_player():
    counts = json.loads(zd("simulate", "zero-dark", "--games", 1, "--json").output)
    assert (counts["games"], sum(counts["wins"]) + counts["draws"], counts["faults"]) == (1, 1, 0)
    assert "no player 'ace'" in zd("simulate", "zero-dark", "--players", "ace").stderr


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("mode", ["off", "alone"])
def test_every_game_gives_advice(game, mode):
    rules = rules_of(game)
    table = SetUp(rules, rules.game.mission, seed=2, map=MapChoice(mode)).start(takes_defaults=True)
    assert table.send(Do("advice"), table.revision).startswith("I would")


def test_advice_fills_in_its_answer():
    table = duel("off")
    play(table.session, "do snipe Ada", "Ada II")
    assert table.send(Do("advice"), table.revision) == "I would answer: Duck: yes. It ducks."
    assert table.frame().form.fields[-1].value is True


def test_no_advice_gives_away_the_opponents_next_action():
    with pytest.raises(Refusal, match="opponent's turn"):
        (table := its_turn()).send(Do("advice"), table.revision)


@pytest.mark.parametrize("game", GAMES)
def test_with_no_map_advice_does_without_the_facts_that_it_lacks(game):
    moment, bot, given = start(game).moment, Bot(1), 0
    for _ in range(40):
        try:
            given += advice(moment, lambda draft: None).startswith("I would")
        except Refusal as refusal:
            assert not isinstance(refusal, RuleFault), refusal
        _, moment = bot.move(moment)
    assert given > 10


def test_in_versus_the_selection_follows_the_hero_that_it_plays():
    games = (
        SetUp(rules_of(), "resupply", seed=seed, opponent=OpponentChoice("hard")).start(True)
        for seed in range(20)
    )
    session = next(each.session for each in games if side_to_think(each.session.world))
    assert play(session, "next").moment.question.title == "Vesper II moves cautiously"
    assert session.view.focus == unit(session, "Vesper II").id
