"""Saves that are damaged, replaced, left with a journal, or made to do harm."""

import json
import random
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.released.scripts import FORMAT_1
from tests.support import play, start, unit, zd
from zd_companion.errors import Refusal
from zd_companion.storage.backups import backups_of
from zd_companion.storage.save import Change
from zd_companion.storage.savefile import journal_of, read_save, write_change
from zd_companion.storage.saves import describe_save
from zd_companion.table.session import Session
from zd_companion.table.snapshots import snapshot

DIES_WRITING = """
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM rules; DELETE FROM steps")
os._exit(0)
"""
DIES_MIGRATING = """
import os, sys
from zd_companion.cli import main
from zd_companion.storage import savefile
migrate = savefile._migrate
def migrate_and_die(db, save):
    db.execute("PRAGMA cache_size = 1")
    migrate(db, save)
    os._exit(0)
savefile._migrate = migrate_and_die
main(["play", sys.argv[1], "--plain"])
"""


@pytest.fixture
def old_save(tmp_path):
    return shutil.copy(FORMAT_1 / "night-shift.zd", tmp_path / "old.zd")


def leave_a_journal(path, program=DIES_WRITING):
    subprocess.run(
        [sys.executable, "-c", program, path], input=b"note x\n", check=True, capture_output=True
    )
    assert journal_of(path).exists()


def test_a_flipped_bit_is_found_or_changes_nothing():
    session, luck = play(start(), "do shoot Rook", "Grunt 1", "9", "note hello"), random.Random(1)
    sound, content, found = read_save(session.path), session.path.read_bytes(), 0
    for at in [*range(100), *luck.sample(range(len(content)), 300)]:
        flipped = bytearray(content)
        flipped[at] ^= 1 << luck.randrange(8)
        session.path.write_bytes(flipped)
        if describe_save(session.path).problem:
            found += 1
        else:
            assert read_save(session.path) == sound
    assert found > 250


def test_a_damaged_snapshot_in_a_save_of_format_1_is_found_before_it_is_written_to(old_save):
    with closing(sqlite3.connect(old_save, isolation_level=None)) as db:
        db.execute("UPDATE steps SET snapshot = substr(snapshot, 1, 200) WHERE number = 1")
    before, result = old_save.read_bytes(), zd("play", old_save, "--plain", input="note x\n")
    assert "damaged" in result.stderr
    assert old_save.read_bytes() == before


@pytest.mark.parametrize(
    "harm",
    [
        "DROP TABLE steps; CREATE VIEW steps AS"
        " WITH RECURSIVE n(x) AS (SELECT 1 UNION ALL SELECT x FROM n) SELECT x FROM n",
        "CREATE TRIGGER t AFTER INSERT ON steps BEGIN DELETE FROM rules; END",
    ],
)
def test_a_save_with_anything_but_our_tables_is_refused(harm, old_save):
    for path in (start().path, old_save):
        with closing(sqlite3.connect(path)) as db:
            db.executescript(harm)
        assert "damaged" in describe_save(path).problem


@pytest.mark.parametrize("harm", ["parent", "entity"])
def test_a_save_that_goes_round_in_a_circle_is_refused(harm):
    session = play(start(), "note x")
    save, step, data = session.save, session.step, json.loads(json.dumps(snapshot(session.moment)))
    if harm == "entity":
        data["state"]["entities"][0]["parent"] = data["state"]["entities"][0]["id"]
        step = step._replace(keyframe=0, snapshot=save.packed_snapshot(data, 0, None)[1])
    else:
        step = step._replace(parent=step.number)
    write_change(session.path, save, Change(save.head, [step]))
    with pytest.raises(Refusal, match="damaged"):
        Session.open(session.path)


@pytest.mark.parametrize("replacement", ["another game", "junk", "an earlier copy", "nothing"])
def test_a_file_replaced_in_play_is_left_alone_and_the_game_goes_on(replacement, tmp_path):
    session = start()
    earlier, other = session.path.read_bytes(), start("deadzone").path.read_bytes()
    content = {"another game": other, "junk": b"junk\n", "an earlier copy": earlier}.get(
        replacement
    )
    play(session, "note kept").path.unlink()
    if content:
        session.path.write_bytes(content)
    assert play(session, "set Rook.wounded 1").unsaved
    assert (session.path.read_bytes() if session.path.exists() else None) == content
    session.save_as(tmp_path / "rescued.zd")
    assert unit(Session.open(tmp_path / "rescued.zd"), "Rook").states == {"wounded": 1}


def test_a_journal_mends_its_own_save():
    session = play(start(), "note kept")
    leave_a_journal(session.path)
    assert Session.open(session.path).recent_log[-1].text == "kept"


@pytest.mark.parametrize("how", ["new", "copied"])
def test_a_journal_never_touches_another_file_of_the_same_name(how):
    path = start().path
    leave_a_journal(path)
    path.unlink()
    start("deadzone", path=path) if how == "new" else shutil.copy(start("deadzone").path, path)
    assert play(Session.open(path), "note x").moment.rules.game.id == "deadzone"
    assert not describe_save(path).problem


def test_a_migration_that_is_killed_half_way_leaves_the_old_save_whole(old_save):
    before, content = read_save(old_save), old_save.read_bytes()
    leave_a_journal(old_save, DIES_MIGRATING)
    assert old_save.read_bytes() != content
    assert (read_save(old_save), before.format) == (before, 1)


def test_an_old_save_is_migrated_by_its_first_write_and_keeps_its_redo(old_save):
    before, session = old_save.read_bytes(), Session.open(old_save)
    assert old_save.read_bytes() == before
    session.redo()
    assert (read_save(old_save).format, unit(Session.open(old_save), "Wren").states) == (
        2,
        {"wounded": 2},
    )
    assert b"/home/player" in before
    assert b"/home/player" not in old_save.read_bytes()
    assert [path.read_bytes() for path in backups_of(old_save)] == [before]
