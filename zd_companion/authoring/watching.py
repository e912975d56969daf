"""Noticing that a ruleset's files have been saved."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from zd_companion.rules.loader import YAML_SUFFIXES
from zd_companion.storage import library

SECONDS_BETWEEN_LOOKS = 0.3


def each_change(subject: str, more: Sequence[Path] = ()) -> Iterator[None]:
    """Once at the start, and then whenever a file has changed, come or gone."""
    path = Path(subject)
    paths = [path if path.exists() or path.suffix else library.find_game(subject).folder, *more]
    seen = None
    while True:
        if (now := _stamps(paths)) != seen:
            seen = now
            yield
        time.sleep(SECONDS_BETWEEN_LOOKS)


def _stamps(paths: Sequence[Path]) -> dict[Path, tuple[int, int]]:
    found = {}
    for file in (each for path in paths for each in [path, *path.rglob("*")]):
        # An editor may take a file away for a moment as it saves.
        with suppress(OSError):
            if file.is_file() and (file in paths or file.suffix.lower() in YAML_SUFFIXES):
                found[file] = file.stat().st_mtime_ns, file.stat().st_size
    return found
