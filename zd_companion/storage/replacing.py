"""Which files a command that writes may replace: never those that a player has put work into."""

import re
from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.rules.files import decode
from zd_companion.rules.loader import YAML_SUFFIXES
from zd_companion.rules.schema.game import Sections
from zd_companion.storage.savefile import SQLITE_MARK, SUFFIX
from zd_companion.storage.settings import settings_path

SAVE, TEAM, RULES, SETTINGS = "a save", "a team file", "a ruleset's file", "your settings"
ENOUGH_TO_TELL = 100_000


def refuse_to_replace(path: Path, unless: str = "") -> None:
    if (kind := _kind_of(path)) and kind != unless:
        raise Refusal(f"{path}: That is {kind}, which is never replaced. Choose another name.")


def _kind_of(path: Path) -> str:
    """It goes by what a file holds, and loosely, so that a renamed or broken one is spared too."""
    if path.suffix.lower() == SUFFIX:
        return "the name of a save"
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            content = file.read(ENOUGH_TO_TELL)
    except OSError as error:
        raise Refusal(f"{path}: Cannot be read: {error.strerror}.") from error
    if content.startswith(SQLITE_MARK):
        return SAVE
    if path.resolve() == settings_path().resolve():
        return SETTINGS
    return _kind_of_text(decode(content), path.suffix.lower() in YAML_SUFFIXES)


def _kind_of_text(text: str, is_named_yaml: bool) -> str:
    if text.lstrip().startswith(('{"this"', "<")):
        return ""
    in_braces = text.lstrip().startswith("{")
    keys = set(re.findall(rf"""{"" if in_braces else "^"}["']?(\w+)["']? *:""", text.lower(), re.M))
    if {"game", "units"} <= keys and "over" not in keys:
        return TEAM
    is_rules = "extends" in keys or (not in_braces and not keys.isdisjoint(Sections.model_fields))
    return RULES if is_rules or (is_named_yaml and text.strip()) else ""
