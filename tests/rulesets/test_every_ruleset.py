import re
from functools import cache, partial

import pytest

from tests.piloting import at_the_screen
from tests.support import GAMES, ROOT, rules_of, start
from zd_companion.authoring.examples import failed_examples
from zd_companion.engine.bot import Bot
from zd_companion.engine.play.game import new_game
from zd_companion.rules.glossary import glossary
from zd_companion.rules.loader import build_ruleset, read_ruleset
from zd_companion.storage import library
from zd_companion.teams.review import Review

LONG = {"high-tide", "bugs-in-the-reactor", "vallin-farm"}
"""The bot takes half a minute over these, so they are left to the long runs."""
MISSIONS = [
    (game, mission)
    for game in GAMES
    for mission, entry in rules_of(game).sections.missions.items()
    if entry.listed and mission not in LONG
]


def starters(rules):
    return cache(partial(library.starter_teams, rules, library.shipped_folder() / rules.game.id))


@pytest.mark.parametrize("game", GAMES)
def test_it_checks_clean_and_its_examples_pass(game):
    rules = build_ruleset(read_ruleset(library.shipped_folder() / game))
    assert rules.sections.examples
    assert [str(failure) for failure in failed_examples(rules, starters(rules))] == []


@pytest.mark.parametrize("game", GAMES)
def test_its_sample_teams_are_legal(game):
    rules = rules_of(game)
    paths = library.starter_paths(rules, library.shipped_folder() / game)
    teams = [library.load_team(path, rules) for path in paths]
    assert len(teams) >= 2
    assert [
        each for t in teams if not t.house_rules for each in Review(rules, t).objections()
    ] == []


@pytest.mark.parametrize("game", GAMES)
def test_its_upgrades_and_missions_can_be_looked_up(game):
    sections = rules_of(game).sections
    explained = {article.name for article in glossary(rules_of(game))}
    entries = [*sections.upgrades.values(), *sections.missions.values()]
    assert [entry.name for entry in entries if entry.name not in explained] == []


@pytest.mark.parametrize(("game", "mission"), MISSIONS)
def test_the_bot_finishes_each_mission(game, mission):
    rules = rules_of(game)
    assert Bot(1).play_out(new_game(rules, 1, mission, starters(rules)(mission), {})).over


@pytest.mark.parametrize("game", GAMES)
async def test_it_plays_on_the_real_screens(game):
    async with at_the_screen(start(game)) as player:
        before = player.session.step.number
        await player.wander(seed=1, keys=100)
        assert player.session.step.number > before + 10


def test_no_python_names_a_games_things():
    words = r"bogey|grunt|spook|overwatch|zeoform|deadzone|cybernekr|red.force|zero.dark"
    sources = (ROOT / "zd_companion").rglob("*.py")
    assert [p.name for p in sources if re.search(words, p.read_text(encoding="utf-8"), re.I)] == []
