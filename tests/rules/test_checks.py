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
    "format: 3": "This is format 3",
    "procedures: {p: {steps: [{say: '{n}'}, {let: {n: 2}}]}}": "'n' has no value here",
    "procedures: {p: {steps: [{each: f in fighters, let: {n: 1}}, {say: '{n}'}]}}": "no value here",
    "procedures: {p: {steps: {if: round, then: {let: {n: 1}}, else: {say: '{n}'}}}}": "no value",
    "procedures: {p: {steps: {roll: shot}}}": "Write it as shot(actor, foe)",
    "procedures: {p: {steps: {roll: 'shot(1, 2, 3)'}}}": "too many arguments",
    "procedures: {p: {steps: {roll: 'shot(1, 2, foe=3)'}}}": "'foe' is given twice",
    "procedures: {p: {steps: [{roll: 'shot(1, 2)'}, {say: '{shot.aim}'}]}}": "on a roll of 'shot'",
    "terms: {x: left.suit}": "no 'suit' on a unit",
    "terms: {x: first(fighters).successes}": "no 'successes' on a unit",
    "terms: {x: 'count(fighters, 2)'}": "'count' takes 1 argument, not 2",
    "terms: {x: {params: a, is: a}, y: x}": "'x' takes 1 argument, not 0",
    "terms: {x(a): a, y: x}": "'x' takes 1 argument, not 0",
    "{terms: {x(a): a}, missions: {m: {terms: {x(a): b}}}}": "no 'b' to use here",
    "terms: {x(a): b}": "no 'b' to use here",
    "terms: {x(a: a}": "A bracket is left open",
    "terms: {x(a): a, x(b): b}": "'x' is already given",
    "terms: {x(a): {params: b, is: b}}": "Its parameters go in the brackets",
    "procedures: {p(n=1): [{say: '{m}'}]}": "no 'm' to use here",
    "terms: {x: \"{'a': 1, 'a': 2}\"}": "'a' is in this record twice",
    "terms: {x: fighters where not otu}": "Did you mean 'out'?",
    "terms: {x: {params: aim, is: fighters where aim > 1}}": "Write it.aim",
    "terms: {x: mission == showdwn}": "Did you mean 'showdown'?",
    "terms: {showdown: '1', x: mission == showdown}": "both a choice and a name",
    "terms: {x: round == showdown}": "no 'showdown' to use here",
    "terms: {x: {cases: [{is: 1}, {is: 2}]}}": "Only the last of the cases",
    "terms: {x: {cases: [{when: round, txet: a}]}}": "Did you mean 'text'?",
    "variables: {v: {one_of: [up, down], default: dwon}}": "Did you mean 'down'?",
    "tests: {t: {like: shot, values: {targt: 7}}}": "Did you mean 'target'?",
    "tables: {t: {roll: d66, rows: [{on: 11-36}, {on: 42-66}]}}": "no row covers 41",
    "procedures: {p: {steps: {dice: 2x6, as: n}}}": "Write it like 3d6+1",
    "procedures: {p: {steps: {choose: n, fact: neerest(left)}}}": "Did you mean 'nearest'?",
    "{decks: {d: {}}, procedures: {p: {steps: {draw: c, from: d, to: d}}}}": "'d' has no cards",
    "actions: {a: {key: z, when: round}, b: {key: z, when: round}}": "already used by 'a'",
    "states: {Lit Up: {}, lit_up: {}}": "'lit_up' is already given",
    "states: {Lit Up (p.4): {page: 5}}": "Its page is given twice",
    "states: {Lit Up: {max: rond}}": "Did you mean 'round'?",
    "rules: {r: {after shoot: {say: Bang}}}": "Did you mean 'shot'?",
    "rules: {r: {after shot: {sya: Bang}}}": "Did you mean 'say'?",
    "rules: {r: {afer shot: {say: Bang}}}": "Did you mean 'after shot'?",
    "rules: {r: {instead shot: {say: Bang}}}": "Did you mean 'instead of shot'?",
    "rules: {r: {after shot: {say: Bang, steps: {say: Bang}}}}": "Put this step under `steps`",
    "tables: {t: {die: 6, rows: {1-2: Low, 4-6: High}}}": "no row covers 3",
    "terms: {x: {cases: {else: 1, round: 2}}}": "`else` must be the last",
    "terms: {x: {text: {round: {round}}}}": "starts with { or [ needs quotes",
    "terms: {x: {cases: {2: 20, else: 10}}}": "`2` always holds",
    "terms: {x: {text: {'round == 2, 3': late}}}": "always holds",
    "terms: {x: {cases: {round: , else: 10}}}": "Nothing follows `round`",
    "actions: {a: {needs: {true: Never}}}": "`true` always holds",
    "tables: {t: {die: 6, rows: {1-6: Low, 7 or more: High}}}": "cannot be headed '7 or more'",
    "tables: {t: {die: 6, rows: {1–2: Low, 4–6: High}}}": "no row covers 3",
    "tables: {t: {die: 6, rows: {1-6: Low, value: 3}}}": "Indent `value` under its row",
    "tables: {t: {die: 6, rows: {1-6: Hit, only just}}}": "text with a comma needs quotes",
    "tables: {t: {die: 6, rows: {1-6: {table: t, on: 6}}}}": "goes under `steps`",
    "missions: {m: {values: {after shot: {say: Bang}}}}": "A trigger goes level with `values`",
    "rules: {r: {after shot: {change: {round: 1}, say: Bang}}}": "'say' is a step of its own",
    "rules: {r: {after: shot}}": "Write this as a heading, `after shot:`",
    "terms: {x: {is: 1, else: 2}}": "'else' does not belong here",
    "terms: {x: {cases: {round: 1, Else: 2}}}": "Write `else` for `Else`",
    "terms: {x: {sum: [{wen: round, is: 2}]}}": "Did you mean 'when'?",
    "rules: {r: {after shot: }}": "Indent some steps under `after shot`",
    "actions: {a: {needs: [{round > 1: Too early}]}}": "with no dashes",
    "procedures: {p: [{ask: Go, needs: round}]}": "A need is `that: CONDITION`",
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


