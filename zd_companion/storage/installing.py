"""Adding a ruleset or an overlay to the data folder, and taking it away again."""

import shutil
import stat
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath

from zd_companion import limits
from zd_companion.disk import slug, unused_path
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.files import read_bytes
from zd_companion.rules.loader import YAML_SUFFIXES, build_ruleset, read_ruleset
from zd_companion.rules.problems import Problems
from zd_companion.storage import library
from zd_companion.storage.paths import home
from zd_companion.storage.saves import bin_folder
from zd_companion.text import name_key, printable

KEPT_SUFFIXES = (*YAML_SUFFIXES, ".md", ".txt")

Files = dict[tuple[str, ...], bytes]
"""By the parts of each one's path."""


def install(path: Path, force: bool) -> str:
    """It is checked first, and nothing changes unless it is sound."""
    if not (path.is_dir() or path.suffix.lower() == ".zip"):
        return _install_overlay(path, force)
    files = _limited(path, _in_folder(path) if path.is_dir() else _in_zip(path))
    with _writing(), tempfile.TemporaryDirectory() as staging:
        for parts, content in files.items():
            (file := Path(staging, "game", *parts)).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        folder = _innermost(Path(staging, "game"))
        try:
            game = build_ruleset(read_ruleset(folder)).game
        except Problems as problems:
            raise Refusal(str(problems).replace(str(folder), str(path))) from problems
        known = next((each for each in library.installed_games() if each.id == game.id), None)
        if known and known.folder.parent == library.shipped_folder():
            raise Refusal(
                f"{path}: '{game.id}' comes with the app. To change it, write an overlay."
            )
        target = known.folder if known else unused_path(home() / "rulesets", game.id, "")
        replaced = _make_way(target, force)
        shutil.copytree(folder, target)
    version, author = game.version and f" {game.version}", game.author and f" by {game.author}"
    return printable(f"Installed {game.name}{version}{author}, as '{game.id}'.{replaced}")


def _install_overlay(path: Path, force: bool) -> str:
    overlay, content = library.read_overlay(path), read_bytes(path)
    game = library.load_game(overlay.extends, [path]).game
    target = home() / "overlays" / f"{slug(path.stem)}.yaml"
    with _writing():
        replaced = _make_way(target, force)
        target.write_bytes(content)
    return f"Installed {overlay.name} for {game.name}, as '{target.stem}'.{replaced}"


def uninstall(name: str) -> str:
    """It goes to the bin. A save holds its own rules, so none is affected."""
    own = {game.id: game.folder for game in library.installed_games()}
    own |= {path.stem: path for path in library.overlay_paths()}
    path = next((path for key, path in own.items() if name_key(key) == name_key(name)), None)
    if path is None:
        raise Refusal(f"Nothing called '{name}' is installed.{suggestion(name, own)}")
    if path.parent == library.shipped_folder():
        raise Refusal(f"'{name}' comes with the app, and cannot be uninstalled.")
    with _writing():
        return f"Uninstalled '{name}'. Its files are in {_to_the_bin(path)}."


def _make_way(target: Path, force: bool) -> str:
    target.parent.mkdir(parents=True, exist_ok=True)
    if not target.exists():
        return ""
    if not force:
        raise Refusal(f"{target}: This is already installed. Add --force to replace it.")
    return f" The one that it replaces is in {_to_the_bin(target)}."


def _to_the_bin(path: Path) -> Path:
    bin_folder().mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(path, unused_path(bin_folder(), path.stem, path.suffix)))


def _innermost(folder: Path) -> Path:
    """A zip usually wraps the ruleset in one more folder."""
    folder.mkdir(exist_ok=True)
    inside = [each for each in folder.iterdir() if each.suffix.lower() not in (".md", ".txt")]
    return _innermost(inside[0]) if len(inside) == 1 and inside[0].is_dir() else folder


def _is_wanted(parts: tuple[str, ...]) -> bool:
    is_litter = any(part.startswith((".", "__MACOSX")) for part in parts)
    return parts[-1].lower().endswith(KEPT_SUFFIXES) and not is_litter


def _in_folder(folder: Path) -> Iterator[tuple[tuple[str, ...], bytes]]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if _is_wanted(parts) and path.is_file() and not path.is_symlink():
            yield parts, read_bytes(path)


def _in_zip(path: Path) -> Iterator[tuple[tuple[str, ...], bytes]]:
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.infolist():
                # This reads both kinds of slash, and knows a drive when it sees one.
                inner = PureWindowsPath(member.filename)
                is_link = stat.S_ISLNK(member.external_attr >> 16)
                if inner.anchor or ".." in inner.parts or ":" in member.filename or is_link:
                    name = printable(member.filename)
                    raise Refusal(f"{path}: '{name}' leads outside the zip's own folder.")
                if inner.parts and not member.is_dir() and _is_wanted(inner.parts):
                    with archive.open(member) as file:
                        yield inner.parts, file.read(limits.UNZIPPED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise Refusal(f"{path}: Cannot be read as a zip: {error}.") from error


def _limited(path: Path, found: Iterator[tuple[tuple[str, ...], bytes]]) -> Files:
    files, size = Files(), 0
    for count, (parts, content) in enumerate(found, 1):
        files[parts], size = content, size + len(content)
        if count > limits.RULESET_FILES or size > limits.UNZIPPED_BYTES:
            most = f"{limits.RULESET_FILES} files or {limits.UNZIPPED_BYTES:,} bytes"
            raise Refusal(f"{path}: This is over the limit of {most}.")
    return files


@contextmanager
def _writing() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(f"{error.filename}: Cannot be written: {error.strerror}.") from error
