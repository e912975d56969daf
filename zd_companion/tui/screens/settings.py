"""The player's preferences."""

from typing import TYPE_CHECKING

from zd_companion.engine.questions import Field, Option
from zd_companion.tui.screens.form import changes_to
from zd_companion.tui.themes import THEME_NAMES

if TYPE_CHECKING:
    from zd_companion.tui.app import Companion

TOGGLES = {
    "four_colours": ("Four-colour deck", "Clubs are green and diamonds blue."),
    "centimetres": ("Centimetres", "For 15 mm play: the same numbers, in place of inches."),
    "hints": ("Hints", "They turn themselves off when your first game ends."),
    "ascii": ("ASCII only", "For terminals and fonts that lack boxes, pips and suits."),
}


async def edit_settings(app: "Companion") -> None:
    settings = app.settings
    themes = [Option(key, name, key) for key, name in THEME_NAMES.items()]
    fields = [
        Field(
            "theme",
            "choice",
            "Theme",
            settings.theme if settings.theme in THEME_NAMES else "dark",
            themes,
        )
    ]
    fields += [
        Field(name, "toggle", label, getattr(settings, name), hint=hint)
        for name, (label, hint) in TOGGLES.items()
    ]
    if changes := await changes_to(app, "Settings", fields):
        vars(settings).update(changes)
        app.keep_settings()
