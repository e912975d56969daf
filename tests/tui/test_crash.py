"""The real program in a pseudo-terminal, with a fault planted in it."""

import sys

import pytest

from tests.support import start, unit, zd
from zd_companion.table.session import Session

PLANTED = """
from zd_companion.cli import main
from zd_companion.tui.dialogs.menu import MenuScreen
MenuScreen._fill = lambda screen: 1 / 0
main()
"""
LEAVE_THE_ALTERNATE_SCREEN = "\x1b[?1049l"


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_a_crash_restores_the_terminal_names_the_report_and_the_save_and_exits_70(home):
    from tests.benchmarks.terminal import Terminal

    path = start().path
    with Terminal("-c", PLANTED, "play", path) as terminal:
        terminal.seconds_until("Help")
        terminal.write("w?")
        said = terminal.until_it_exits().rpartition(LEAVE_THE_ALTERNATE_SCREEN)
        assert terminal.process.wait() == 70
    (report,) = (home / "reports").iterdir()
    assert said[1] and str(report) in said[2] and f"zd play {path}" in said[2]
    assert "Traceback" not in said[2]
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert unit(Session.open(path), "Rook").states == {"wounded": 1}


def test_any_command_that_crashes_exits_70_with_a_report(monkeypatch, home):
    monkeypatch.setattr("zd_companion.storage.library.installed_games", lambda: 1 / 0)
    result = zd("games")
    assert result.exit_code == 70
    assert str(next((home / "reports").iterdir())) in result.stderr
