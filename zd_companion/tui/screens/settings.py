"""The player's preferences."""

from zd_companion.engine.questions.dialogs import changes_to
from zd_companion.engine.questions.question import Field, Option
from zd_companion.tui.shell import Shell
from zd_companion.tui.themes import THEME_NAMES

TOGGLES = {
    "four_colours": ("Four-colour deck", "Clubs are green and diamonds blue."),
    "centimetres": ("Centimetres", "For 15 mm play: the same numbers, in place of inches."),
    "hints": ("Hints", "They turn themselves off when your first game ends."),
    "ascii": ("ASCII only", "For terminals and fonts that lack boxes, pips and suits."),
}


async def edit_settings(shell: Shell) -> None:
    settings = shell.settings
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
    if changes := await changes_to(shell, "Settings", fields):
        for name, value in changes.items():
            setattr(settings, name, value)
        shell.keep_settings()
