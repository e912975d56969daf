"""Which key runs which command."""

from collections.abc import Mapping, Sequence

from zd_companion.table.frame import Command

KEY_NAMES = {"escape": "esc", "backspace": "bksp"}
UNGUARD = "ctrl+x"
"""Sends the next key past the open form, to the commands that are guarded against slips in it."""
SECOND_KEYS = {"ctrl+z": "undo", "ctrl+y": "redo", "ctrl+p": "palette"}


def key_name(key: str) -> str:
    return KEY_NAMES.get(key, key).replace("ctrl+", "^")


def keys_of(command: Command) -> str:
    """As the key bar and help show them."""
    guard = [UNGUARD] * bool(command.is_guarded and command.key)
    return " ".join(map(key_name, [*guard, command.key]))


def with_keys(commands: Sequence[Command], rebound: Mapping[str, str]) -> list[Command]:
    """The commands with the player's keys. Where two share a key, the first keeps it."""
    taken = {(rebound[each.id], each.is_guarded) for each in commands if each.id in rebound}
    result = []
    for command in commands:
        if command.id in rebound:
            command = command._replace(key=rebound[command.id])
        elif (command.key, command.is_guarded) in taken:
            command = command._replace(key="")
        taken.add((command.key, command.is_guarded))
        result.append(command)
    return result
