"""Colours. The stylesheet says which of them each role wears."""

from textual.theme import Theme

THEMES = {
    "dark": Theme(
        "zd-dark",
        primary="#f0a04b",
        secondary="#6cc5d9",
        accent="#f0a04b",
        warning="#e8c766",
        error="#ff7369",
        success="#7fd18b",
        foreground="#d9dee5",
        background="#0e1218",
        surface="#141a22",
        panel="#1d2632",
        variables={
            "rule": "#3b4859",
            "quiet": "#8b97a7",
            "faint": "#66727f",
            "earth": "#9c8565",
            "leaf": "#4f8a5b",
        },
    ),
    "light": Theme(
        "zd-light",
        primary="#a3480d",
        secondary="#0b6580",
        accent="#a3480d",
        warning="#7d5a00",
        error="#b3261e",
        success="#1d6b35",
        foreground="#1d232b",
        background="#faf7f0",
        surface="#f3eee3",
        panel="#e6dfcf",
        dark=False,
        variables={
            "rule": "#b3ab99",
            "quiet": "#59616b",
            "faint": "#7d848c",
            "earth": "#a08455",
            "leaf": "#4c8f55",
        },
    ),
    "contrast": Theme(
        "zd-contrast",
        primary="#ffff00",
        secondary="#00ffff",
        accent="#ffff00",
        warning="#ffd000",
        error="#ff8a80",
        success="#00ff66",
        foreground="#ffffff",
        background="#000000",
        surface="#000000",
        panel="#1a1a1a",
        variables={
            "rule": "#c8c8c8",
            "quiet": "#e0e0e0",
            "faint": "#b0b0b0",
            "earth": "#e0b878",
            "leaf": "#50d070",
        },
    ),
}
THEME_NAMES = {"dark": "Dark", "light": "Light", "contrast": "High contrast"}
