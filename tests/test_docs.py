"""The manual's examples work as it says."""

import re

import pytest

from tests.support import ROOT, tiny_game, zd
from zd_companion import limits
from zd_companion.authoring.scaffold import TEMPLATE
from zd_companion.rules.schema.game import Sections
from zd_companion.rules.schema.steps import STEPS

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language="yaml"):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def test_the_tutorial_builds_the_scaffolds_game(home):
    for block in blocks("rulesets/tutorial.md"):
        name, _, text = block.removeprefix("# ").partition("\n")
        assert text == (TEMPLATE / name).read_text(encoding="utf-8")
        (path := home / "rulesets/tiny-duel" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert "The bot finished showdown 5 times." in zd("check", "tiny-duel", "--bot", 5).stdout


def test_the_house_rule_checks_clean_and_plays(tmp_path):
    overlay, save = tmp_path / "night-shift.yaml", tmp_path / "game.zd"
    overlay.write_text("\n".join(blocks("rulesets/house-rules.md")), encoding="utf-8")
    checked = zd("check", overlay)
    assert checked.exit_code == 0, checked.stderr
    zd("new", "zero-dark", "--overlay", overlay, "--mission", "blackout", "--save", save)
    assert "Blackout · Normal · Visibility 4" in zd("show", save).stdout


def test_checking_all_names_the_games_examples_that_a_house_rule_changes(tmp_path):
    tiny_game()
    (overlay := tmp_path / "easy.yaml").write_text(
        "format: 2\nextends: tiny-duel\nrules: {easy: {modifiers: [{roll: shot, add: 1}]}}", "utf-8"
    )
    checked = zd("check", overlay, "--all")
    assert checked.exit_code == 0, checked.stderr
    assert "It changes the game's example 'cover_saves'" in checked.stdout


REFERENCE = ("formulas", "reference", "steps", "maps", "tactics", "generating")
WORKED = [block for page in REFERENCE for block in blocks(f"rulesets/{page}.md")]


@pytest.mark.parametrize(
    "block", WORKED, ids=lambda block: re.findall(r"examples:\s+(\w+)", block)[0]
)
def test_each_example_in_the_reference_works(block, tmp_path):
    tiny_game()
    (overlay := tmp_path / "try.yaml").write_text(
        f"format: 2\nextends: tiny-duel\n{block}", "utf-8"
    )
    checked = zd("check", overlay)
    assert (checked.stderr, "Warning" in checked.stdout) == ("", False)
    assert "1 example passed" in checked.stdout


def test_the_reference_has_an_example_of_every_step_and_section():
    keys = set(re.findall(r"(\w+):", "".join(WORKED)))
    sections = set(re.findall(r"^(\w+):", "".join(WORKED), re.M))
    assert (STEPS.keys() - keys, Sections.model_fields.keys() - sections) == (set(), {"format"})


def test_every_team_file_in_the_manual_can_be_read(tmp_path):
    teams = [b for page in PAGES[2:] for b in blocks(page) if re.match(r"game: [\w-]+\n", b)]
    assert len(teams) >= 4
    for text in teams:
        (tmp_path / "team.yaml").write_text(f"{text}house_rules: true\n", encoding="utf-8")
        assert zd("check", tmp_path / "team.yaml").stderr == ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        if target.startswith("https:"):
            continue
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(encoding="utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


def test_the_manual_states_every_limit():
    text = (ROOT / "docs/saves.md").read_text(encoding="utf-8")
    stated = set(re.findall(r"[0-9][0-9,]*[0-9]", text.partition("## Limits")[2]))
    assert {f"{n:,}" for name, n in vars(limits).items() if name.isupper()} <= stated