def test_a_mistake_in_a_case_or_a_table_is_at_its_own_line():
    cases = "terms:\n  x:\n    cases:\n      - {when: round, is: 1}\n      - is: rond\n"
    table = "kinds:\n  t:\n    profiles: |\n      id | aim\n      a | 1\n      b | many\n"
    assert re.findall(r"yaml:(\d+)", zd("check", tiny_game(cases + table)).stderr) == ["5", "11"]


def test_a_mistake_under_a_heading_is_at_its_own_line():
    written = """\
states:
  Lit Up:
    before shot:
      - say: Fine
      - say: "{rond}"
    after shot:
      when: round
      set: {self.wonds: 1}
tables:
  t:
    rows:
      1: Fine
      2:
        name: Bad
        say: "{rond}"
actions:
  Wait:
    needs:
      round: Fine
      rond: Bad
terms:
  x:
    text:
      round: Fine
      rond: Bad
      else: "{rond}"
"""
    lines = re.findall(r"yaml:(\d+)", zd("check", tiny_game(written)).stderr)
    assert lines == ["5", "8", "15", "20", "25", "26"]


@pytest.mark.parametrize(
    ("written", "entry_id", "name", "page"),
    [
        ("Drop Suit: Falls well.", "drop_suit", "Drop Suit", ""),
        (
            "Hunter's Comm-Link! (p.42): Falls well.",
            "hunters_comm_link",
            "Hunter's Comm-Link!",
            "42",
        ),
        ("Éclair (pp. 4-5): {about: Falls well.}", "éclair", "Éclair", "4-5"),
        ("rig (p.7): {name: Drop rig, about: Falls well.}", "rig", "Drop rig", "7"),
        ("Rig (page 7): {name: Drop rig, about: Falls well.}", "rig", "Drop rig", "7"),
        ("eWar Rig (P7): Falls well.", "ewar_rig", "eWar Rig", "7"),
        ("Anti-tank: {id: AT, about: Falls well.}", "AT", "Anti-tank", ""),
        ("t: {about: Falls well., profiles: 'id\n\n    Drop Suit'}", "drop_suit", "Drop Suit", ""),
    ],
)
def test_a_heading_gives_the_id_the_name_and_the_page(written, entry_id, name, page):
    upgrade = tiny_rules(f"upgrades:\n  {written}").sections.upgrades[entry_id]
    assert (upgrade.name, upgrade.page, upgrade.about) == (name, page, "Falls well.")


def test_the_triggers_of_defaults_a_table_and_an_entry_add_up():
    written = """\
defaults:
  states:
    after shot: {say: First}
states:
  t:
    before shot: {say: Second}
    profiles: |
      id
      lit
  Lit:
    after wounds: {say: Third}
"""
    triggers = tiny_rules(written).sections.states["lit"].triggers
    assert {trigger.steps[0].say for trigger in triggers} == {"First", "Second", "Third"}


