"""Text from a file, whichever program saved it."""

import re
from pathlib import Path

from zd_companion import limits
from zd_companion.rules.problems import Place, Problem, Problems

NARROW, WIDE = ["utf_8", "cp1252"], ["utf_16", "utf_16_le", "utf_16_be"]
"""Almost any short file can be read as UTF-16, but only one with a zero byte is meant so."""
NO_MESS_TOO_GREAT = 100.0
"""YAML is so full of punctuation that it would otherwise be taken for noise."""


def refuse_file(file: str | Path, message: str, line: int = 0, column: int = 0) -> Problems:
    return Problems([Problem(Place(str(file), line, column), message)])


def read_bytes(path: Path, most: int = limits.FILE_BYTES) -> bytes:
    try:
        if not path.is_file():
            raise refuse_file(path, "This is not a file." if path.exists() else "No such file.")
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise refuse_file(path, f"Cannot be read: {error.strerror}.") from error
    if len(content) > most:
        raise refuse_file(path, f"The file size is over the limit of {most:,} bytes.")
    return content


def read_text(path: Path) -> str:
    """Text pasted from a web page often brings a code fence and no-break spaces with it."""
    text = decode(read_bytes(path)).replace("\xa0", " ")
    return re.sub(r"^```\w* *$", "", text, flags=re.MULTILINE)


def decode(content: bytes) -> str:
    """Empty for what is no text at all."""
    # It is slow to import, and a save opens without it.
    from charset_normalizer import from_bytes

    encodings = WIDE + NARROW if b"\0" in content else NARROW
    readings = from_bytes(content, cp_isolation=encodings, threshold=NO_MESS_TOO_GREAT)
    # Its own ranking is for prose, and takes YAML with a ♦ in it for cp1252.
    text = max(map(str, readings), key=_share_of_ascii, default="")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _share_of_ascii(text: str) -> float:
    return len(text.encode("ascii", "ignore").replace(b"\0", b"")) / (len(text) or 1)
