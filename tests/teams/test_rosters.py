"""A list builder's roster plays as the same team typed by hand."""

import json
import zipfile

import pytest

from tests.support import ROOT, rules_of, start, starter, team_from, value, zd
from tests.teams.listing import as_json, as_xml, model, roster, weapon
from zd_companion.errors import Refusal
from zd_companion.teams.imports import import_team
from zd_companion.teams.review import Review
from zd_companion.teams.writer import save_team


@pytest.fixture(params=[(".ros", as_xml), (".json", as_json)], ids=["xml", "json"])
def written(request, tmp_path):
    def write(data):
        suffix, render = request.param
        (path := tmp_path / f"list{suffix}").write_text(render(data), encoding="utf-8")
        return path

    return write


@pytest.fixture
def read(written):
    return lambda *models, **more: import_team(
        written(roster(*models, **more)), rules_of("deadzone")
    )


def picks(member):
    return {pick.upgrade: pick.number for pick in member.picks}


def new_game(team, folder):
    save_team(team, rules_of("deadzone"), path := folder / f"{len([*folder.iterdir()])}.yaml")
    save = path.with_suffix(".zd")
    rats = ROOT / "rulesets/deadzone/teams/sump-rats.yaml"
    zd("new", "deadzone", "--team", path, "--team", rats, "--seed", 1, "--save", save)
    return save


EQUIPPED = (
    model("Gunner", weapon("Carbine", "R5", "-"), weapon("AP Ammo", keywords="AP Ammo", points=6)),
    model("Nurse", weapon("Medi-Pack", keywords="Medi-Pack", points=4)),
    model("Wall", weapon("Energy Shield", keywords="Energy Shield (3)"), points=21),
)
BY_HAND = """
game: deadzone
name: Dock Watch
units:
  - name: Gunner
    stats: &troop {SP: 1-2, RA: 4, FI: 5, SV: 4, AR: 1, HP: 2, SZ: 1, Pts: 10, VP: 1, Kit: 6}
    upgrades: [AP Ammo, troop]
    items: [{kind: weapon, name: Carbine, stats: {Range: 5}}]
  - {name: Nurse, stats: {<<: *troop, Kit: 4}, upgrades: [Medi-Pack, troop]}
  - {name: Wall, stats: {<<: *troop, Pts: 21, Kit: 0}, upgrades: [Energy Shield (3), troop]}
"""


def test_equipment_is_worn_by_its_model_and_plays_as_if_typed(read, tmp_path):
    team, remarks = read(*EQUIPPED)
    assert remarks == Review(rules_of("deadzone"), team).objections() == []
    saves = [new_game(each, tmp_path) for each in (team, team_from(BY_HAND, "deadzone"))]
    imported, typed = (json.loads(zd("show", save, "--json").output) for save in saves)
    assert (imported["units"], imported["items"]) == (typed["units"], typed["items"])
    for script, sign in [
        ("do shoot Gunner\n1\n", "AP Ammo"),
        ("set Nurse.damage 1\ndo special Nurse\n", "Medi-Pack"),
    ]:
        saves = [new_game(each, tmp_path) for each in (team, team_from(BY_HAND, "deadzone"))]
        said = [zd("play", save, "--plain", input=script).output for save in saves]
        assert sign in said[0]
        assert said[0].replace(saves[0].name, "") == said[1].replace(saves[1].name, "")


def test_a_leader_keeps_recon_and_its_order_and_the_team_its_limit(read):
    rules = [
        {"name": "Recon 3+"},
        {"name": "Special Order: Dig In", "description": "One friend ducks."},
    ]
    team, _ = read(
        model("Boss", category="Leader", keywords="Tactician (1)", rules=rules), limit=150
    )
    (boss,) = team.members
    assert (boss.stats["Recon"], boss.stats["Order"]) == (3, "Dig In: One friend ducks.")
    assert (picks(boss), boss.notes) == ({"tactician": 1, "leader": 1}, [])
    assert team.design == {"size": 150}


