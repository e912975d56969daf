"""The least that a Textual app can be: the yardstick for the screen's benchmarks."""

from textual.app import App
from textual.widgets import Label


class OneLabel(App):
    presses = 0

    def compose(self):
        yield Label("Ready")

    def on_key(self):
        self.presses += 1
        self.query_one(Label).update(f"Ready {self.presses}")


if __name__ == "__main__":
    OneLabel().run()
