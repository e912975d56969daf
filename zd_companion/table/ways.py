"""The choices under *How do you play?*"""

from typing import Any

from zd_companion.rules.ruleset import MINE, REAL_DICE, Ruleset
from zd_companion.rules.schema.game import Way


def _way(name: str, about: str, **options: Any) -> Way:
    return Way.model_construct(name=name, about=about, options=options)


def ways_of(rules: Ruleset) -> dict[str, Way]:
    return {
        "app": _way("The app rolls", "It rolls and scores every die.", **{REAL_DICE: False}),
        "mine": _way(
            "I roll my own dice",
            "Type the first team's dice at one key each. The app rolls the rest.",
            **{REAL_DICE: MINE},
        ),
        "all": _way("I roll all the dice", "Type every roll, for both sides.", **{REAL_DICE: True}),
        **rules.game.ways,
    }
