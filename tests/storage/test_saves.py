import sqlite3
from contextlib import closing

import pytest

from tests.support import play, start, tiny_rules, unit
from zd_companion.errors import Refusal
from zd_companion.storage import saves
from zd_companion.storage.backups import backups_of
from zd_companion.table.session import Session


def reopened(session):
    session.close()
    return Session.open(session.path)


def test_a_save_resumes_in_the_middle_of_a_question():
    session = reopened(play(start(), "do shoot Rook", "Grunt 2"))
    assert session.moment.question.title == "Rook shoots Grunt 2"


def test_undo_takes_back_an_answer_and_otherwise_an_action():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 2", "9")
    session.undo()
    assert session.moment.question.fields({})[0].id == "range"
    play(session, "9", "r1").undo()
    assert (session.moment.question, unit(session, "Grunt 2").states) == (None, {})


def test_undo_and_redo_work_across_restarts_and_keep_the_deck():
    session = play(start(assist="cards"), "next", "next")
    flipped, log = session.moment.state.to_data(), session.whole_log()
    session = reopened(session)
    session.undo()
    session = reopened(session)
    assert len(session.world.pile("discard")) == 1
    session.redo()
    assert (session.moment.state.to_data(), session.whole_log()) == (flipped, log)
    session.undo()
    assert play(session, "next").moment.state.to_data() == flipped


def test_a_stale_copy_catches_up_and_overwrites_nothing():
    first = start()
    second = Session.open(first.path)
    play(first, "set Rook.wounded 1")
    with pytest.raises(Refusal, match="has caught up"):
        play(second, "set Wren.wounded 1")
    assert (unit(second, "Rook").states, unit(second, "Wren").states) == ({"wounded": 1}, {})


def test_a_full_disk_keeps_the_game_in_memory_until_it_is_saved_elsewhere(tmp_path, monkeypatch):
    session, connect = start(), sqlite3.connect

    def with_no_room_to_grow(*arguments, **options):
        (db := connect(*arguments, **options)).execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as patched:
        patched.setattr(sqlite3, "connect", with_no_room_to_grow)
        play(session, *[f"note {n}" for n in range(60)])
    assert "disk is full" in session.unsaved
    session.save_as(tmp_path / "elsewhere.zd")
    assert (session.unsaved, reopened(session).recent_log[-1].text) == ("", "59")
    assert next(saves.list_saves()).path == tmp_path / "elsewhere.zd"


def test_a_folder_that_cannot_be_written_does_not_stop_a_new_game(tmp_path):
    (tmp_path / "file").touch()
    session = play(start(path=tmp_path / "file" / "game.zd"), "set Rook.wounded 1")
    assert "Cannot be written" in session.unsaved
    assert unit(session, "Rook").states == {"wounded": 1}


def test_a_fault_rolls_back_one_step_and_leaves_a_report(home):
    steps = "[{change: {round: 1}}, {say: '{1 / 0}'}]"
    session = start(tiny_rules(f"actions: {{go: {{name: Go, steps: {steps}}}}}"))
    with pytest.raises(Refusal, match=r"division by zero.*rolled back"):
        play(session, "do go")
    (report,) = (home / "reports").iterdir()
    assert "1 / 0" in report.read_text(encoding="utf-8")
    assert play(session, "next").world.lookup("round") == 2


def test_a_damaged_save_is_listed_left_alone_and_recovered_from_its_backup():
    session = play(start(), "set Rook.wounded 1")
    session.close()
    damaged = session.path.read_bytes()[:5000]
    session.path.write_bytes(damaged)
    (entry,) = saves.list_saves()
    assert "damaged" in entry.problem
    assert unit(Session.open(saves.recover_save(entry.path)), "Rook").states == {"wounded": 1}
    assert session.path.read_bytes() == damaged


def test_backups_rotate_without_losing_those_of_missions():
    session = start()
    for number in range(5):
        session = reopened(play(session, f"note {number}"))
    kinds = [path.stem.rpartition("-")[2] for path in backups_of(session.path)]
    assert kinds == ["closed"] * 3 + ["mission"]


def test_a_save_from_a_newer_version_says_so():
    session = start()
    session.close()
    with closing(sqlite3.connect(session.path)) as db:
        db.execute("PRAGMA user_version = 99")
    with pytest.raises(Refusal, match="newer version"):
        Session.open(session.path)


def test_saves_can_be_renamed_copied_binned_and_restored(home):
    session = start()
    session.close()
    saves.rename_save(session.path, "Tuesday")
    copy = saves.copy_save(session.path, "../../checkpoint")
    assert copy == home / "saves" / "checkpoint.zd"
    binned = saves.move_save(session.path, saves.bin_folder())
    assert [save.name for save in saves.list_saves()] == ["../../checkpoint"]
    assert Session.open(saves.move_save(binned, saves.saves_folder())).name == "Tuesday"
