"""The games as format 1 shipped them, for an overlay of that format that needs their old ids."""

import tarfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from zd_companion.rules.format_1 import CALLABLE, signature
from zd_companion.rules.loader import EXAMPLES, TEAMS_FOLDER, Build, read_all
from zd_companion.rules.merging import merged
from zd_companion.rules.problems import Document, Place, Problem, Problems
from zd_companion.rules.reader import parse_yaml

ARCHIVE = Path(__file__).with_name("first-release.tar.xz")


def first_release(game_id: str, with_examples: bool = False) -> list[Document]:
    """Its files, or none if that release had no such game."""
    left_out = {TEAMS_FOLDER} if with_examples else {TEAMS_FOLDER, EXAMPLES}
    found = {}
    with tarfile.open(ARCHIVE) as archive:
        for member in archive:
            path = PurePosixPath(member.name)
            is_wanted = path.parts[0] == game_id and left_out.isdisjoint([*path.parts, path.stem])
            if is_wanted and path.suffix == ".yaml" and (file := archive.extractfile(member)):
                found[path] = parse_yaml(file.read().decode(), f"{ARCHIVE.name}/{path}")
    return [found[path] for path in sorted(found)]


def fall_back(
    today: Document, game_id: str, overlays: Sequence[Path], with_examples: bool, build: Build
) -> Document | None:
    """The overlays on the first release, if they need it. `today` has them on today's rules."""
    if not (files := first_release(game_id, with_examples)):
        return None
    then, now = merged(files), Document(today.beneath)
    gone = [each for overlay in read_all(overlays) for each in _outdated_ids(overlay, then, now)]
    problem = "" if gone else _first_problem(today, build)
    if not (gone or problem):
        return None
    old = merged(first_release(game_id, with_examples), read_all(overlays))
    if problem and _first_problem(old, build):
        return None
    reason = f"It replaces '{min(gone)}', which has changed." if gone else problem
    message = f"This plays on the first release's rules, without later corrections. {reason}"
    old.warnings.append(Problem(Place(str(overlays[0])), message))
    old.digest = today.digest
    return old


def _first_problem(document: Document, build: Build) -> str:
    try:
        build(document)
    except Problems as problems:
        return f"On today's: {problems.problems[0].message}"
    return ""


def _outdated_ids(overlay: Document, then: Document, now: Document) -> list[str]:
    """Those that it replaces, and that have since gone or take other parameters."""
    return [
        entry_id
        for section, entries in overlay.data.items()
        if isinstance(entries, dict) and section != EXAMPLES
        for entry_id in entries.keys() & then.data.get(section, {}).keys()
        if entry_id not in now.data.get(section, {})
        or _parameters(then, section, entry_id) != _parameters(now, section, entry_id)
    ]


def _parameters(game: Document, section: str, entry_id: str) -> object:
    takes_any = section in (*CALLABLE.values(), "terms")
    return signature(section, entry_id, [game.data]) if takes_any else None
