"""Lists and forms outside a game, which whatever front end is present puts to the player."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from zd_companion.disk import typed_path
from zd_companion.engine.questions.question import Field, Question
from zd_companion.text import name_key

Values = dict[str, Any]


class Item(NamedTuple):
    label: str
    value: Any = None
    aside: str = ""
    """Shown dimly after the label."""
    detail: str | Callable[[], str] = ""
    key: str = ""
    group: str = ""
    is_faded: bool = False

    @property
    def searched(self) -> str:
        detail = "" if callable(self.detail) else self.detail
        return f"{self.label} {self.group} {self.aside} {detail}"

    def explained(self) -> str:
        return self.detail() if callable(self.detail) else self.detail


class Dialogs(Protocol):
    async def pick(self, title: str, items: Sequence[Item]) -> Any:
        """The value of the item that was picked, or None if the player went back."""

    async def fill_in(self, question: Question) -> Values | None:
        """The question's values, or None if the player went back."""


def matching(items: Sequence[Item], query: str) -> list[Item]:
    """Those that hold every word of the query, the ones named for it first."""
    wanted, parts = name_key(query), [name_key(word) for word in query.split()]
    texts = [(item, item.searched) for item in items]
    found = [item for item, text in texts if all(part in name_key(text) for part in parts)]
    return sorted(
        found,
        key=lambda i: (
            wanted != name_key(i.label),
            not name_key(i.label).startswith(wanted),
            wanted not in name_key(i.label),
        ),
    )


async def changes_to(dialogs: Dialogs, title: str, fields: list[Field]) -> Values:
    """The values that the player altered."""
    values = await dialogs.fill_in(Question.of(title, fields)) or {}
    before = {field.id: field.default for field in fields}
    before |= {f.id: o.value for f in fields for o in f.options if o.id == f.default}
    return {name: value for name, value in values.items() if value != before[name]}


async def ask_text(
    dialogs: Dialogs, title: str, label: str, usual: str = "", hint: str = ""
) -> str:
    """Empty if the player went back."""
    question = Question.of(title, [Field("text", "text", label, usual, hint=hint)])
    return str((await dialogs.fill_in(question) or {}).get("text", ""))


async def ask_path(
    dialogs: Dialogs, title: str, usual: Path | None = None, hint: str = ""
) -> Path | None:
    typed = await ask_text(dialogs, title, "File", str(usual or ""), hint)
    return typed_path(typed) if typed else None
