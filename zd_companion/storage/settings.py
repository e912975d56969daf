"""The player's preferences, which hold for every game."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from zd_companion.disk import unused_path, write_text
from zd_companion.errors import Refusal
from zd_companion.rules.files import read_bytes
from zd_companion.storage.paths import home

SETTINGS_FORMAT = 1


class Settings(BaseModel, strict=True):
    theme: str = "dark"
    four_colours: bool = False
    ascii: bool = False
    centimetres: bool = False
    hints: bool = True
    keys: dict[str, str] = {}
    """The key for each command that has been rebound, by the command's id."""
    latest_game: str = ""
    """The id of the game that was last started, which a new game starts on."""
    set_up: dict[str, Any] = {}
    """The choices last made at set-up, by field."""
    habits: dict[str, Any] = {}
    """The last answers to the questions that rulesets mark as habits."""
    problem: str = Field(default="", exclude=True)
    """Why the file could not be used, if it could not."""


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    try:
        return Settings.model_validate(json.loads(read_bytes(path)) if path.exists() else {})
    except ValidationError as error:
        first = error.errors()[0]
        cause = (
            f"'{first['loc'][0]}' cannot be {first['input']!r}" if first["loc"] else first["msg"]
        )
    except (Refusal, OSError, ValueError, RecursionError) as error:
        cause = str(error)
    return Settings(problem=f"{path}: Cannot be used, so the usual settings apply: {cause}")


def save_settings(settings: Settings) -> None:
    if settings.problem:
        with suppress(OSError):
            settings_path().rename(unused_path(home(), "settings-unreadable", ".json"))
        settings.problem = ""
    written = {"format": SETTINGS_FORMAT, **settings.model_dump()}
    write_text(settings_path(), json.dumps(written, indent=2) + "\n")
