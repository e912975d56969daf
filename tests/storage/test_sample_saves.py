"""The games in saves/, among them one frozen for each format that has been released."""

import shutil

import pytest

from tests.support import ROOT, play, unit
from zd_companion.engine.bot import Bot, check_moment
from zd_companion.storage.save import SAVE_FORMAT
from zd_companion.table.session import Session

FROZEN = [f"format-{version}.zd" for version in range(1, SAVE_FORMAT + 1)]


def opened(name, tmp_path):
    shutil.copy(ROOT / "saves" / name, tmp_path)
    return Session.open(tmp_path / name)


@pytest.mark.parametrize("name", ["data-grab.zd", "gemini.zd", *FROZEN])
def test_it_opens_and_plays_on(name, tmp_path):
    session, bot = opened(name, tmp_path), Bot(1)
    first = session.step.number
    for _ in range(20):
        session.play(lambda: [bot.move(session.moment)])
        check_moment(session.moment)
    assert session.step.number > first


def test_format_2_resumes_its_question_and_keeps_both_branches(tmp_path):
    session = opened("format-2.zd", tmp_path)
    assert session.moment.question.title == "Rook shoots Grunt 1"
    ranges = []
    for branch in (1, 2):
        session.go_to_branch(branch)
        ranges += [a.answer for a in session.answers() if a.question == "Vesper shoots Grunt 3"]
    assert ranges == ["Range 7", "Range 9"]


def test_format_1_resumes_its_question_and_keeps_its_history(tmp_path):
    session = opened("format-1.zd", tmp_path)
    assert session.moment.question.title == "Rook shoots Elite 5"
    assert unit(session, "Rook").states == {"wounded": 1, "targeted": 1}
    assert "Vesper slips round the reactor hall." in [line.text for line in session.whole_log()]
    play(session, "14")
    while session.step.number > 1:
        session.undo()
    assert unit(session, "Rook").states == {}
