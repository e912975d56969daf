"""Waits for the one key that a command is to have."""

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from zd_companion.tui.keyboard import key_of


class KeyPromptScreen(Screen[str], inherit_bindings=False):
    def __init__(self, label: str) -> None:
        super().__init__()
        self.label = label

    def compose(self) -> ComposeResult:
        text = (
            f"Press the new key for {self.label}.\nBackspace restores its own, and Esc goes back."
        )
        yield Static(text, markup=False, classes="detail")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.dismiss(key_of(event))

    def on_click(self) -> None:
        self.dismiss("escape")
