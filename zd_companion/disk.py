"""Naming and writing the player's files."""

import os
import re
from pathlib import Path

from zd_companion.errors import Refusal

_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(name: str) -> str:
    """A file name that is safe on every system, whatever the player typed."""
    stem = re.sub(r"[\W_]+", "-", name.lower()).strip("-")[:50] or "untitled"
    return f"{stem}-file" if _RESERVED_ON_WINDOWS.fullmatch(stem) else stem


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    path, copy = folder / f"{slug(name)}{suffix}", 1
    while path.exists():
        copy += 1
        path = folder / f"{slug(name)}-{copy}{suffix}"
    return path


def write_text(path: Path, text: str) -> None:
    """Replaces the file in one go, so that a crash leaves the old one or the new."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.new")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if draft.exists():
            draft.unlink()
        raise Refusal(f"{path}: Cannot be written: {error.strerror}.") from error


def typed_path(text: str) -> Path:
    """As typed, or as pasted from Windows' Copy as path, or dragged into a terminal."""
    text = text.strip().removeprefix("& ")
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1].replace("'\\''", "'")
    elif text.startswith("file:///"):
        from urllib.request import url2pathname

        text = url2pathname(text.removeprefix("file://"))
    elif os.sep == "/":
        text = re.sub(r"\\(\W)", r"\1", text)
    path = Path(os.path.expanduser(text))  # noqa: PTH111 (it never raises)
    try:
        path.exists()
    except OSError as error:
        raise Refusal(f"{text[:60]}: Cannot be used: {error.strerror}.") from error
    return path
