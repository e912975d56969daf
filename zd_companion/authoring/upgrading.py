"""`zd upgrade`: edits the text of format 1 files, so that comments and layout stay as they are."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from functools import reduce
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from zd_companion.authoring.checking import check_subject
from zd_companion.authoring.loop_names import names_to_keep
from zd_companion.disk import unused_path, write_text
from zd_companion.errors import Refusal
from zd_companion.rules import format_1
from zd_companion.rules.files import read_text
from zd_companion.rules.format_1 import Written
from zd_companion.rules.headings import NAMED, is_a_name
from zd_companion.rules.loader import build_ruleset, read_all, read_ruleset, yaml_files
from zd_companion.rules.reader import Loader, parse_yaml
from zd_companion.rules.schema.game import RULES_FORMAT
from zd_companion.storage import library

_ALIAS = re.compile(r"\*[\w-]+")


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def upgrade(path: Path) -> Iterator[str]:
    """Says what it did, and what is left to do by hand."""
    if path.is_dir():
        paths, game, whole = yaml_files(path), [], read_ruleset(path)
    else:
        installed = library.find_game(library.read_overlay(path).extends)
        paths, whole = [path], library.read_with_overlays(installed, [path], with_examples=False)
        game = [read_ruleset(installed.folder, with_examples=False).data]
    build_ruleset(whole)
    if whole.upgraded_files.isdisjoint(map(str, paths)):
        yield f"{path} is already of format {RULES_FORMAT}."
        return
    documents = read_all(paths)
    files = [*game, *(document.data for document in documents)]
    rewrites = [
        _Rewrite(each, document.data, files)
        for each, document in zip(paths, documents, strict=True)
        if str(each) in whole.upgraded_files
    ]
    yield f"The old version is kept as {_copy_aside(path)}."
    for rewrite in rewrites:
        write_text(rewrite.path, rewrite.text())
        yield from rewrite.remarks
    try:
        yield from check_subject(str(path))
    except Refusal as refusal:
        raise Refusal(f"Upgraded, but this must be mended by hand:\n{refusal}") from refusal


def _copy_aside(path: Path) -> Path:
    """Under a name that is passed over when rulesets and overlays are listed."""
    path = path.resolve()
    try:
        if not path.is_dir():
            return Path(shutil.copy(path, unused_path(path.parent, path.stem, ".format-1")))
        archive = unused_path(path.parent, f"{path.name}-format-1", ".zip")
        return Path(shutil.make_archive(str(archive.with_suffix("")), "zip", path))
    except OSError as error:
        raise Refusal(f"{path}: Cannot be copied, so is left as it is: {error}.") from error


class _Rewrite:
    def __init__(self, path: Path, data: Written, whole: Sequence[Written]) -> None:
        self.path, self.remarks, self._old = path, list[str](), read_text(path)
        self._nodes: dict[int, Any] = {}
        self._edits: set[_Edit] = set()
        self._pair(data, yaml.compose(self._old, Loader))
        self._says_format = "format" in data
        self._declare_format(data)
        for section in NAMED:
            self._keep_ids(data.get(section) or {})
        for test in format_1.tests_in(data):
            self._drop_odds(test)
            self._guard_labels(test)
        for entry in format_1.entries_with_steps(data):
            for step in format_1.steps_in(entry):
                self._drop_odds(step)
                self._write_arguments(step, entry, whole)
            for step in format_1.steps_in(entry):
                format_1.write_arguments(step, entry, whole)
            for step in format_1.steps_in(entry):
                if format_1.is_loop(step) and (names := names_to_keep(step, entry)):
                    self._keep(step, names)

    def text(self) -> str:
        text = self._old
        for start, end, new in sorted(self._edits, reverse=True):
            text = text[:start] + new + text[end:]
        try:
            parse_yaml(text, str(self.path))
        except Refusal:
            self.remarks = [f"{self.path}: Left in format 1, since an alias needs what would go."]
            return self._old if self._says_format else f"format: 1\n{self._old}"
        return text

    def _pair(self, data: Any, node: Any) -> None:
        if isinstance(data, dict) and isinstance(node, yaml.MappingNode):
            self._nodes[id(data)] = node
            for value, (_, value_node) in zip(data.values(), node.value, strict=True):
                self._pair(value, value_node)
        elif isinstance(data, list):
            for item, item_node in zip(data, node.value, strict=True):
                self._pair(item, item_node)

    def _line(self, written: Written, key: str) -> tuple[Any, Any]:
        """The nodes of a key and its value."""
        pairs: list[tuple[Any, Any]] = self._nodes[id(written)].value
        return next(pair for pair in pairs if pair[0].value.strip() == key)

    def _replace(self, node: Any, text: str) -> None:
        self._edits.add(_Edit(node.start_mark.index, node.end_mark.index, text))

    def _insert_before(self, written: Written, key: str, text: str) -> None:
        mark = self._line(written, key)[0].start_mark
        gap = ", " if self._nodes[id(written)].flow_style else "\n" + " " * mark.column
        self._edits.add(_Edit(mark.index, mark.index, text + gap))

    def _remark(self, written: Written, key: str, text: str) -> None:
        self.remarks.append(
            f"{self.path}:{self._line(written, key)[0].start_mark.line + 1}: {text}"
        )

    def _declare_format(self, data: Written) -> None:
        if "format" in data:
            self._replace(self._line(data, "format")[1], str(RULES_FORMAT))
        elif "extends" in data or "game" in data:
            self._insert_before(data, next(iter(data)), f"format: {RULES_FORMAT}")

    def _keep_ids(self, entries: Written) -> None:
        """A heading with a capital would now be read as a name."""
        for heading in filter(is_a_name, entries):
            entry, own = entries[heading], json.dumps(heading, ensure_ascii=False)
            keys = [f"id: {own}", *['name: ""'] * ("name" not in (entry or {}))]
            for key in keys if entry else ():
                self._insert_before(entry, next(iter(entry)), key)
            if not entry:
                text = f"{own}: {{{', '.join(keys)}}}"
                self._edits.add(_Edit(*self._span(entries, heading), text))

    def _drop_odds(self, written: Written) -> None:
        keys = [*written]
        kept = [at for at, key in enumerate(keys) if key not in format_1.ODDS_KEYS]
        for at, key in enumerate(keys):
            if at in kept:
                continue
            start, end = self._span(written, key)
            if kept and at > kept[0]:
                span = self._span(written, keys[at - 1])[1], end
            else:
                span = start, self._span(written, keys[at + 1])[0] if keys[at + 1 :] else end
            self._edits.add(_Edit(*span, ""))
            self._remark(written, key, f"Dropped `{key}`. Odds now come from the rules as played.")

    def _guard_labels(self, test: Written) -> None:
        for parts in format_1.sums_in(test):
            for label in parts:
                if (guarded := format_1.guarded(label)) != label:
                    self._replace(self._line(parts, label)[0], f'"{guarded}"')

    def _write_arguments(self, step: Written, entry: Written, whole: Sequence[Written]) -> None:
        missing = format_1.unwritten_arguments(step, entry, whole)
        if not (missing and (verb := format_1.verb_of_call(step))):
            return
        params = format_1.signature(format_1.CALLABLE[verb], step[verb], whole)[0]
        arguments = [
            value if [*missing][: at + 1] == params[: at + 1] else f"{name}={value}"
            for at, (name, value) in enumerate(missing.items())
        ]
        call = f"{step[verb]}({', '.join(arguments)})"
        needs_quotes = "," in call and self._nodes[id(step)].flow_style
        self._replace(self._line(step, verb)[1], f'"{call}"' if needs_quotes else call)

    def _keep(self, loop: Written, names: list[str]) -> None:
        key = "steps" if "steps" in loop else "repeat"
        self._insert_before(loop, key, f"keep: [{', '.join(names)}]")
        message = f"Added `keep`, in case this loop needs {', '.join(names)} after their pass."
        self._remark(loop, key, message)

    def _span(self, written: Written, key: str) -> tuple[int, int]:
        """From a key to its value's last character, before any line breaks or comments."""
        name, value = self._line(written, key)
        return name.start_mark.index, self._end_of(value, name.end_mark.index)

    def _end_of(self, node: Any, after: int) -> int:
        # An alias has the marks of its anchor, which came earlier.
        if node.start_mark.index < after and (alias := _ALIAS.search(self._old, after)):
            return alias.end()
        if isinstance(node, yaml.MappingNode) and not node.flow_style:
            return self._end_of(node.value[-1][1], node.value[-1][0].end_mark.index)
        if isinstance(node, yaml.SequenceNode) and not node.flow_style:
            return reduce(lambda end, item: self._end_of(item, end), node.value, after)
        return len(re.sub(r"\n\s*\Z", "", self._old[: node.end_mark.index]))
