"""The two phrases that are not Python: `units where condition`, and a step's `name(arguments)`."""

import re

ITEM = "it"
"""In a `where`, the name of the item being tested."""
OF_ITEM = "_of_it"
"""Marks a condition in which a bare name may be one of the item's attributes."""

_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|[=!<>]=|\.?\w+|\s+|.""", re.S)
_CALL = re.compile(r"([^\s(]+)\((.*)\)", re.S)
_KEYWORD = re.compile(r"(\w+)\s*=(?!=)(.*)", re.S)
_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")


def without_where(source: str) -> str:
    """A `where` reaches as far as the nearest comma or bracket on each side."""
    finished, clauses = [""], [[""]]
    for token in _TOKEN.findall(source):
        if token == "where":
            clauses[-1].append("")
        elif token in _OPENING:
            finished.append(token)
            clauses.append([""])
        elif token in _CLOSING and len(clauses) > 1:
            inner = finished.pop() + _selection(clauses.pop()) + token
            clauses[-1][-1] += inner
        elif token in (",", ":"):
            finished[-1] += _selection(clauses[-1]) + token
            clauses[-1] = [""]
        else:
            clauses[-1][-1] += token
    return "".join(done + _selection(rest) for done, rest in zip(finished, clauses, strict=True))


def _selection(clauses: list[str]) -> str:
    items, *conditions = clauses
    tests = "".join(f" if {OF_ITEM}({condition})" for condition in conditions)
    return f"[{ITEM} for {ITEM} in ({items}){tests}]" if conditions else items


def split_call(written: str) -> tuple[str, list[str], dict[str, str]]:
    """The name, the arguments in order, and those given by name."""
    if not (call := _CALL.fullmatch(written)):
        if "(" in written:
            raise ValueError("A bracket is left open. Inside {...}, a comma needs quotes.")
        return written, [], {}
    arguments, depth = [""], 0
    for token in _TOKEN.findall(call[2]):
        depth += (token in _OPENING) - (token in _CLOSING)
        if token == "," and not depth:
            arguments.append("")
        else:
            arguments[-1] += token
    in_order, by_name = list[str](), dict[str, str]()
    for argument in filter(None, map(str.strip, arguments)):
        if (named := _KEYWORD.fullmatch(argument)) and named[1] in by_name:
            raise ValueError(f"'{named[1]}' is given twice.")
        if named:
            by_name[named[1]] = named[2].strip()
        elif by_name:
            raise ValueError(f"`{argument}` needs a name, since one before it has one.")
        else:
            in_order.append(argument)
    return call[1], in_order, by_name
