"""From a folder of YAML files, and any overlays, to a checked ruleset."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from zd_companion import limits
from zd_companion.rules.checks import check_ruleset
from zd_companion.rules.files import read_bytes, refuse_file
from zd_companion.rules.merging import merged
from zd_companion.rules.problems import Document, Place, Problem, Problems
from zd_companion.rules.reader import read_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.validation import validate_what_can_be

TEAMS_FOLDER = "teams"
EXAMPLES = "examples"
YAML_SUFFIXES = (".yaml", ".yml")

Build = Callable[[Document], Ruleset]


def build_ruleset(document: Document) -> Ruleset:
    """Raises every problem at once: entries with a bad shape, and bad names in the others."""
    try:
        rules, problems, set_aside = Ruleset(document), list[Problem](), set[str]()
    except Problems:
        sound, problems, set_aside = validate_what_can_be(document)
        rules = Ruleset(sound)
    errors, warnings = check_ruleset(rules, document, set_aside)
    if problems or errors:
        raise Problems(problems + errors)
    rules.warnings = sorted({*document.warnings, *warnings})
    return rules


def read_ruleset(
    folder: Path, overlays: Sequence[Path] = (), with_examples: bool = True
) -> Document:
    """Without `with_examples`, the only examples are those of the overlays."""
    own = _paths(folder, [], with_examples)
    documents = read_all([*own, *overlays])
    for document in documents[: len(own)] if not with_examples else ():
        document.data.pop(EXAMPLES, None)
    whole = merged(documents[: len(own)], documents[len(own) :])
    whole.places[()], whole.digest = Place(str(folder)), _digest([*own, *overlays])
    return whole


def read_all(paths: Iterable[Path]) -> list[Document]:
    documents, problems = list[Document](), list[Problem]()
    for path in paths:
        try:
            documents.append(read_yaml(path))
        except Problems as error:
            problems += error.problems
    if problems:
        raise Problems(problems)
    return documents


def digest_of(folder: Path, overlays: Sequence[Path]) -> str:
    """The digest that the ruleset would have if it were read now, without its examples."""
    return _digest(_paths(folder, overlays, with_examples=False))


def _paths(folder: Path, overlays: Sequence[Path], with_examples: bool) -> list[Path]:
    own = yaml_files(folder)
    wanted = [p for p in own if with_examples or EXAMPLES not in (p.stem, p.parent.name)]
    return [*wanted, *overlays]


def _digest(paths: Iterable[Path]) -> str:
    whole = blake2b(digest_size=16)
    for path in paths:
        # A file that cannot be read is reported when it is parsed.
        with suppress(Problems):
            whole.update(blake2b(read_bytes(path)).digest())
    return whole.hexdigest()


def yaml_files(folder: Path) -> list[Path]:
    """The ruleset's own files. Links are passed over, since one could point anywhere."""
    found = sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in YAML_SUFFIXES
        and not path.is_symlink()
        and not _is_set_apart(path.relative_to(folder).parts)
    )
    if not found:
        raise refuse_file(folder, "There are no .yaml files in this folder.")
    if (
        len(found) > limits.RULESET_FILES
        or sum(p.stat().st_size for p in found) > limits.FILE_BYTES
    ):
        most = f"{limits.RULESET_FILES} files or {limits.FILE_BYTES:,} bytes"
        raise refuse_file(folder, f"The ruleset's size is over the limit of {most}.")
    return found


def _is_set_apart(parts: Iterable[str]) -> bool:
    return any(part == TEAMS_FOLDER or part.startswith(".") for part in parts)
