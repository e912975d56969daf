"""What the player can do now. Keys, clicks, the key bar, help and the palette all go by it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

KEY_NAMES = {"escape": "esc"}


@dataclass(frozen=True)
class Command:
    id: str
    key: str
    label: str
    run: Callable[[], object]
    about: str = ""
    rank: int = 0
    """Its place on the key bar: 1 at the start, 2 if there is room, 3 at the end, 0 not at all."""
    is_offer: bool = False

    @property
    def key_name(self) -> str:
        return KEY_NAMES.get(self.key, self.key).replace("ctrl+", "^")


def with_keys(commands: Sequence[Command], rebound: Mapping[str, str]) -> list[Command]:
    """The commands with the player's keys. Where two share a key, the first keeps it."""
    taken = {rebound[command.id] for command in commands if command.id in rebound}
    result = []
    for command in commands:
        if command.id in rebound:
            command = replace(command, key=rebound[command.id])
        elif command.key in taken:
            command = replace(command, key="")
        taken.add(command.key)
        result.append(command)
    return result