def test_an_overlay_says_what_its_headings_replace(tmp_path):
    tiny_game()
    written = "format: 2\nupgrades:\n  Scope (p.3): {name: Laser}\n  Frenzy (2): Wild.\n"
    said = zd("check", overlay(tmp_path, written + "derived: {Out: 'false'}")).stdout
    assert "adds: frenzy_2 (upgrades), Out (derived)." in said
    assert "replaces: scope (upgrades)." in said
    assert "Did you mean to replace 'out'?" in said


@pytest.mark.parametrize(
    ("form", "sound", "misshapen"),
    [
        ("cases", "round: 1", "4: 2"),
        ("cases", "round: 1", "round > 2:"),
        ("cases", "round: 1", "round > 2: {all: round}"),
        ("cases", "- {when: round, is: 1}", "- {is: 2}\n      - {is: 3}"),
        ("sum", "- 1", "- {wen: round, is: 2}"),
        ("any", "- round", "-"),
        ("text", "round: Fine", "else: 'Round {round'"),
    ],
)
def test_a_misshapen_part_of_a_formula_is_at_its_own_line(form, sound, misshapen):
    written = f"terms:\n  x:\n    {form}:\n      {sound}\n      {misshapen}\n"
    assert re.findall(r"yaml:(\d+)", zd("check", tiny_game(written)).stderr) == ["5"]


def test_a_mistake_in_more_columns_is_at_its_own_line():
    table = "kinds:\n  t:\n    profiles: |\n      id | aim\n      ace | 1\n      ID | grit\n"
    refusal = zd("check", tiny_game(table + "      ace | x")).stderr
    assert re.findall(r"yaml:(\d+)", refusal) == ["7"]


def test_more_columns_must_be_for_a_row_of_the_table():
    table = "kinds:\n  t:\n    profiles: |\n      id | aim\n      ace | 1\n      id | grit\n"
    refusal = zd("check", tiny_game(table + "      ase | 2\n")).stderr
    assert re.search(r"yaml:7: 'ase' is no row .* Did you mean 'ace'\?", refusal)


def overlay(folder, text, name="house.yaml"):
    (folder / name).write_text(f"extends: tiny-duel\n{text}", encoding="utf-8")
    return folder / name


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ("terms: {x: left.suit}", "house.yaml:2:9: There is no 'suit'"),
        ("terms: {figters: '[]'}", "Did you mean to replace 'fighters'?"),
        ("format: 2\nterms: {x: 2 * (round > 1)}", "counts yes as 1"),
        ("format: 2\nprocedures: {p: {steps: {choose: x, from: teams}}}", "whose decision"),
        ("format: 2\nterms: {fighters: every('fighter')}", "'fighters' is not a hook"),
        (
            "procedures: {p: {steps: {each: n, in: range(2), steps: "
            "[{let: {x: 1}, when: n == 1}, {say: '{x}'}]}}}",
            "reads an earlier pass's",
        ),
    ],
)
def test_a_doubt_or_a_slip_that_format_1_let_by_is_a_warning(written, message, tmp_path):
    tiny_game("procedures: {rest: {hook: true}}")
    result = zd("check", overlay(tmp_path, written))
    assert result.exit_code == 0
    assert message in next(line for line in result.stdout.splitlines() if "Warning" in line)


def test_overlays_that_clash_are_named_in_the_check_and_at_set_up(tmp_path):
    tiny_game()
    one, other = (overlay(tmp_path, "terms: {fighters: '[]'}", name) for name in ("a.yml", "b.yml"))
    clash = f"{other}:2:9: 'fighters' is also given at {one}:2:9"
    assert clash in zd("check", one, other).stdout
    assert "a.yml replaces: fighters (terms)." in zd("check", one, other).stdout
    assert clash in zd("new", "tiny-duel", "--overlay", one, "--overlay", other).stderr


def test_every_mistake_is_reported_at_once():
    folder = tiny_game("states:\n  lit: {nmae: Lit}\nterms:\n  x: nobody\n  y: nothing\n")
    result = zd("check", folder)
    assert result.exit_code == 1
    assert re.findall(r"extra\.yaml:(\d+:\d+)", result.stderr) == ["2:9", "4:3", "5:3"]


def test_a_failed_example_says_what_it_found():
    result = zd("check", tiny_game("examples:\n  wrong: {expect: round == 2}"))
    assert "extra.yaml:2:11: Example 'wrong': Expected `round == 2`. `round` is 1" in result.stderr


def test_a_broken_ruleset_does_not_stop_the_others(home):
    (home / "rulesets/broken").mkdir(parents=True)
    (home / "rulesets/broken/game.yaml").write_text("game: [")
    listed = zd("games").stdout
    assert "BROKEN" in listed
    assert "zero-dark" in listed
