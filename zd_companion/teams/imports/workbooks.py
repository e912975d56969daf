"""The first sheet of an .xlsx, .xls or .ods file, as rows of text.

The reader makes room for every cell up to the farthest that a file names, so a small file can ask
for gigabytes. It runs in a process of its own, which is this file, with bounds on time and memory.
"""

import io
import json
import subprocess
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
MOST_SECONDS = 10
MOST_BYTES = 160_000_000
MOST_UNZIPPED_BYTES = 20_000_000
MOST_CELLS = 200_000


class UnreadableWorkbook(Exception):
    pass


def first_sheet(content: bytes, most_rows: int) -> tuple[list[list[str]], list[str]]:
    """Up to one more than `most_rows`, and the names of the other sheets."""
    if _unzipped_size(content) > MOST_UNZIPPED_BYTES:
        raise UnreadableWorkbook(f"unzipped, it is over the limit of {MOST_UNZIPPED_BYTES:,} bytes")
    command = [sys.executable, "-P", str(Path(__file__)), str(most_rows + 1)]
    try:
        done = subprocess.run(
            command, input=content, capture_output=True, timeout=MOST_SECONDS, check=True
        )
        answer = json.loads(done.stdout)
    except subprocess.SubprocessError:
        answer = "it is damaged, or over the limit of what a sheet may hold"
    if isinstance(answer, str):
        raise UnreadableWorkbook(answer)
    return answer[0], answer[1]


def _unzipped_size(content: bytes) -> int:
    """Nothing for an .xls, which is no archive, and for damage, which the reader will name."""
    with suppress(zipfile.BadZipFile, NotImplementedError, ValueError):
        return sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
    return 0


def _read(most_rows: int) -> object:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
        names = [s.name for s in workbook.sheets_metadata if s.visible == SheetVisibleEnum.Visible]
        sheet = workbook.get_sheet_by_name(names[0])
    except (CalamineError, IndexError) as error:
        return str(error)
    if sheet.total_width * min(sheet.total_height, most_rows) > MOST_CELLS:
        return f"it is over the limit of {MOST_CELLS:,} cells"
    rows = sheet.to_python(skip_empty_area=False, nrows=most_rows)
    return [[[_as_shown(cell) for cell in row] for row in rows], names[1:]]


def _as_shown(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


if __name__ == "__main__":
    # Windows has no such bound, and macOS may refuse it. The one on time still holds there.
    with suppress(ImportError, ValueError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    print(json.dumps(_read(int(sys.argv[1]))))
