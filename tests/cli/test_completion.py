import pytest
from click.shell_completion import ShellComplete

from zd_companion.cli import main


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("new ze", ["zeo-genesis", "zero-dark"]),
        ("new zero-dark --mission ge", ["gemini", "generated", "generated-operation"]),
        ("new no-such-game --mission ge", []),
        ("odds deadzone opp", ["opposed"]),
        ("roll deadzone opp", ["opposed"]),
        ("roll deadzone opposed opp", []),
    ],
)
def test_tab_completes_games_missions_and_tests(line, offered):
    *given, typed = line.split()
    found = ShellComplete(main, {}, "zd", "_ZD_COMPLETE").get_completions(given, typed)
    assert sorted(item.value for item in found) == offered
