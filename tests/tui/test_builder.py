import re

from tests.piloting import at_the_screen
from tests.support import rules_of, start, zd
from zd_companion.storage.library import load_team
from zd_companion.storage.saves import list_saves

TO_TEAMS = "down down down enter enter"


async def test_a_team_is_built_saved_and_played(home):
    async with at_the_screen() as player:
        await player.press(f"{TO_TEAMS} enter O w l s enter n A s h down 5 down 3 enter a")
        await player.type("lethal")
        assert "p.47" in player.text
        await player.press("enter")
        assert "Pool 1/16" in player.text
        await player.press("escape escape up up up enter")
        assert "‹Owls›" in player.text
        await player.press("enter space escape")
        assert "1 Ash" in player.text
        assert "53 cards" in player.text
    assert "Owls is legal" in zd("check", home / "teams/owls.yaml").stdout


async def test_an_illegal_choice_says_why_and_can_be_kept_as_a_house_rule(home):
    async with at_the_screen() as player:
        await player.press(f"{TO_TEAMS} enter enter n A s h down 6 enter")
        assert "Stat points is 17, over the limit of 15" in player.text
        await player.press("down enter")
        assert "house rules" in player.text
    assert load_team(home / "teams/my-team.yaml", rules_of()).house_rules


async def test_a_starter_can_be_copied_changed_and_the_change_undone(home):
    async with at_the_screen() as player:
        await player.press(f"{TO_TEAMS} down down enter enter down x x u")
    team = load_team(home / "teams/first-light-copy.yaml", rules_of())
    assert [hero.name for hero in team.members] == ["Wren", "Moss", "Vesper"]


async def test_a_player_enters_a_profile_and_a_weapon_of_their_own(home):
    async with at_the_screen() as player:
        await player.press("down down down enter d e a d z enter enter enter n")
        await player.press("P i p down down 3 enter")
        if "Keep it" in player.text:
            await player.press("enter")
        await player.press("i G u n enter")
    (model,) = load_team(home / "teams/my-team.yaml", rules_of("deadzone")).members
    assert (model.name, model.stats["RA"], model.items[0].name) == ("Pip", 3, "Gun")


async def test_a_spreadsheet_is_imported_from_the_list_of_teams(tmp_path):
    (tmp_path / "owls.csv").write_text("Name,M,F,A,D\nAsh,5,3,3,4\n")
    async with at_the_screen() as player:
        await player.press(f"{TO_TEAMS} down enter")
        await player.paste(tmp_path / "owls.csv")
        await player.press("enter")
        assert re.search("Ash +M 5", player.text)


async def test_a_save_is_binned_and_restored_from_the_list():
    start().close()
    async with at_the_screen() as player:
        await player.press("down down down enter enter b i n enter")
        assert list(list_saves()) == []
        await player.press("enter enter enter enter")
        assert "Control Deck" in player.text


async def test_a_new_team_is_asked_for_its_design(home):
    async with at_the_screen() as player:
        await player.press(f"{TO_TEAMS} enter down down 2 0 enter")
        assert "Pool 0/20" in player.text
    assert "4/20/4" in (home / "teams/my-team.yaml").read_text()


async def test_a_second_weapon_goes_to_the_model_and_not_inside_the_first(home):
    async with at_the_screen() as player:
        await player.press("down down down enter z e o enter enter enter n enter enter")
        await player.press("i g u l o enter i g u l o enter")
        if "Keep it" in player.text:
            await player.press("enter")
    (model,) = load_team(home / "teams/my-team.yaml", rules_of("zeo-genesis")).members
    assert [item.items for item in model.items] == [[], []]


async def test_a_unit_s_upgrade_can_be_picked_from_its_weapon_s_row(home):
    async with at_the_screen() as player:
        await player.press("down down down enter t o m enter enter enter n enter enter")
        await player.press("i s a w enter a s t e a l t h y")
        assert "free" not in player.text
        await player.press("enter")
    (unit,) = load_team(home / "teams/my-team.yaml", rules_of("tomorrows-war")).members
    assert ([pick.upgrade for pick in unit.picks], unit.items[0].picks) == (["stealthy"], [])