def test_a_model_inside_a_model_is_a_unit_with_its_own_weapons(read):
    drone = model("Gnat", weapon("Barb", "R2"), points=0, vp=0, category="", stats={"FI": "-"})
    team, _ = read(model("Keeper", weapon("Carbine", "R5"), drone, points=19, vp=2))
    keeper, gnat = team.members
    assert [[item.name for item in each.items] for each in team.members] == [["Carbine"], ["Barb"]]
    assert [keeper.stats["Pts"], gnat.stats["Pts"], gnat.stats["VP"], gnat.stats["FI"]] == [
        19,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize(
    ("keywords", "upgrades", "remark"),
    [
        ("Grenade - Toxic Smoke (2), One-Use", {"grenade": 1, "toxic_cloud": 2, "one_use": 1}, ""),
        ("Indirect (Frag (3))", {"indirect": 1, "frag": 3}, ""),
        ("Indirect - Glitter (2)", {"indirect": 1}, "Kept 'Glitter (2)' as a note"),
    ],
)
def test_keywords_of_several_words_keep_every_part_that_is_known(read, keywords, upgrades, remark):
    team, remarks = read(model("Lobber", weapon("Tube", "R4", keywords=keywords)))
    assert picks(team.members[0].items[0]) == upgrades
    assert remark in "".join(remarks)
    assert bool(remarks) == bool(remark)


def test_names_and_notes_of_the_players_own_are_kept(read, tmp_path):
    gun = weapon("Carbine", "R5", customName="Betsy", customNotes="Pulls to the left.")
    team, _ = read(model("Gunner", gun, customNotes="Blue base."), customNotes="League list.")
    (gunner,) = team.members
    assert (team.about, gunner.notes) == ("League list.", ["Blue base."])
    assert [(each.name, each.notes) for each in gunner.items] == [("Betsy", ["Pulls to the left."])]
    said = zd("play", new_game(team, tmp_path), "--plain", input="show Gunner\n").output
    assert "Blue base." in said


def test_two_of_one_model_get_two_names(read):
    team, _ = read(model("Guard", weapon("Carbine", "R5")), model("Guard", weapon("Pistol", "R3")))
    session = start("deadzone", "patrol", teams=[team, starter("sump-rats", "deadzone")])
    assert value(session, "[each.name for each in red.roster]") == ["Guard", "Guard II"]


@pytest.mark.parametrize(
    ("system", "game", "message"),
    [
        ("Moonbase Melee", "deadzone", "is for Moonbase Melee, not Deadzone"),
        (
            "Deadzone 3rd Edition",
            "zeo-genesis",
            "Deadzone 3rd Edition, not Zeo Genesis. Try --game deadzone",
        ),
    ],
)
@pytest.mark.parametrize("models", [0, 1])
def test_a_roster_of_another_game_is_refused_by_name(
    written, tmp_path, system, game, message, models
):
    path = written(roster(*[model("Guard")] * models, system=system))
    result = zd("import", path, "--game", game, "--out", tmp_path / "t.yaml")
    assert (result.exit_code, (tmp_path / "t.yaml").exists()) == (1, False)
    assert message in result.stderr


@pytest.mark.parametrize("name", ["a.cat", "a.catz", "a.gst", "a.gstz"])
def test_a_catalogue_is_refused_by_saying_what_it_is(tmp_path, name):
    text = "<catalogue/>" if ".cat" in name else "<gameSystem/>"
    if name.endswith("z"):
        with zipfile.ZipFile(tmp_path / name, "w") as archive:
            archive.writestr(name[:-1], text)
    else:
        (tmp_path / name).write_text(text)
    with pytest.raises(Refusal, match=r"catalogue, not a roster.*BattleScribe or New Recruit"):
        import_team(tmp_path / name, rules_of("deadzone"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"roster": {\n"name": }}', r"list.json:2:\d+: This is not valid JSON"),
        ("[" * 100_000, "over the limit"),
        ('{"roster":' + '{"forces": [' * 40 + "]}" * 40 + "}", "over the limit"),
        ('{"units": []}', "not a BattleScribe roster, nor one from New Recruit"),
    ],
    ids=["broken", "deep", "deep forces", "other"],
)
def test_bad_json_is_refused(tmp_path, text, message):
    (tmp_path / "list.json").write_text(text)
    with pytest.raises(Refusal, match=message):
        import_team(tmp_path / "list.json", rules_of("deadzone"))
