"""Games to test with."""

from functools import cache
from pathlib import Path

from click.testing import CliRunner

from zd_companion.authoring.scaffold import scaffold_game
from zd_companion.cli import main
from zd_companion.rules.loader import build_ruleset, read_ruleset
from zd_companion.rules.reader import parse_yaml
from zd_companion.storage import library
from zd_companion.table.notation import find_entity
from zd_companion.table.starting import SetUp
from zd_companion.teams.reader import read_team

ROOT = Path(__file__).parent.parent
GAMES = sorted(folder.name for folder in library.shipped_folder().iterdir())


@cache
def rules_of(game="zero-dark"):
    return build_ruleset(library.read_game(game))


def team_from(text, game="zero-dark"):
    return read_team(parse_yaml(text, "team.yaml"), rules_of(game))


def starter(name, game="zero-dark"):
    path = library.shipped_folder() / game / "teams" / f"{name}.yaml"
    return library.load_team(path, rules_of(game))


def start(game="zero-dark", mission=None, seed=1, teams=(), path=None, **options):
    """A session that is ready for its first activation."""
    rules = rules_of(game) if isinstance(game, str) else game
    set_up = SetUp(rules, mission or rules.game.mission, [*teams], options, [], seed, path)
    return set_up.start(takes_defaults=True).session


def play(session, *lines):
    for line in lines:
        session.type_line(line)
    return session


def value(session, formula):
    return session.world.evaluate(formula, {})


def unit(session, name):
    return find_entity(session.world, name)


def zd(*arguments, input=None):
    return CliRunner().invoke(main, [*map(str, arguments)], input=input, catch_exceptions=False)


def tiny_game(extra=""):
    """The scaffold's game, installed, with one more file."""
    folder = scaffold_game("Tiny Duel", None)
    (folder / "extra.yaml").write_text(extra, encoding="utf-8")
    return folder


def tiny_rules(extra=""):
    return build_ruleset(read_ruleset(tiny_game(extra), with_examples=False))
