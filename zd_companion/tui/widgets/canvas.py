"""Shows lines of spans, repainting only those that change."""

from dataclasses import dataclass
from typing import ClassVar

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from zd_companion.tui.drawing.ink import Click, Line, OnTheMap, width_of

ROLES = (
    "dim faded good bad note heading chapter mission card roll player goal clock border asking "
    "key value cursor selected raised lowered odds offer problem hint mark bar face edge "
    "letter die cancelled coach clubs diamonds hearts spades joker "
    "code reason aside friend foe marker cloud seen reach ground-solid ground-wall ground-low "
    "ground-high ground-rough ground-trees ground-water ground-hazard"
)


class Canvas(Widget):
    ALLOW_SELECT = False
    COMPONENT_CLASSES: ClassVar[set[str]] = {f"ink--{role}" for role in ROLES.split()}

    @dataclass
    class Clicked(Message):
        click: Click

    class Resized(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._looks: dict[str, Style] = {}

    def show(self, lines: list[Line]) -> None:
        old, self.lines = self.lines, lines
        rows = range(max(len(old), len(lines)))
        changed = [row for row in rows if old[row : row + 1] != lines[row : row + 1]]
        if changed:
            width = self.size.width
            self.refresh(*(Region(0, row, width, 1) for row in changed))

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self.lines)

    def render_line(self, y: int) -> Strip:
        line = self.lines[y] if y < len(self.lines) else []
        segments = Segment.simplify(Segment(span.text, self._look(span.role)) for span in line)
        return Strip(segments, width_of(line)).adjust_cell_length(self.size.width, self._look(""))

    def _look(self, role: str) -> Style:
        if role not in self._looks:
            names = [f"ink--{name}" for name in role.split() if name in ROLES.split()]
            looks = [self.get_component_rich_style(name, partial=True) for name in names]
            self._looks[role] = Style.chain(self.rich_style, *looks)
        return self._looks[role]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._looks = {}

    def on_resize(self) -> None:
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        left = event.x
        for span in self.lines[event.y] if 0 <= event.y < len(self.lines) else []:
            if (left := left - cell_len(span.text)) < 0:
                click = span.click
                if isinstance(click, OnTheMap):
                    click = click._replace(
                        x=click.x + click.per_cell * (left + cell_len(span.text))
                    )
                if click:
                    self.post_message(self.Clicked(click))
                return
