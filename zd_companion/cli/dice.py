"""Commands that roll dice and give odds."""

import re
import secrets
from typing import TYPE_CHECKING

import click

from zd_companion.cli.completion import complete_game, complete_test
from zd_companion.cli.group import json_flag, main, print_json
from zd_companion.errors import Refusal

if TYPE_CHECKING:
    from zd_companion.engine.model.world import World


@main.command(short_help="Roll or score a test, or dice such as 3d6+1.")
@click.argument("game", metavar="GAME|DICE", shell_complete=complete_game)
@click.argument("words", metavar="[TEST] [NAME=VALUE]...", nargs=-1, shell_complete=complete_test)
@click.option("--faces", default="", help="Score these dice, such as 7,8,12, bonus dice last.")
@click.option("--counter-faces", default="", help="The opposing dice.")
@click.option("--seed", type=int, help="Makes the roll repeatable.")
@json_flag
def roll(
    game: str,
    words: tuple[str, ...],
    faces: str,
    counter_faces: str,
    seed: int | None,
    as_json: bool,
) -> None:
    """Roll or score one of a game's tests, or plain notation such as 3d6+1."""
    from zd_companion.dice.stream import Chance
    from zd_companion.engine.play.inputs import FreeRoll
    from zd_companion.engine.play.roller import game_roll, plain_roll

    chance = Chance(secrets.randbits(48) if seed is None else seed, "free", 0)
    if re.match(r"[-+]?[0-9]*([dD][0-9%]|$|[-+])", game):
        thrown = plain_roll(FreeRoll(" ".join([game, *words]), faces=faces), chance)
    elif not words:
        raise click.UsageError("Name a test after the game, or give dice like 3d6+1.")
    else:
        world, values = _bare_world(game), _values(words[1:])
        # The comma keeps a lone face such as 12 from being read as two dice.
        typed = [text and f"{text}," for text in (faces, counter_faces)]
        thrown = game_roll(world, FreeRoll(words[0], values, *typed), chance)
    if as_json:
        print_json(
            {
                "result": thrown.result,
                "faces": thrown.faces,
                "counter_faces": thrown.counter_faces,
                "text": thrown.text,
            }
        )
    else:
        click.echo(thrown.text)


@main.command()
@click.argument("game", shell_complete=complete_game)
@click.argument("test", shell_complete=complete_test)
@click.argument("words", metavar="[NAME=VALUE]...", nargs=-1)
@json_flag
def odds(game: str, test: str, words: tuple[str, ...], as_json: bool) -> None:
    """Give the chance of each result of a test."""
    from zd_companion.engine.odds.odds_table import chances_of, odds_lines

    values, world = _values(words), _bare_world(game)
    if as_json:
        chances = chances_of(world, test, values)
        print_json({"exact": chances.exact, "odds": chances.of_result, "mean": chances.mean})
        return
    for line in odds_lines(world, test, values):
        click.echo(line.text)


def _values(words: tuple[str, ...]) -> dict[str, int]:
    from zd_companion.engine.odds.bare_tests import read_values

    try:
        return read_values(words)
    except Refusal as refusal:
        raise click.UsageError(str(refusal)) from refusal


def _bare_world(game: str) -> "World":
    from zd_companion.engine.model.sides import empty_world
    from zd_companion.storage.library import load_game

    rules = load_game(game)
    return empty_world(rules, 0, rules.game.mission)
