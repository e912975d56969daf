import pytest

from tests.support import GAMES, rules_of, team_from, zd
from zd_companion.errors import Refusal
from zd_companion.storage.library import load_team, shipped_folder
from zd_companion.teams.writer import save_team

TEAM = """\
game: zero-dark
name: Équipe
design: 4/16/4
units:
  - name: Zoë
    stats: {M: 4, F: 4, A: 3, D: 4}
    upgrades: [leader, medium armour, lethal]
"""
RETYPED = """\

Game: Zero-Dark
name:   Équipe
design: " 4 / 16 / 4 "

units:
  - Name: " Zoë "
    stats: {m: "4", f: 4, a: '3', d: 4}

    upgrades: [LEADER, "Medium  Armor ", Lethal]
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("text", [TEAM, TEAM.replace("\n", "\r\n"), RETYPED], ids=range(3))
def test_a_team_reads_the_same_however_it_was_saved(tmp_path, text, encoding):
    path = tmp_path / "チーム é.yaml"
    path.write_bytes(text.encode(encoding))
    team = load_team(path, rules_of())
    (hero,) = team.members
    assert (team.name, hero.name, hero.stats) == ("Équipe", "Zoë", {"M": 4, "F": 4, "A": 3, "D": 4})
    assert [pick.upgrade for pick in hero.picks] == ["leader", "medium_armour", "lethal"]


@pytest.mark.parametrize("name", ["No", "007", "1:30", "null", "夜鷹"])
def test_a_name_stays_as_it_was_written(tmp_path, name):
    team = team_from(TEAM.replace("Zoë", name))
    save_team(team, rules_of(), tmp_path / "team.yaml")
    assert load_team(tmp_path / "team.yaml", rules_of()).members[0].name == name


@pytest.mark.parametrize("game", GAMES)
def test_a_saved_team_reads_back_whole(tmp_path, game):
    for path in (shipped_folder() / game / "teams").iterdir():
        team = load_team(path, rules_of(game))
        save_team(team, rules_of(game), tmp_path / "team.yaml")
        assert load_team(tmp_path / "team.yaml", rules_of(game)) == team


def test_stats_are_saved_as_a_profile_prints_them(tmp_path):
    written = "{game: tomorrows-war, units: [{kind: apc, stats: {Front: 3d8, Figures: 2}}]}"
    team = team_from(written, "tomorrows-war")
    save_team(team, rules_of("tomorrows-war"), tmp_path / "team.yaml")
    assert "{Front: 3D8, Figures: 2}" in (tmp_path / "team.yaml").read_text()


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        (
            "lethal",
            "leathal",
            r"team.yaml:7:\d+: There is no upgrade 'leathal'. Did you mean 'Lethal'",
        ),
        ("    stats", "\tstats", r"team.yaml:6:\d+: This line is indented with a tab"),
        ("design: 4/16/4", "name: Again", r"team.yaml:3:1: Duplicate key 'name'.*line 2"),
        ("M: 4", "M: four", r"team.yaml:6:\d+: Expected a whole number"),
        ("4/16/4", "4-16-4", r"team.yaml:3:1: A design gives"),
        ("game:", "format: 2\ngame:", "from a newer version"),
    ],
)
def test_a_slip_names_its_line_and_cause(right, wrong, message):
    with pytest.raises(Refusal, match=message):
        team_from(TEAM.replace(right, wrong))


def test_check_passes_a_legal_team_and_fails_an_illegal_one(tmp_path):
    path = tmp_path / "team.yaml"
    path.write_text(TEAM, encoding="utf-8")
    assert "is legal" in zd("check", path).stdout
    path.write_text(TEAM.replace("M: 4", "M: 5"), encoding="utf-8")
    result = zd("check", path)
    assert result.exit_code == 1
    assert "team.yaml:5:5: Zoë: Stat points is 16, over the limit of 15." in result.stderr


def test_an_illegal_team_can_be_kept_as_a_house_rule(tmp_path):
    path = tmp_path / "team.yaml"
    path.write_text(TEAM.replace("M: 4", "M: 5") + "house_rules: true\n", encoding="utf-8")
    result = zd("check", path)
    assert (result.exit_code, "kept as a house rule" in result.stdout) == (0, True)
