"""What the player can do now. Keys, clicks, the key bar, help and the palette all go by it."""

from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple

from zd_companion.engine.questions import Preview

KEY_NAMES = {"escape": "esc", "backspace": "bksp"}


class OnBar(IntEnum):
    """Where on the key bar a command goes."""

    NEVER = 0
    FIRST = 1
    IF_THERE_IS_ROOM = 2
    LAST = 3

    def when(self, condition: object) -> "OnBar":
        return self if condition else OnBar.NEVER


class Command(NamedTuple):
    id: str
    key: str
    label: str
    run: Callable[[], object]
    about: str = ""
    shown: OnBar = OnBar.NEVER
    is_queried: bool = False
    """Whether the rules forbid it, so that the player would have to insist."""
    is_offer: bool = False
    preview: Preview | None = None
    """The roll that an offer leads to."""

    @property
    def key_name(self) -> str:
        return KEY_NAMES.get(self.key, self.key).replace("ctrl+", "^")


def with_keys(commands: Sequence[Command], rebound: Mapping[str, str]) -> list[Command]:
    """The commands with the player's keys. Where two share a key, the first keeps it."""
    taken = {rebound[command.id] for command in commands if command.id in rebound}
    result = []
    for command in commands:
        if command.id in rebound:
            command = command._replace(key=rebound[command.id])
        elif command.key in taken:
            command = command._replace(key="")
        taken.add(command.key)
        result.append(command)
    return result
