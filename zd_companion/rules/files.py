"""Text from a file, whichever program saved it."""

import codecs
import re
from pathlib import Path

from zd_companion import limits
from zd_companion.rules.problems import Place, Problem, Problems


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
    try:
        text = content.decode(_encoding(content))
    except UnicodeDecodeError:
        text = content.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # UTF-16 with no mark gives itself away by the zero half of its first Latin letter.
    if content[1:2] == b"\0":
        return "utf-16-le"
    return "utf-16-be" if content[:1] == b"\0" else "utf-8-sig"
