"""Installing, watching, faults that name their line, and `why`."""

import json
import os
import shutil
import zipfile

import pytest

from tests.piloting import at_the_screen
from tests.support import play, start, tiny_game, tiny_rules, zd
from zd_companion import limits
from zd_companion.authoring.watching import each_change
from zd_companion.errors import Refusal
from zd_companion.table.why import Why


@pytest.fixture
def folder(tmp_path):
    game = tiny_game() / "game.yaml"
    game.write_text(game.read_text().replace("game:", "game:\n  author: Kim\n  version: 1.2"))
    return shutil.move(game.parent, tmp_path / "duel")


def installed():
    return {game["id"]: game for game in json.loads(zd("games", "--json").stdout)}


@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_ruleset_is_installed_replaced_only_by_force_and_uninstalled(folder, is_zipped, home):
    source = shutil.make_archive(folder, "zip", folder.parent, "duel") if is_zipped else folder
    assert "Installed Tiny Duel 1.2 by Kim" in zd("install", source).stdout
    assert (installed()["tiny-duel"]["author"], zd("new", "tiny-duel").exit_code) == ("Kim", 0)
    (mine := home / "rulesets/tiny-duel/mine.yaml").write_text("# edited\n")
    assert "--force" in zd("install", source).stderr
    assert (zd("install", source, "--force").exit_code, mine.exists()) == (0, False)
    assert (home / "bin/tiny-duel/mine.yaml").exists()
    assert (zd("uninstall", "tiny-duel").exit_code, "tiny-duel" in installed()) == (0, False)


@pytest.mark.parametrize(
    ("name", "size", "message"),
    [
        ("../out.yaml", 1, "outside"),
        ("duel\\..\\..\\out.yaml", 1, "outside"),
        ("/out.yaml", 1, "outside"),
        ("C:out.yaml", 1, "outside"),
        ("duel/big.txt", limits.UNZIPPED_BYTES + 1, "over the limit"),
        ("duel/bad.yaml", 1, "duel.zip/bad.yaml:1"),
    ],
)
def test_a_bad_zip_installs_nothing(folder, name, size, message):
    path = shutil.make_archive(folder, "zip", folder.parent, "duel")
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, "x" * size)
    assert message in zd("install", path).stderr.replace(os.sep, "/")
    assert ("tiny-duel" in installed(), [*folder.parent.rglob("out.yaml")]) == (False, [])


def test_an_overlay_is_installed_and_a_shipped_game_stays(tmp_path, home):
    tiny_game()
    (path := tmp_path / "Long Game.yml").write_text("format: 2\nextends: tiny-duel\nauthor: Kim\n")
    assert "as 'long-game'" in zd("install", path).stdout
    assert zd("uninstall", "long-game").exit_code == 0
    assert [*(home / "overlays").iterdir()] == []
    assert "comes with the app" in zd("uninstall", "deadzone").stderr


def test_watching_goes_on_when_a_file_is_saved(folder, monkeypatch):
    looks = []

    def save_at_the_third_look(seconds):
        looks.append(seconds)
        (folder / ("new.yaml" if len(looks) == 3 else "notes.txt")).write_text(str(len(looks)))

    monkeypatch.setattr("time.sleep", save_at_the_third_look)
    changes = each_change(str(folder))
    next(changes), next(changes)
    assert len(looks) == 3


FAULTY = """\
terms:
  share: {params: n, is: 6 // n}
procedures:
  split:
    steps:
      - say: Splitting.
      - say: "{share(0)} each"
actions:
  loot: {name: Loot, steps: {run: split}}
"""


def test_a_fault_names_its_line_and_the_calls_that_led_there(home):
    session = start(tiny_rules(FAULTY))
    calls = r"extra.yaml:2 \(share\), from extra.yaml:7 \(split\), from extra.yaml:9 \(loot\)"
    with pytest.raises(Refusal, match=calls):
        play(session, "do loot")
    (home / "rulesets/tiny-duel/extra.yaml").unlink()
    with pytest.raises(Refusal, match="from procedures > split > steps > 2 > say"):
        play(session, "do loot")


def test_why_gives_the_working_the_formula_or_the_step():
    why = Why(play(start(tiny_rules()), "set Ada.wounds 1", "do next_round"))
    assert "= 3 base − 1 Wounds" in why.of_typed("Ada.aim").lines
    assert why.of_typed("ada.out") == (
        "Ada.out is no",
        ["= self.wounds >= self.grit", "self.wounds is 1", "self.grit is 2"],
    )
    assert why.of_typed("Round") == ("round is 2", ["Changed at step 3: Next round."])
    with pytest.raises(Refusal, match="Did you mean 'aim'"):
        why.of_typed("Ada.aum")


async def test_why_is_on_the_screen():
    async with at_the_screen(play(start(), "set Rook.wounded 2")) as player:
        await player.press("ctrl+w")
        await player.type("Rook.F is")
        await player.wait_for("4 base − 1 Wounded")


def test_coverage_lists_the_steps_that_no_example_reaches():
    folder = tiny_game("procedures:\n  rest:\n    steps:\n      - say: Zzz\n")
    *missed, share = zd("check", folder, "--coverage").stdout.splitlines()[1:]
    assert missed[-1].endswith("extra.yaml:4:9: No example reaches this step of 'rest'.")
    # Set-up has one step and shooting four. Nothing plays the two of the next round, or this.
    assert (len(missed), share) == (3, "The examples reach 5 of 8 steps: 62%.")


def test_asking_for_assistance_in_a_game_that_has_none_is_a_warning():
    tiny_game()
    result = zd("new", "tiny-duel", "--assist", "cards")
    assert (result.exit_code, "no levels of assistance" in result.stderr) == (0, True)


def test_an_installed_overlay_is_played_by_its_id(tmp_path):
    (path := tmp_path / "long.yaml").write_text(
        "format: 2\nextends: zero-dark\nmissions: {data-grab: {name: Long Grab}}", "utf-8"
    )
    zd("install", path)
    assert "long-grab" in zd("new", "zero-dark", "--overlay", "long").stdout


def test_why_takes_a_units_own_tracker_before_another_kinds_stat():
    said = zd("play", start().path, "--plain", input="why Rook.wounds\n").stdout
    assert "Rook.wounded is 0" in said
