"""Telling the player why a save cannot be opened."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.storage.save import SAVE_FORMAT
from zd_companion.text import printable


class DamagedSave(Refusal):
    pass


def check_version(path: Path, version: object) -> None:
    if isinstance(version, int) and version > SAVE_FORMAT:
        raise Refusal(
            f"{path}: This save is from a newer version of ZD Companion (save format {version};"
            f" this one reads {SAVE_FORMAT}). Update the app to open it."
        )


def error_code(error: Exception) -> int | None:
    """Errors that Python raises for itself, such as for text that is not UTF-8, have none."""
    return getattr(error, "sqlite_errorcode", None)


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Turns whatever a damaged file makes go wrong into one clear refusal."""
    try:
        yield
    except (sqlite3.Error, zlib.error, OSError) as error:
        is_out_of_reach = error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_CANTOPEN)
        if is_out_of_reach or isinstance(error, OSError):
            raise Refusal(f"{path}: Cannot be opened just now: {error}.") from error
        raise DamagedSave(f"{path}: This save is damaged: {printable(str(error))}.") from error
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise DamagedSave(f"{path}: This save is damaged: part of it cannot be read.") from error
