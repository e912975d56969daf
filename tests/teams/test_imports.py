import zipfile
from pathlib import Path

import pytest

from tests.support import GAMES, rules_of, zd
from zd_companion.errors import Refusal
from zd_companion.storage.library import load_team
from zd_companion.teams.imports import import_team

ROSTER = Path(__file__).with_name("fixtures") / "strike-team.ros"


def imported(tmp_path, text, game="zero-dark", name="team.csv", encoding="utf-8"):
    (tmp_path / name).write_bytes(text.encode(encoding))
    return import_team(tmp_path / name, rules_of(game))


def zipped(path, content):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("team.ros", content)
    return path


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_spreadsheet_is_read_as_people_save_it(tmp_path, separator, encoding):
    rows = [
        "Night Shift|||",
        "|||",
        "d|UPGRADES| Name |Mobility|f|A|Paint",
        "",
        '4|"Leader, lethal"|Zoë|5|3|3|red',
    ]
    text = "\r\n".join(rows).replace("|", separator)
    team, left_out = imported(tmp_path, text, encoding=encoding)
    (hero,) = team.members
    assert (team.name, hero.name) == ("Night Shift", "Zoë")
    assert hero.stats == {"M": 5, "F": 3, "A": 3, "D": 4}
    assert [pick.upgrade for pick in hero.picks] == ["leader", "lethal"]
    assert [line.partition("csv:")[2] for line in left_out] == ["3: Left out the column 'Paint'."]


def test_a_row_of_totals_is_not_a_unit(tmp_path):
    team, left_out = imported(tmp_path, "Name,M\nRook,4\nWren,3\nTotal,7\n")
    assert [member.name for member in team.members] == ["Rook", "Wren"]
    assert left_out[-1].endswith("csv:4: Left out the row of totals.")


def test_text_pasted_from_a_web_page_is_read(tmp_path):
    team, _ = imported(tmp_path, "```csv\nName,M\nOld\xa0Rook,4\n```\n")
    assert [member.name for member in team.members] == ["Old Rook"]


def test_a_bad_cell_names_its_line(tmp_path):
    with pytest.raises(Refusal, match=r"team.csv:3: Expected a whole number.*'fast'"):
        imported(tmp_path, "Name,M\nRook,4\nWren,fast\n")


def test_weapons_can_share_their_models_row(tmp_path):
    text = "Unit,RA,Weapon,Range,AP,Cost\nGuard,5+,Knife,CC,AP1,14\n,,Pistol,R3,-,\n"
    (guard,) = imported(tmp_path, text, "deadzone")[0].members
    assert (guard.stats["RA"], guard.stats["Pts"]) == (5, 14)
    assert [(item.name, item.stats["AP"]) for item in guard.items] == [("Knife", 1), ("Pistol", 0)]


@pytest.mark.parametrize("game", GAMES)
def test_every_game_takes_a_spreadsheet(tmp_path, game):
    rules = rules_of(game)
    kind = rules.kinds[rules.sections.team.kinds[0]]
    stat = next(name for name in kind.edit if rules.sections.stats[name].type == "number")
    (tmp_path / "team.csv").write_text(f"Name,{stat}\nOurs,4\n")
    assert (
        zd("import", tmp_path / "team.csv", "--game", game, "--out", tmp_path / "t.yaml").exit_code
        == 0
    )
    (member,) = load_team(tmp_path / "t.yaml", rules).members
    assert (member.name, member.stats[stat]) == ("Ours", 4)


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_battlescribe_roster_becomes_a_team(tmp_path, is_zipped):
    path = zipped(tmp_path / "team.rosz", ROSTER.read_bytes()) if is_zipped else ROSTER
    team, left_out = import_team(path, rules_of("deadzone"))
    foreman, hounds = team.members
    assert [foreman.stats[name] for name in ("SP", "RA", "HP", "Pts", "VP")] == ["1-2", 4, 3, 24, 3]
    assert [(p.upgrade, p.number) for p in foreman.picks] == [("frenzy", 1), ("leader", 1)]
    assert foreman.notes == ["Union Card"]
    (torch,) = foreman.items
    assert (torch.stats["Range"], torch.stats["AP"], torch.picks[0].number) == (6, 1, 3)
    assert (hounds.count, hounds.stats["Pts"], hounds.stats["RA"], hounds.stats["AR"]) == (
        2,
        8,
        0,
        0,
    )
    assert any("Ammo crate" in line for line in left_out)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("<roster>\n<forces>", r"team.ros:2"),
        ("<shopping/>", "not a BattleScribe roster"),
        ('<!DOCTYPE r [<!ENTITY a "a">]><roster>&a;</roster>', "cannot declare"),
        ("<a>" * 100, "limit of 60 levels"),
        ("PK not a zip", "cannot be opened"),
    ],
)
def test_a_bad_roster_is_refused(tmp_path, text, message):
    with pytest.raises(Refusal, match=message):
        imported(tmp_path, text, "deadzone", "team.ros")


def test_a_roster_that_unzips_past_the_limit_is_refused(tmp_path):
    with pytest.raises(Refusal, match="unzipped size is over the limit"):
        import_team(zipped(tmp_path / "big.rosz", b" " * 30_000_000), rules_of("deadzone"))


def test_import_does_not_replace_a_team_file(tmp_path):
    (tmp_path / "team.yaml").write_text("mine")
    assert (
        zd("import", ROSTER, "--game", "deadzone", "--out", tmp_path / "team.yaml").exit_code == 1
    )
    assert (tmp_path / "team.yaml").read_text() == "mine"
