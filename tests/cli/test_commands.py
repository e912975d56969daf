import json
import subprocess
import sys

import pytest

from tests.support import ROOT, play, start, zd


def as_json(*arguments):
    return json.loads(zd(*arguments, "--json").stdout)


def test_new_makes_a_game_that_show_describes(tmp_path):
    save = tmp_path / "game.zd"
    assert zd("new", "zero-dark", "--mission", "rescue", "--seed", 4, "--save", save).exit_code == 0
    shown = as_json("show", save)
    assert (shown["game"], shown["mission"], shown["over"]) == ("zero-dark", "rescue", False)
    assert shown["decks"] == {"control": {"left": 54, "last": None}}
    kinds = [(unit["side"], unit["kind"]) for unit in shown["units"]]
    assert kinds == [("team", "hero")] * 4 + [
        ("red-force", kind) for kind in ["grunt"] * 4 + ["elite"] * 4 + ["boss"]
    ]


def test_show_gives_stats_as_they_now_count_and_the_last_card():
    session = play(start(real_cards=True, assist="cards"), "next", "qs", "set Rook.wounded 2")
    shown = as_json("show", session.path)
    assert (shown["units"][0]["stats"]["M"], shown["units"][0]["states"]) == (3, {"wounded": 2})
    assert shown["decks"]["control"] == {"left": 53, "last": "QS"}
    assert shown["log"][-1] == "Corrected: Rook: wounded 0 → 2"


def test_new_never_replaces_a_file(tmp_path):
    (tmp_path / "game.zd").write_text("mine")
    assert zd("new", "zero-dark", "--save", tmp_path / "game.zd").exit_code == 1
    assert (tmp_path / "game.zd").read_text() == "mine"


def test_games_lists_every_ruleset():
    ids = {game["id"] for game in as_json("games")}
    assert ids == {"zero-dark", "deadzone", "zeo-genesis", "cybernekro", "tomorrows-war"}


@pytest.mark.parametrize(
    ("command", "result"),
    [
        ("zero-dark test target=13 --faces 7,8,12", 2),
        ("zero-dark test target=12 --faces 12", 2),
        ("zero-dark test dice=0 target=5", 0),
        ("deadzone opposed target=4 counter_target=4 --faces 1,5,6,6 --counter-faces 3,4,5", 1),
        (
            "deadzone opposed dice=2 target=4 counter=3 counter_target=5"
            " --faces 1,2 --counter-faces 8,5,1,6",
            -3,
        ),
        ("zeo-genesis attack target=4 damage=5 --faces 4,9,1 --counter-faces 5,4", 1),
        ("cybernekro damage dice=1 armour=0 wounds=0 --faces 6,6", 12),
        (
            "tomorrows-war fire die=10 counter_die=8"
            " --faces 10,9,7,5,4,3,1,1 --counter-faces 8,5,4,4,3,2",
            2,
        ),
        ("3d6+1 --faces 1,2,3", 7),
    ],
)
def test_roll_scores_the_faces_that_it_is_given(command, result):
    assert as_json("roll", *command.split())["result"] == result


