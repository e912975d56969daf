"""Changing a team file that a person wrote, and leaving their comments and layout as they are."""

import io
import re
from collections import Counter
from contextlib import suppress
from difflib import SequenceMatcher
from typing import Any

import yaml
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.util import load_yaml_guess_indent

from zd_companion.errors import Refusal
from zd_companion.rules.reader import parse_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.teams.reader import read_team
from zd_companion.teams.writer import team_data, team_text
from zd_companion.text import name_key


def rewritten(text: str, old: Team, new: Team, rules: Ruleset) -> str:
    """`text` holds `old`. A comment whose place has gone is kept at the end."""
    result, wanted = team_text(new, rules), team_data(new, rules)
    # A file can be written in ways that no edit in place gets right, such as with aliases.
    with suppress(YAMLError, Refusal):
        edited = _edited(text, team_data(old, rules), wanted)
        if team_data(read_team(parse_yaml(edited, ""), rules), rules) == wanted:
            result = edited
    lost = Counter(_comments(text)) - Counter(_comments(result))
    return result + "".join(f"{comment}\n" for comment in lost.elements())


def _edited(text: str, old: Any, new: Any) -> str:
    editor = YAML()
    editor.preserve_quotes, editor.width = True, 4_096
    _, indent, offset = load_yaml_guess_indent(text)
    editor.indent(sequence=indent or 2, offset=offset or 0)
    editor.dump(_merged(editor.load(text), old, new), written := io.StringIO())
    return written.getvalue()


def _merged(written: Any, old: Any, new: Any) -> Any:
    """`written`, which means `old`, touched only where `new` differs."""
    if old == new:
        return written
    if all(isinstance(each, dict) for each in (written, old, new)):
        _merge_keys(written, old, new)
    elif all(isinstance(each, list) for each in (written, old, new)) and len(written) == len(old):
        _merge_items(written, old, new)
    else:
        return new
    return written


def _merge_keys(written: dict[Any, Any], old: dict[str, Any], new: dict[str, Any]) -> None:
    spellings = {name_key(str(key)): key for key in written}
    for name in old | new:
        key = spellings.get(name_key(name), name)
        if name not in new:
            written.pop(key, None)
        elif old.get(name) != new[name]:
            written[key] = _merged(written.get(key), old.get(name), new[name])


def _merge_items(written: list[Any], old: list[Any], new: list[Any]) -> None:
    changes = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
    for _, start, end, new_start, new_end in reversed(changes.get_opcodes()):
        paired = min(end - start, new_end - new_start)
        for at in reversed(range(start + paired, end)):
            del written[at]
        for item in reversed(new[new_start + paired : new_end]):
            written.insert(start + paired, item)
        for at in range(start, start + paired):
            written[at] = _merged(written[at], old[at], new[new_start + at - start])


def _comments(text: str) -> list[str]:
    """A # inside a value is no comment, so the values are blanked first."""
    characters = list(text)
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, yaml.SafeLoader):
            if isinstance(token, yaml.ScalarToken):
                for at in range(token.start_mark.index, token.end_mark.index):
                    characters[at] = "\n" if text[at] == "\n" else " "
    starts = re.finditer(r"#.*", "".join(characters))
    return [text[found.start() : found.end()].rstrip() for found in starts]
