"""Files that the first release wrote. They are never remade."""

import json
import lzma
import shutil

import pytest

from tests.released.scripts import (
    FORMAT_1,
    digest_of,
    play_script,
    released_part,
    scripts_of,
    under_todays_rules,
)
from tests.support import GAMES, zd
from zd_companion.storage.settings import load_settings, settings_path


def shown(save):
    return released_part(json.loads(zd("show", save, "--json").stdout))


def from_the_save(game, folder):
    return shutil.copy(FORMAT_1 / game / "game.zd", folder)


def from_the_export(game, folder):
    exported = folder / "export.json"
    exported.write_bytes(lzma.decompress((FORMAT_1 / game / "export.json.xz").read_bytes()))
    assert zd("play", exported, "--plain", input="").exit_code == 0
    return next(folder.glob("home/saves/*.zd"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("opened", [from_the_save, from_the_export])
def test_a_game_stopped_at_a_question_shows_the_same_and_plays_on(game, opened, tmp_path):
    save, script = opened(game, tmp_path), scripts_of(game)[0]
    then = json.loads((FORMAT_1 / game / "shown.json").read_text(encoding="utf-8"))
    assert then["json"]["question"]
    assert (shown(save), zd("show", save).stdout) == (then["json"], then["text"])
    if opened is from_the_save:
        rest = "".join(script.lines.splitlines(keepends=True)[then["lines_played"] :])
        assert zd("play", save, "--plain", input=rest).stderr == ""
        assert digest_of(shown(save)) == script.digest


@pytest.mark.parametrize("game", GAMES)
def test_a_script_ends_where_it_did(game):
    scripts = sorted(map(under_todays_rules, scripts_of(game)), key=lambda each: len(each.lines))
    script = scripts[len(scripts) // 4]
    assert play_script(script) == (script.digest, "")


@pytest.mark.parametrize("game", GAMES)
def test_a_team_file_is_still_legal(game):
    assert "is legal" in zd("check", FORMAT_1 / game / "team.yaml").stdout


def test_an_overlay_still_passes_its_examples():
    assert "is sound" in zd("check", FORMAT_1 / "night-shift.yaml").stdout


def test_settings_are_kept(home):
    home.mkdir()
    shutil.copy(FORMAT_1 / "settings.json", settings_path())
    settings = load_settings()
    assert (settings.theme, settings.centimetres, settings.hints) == ("light", True, False)
    assert (settings.keys, settings.latest_game) == ({"undo": "f5"}, "deadzone")