@pytest.mark.parametrize(
    ("command", "result", "chance"),
    [
        ("zero-dark test dice=1 target=13", "1", 1 / 12),
        (
            "deadzone opposed dice=1 target=4 counter=0 counter_target=4",
            "2",
            1 / 8 * (4 / 8 + 1 / 8 * 3 / 8),
        ),
        ("zeo-genesis attack dice=1 target=4 counter=1 damage=5", "1", 7 / 10 * 4 / 10),
        ("cybernekro damage dice=1 armour=0 wounds=0", "12", 1 / 36),
        ("tomorrows-war fire dice=1 die=6 counter=1 counter_die=6", "1", (3 + 4 + 5) / 36),
    ],
)
def test_odds_are_exact_for_each_games_main_test(command, result, chance):
    odds = as_json("odds", *command.split())
    assert odds["exact"]
    assert odds["odds"][result] == pytest.approx(chance)
    assert sum(odds["odds"].values()) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize(
    ("command", "at_least", "chance"),
    [
        ("deadzone opposed dice=3 target=4 counter=0 counter_target=4", 2, 2935 / 4096),
        ("zeo-genesis attack dice=5 target=6 counter=0 damage=5", 1, 31 / 32),
        ("zeo-genesis attack dice=5 target=7 counter=0 damage=5", 1, 2882 / 3125),
        ("zeo-genesis attack dice=4 target=5 counter=0 damage=5", 1, 609 / 625),
        ("tomorrows-war fire dice=3 die=8 counter=3 counter_die=8", 1, 1 - 110379 / 262144),
        ("tomorrows-war fire dice=3 die=8 counter=3 counter_die=8", 3, 8245 / 262144),
        ("tomorrows-war fire dice=8 die=10 counter=6 counter_die=8", 1, 1 - 0.027838),
        ("tomorrows-war fire dice=8 die=10 counter=6 counter_die=8", 7, 0.007165 + 0.000645),
    ],
)
def test_the_odds_of_rolls_from_the_books_examples(command, at_least, chance):
    odds = as_json("odds", *command.split())["odds"]
    found = sum(p for result, p in odds.items() if int(result) >= at_least)
    assert found == pytest.approx(chance, abs=1e-6)


def test_odds_say_what_one_more_die_is_worth():
    # Against 25, one or two dice succeed only with a 12: 23/144 less 1/12.
    assert "worth +7.6% to succeed" in zd("odds", "zero-dark", "test", "dice=1", "target=25").stdout


@pytest.mark.parametrize(
    ("command", "code", "message"),
    [
        ("roll zero-dark test target=13 --faces 13", 1, "A d12 cannot show 13"),
        ("roll zero-dark test dice=3 target=13 --faces 1,2", 1, "this roll has 3"),
        ("roll zero-dark test dice=3", 1, "needs target=N"),
        ("roll zero-dark test dice=3 targt=4", 1, "Did you mean 'target'"),
        ("roll zero-dark test dice=three", 2, "like dice=4"),
        ("roll zero-dark", 2, "Name a test"),
        ("odds zero-dark test dice=500 target=9", 1, "at most"),
        ("new zero-drak", 1, "Did you mean 'zero-dark'"),
        ("new zero-dark --mission datagrab", 1, "Did you mean 'data-grab'"),
        ("new zero-dark --option difficulty=silly", 1, "not one of the choices"),
        ("show nowhere.zd", 1, "There is no save here"),
        ("check nowhere.yaml", 1, "No such file"),
        ("frobnicate", 2, "No such command"),
    ],
)
def test_refusals_go_to_standard_error_with_their_exit_code(command, code, message):
    result = zd(*command.split())
    assert (result.exit_code, result.stdout) == (code, "")
    assert message in result.stderr


def test_schema_accepts_each_shipped_file():
    import jsonschema
    import yaml

    validator = jsonschema.Draft202012Validator(json.loads(zd("schema").stdout))
    files = [
        *(ROOT / "zd_companion/authoring/new_game").rglob("*.yaml"),
        *(ROOT / "rulesets").glob("*/teams/*.yaml"),
        *(ROOT / "rulesets").glob("*/screen.yaml"),
        *(ROOT / "rulesets/zeo-genesis/weapons").glob("*.yaml"),
        ROOT / "rulesets/zero-dark/shooting.yaml",
        ROOT / "rulesets/deadzone/model-keywords.yaml",
    ]
    # An editor sees every key as text, as JSON does.
    written = {path: json.dumps(yaml.safe_load(path.read_bytes())) for path in files}
    assert [path for path in files if not validator.is_valid(json.loads(written[path]))] == []
    assert not validator.is_valid({"game": "deadzone", "units": [{"nmae": "Ann"}]})
    assert not validator.is_valid({"states": {"lit": {"nmae": "Lit"}}})


def test_commands_other_than_play_leave_textual_unimported():
    code = "import sys; from zd_companion.cli import main; main(['games'], standalone_mode=False)"
    code += "; print('textual' in sys.modules)"
    ran = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=ROOT, check=True
    )
    assert ran.stdout.endswith("False\n")
