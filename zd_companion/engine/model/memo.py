"""Values that have been worked out, each kept until something that it read has changed."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

ANYTHING = "<anything>"
"""Read by whatever looks at the state in some other way than by name."""


class Column:
    """One name's values, by whose they are, and the names that were worked out from them."""

    __slots__ = ("readers", "values")

    def __init__(self) -> None:
        self.values: dict[Any, Any] = {}
        self.readers: set[str] = set()


class Memo:
    __slots__ = ("columns", "reader")

    def __init__(self) -> None:
        self.columns: defaultdict[str, Column] = defaultdict(Column)
        self.reader = ANYTHING
        """The name that is being worked out."""

    def read(self, name: str) -> dict[Any, Any]:
        column = self.columns[name]
        column.readers.add(self.reader)
        return column.values

    def forget(self, names: Iterable[str]) -> None:
        outdated = [ANYTHING, *names]
        while outdated:
            if column := self.columns.pop(outdated.pop(), None):
                outdated += column.readers
