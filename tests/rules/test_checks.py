import re

import pytest

from tests.support import tiny_game, tiny_rules, zd
from zd_companion.rules.problems import Problems

MISTAKES = {
    "states: {lit: {nmae: Lit}}": "Unknown key 'nmae'. Did you mean 'name'?",
    "terms: {x: count(fihgters)}": "no 'fihgters' to use here. Did you mean 'fighters'?",
    "derived: {x: self.gritt}": "no 'gritt' to put after a dot. Did you mean 'grit'?",
    "derived: {x: self.def}": "'def' is a reserved word",
    "terms: {x: gangs-standing}": "A hyphen means minus",
    "terms: {x: mission == 'showdwn'}": "Did you mean 'showdown'?",
    "procedures: {p: {steps: {roll: shoot}}}": "no 'shoot' in tests. Did you mean 'shot'?",
    "procedures: {p: {steps: {sya: hello}}}": "'sya' is not a step",
    "procedures: {p: {steps: {say: '{round'}}}": "Braces go in pairs",
    "rules: {r: {modifiers: [{stats: aim, add: max(1, 2)}]}}": "needs quotes",
    "tables: {t: {die: 6, rows: [{on: 1-2}, {on: 4-6}]}}": "no row covers 3",
    "tables: {t: {die: 6, rows: [{on: 1-4}, {on: 4-6}]}}": "overlaps another at 4",
    "states: {lit: {key: f}}": "The key 'f' is already used",
    "actions: {a: {name: A, key: u}}": "The key 'u' is kept for undo",
    "terms: {fighters: '1'}": "'fighters' is already given at",
    "format: 2": "This is format 2",
    "terms: {x: open('f')}": "no 'open' among the functions",
    "terms: {x: __import__('os').getcwd()}": "Formulas cannot use",
    "terms: {x: fighters.__class__}": "no '__class__'",
    "terms: {x: 9 ** 9 ** 9}": "Formulas cannot use",
}


@pytest.mark.parametrize(("written", "message"), MISTAKES.items())
def test_a_mistake_is_named_with_its_place(written, message):
    with pytest.raises(Problems) as refusal:
        tiny_rules("\n\n" + written)
    assert message in str(refusal.value)
    assert re.search(r"extra\.yaml:3:\d+", str(refusal.value))


def test_every_mistake_is_reported_at_once():
    folder = tiny_game("states:\n  lit: {nmae: Lit}\nterms:\n  x: nobody\n  y: nothing\n")
    result = zd("check", folder)
    assert result.exit_code == 1
    assert re.findall(r"extra\.yaml:(\d+:\d+)", result.stderr) == ["2:9", "4:3", "5:3"]


def test_a_failed_example_says_what_it_found():
    result = zd("check", tiny_game("examples:\n  wrong: {expect: round == 2}"))
    assert (
        "extra.yaml:2:11: Example 'wrong': Expected `round == 2`. `round` is '1'" in result.stderr
    )


def test_a_broken_ruleset_does_not_stop_the_others(home):
    (home / "rulesets/broken").mkdir(parents=True)
    (home / "rulesets/broken/game.yaml").write_text("game: [")
    listed = zd("games").stdout
    assert "BROKEN" in listed
    assert "zero-dark" in listed
