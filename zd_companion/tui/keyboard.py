"""Keys as the player meant them, from what terminals and Textual make of them."""

import re
from collections.abc import Iterable

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

_BARE_MODIFIER = re.compile(
    r"(?:.*\+)?(?:(?:left|right)_(?:shift|control|alt|super|hyper|meta)|iso_level._shift|\w+_lock)"
)
_ESC_BEFORE_A_KEY = re.compile("\x1b(?=[^[O])")
_END_OF_ESC = "[27u"
"""With the byte before it, this is Esc in the kitty protocol, which cannot start anything else."""


def key_of(event: events.Key) -> str:
    """A key as rulesets and settings write it."""
    is_named = not event.is_printable or event.key == "space"
    return event.key if is_named else event.character or event.key


def character_of(event: events.Key) -> str:
    return event.character or "" if event.is_printable else ""


def is_bare_modifier(event: events.Event) -> bool:
    return isinstance(event, events.Key) and bool(_BARE_MODIFIER.fullmatch(event.key))


def keep_hurried_escapes() -> None:
    """Textual reads Esc with a key close behind as Alt and that key, and so loses the Esc.

    No command here uses Alt. Its drivers take no parser of ours, so its own is amended.
    """
    if not constants.DISABLE_KITTY_KEY:
        XTermParser.feed, XTermParser.tick = _feed, _tick  # type: ignore[method-assign,assignment]


_textual_feed, _textual_tick = XTermParser.feed, XTermParser.tick


def _feed(parser: XTermParser, data: str) -> Iterable[Message]:
    held = vars(parser).pop("held_escape", "")
    if data.endswith("\x1b"):
        vars(parser)["held_escape"] = "\x1b"
    return _textual_feed(
        parser, _ESC_BEFORE_A_KEY.sub(f"\x1b{_END_OF_ESC}", held + data)[len(held) :]
    )


def _tick(parser: XTermParser) -> Iterable[Message]:
    for message in _textual_tick(parser):
        vars(parser).pop("held_escape", "")
        yield message
