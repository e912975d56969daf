import json
import random

import pytest

from tests.support import rules_of, zd
from zd_companion.engine.bot import Bot
from zd_companion.engine.model.sides import empty_world
from zd_companion.engine.odds.odds_table import chances_of
from zd_companion.engine.play.game import new_game
from zd_companion.engine.play.inputs import FreeRoll
from zd_companion.engine.play.roller import free_roll
from zd_companion.rules.loader import read_ruleset
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.storage import library
from zd_companion.teams.review import Review

FOLDER = library.shipped_folder() / "zero-dark"

# Faces, target, counter faces and successes. All but the last six are rolls that the book works.
ROLLS = [
    ("7 8 12", 13, "", 2),
    ("7 8 12", 12, "", 3),
    ("7 8 12", 28, "", 1),
    ("8 10", 16, "12 4", 0),
    ("4 7", 10, "", 1),
    ("1 8", 10, "", 0),
    ("3 3 9 12", 6, "", 4),
    ("4 8 11", 6, "", 2),
    ("5 7 8 10 12", 12, "", 4),
    ("3 4 12", 10, "", 2),
    ("7 8 12", 15, "2 6 12", 0),
    ("2 7 12", 10, "", 2),
    ("1 3 4", 10, "", 0),
    ("4 4 11 12 12", 18, "", 4),
    ("4 8 12", 18, "", 2),
    ("3 5 6 6 12", 10, "", 3),
    ("5 6 7 9 12", 12, "", 4),
    ("3 4 8 9", 12, "", 2),
    ("4 5 7 8 9 11", 22, "", 2),
    ("1 1 3 4 7 7 8 9", 13, "", 3),
    ("7 8 9", 15, "7", 1),
    ("8 8 7", 15, "8", 1),
    ("12 12", 20, "12", 0),
]
# Dice, target and counter dice, with the chance of 0, 1, 2... successes by separate enumeration.
ODDS = {
    (3, 13, 0): "0.127315 0.642940 0.210069 0.019097 0.000579",
    (4, 10, 0): "0.006076 0.197820 0.451630 0.232060 0.084105 0.024981 0.002894 0.000386 0.000048",
    (2, 16, 2): "0.752749 0.164255 0.077160 0.005835",
    (3, 15, 3): "0.554926 0.287462 0.142457 0.014710 0.000446",
    (6, 20, 5): "0.431334 0.292614 0.185139 0.064797 0.021377 0.004242 0.000460 0.000033 0.000003",
    (8, 25, 0): "0.001687 0.280669 0.324826 0.264373 0.105083 0.020798 0.002384 0.000173 0.000008",
}


def bare_world():
    return empty_world(rules_of(), 0, "data-grab")


@pytest.mark.parametrize(("faces", "target", "counter_faces", "successes"), ROLLS)
def test_a_roll_scores_as_the_book_says(faces, target, counter_faces, successes):
    roll = FreeRoll("test", {"target": target}, faces, counter_faces)
    assert free_roll(bare_world(), roll, None).result == successes


@pytest.mark.parametrize(("pool", "chances"), ODDS.items())
def test_the_odds_are_exact(pool, chances):
    values = dict(zip(("dice", "target", "counter"), pool, strict=True))
    found = chances_of(bare_world(), "test", values)
    expected = [float(chance) for chance in chances.split()]
    assert found.exact
    assert [found.of_result[n] for n in range(len(expected))] == pytest.approx(expected, abs=1e-6)


def test_every_upgrade_has_an_example():
    written = read_ruleset(FOLDER).data
    assert [
        name for name in written["upgrades"] if f"upgrade_{name}" not in written["examples"]
    ] == []


def random_legal_team(seed):
    luck, rules = random.Random(seed), rules_of()
    design = {"most_heroes": 4, "pool": 16, "ration": 4}
    team = Team("zero-dark", "Random", design, [Member("hero", f"Hero {n}") for n in range(4)])
    for _ in range(60):
        hero = luck.choice(team.members)
        allies = [pick for pick in hero.picks if rules.sections.upgrades[pick.upgrade].creates]
        holder = luck.choice([hero, hero, *allies])
        upgrade_id, upgrade = luck.choice(list(rules.sections.upgrades.items()))
        options = {name: luck.choice(choices) for name, choices in upgrade.options.items()}
        holder.picks.append(Pick(upgrade_id, options=options))
        if Review(rules, team).objections():
            holder.picks.pop()
    return team


@pytest.mark.parametrize(
    ("seed", "mission", "difficulty"),
    [
        (1, "data-grab", "easy"),
        (2, "rescue", "hard"),
        (3, "the-heist", "insane"),
        (4, "fight-out", "normal"),
    ],
)
def test_the_bot_plays_random_legal_teams(seed, mission, difficulty):
    team = random_legal_team(seed)
    assert sum(len(hero.picks) for hero in team.members) >= 8
    assert (
        Bot(seed)
        .play_out(new_game(rules_of(), seed, mission, [team], {"difficulty": difficulty}))
        .over
    )


def test_versus_takes_two_teams(tmp_path):
    teams = [
        word
        for name in ("nightjar", "iron-choir")
        for word in ("--team", FOLDER / f"teams/{name}.yaml")
    ]
    zd("new", "zero-dark", "--mission", "destroy", *teams, "--save", tmp_path / "game.zd")
    shown = json.loads(zd("show", tmp_path / "game.zd", "--json").stdout)
    assert {unit["side"] for unit in shown["units"]} == {"team", "rival", "red-force"}
