"""What the shell offers when Tab is pressed."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

import click

from zd_companion.errors import Refusal

if TYPE_CHECKING:
    from zd_companion.rules.ruleset import Ruleset


def complete_game(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from zd_companion.storage.library import installed_games

    return [game.id for game in installed_games() if game.id.startswith(typed)]


def complete_mission(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    def missions(rules: "Ruleset") -> list[str]:
        return [key for key, mission in rules.sections.missions.items() if mission.listed]

    return _of_the_game(ctx, missions, typed)


def complete_test(ctx: click.Context, param: click.Parameter, typed: str) -> list[str]:
    from zd_companion.engine.odds.bare_tests import bare_tests

    has_test = ctx.params.get("words")
    return [] if has_test else _of_the_game(ctx, bare_tests, typed)


def _of_the_game(
    ctx: click.Context, names: Callable[["Ruleset"], Iterable[str]], typed: str
) -> list[str]:
    from zd_companion.storage.library import load_game

    # While an option awaits its value, Click leaves the arguments before it unparsed.
    game = ctx.params.get("game") or next(iter(ctx.args), "")
    try:
        return [name for name in names(load_game(game)) if name.startswith(typed)]
    except Refusal:
        return []
