import shutil

import pytest

from tests.support import play, start, tiny_game, tiny_rules, unit, zd
from zd_companion.errors import Refusal
from zd_companion.rules import upgraders
from zd_companion.table.adoption import adopt, newer_rules, plan_adoption
from zd_companion.table.door import Table
from zd_companion.table.session import Session

BURNING = "states: {burning: {name: Burning, for: fighter}}"
KEEN = "rules: {keen: {modifiers: [{stats: aim, add: 1}]}}"


def aim(session):
    return session.world.attribute(unit(session, "Ada"), "aim")


@pytest.fixture
def plan(home):
    def plan_for(session, extra):
        (home / "rulesets/tiny-duel/extra.yaml").write_text(extra)
        return plan_adoption(Table(session), newer_rules(Table(session)))

    return plan_for


def test_a_save_keeps_its_rules_until_it_adopts_the_installed_ones(plan):
    session = play(start(tiny_rules(BURNING)), "set Ada.burning yes")
    assert newer_rules(Table(session)) is None
    planned = plan(session, KEEN)
    assert aim(session) == 3
    assert "Undo goes back" in adopt(Table(session), planned)
    assert (aim(session), unit(session, "Ada").states) == (4, {"burning": 1})
    assert newer_rules(Table(session)) is None
    assert aim(Session.open(session.path)) == 4
    session.undo()
    assert aim(session) == 3


def test_broken_rules_are_not_adopted(plan):
    with pytest.raises(Refusal, match="keeps its own"):
        plan(start(tiny_rules()), "terms: {x: nobody}")


def test_what_would_change_is_listed_first(plan):
    session = play(start(tiny_rules("variables: {loot: {name: Loot}}")), "set loot 5")
    assert plan(session, f"variables: {{booty: {{name: Loot}}}}\n{KEEN}").changes == [
        "Loot (loot) is dropped by the new rules, so its value of 5 no longer counts.",
        "Loot (booty) is new, and starts at 0.",
        "Added in rules: keen.",
    ]


def test_rules_under_which_the_game_could_not_go_on_are_refused(plan):
    needs_set_up = (
        "variables: {tempo: {}}\nactions: {pace: {name: Pace, steps: {say: '{12 / tempo}'}}}"
    )
    with pytest.raises(Refusal, match=r"keeps its own.*division by zero"):
        plan(start(tiny_rules()), needs_set_up)


def test_an_overlay_is_found_by_name_and_its_path_is_in_no_save_or_export(tmp_path):
    tiny_game()
    (mine := tmp_path / "private-folder").mkdir()
    (mine / "house.yaml").write_text("extends: tiny-duel")
    save, exported = tmp_path / "game.zd", tmp_path / "game.json"
    zd("new", "tiny-duel", "--overlay", mine / "house.yaml", "--save", save)
    zd("export", save, "--as", "json", "--out", exported)
    assert b"private-folder" not in save.read_bytes() + exported.read_bytes()
    (mine / "house.yaml").write_text("extends: tiny-duel\nvariables: {loot: {}}")
    assert "loot is new" in zd("play", save, "--plain", input="adopt\n").stdout

    (friends := tmp_path / "friend").mkdir()
    (friends / "house.yaml").write_text("extends: tiny-duel\nvariables: {swag: {}}")
    shown = zd("play", shutil.copy(save, friends), "--plain", input="adopt!\n").stdout
    assert "swag is new" in shown
    assert "Adopted" in shown


def test_rules_in_a_save_and_in_a_folder_go_through_the_upgraders(monkeypatch):
    def renamed(written, whole):
        if "game" in written:
            written["game"]["name"] += " upgraded"
        return False

    session = start(tiny_rules())
    monkeypatch.setattr(
        upgraders, "UPGRADERS", upgraders.UPGRADERS | {upgraders.RULES_FORMAT: renamed}
    )
    monkeypatch.setattr(upgraders, "RULES_FORMAT", upgraders.RULES_FORMAT + 1)
    assert Session.open(session.path).moment.rules.game.name == "Tiny Duel upgraded"
    assert "Tiny Duel upgraded is sound" in zd("check", "tiny-duel").stdout
