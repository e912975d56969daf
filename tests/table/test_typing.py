"""What people type or paste is read as they meant it."""

import json
import os
import subprocess
import sys
from pathlib import Path, PureWindowsPath

import pytest

from tests.piloting import at_the_screen
from tests.support import ROOT, start, team_from, value, zd
from zd_companion.disk import typed_path
from zd_companion.rules.files import decode
from zd_companion.storage.savefile import sqlite_uri

POSIX = pytest.mark.skipif(os.sep != "/", reason="A backslash is a separator on Windows.")


@pytest.mark.parametrize(
    "pasted",
    [
        '"Old Lists/day shift (3).csv"',
        "'Old Lists/day shift (3).csv' ",
        "& 'Old Lists/day shift (3).csv'",
        pytest.param(r"Old\ Lists/day\ shift\ \(3\).csv ", marks=POSIX),
    ],
)
def test_a_pasted_path_loses_its_quotes_and_escapes(pasted):
    assert typed_path(pasted) == Path("Old Lists/day shift (3).csv")


def test_a_tilde_is_the_home_folder():
    assert typed_path('"~/a.zd"') == Path.home() / "a.zd"


@pytest.mark.parametrize(
    ("key", "pasted", "made"),
    [
        ("ctrl+s", '"Old Lists/g.zd"', "g.zd"),
        ("ctrl+e enter", '"Old Lists/r.md"', "r.md"),
        pytest.param("ctrl+s", r"Old\ Lists/g.zd ", "g.zd", marks=POSIX),
        pytest.param("ctrl+e enter", r"Old\ Lists/r.md ", "r.md", marks=POSIX),
    ],
)
async def test_a_file_is_written_where_a_pasted_path_says(tmp_path, monkeypatch, key, pasted, made):
    (folder := tmp_path / "work" / "Old Lists").mkdir(parents=True)
    monkeypatch.chdir(folder.parent)
    async with at_the_screen(start(path=tmp_path / "a.zd")) as player:
        await player.press(f"{key} ctrl+u")
        await player.paste(pasted)
        await player.press("enter")
    assert [*folder.parent.iterdir()] == [folder]
    assert (folder / made).exists()


@pytest.mark.parametrize(
    ("dice", "faces", "result"),
    [
        ("d66", "2,4", 24),
        ("4d6kh3", "2,5,1,6", 13),
        ("2d20kl1", "9,15", 9),
        ("d%", "100", 100),
        ("2d6!", "6,2,5", 13),
    ],
)
def test_the_roller_reads_common_notation(dice, faces, result):
    assert json.loads(zd("roll", dice, "--faces", faces, "--json").output)["result"] == result


@pytest.mark.parametrize(("dice", "faces"), [("d66", "8"), ("2d6!", "6,2")])
def test_faces_that_do_not_fit_the_notation_are_refused(dice, faces):
    assert zd("roll", dice, "--faces", faces).exit_code == 1


@pytest.mark.parametrize(("typed", "inches"), [("6.5", 7), ("10.25", 11), ("4.0", 4), (".5", 1)])
async def test_part_of_an_inch_counts_as_a_whole_one(typed, inches):
    async with at_the_screen(start()) as player:
        await player.press("1 f 2")
        await player.type(typed)
        assert player.editor.answer()["range"] == inches
        assert f"{inches} range" in player.text


def test_the_line_mode_rounds_a_range_up_and_refuses_a_word(tmp_path):
    zd("new", "zero-dark", "--seed", 1, "--save", save := tmp_path / "g.zd")
    script = "do shoot Rook\nGrunt 2\nodds 6.5\nodds range=far\n6.5\n"
    said = zd("play", save, "--plain", input=script).output
    assert said.count("7 range") >= 2
    assert said.count("type a whole number") == 1


def test_no_two_units_share_a_name():
    units = "".join(f"\n  - {{name: {name}}}" for name in ("Grunt 2", "Lark", "Lark"))
    session = start(teams=[team_from(f"game: zero-dark\nname: A\nunits:{units}")])
    names = value(session, "[each.name for each in heroes + bogeys]")
    assert names[:3] == ["Grunt 2", "Lark", "Lark II"]
    assert len(set(names)) == len(names)


@pytest.mark.parametrize("text", ["name: Zoë\n", "Name;M\nJosé – “Café”;4\n", "a: ½\n", "Ærø,3\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_short_text_is_read_in_any_usual_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_every_shipped_file_is_read_as_utf_8():
    for path in (ROOT / "rulesets").rglob("*.yaml"):
        assert decode(path.read_bytes()) == path.read_text(encoding="utf-8"), path


def test_pipes_carry_utf_8_whatever_the_code_page(tmp_path):
    zd("new", "zero-dark", "--save", save := tmp_path / "Łuk.zd")
    done = subprocess.run(
        [sys.executable, "-m", "zd_companion", "play", save, "--plain"],
        input="note Łuk ♣\nlog\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        capture_output=True,
        check=True,
    )
    assert "Łuk ♣" in done.stdout.decode()


def test_a_save_on_a_windows_share_has_a_uri_that_sqlite_takes():
    assert sqlite_uri(PureWindowsPath(r"\\box\games\g.zd")) == "file:////box/games/g.zd"
    assert sqlite_uri(PureWindowsPath(r"C:\games\g.zd")) == "file:///C:/games/g.zd"
