"""Dice mechanics: each scores a roll and gives its odds. Rulesets choose and configure them."""

from zd_companion.dice.groups import Groups
from zd_companion.dice.matching import Matching
from zd_companion.dice.mechanic import Mechanic
from zd_companion.dice.threshold import Threshold
from zd_companion.dice.total import Total

MECHANICS: dict[str, type[Mechanic]] = {
    "groups": Groups,
    "threshold": Threshold,
    "matching": Matching,
    "total": Total,
}
