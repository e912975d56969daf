"""The player's preferences, which hold for every game."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.rules.files import read_text
from zd_companion.storage.paths import home, unused_path, write_text

SETTINGS_FORMAT = 1


@dataclass
class Settings:
    theme: str = "dark"
    four_colours: bool = False
    ascii: bool = False
    centimetres: bool = False
    hints: bool = True
    keys: dict[str, str] = field(default_factory=dict)
    """The key for each command that has been rebound, by the command's id."""
    latest_game: str = ""
    """The id of the game that was last started, which a new game starts on."""
    problem: str = ""
    """Why the file could not be used, if it could not."""


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    settings, path = Settings(), settings_path()
    try:
        written = json.loads(read_text(path)) if path.exists() else {}
        for name, usual in asdict(settings).items():
            value = written.get(name, usual)
            keys = value.values() if isinstance(value, dict) else ()
            if type(value) is not type(usual) or not all(isinstance(key, str) for key in keys):
                raise ValueError(f"'{name}' cannot be {value!r}")
            setattr(settings, name, value)
    except (Refusal, ValueError, AttributeError, RecursionError, OSError) as error:
        return Settings(problem=f"{path}: Cannot be used, so the usual settings apply: {error}")
    return settings


def save_settings(settings: Settings) -> None:
    if settings.problem:
        with suppress(OSError):
            settings_path().rename(unused_path(home(), "settings-unreadable", ".json"))
        settings.problem = ""
    written = {name: value for name, value in asdict(settings).items() if name != "problem"}
    write_text(settings_path(), json.dumps({"format": SETTINGS_FORMAT, **written}, indent=2) + "\n")
