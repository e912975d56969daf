import pytest

from tests.piloting import at_the_screen
from tests.support import play, start, team_from, tiny_rules, unit, value
from zd_companion.table.session import Session


async def test_a_new_player_reaches_the_first_flip_within_five_keys():
    async with at_the_screen() as player:
        await player.press("enter enter")
        assert "Deployment" in player.text
        await player.press("space space")
        assert len(player.session.world.pile("discard")) >= 1


async def test_a_whole_mission_by_keys_with_a_restart_in_the_middle_of_a_shot():
    session = start(seed=3)
    async with at_the_screen(session) as player:
        await player.press("m space")
        await player.settle()
        await player.press("2 f 9")
        assert player.question == "Wren shoots Boss 9"
    async with at_the_screen(Session.open(session.path)) as player:
        assert player.question == "Wren shoots Boss 9"
        await player.settle()
        while not player.session.moment.over:
            await player.press("space")
            await player.settle(number="40")
        assert value(player.session, "not control or not fit")
        assert "Game over. Data Grab: lost" in player.text


async def test_one_key_flips_wounds_undoes_and_redoes():
    async with at_the_screen(start(assist="cards")) as player:
        await player.press("escape w w W space u u U")
        assert unit(player.session, "Rook").states == {"wounded": 1}
        assert player.session.world.pile("discard") == []
        await player.press("right t")
        assert unit(player.session, "Grunt 1").states == {"support": 1}


async def test_the_roster_can_be_corrected_while_a_form_keeps_what_was_typed():
    async with at_the_screen(start()) as player:
        await player.press("f 1 1 2 ctrl+x w ctrl+x w")
        assert "3d12 = 3 F   target 18 = 12 range" in player.text


async def test_the_odds_follow_the_form():
    async with at_the_screen(start()) as player:
        await player.press("f 1 9 0")
        await player.wait_for("71%")  # Only a 12 can hit, and (11/12)**4 is 71%.


async def test_a_card_already_seen_needs_a_second_enter():
    session = play(start(real_cards=True, assist="cards"), "next", "10h")
    async with at_the_screen(session) as player:
        await player.press("space 1 0 h enter")
        assert "10♥ has already been seen" in player.text
        await player.press("enter")
        assert len(session.world.pile("control")) == 52


async def test_the_dice_roller_scores_tests_and_plain_dice():
    async with at_the_screen(start()) as player:
        await player.press("d 3 right 1 3 right right 7 8 = enter")
        assert "→ 2 successes" in player.text
        await player.press("d r 2 d 6 right 3 space 4 enter")
        assert "2d6: [3+4] → 7" in player.text


async def test_bogeys_can_be_added_renamed_and_removed():
    async with at_the_screen(start()) as player:
        await player.press("+ s [ 1 0 e")
        await player.type("Owl")
        await player.press("enter")
        assert (unit(player.session, "Owl").kind, unit(player.session, "Owl").number) == (
            "sniper",
            10,
        )
        await player.press("-")
        assert unit(player.session, "Owl").removed


async def test_the_forecast_is_off_until_asked_for():
    async with at_the_screen(start()) as player:
        assert "unseen" not in player.text
        await player.press("#")
        assert "54 unseen cards, 2 Jokers" in player.text


async def test_resuming_shows_a_recap():
    async with at_the_screen(play(start(), "set Wren.wounded 2")) as player:
        assert "Hurt: Wren (wounded 2)." in player.text


async def test_a_game_that_cannot_be_saved_warns_until_it_is(tmp_path):
    (tmp_path / "file").touch()
    async with at_the_screen(start(path=tmp_path / "file" / "game.zd")) as player:
        await player.press("w w")
        assert "NOT SAVED" in player.text
        await player.press("ctrl+s")
        await player.paste(tmp_path / "safe.zd")
        await player.press("enter")
        assert "NOT SAVED" not in player.text
    assert unit(Session.open(tmp_path / "safe.zd"), "Rook").states == {"wounded": 2}


@pytest.mark.parametrize("name", ["[bold]x[/", "{actor}", "<script>", "../x", "a\\e[2Jb"])
async def test_names_stay_text_on_every_screen(name, home):
    team = team_from(f'game: zero-dark\nname: "{name}"\nunits: [{{name: "{name}"}}]')
    shown, session = name.replace("\\e", "?"), start(teams=[team])
    assert session.path.parent == home / "saves"
    async with at_the_screen(session, (120, 36)) as player:
        await player.press("w")
        assert f"Corrected: {shown}: wounded 0 → 1" in player.text
        for keys in (
            ">",
            "escape e",
            "escape <",
            "escape f",
            "escape ctrl+o",
            "down down down enter",
        ):
            await player.press(keys)
            assert shown in player.text


async def test_a_bonus_die_is_asked_for_and_a_face_that_cannot_fall_is_refused():
    rules = tiny_rules(
        "tests: {burst: {mechanic: threshold, values: {dice: 2, explode: 1}}}\n"
        "actions: {burst: {name: Burst, key: b, steps: {roll: burst}}}"
    )
    async with at_the_screen(start(rules, real_dice=True)) as player:
        await player.press("b 6 2 7")
        assert "A d6 cannot show 7." in player.text
        await player.press("5")
        assert "[6] 2 [5] → 2" in player.session.whole_log()[-1].text


async def test_the_dice_typed_last_can_be_retyped():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "3", "1 1 1 1")
    async with at_the_screen(session) as player:
        await player.press("backspace backspace 9 enter")
        assert unit(session, "Grunt 1").states == {"down": 1}


async def test_resuming_in_the_middle_of_an_action_selects_whoever_is_acting():
    session = play(start(), "do shoot Wren")
    session.close()
    async with at_the_screen(Session.open(session.path)) as player:
        assert "▶2 Wren" in player.text


async def test_an_arrow_marks_a_wound_but_not_a_bought_upgrade():
    team = team_from(
        "{game: zero-dark, units: [{name: Ash, stats: {M: 4, F: 4, A: 3, D: 4}, upgrades: +1 M}]}"
    )
    async with at_the_screen(start(teams=[team])) as player:
        assert "↑" not in player.text
        await player.press("w w")
        assert "4↓" in player.text


async def test_a_new_game_starts_on_the_game_that_was_last_started():
    async with at_the_screen() as player:
        await player.press("enter right enter")
        played = player.session.moment.rules.game.name
    async with at_the_screen() as player:
        await player.press("down enter")
        assert "Zero Dark" not in played
        assert f"‹{played}›" in player.text
