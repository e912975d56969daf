"""Which sides the app plays, and how."""

from typing import NamedTuple

from zd_companion.engine.model.state import State

PLAYERS = "<players>"


class AppPlayer(NamedTuple):
    level: str
    temperament: str = ""
    seed: int = 0
    """Of its own whims, which have nothing to do with the dice."""
    is_blind: bool = False
    """Whether it asks about the table even where there is a map."""


def app_players(state: State) -> dict[str, AppPlayer]:
    """By the id of the side."""
    return {side: AppPlayer(*data) for side, data in state.variables.get(PLAYERS, {}).items()}
