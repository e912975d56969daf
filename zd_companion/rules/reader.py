"""YAML to plain data, keeping the place of every value.

Scalars stay text, so `No`, `007` and `1:30` mean what they say. The schema makes numbers of the
ones that should be numbers, which is also why a quoted number works.
"""

from pathlib import Path
from typing import Any

import yaml

from zd_companion import limits
from zd_companion.rules.files import read_text, refuse_file
from zd_companion.rules.problems import Document, Place, Problem, Problems, Trail

Loader: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
MERGE_KEY = "<<"


def read_yaml(path: Path) -> Document:
    return parse_yaml(read_text(path), str(path))


def parse_yaml(text: str, file: str) -> Document:
    try:
        _check_size(text, file)
        root = yaml.compose(text, Loader)
    except yaml.YAMLError as error:
        raise _explain(error, text, file) from error
    walk = _Walk(file)
    data = walk.value(root, ()) if root else None
    if not isinstance(data, dict | None):
        walk.problems.append(Problem(Place(file, 1), "Expected lines such as `name: value`."))
    if walk.problems:
        raise Problems(walk.problems)
    return Document(data or {}, {(): Place(file, 1), **walk.places})


def _check_size(text: str, file: str) -> None:
    """Measures the file as a stream, before the composer can overflow its stack or the memory."""
    open_nodes: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    nodes = 0
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            anchored[anchor] = nodes - before
        elif isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, nodes))
        nodes += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        line = event.start_mark.line + 1 if event.start_mark else 0
        if len(open_nodes) > limits.NESTING:
            raise refuse_file(file, _TOO_DEEP, line)
        if nodes > limits.NODES:
            message = f"With aliases expanded, this is over the limit of {limits.NODES:,} values."
            raise refuse_file(file, message, line)


_TOO_DEEP = f"Nesting is over the limit of {limits.NESTING} levels, or an alias holds itself."


class _Walk:
    def __init__(self, file: str, merges: int = 0) -> None:
        self.file, self.merges = file, merges
        self.places: dict[Trail, Place] = {}
        self.problems: list[Problem] = []

    def value(self, node: yaml.Node, trail: Trail) -> Any:
        if len(trail) > limits.NESTING:
            raise Problems([Problem(self._place(node), _TOO_DEEP)])
        if isinstance(node, yaml.ScalarNode):
            return node.value.strip() if node.value or node.style else None
        if isinstance(node, yaml.MappingNode):
            return self._mapping(node, trail)
        for position, item in enumerate(node.value):
            self.places[*trail, position] = self._place(item)
        return [self.value(item, (*trail, position)) for position, item in enumerate(node.value)]

    def _mapping(self, node: yaml.MappingNode, trail: Trail) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        merges: list[yaml.Node] = []
        for key_node, value_node in node.value:
            place = self._place(key_node)
            if not isinstance(key_node, yaml.ScalarNode):
                self.problems.append(Problem(place, f"A key must be a word. {_QUOTE_BRACES}"))
            elif key_node.value == MERGE_KEY and not key_node.style:
                is_list = isinstance(value_node, yaml.SequenceNode)
                merges += value_node.value if is_list else [value_node]
            elif (key := key_node.value.strip()) in mapping:
                first = self.places[*trail, key].line
                message = f"Duplicate key '{key}': it is already given on line {first}."
                self.problems.append(Problem(place, message))
            else:
                self.places[*trail, key] = place
                mapping[key] = self.value(value_node, (*trail, key))
        for merge in merges:
            mapping = self._merged_under(mapping, merge, trail)
        return mapping

    def _merged_under(self, own: dict[str, Any], node: yaml.Node, trail: Trail) -> dict[str, Any]:
        """The mapping's own keys win, and so do their places."""
        inner = _Walk(self.file, self.merges + 1)
        if self.merges > limits.NESTING:
            raise Problems([Problem(self._place(node), _TOO_DEEP)])
        shared = inner.value(node, trail)
        if not isinstance(shared, dict):
            message = f"{MERGE_KEY} takes an alias of lines such as `name: value`."
            raise Problems([Problem(self._place(node), message)])
        self.places |= {t: place for t, place in inner.places.items() if t[len(trail)] not in own}
        self.problems += inner.problems
        return shared | own

    def _place(self, node: yaml.Node) -> Place:
        return Place(self.file, node.start_mark.line + 1, node.start_mark.column + 1)


_QUOTE_BRACES = "Text that starts with { or [ needs quotes around it."


def _explain(error: yaml.YAMLError, text: str, file: str) -> Problems:
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        before = text.encode(errors="replace")[: getattr(error, "position", 0)]
        message = "There is a control character here, which YAML does not allow."
        return refuse_file(file, message, before.count(b"\n") + 1)
    lines = [*text.split("\n"), ""]
    line = lines[min(mark.line, len(lines) - 1)]
    message = f"Not valid YAML: {getattr(error, 'problem', '')}."
    if "nesting depth" in message:
        message = _TOO_DEEP
    elif "\t" in line[: len(line) - len(line.lstrip(" \t-"))]:
        message = "This line is indented with a tab. YAML allows only spaces."
    elif line.partition(": ")[2].lstrip().startswith(("{", "[")) and "block" in str(error):
        message += f" {_QUOTE_BRACES}"
    elif "expected ',' or" in message and "[" in line:
        message += " Inside [...] or {...}, a formula with brackets of its own needs quotes."
    elif "mapping values" in message:
        message += " Check the indentation, and put quotes around text that holds ': '."
    elif (opened := getattr(error, "context_mark", None)) and opened.line != mark.line:
        message += f" It is inside something that starts on line {opened.line + 1}."
    return refuse_file(file, message, mark.line + 1, mark.column + 1)
