"""Mangled input for each parser that we wrote. It may be accepted or refused, and nothing else."""

import csv
import io
import random
import time
import zipfile
from functools import cache

from openpyxl import Workbook

from tests.support import GAMES, ROOT, rules_of
from tests.teams.listing import as_json, model, roster, weapon
from zd_companion.authoring.scaffold import TEMPLATE
from zd_companion.dice import Groups, Matching, Threshold, Total
from zd_companion.dice.entry import parse_faces, parse_result
from zd_companion.dice.notation import parse_notation
from zd_companion.dice.stream import Chance
from zd_companion.engine.play.game import new_game
from zd_companion.errors import Refusal
from zd_companion.rules.cards import find_cards
from zd_companion.rules.files import decode
from zd_companion.rules.loader import build_ruleset, read_ruleset
from zd_companion.rules.reader import parse_yaml
from zd_companion.rules.schema.base import Formula, Text
from zd_companion.rules.schema.walk import walk
from zd_companion.storage import library
from zd_companion.storage.paths import home
from zd_companion.teams.imports import import_team
from zd_companion.teams.reader import read_team
from zd_companion.teams.review import Review

AWKWARD = [
    *"[]{}()<>:;,.-+*/%=!?&|#@'\"\\ \t\n\r\0\x1b09dr٣²♠é\ufeff😀",
    *["99999999999999999999", "1e999", "-1", "nan", "none", "[]", "{}", "&a ", "*a ", "!!x "],
    *["<<: ", "- ", ": ", "? ", "---\n", "__class__", " for x in ", " if ", "**", "&#0;"],
]
TYPED = ["11 9 8", "-98", "r2", "0=1", "8,8,3,1", "3d6+1", "2D8 - d4", "qs", "10h joker", "A♠, 2♥"]
POOLS = [Groups(3, 12, target=9), Threshold(2, 8, explode=1), Matching(3, 6), Total(1, 20)]
SHEET = (
    'Raiders\nName,M,F,RA,Weapon,Range,Count,Upgrades\nRook,4,3,5+,Knife,R6,2,"leader; lethal"\n'
)
ROSTER = ROOT / "tests/teams/fixtures/strike-team.ros"
JSON = as_json(roster(model("Guard", weapon("Tube", "R4", "AP1", "Indirect - Frag (2)")), limit=9))


def fuzz(name, seconds=None, inputs=None):
    """Runs for a time or a count. Input number N is always the same, so a failure repeats."""
    end, tried, refused, slowest = time.monotonic() + (seconds or 0), 0, 0, 0.0
    while tried < inputs if inputs else time.monotonic() < end:
        started = time.monotonic()
        try:
            PARSERS[name](random.Random(tried))
        except Refusal:
            refused += 1
        except Exception as error:
            raise AssertionError(f"Input {tried} to {name} was not refused cleanly.") from error
        tried, slowest = tried + 1, max(slowest, time.monotonic() - started)
    return {"inputs": tried, "refused": refused, "slowest seconds": round(slowest, 2)}


def mangled(luck, samples):
    """One of the samples, with pieces dropped, repeated, or swapped for others."""
    text = luck.choice(samples)
    for _ in range(luck.choice([1, 1, 2, 5])):
        start, donor = luck.randint(0, len(text)), luck.choice(samples)
        end, at = start + luck.choice([0, 1, 1, 3, 20]), luck.randint(0, len(donor))
        awkward = luck.choice(AWKWARD)
        awkward = awkward.encode() if isinstance(text, bytes) else awkward
        pieces = [text[:0], text[start:end] * luck.choice([2, 50]), donor[at : at + 12], awkward]
        text = text[:start] + luck.choice(pieces) + text[end:]
    return text


@cache
def game_in_play(game):
    rules = rules_of(game)
    teams = library.starter_teams(rules, library.shipped_folder() / game, rules.game.mission)
    written = [value for _, value in walk(rules.sections) if isinstance(value, Formula | Text)]
    return new_game(rules, 1, rules.game.mission, teams, {}).world, written


def formulas(luck):
    world, written = game_in_play(luck.choice(GAMES))
    names = ("self", "actor", "unit", "victim", "who", "option")
    scope = {name: luck.choice([*world.present(), None, 3, "text", [1]]) for name in names}
    luck.choice([world.evaluate, world.evaluate, world.text])(mangled(luck, written), scope)


def dice_and_cards(luck):
    text = mangled(luck, TYPED)
    parse_result(text)
    match luck.randrange(3):
        case 0:
            parse_faces(text, luck.choice(POOLS), "dice")
        case 1:
            notation = parse_notation(text)
            notation.total(notation.roll("dice", Chance(1, "free", 0)))
        case 2:
            find_cards(text, rules_of(luck.choice(GAMES)).cards.values())


@cache
def team_files(game):
    return [path.read_bytes() for path in sorted((ROOT / "rulesets" / game).glob("teams/*"))]


@cache
def whole_ruleset():
    return b"\n".join(path.read_bytes() for path in sorted(TEMPLATE.glob("*.yaml")))


def yaml_files(luck):
    if luck.random() < 0.5:
        rules = rules_of(luck.choice(GAMES))
        document = parse_yaml(decode(mangled(luck, team_files(rules.game.id))), "team.yaml")
        Review(rules, read_team(document, rules)).objections()
    else:
        (folder := home() / "mangled").mkdir(parents=True, exist_ok=True)
        (folder / "game.yaml").write_bytes(mangled(luck, [whole_ruleset()]))
        build_ruleset(read_ruleset(folder))


def importers(luck):
    suffix = luck.choice([".csv", ".ros", ".rosz", ".json"])
    content = {".csv": SHEET.encode(), ".json": JSON.encode()}.get(suffix) or ROSTER.read_bytes()
    if suffix == ".rosz":
        with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr(zipfile.ZipInfo("team.ros"), content, zipfile.ZIP_DEFLATED)
        content = packed.getvalue()
    home().mkdir(exist_ok=True)
    (path := home() / f"team{suffix}").write_bytes(mangled(luck, [content]))
    import_team(path, rules_of(luck.choice(GAMES) if suffix == ".csv" else "deadzone"))


@cache
def workbook_parts():
    book = Workbook()
    for row in csv.reader(SHEET.splitlines()):
        book.active.append(row)
    book.save(packed := io.BytesIO())
    with zipfile.ZipFile(packed) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def workbooks(luck):
    """The damage is inside a sound archive, or the reader would never get as far as the sheet."""
    parts = workbook_parts()
    damaged = luck.choice([name for name in parts if name.startswith("xl/")])
    home().mkdir(exist_ok=True)
    with zipfile.ZipFile(path := home() / "team.xlsx", "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, mangled(luck, [content]) if name == damaged else content)
    import_team(path, rules_of("deadzone"))


PARSERS = {
    parser.__name__: parser
    for parser in (formulas, dice_and_cards, yaml_files, importers, workbooks)
}
