"""Rules of format 1 go on working, and `zd upgrade` rewrites them."""

import tarfile

import pytest

from tests.support import GAMES, start, tiny_game, value, zd
from zd_companion.rules.first_release import ARCHIVE
from zd_companion.rules.loader import build_ruleset, read_ruleset
from zd_companion.storage import library

OLD = """\
# My house rules
extends: tiny-duel
procedures:
  graze:
    params: [actor, foe]
    steps:
      - {roll: shot, with: {cover: false}}  # never in cover
      - change: {foe.wounds: shot.successes}
tests:
  odd:
    like: shot
    values: {dice: {all: 1, text: 1}}
    odds_omit: the wind
actions:
  sweep:
    name: Sweep
    for: fighter
    steps:
      - choose: foe
        odds_ahead: true
        from: right.children
      - each: n
        in: range(2)
        steps: {let: {where: n}}
      - run: graze
      - say: "Last pass {where}, with {worked('odd', dict_of).dice} dice"
states:
  Lit:
  Wet: {for: fighter}
  KO: {name: Knocked out}
terms:
  soaked: named('Ada').Wet and not named('Ada').Lit and not named('Bo').KO
  dict_of: "{'actor': named('Ada'), 'foe': none}"
examples:
  sweeping:
    play: [do sweep Ada, Bo II, 4 5 1]
    expect: ["named('Bo II').wounds == 2", "'Last pass 2, with 2 dice' in log"]
"""


@pytest.fixture
def old(tmp_path):
    tiny_game()
    (tmp_path / "old.yaml").write_text(OLD, encoding="utf-8")
    return tmp_path / "old.yaml"


def test_it_keeps_its_unwritten_arguments_and_its_leaking_names(old):
    assert "1 example passed" in zd("check", old).stdout


def test_upgrading_keeps_its_comments_its_meaning_and_a_copy(old):
    said, text = zd("upgrade", old).stdout, old.read_text(encoding="utf-8")
    assert all(each in said for each in ("1 example passed", "old.yaml:20: Dropped `odds_ahead`"))
    assert text.startswith("# My house rules\nformat: 2\n")
    assert '{roll: "shot(actor, foe)", with: {cover: false}}  # never in cover' in text
    assert ("odds" in text, "keep: [where]" in text) == (False, True)
    assert old.with_suffix(".format-1").read_text(encoding="utf-8") == OLD
    assert "already of format 2" in zd("upgrade", old).stdout


@pytest.mark.parametrize("game", GAMES)
def test_the_first_release_s_rules_have_no_errors(game, tmp_path):
    """Their examples are run by `python -m tests.soak released`."""
    with tarfile.open(ARCHIVE) as archive:
        archive.extractall(tmp_path, filter="data")
    assert build_ruleset(read_ruleset(tmp_path / game, with_examples=False)).game.id == game


@pytest.mark.parametrize(
    ("written", "falls_back"),
    [
        ("tests: {prospect: {mechanic: total}}", True),
        ("rules: {r: {modifiers: [{roll: prospect, add: 0}]}}", True),
        ("terms: {mine: count(teams) - 1}", False),
    ],
)
def test_an_overlay_that_needs_a_lost_id_plays_on_the_first_release(written, falls_back, tmp_path):
    (path := tmp_path / "old.yaml").write_text(f"extends: zeo-genesis\n{written}", encoding="utf-8")
    rules = library.load_game("zeo-genesis", [path])
    assert ("first release's rules" in " ".join(map(str, rules.cautions))) == falls_back
    assert ("prospect" in rules.tests) == falls_back
    assert value(start(rules), "count(teams)") == 2
