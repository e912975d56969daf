"""The choices under *How do you play?*"""

from typing import Any

from zd_companion.rules.ruleset import MINE, REAL_DICE, Ruleset
from zd_companion.rules.schema.game import Way


def _way(name: str, about: str, **options: Any) -> Way:
    return Way.model_construct(name=name, about=about, options=options)


_ON_THE_MAP = {
    "beside": Way.model_construct(
        name="Miniatures, with the map",
        about="You mark your moves. The app proposes range and sight, and moves the enemy.",
        map="beside",
    ),
    "alone": Way.model_construct(name="On screen only", about="The map is the table.", map="alone"),
}


def ways_of(rules: Ruleset) -> dict[str, Way]:
    return {
        "app": _way("The app rolls", "It rolls and scores every die.", **{REAL_DICE: False}),
        "mine": _way(
            "I roll my own dice",
            "Type the first team's dice at one key each. The app rolls the rest.",
            **{REAL_DICE: MINE},
        ),
        "all": _way("I roll all the dice", "Type every roll, for both sides.", **{REAL_DICE: True}),
        **(_ON_THE_MAP if rules.sections.map.size else {}),
        **rules.game.ways,
    }
