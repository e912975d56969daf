"""What one seat sees of a game at one moment. It is plain data, and leads nowhere else."""

from enum import IntEnum
from typing import Any, NamedTuple

from zd_companion.engine.questions.question import FieldType, LogLine, Outlook, Sketch
from zd_companion.engine.views.map import MapView
from zd_companion.engine.views.parts import TableView
from zd_companion.engine.views.profiles import Profile

TRACKERS = "Trackers"


class OnBar(IntEnum):
    """Where on the key bar a command goes."""

    NEVER = 0
    FIRST = 1
    IF_THERE_IS_ROOM = 2
    LAST = 3

    def when(self, condition: object) -> "OnBar":
        return self if condition else OnBar.NEVER


class Command(NamedTuple):
    """Something that works now. Keys, clicks, the key bar, help and the palette all go by these."""

    id: str
    key: str
    label: str
    about: str = ""
    shown: OnBar = OnBar.NEVER
    is_queried: bool = False
    """Whether the rules forbid it, so that the player would have to insist."""
    is_offer: bool = False
    is_guarded: bool = False
    """Whether a slip of the finger in the open form could be mistaken for it."""
    outlook: Outlook | None = None
    """The odds of the roll that an offer leads to."""
    group: str = ""
    """Where it stands among the selected unit's actions, if it is one of them."""


class OptionView(NamedTuple):
    id: str
    label: str
    key: str
    line_key: str
    """What the line mode takes for it."""
    answers_to_key: bool
    """False while its digit would go to some other field."""
    most: int
    """The largest share that it can take."""


class DiceView(NamedTuple):
    """Real dice that are being typed."""

    faces: list[int]
    """0 for each that is still to come."""
    cursor: int
    sides: int
    can_count: bool
    """Whether the player may give only the successes."""
    is_counting: bool


class FieldView(NamedTuple):
    id: str
    type: FieldType
    label: str
    key: str
    hint: str
    value: Any
    min: int
    max: int
    options: list[OptionView]
    is_spread_out: bool
    is_stale: bool
    proposal: str
    is_stepped: bool
    """Whether the arrows step through its usual texts."""
    submits: bool

    @property
    def is_free_text(self) -> bool:
        return self.type == "text" and not self.is_stepped


class FormView(NamedTuple):
    """A question with its draft."""

    title: str
    fields: list[FieldView]
    cursor: tuple[str, str]
    """A field's id, and one of its options if they are spread out."""
    note: str
    detail: str
    """Of the option under the cursor."""
    working: list[str] | None
    """Of the roll that it leads to, if it leads to one."""
    caveat: str
    dice: DiceView | None
    sketch: Sketch | None
    outlook: Outlook | None = None
    """None until the odds have been worked out."""
    whole: Outlook | None = None
    """Of all that follows from the roll by itself, which takes longer."""

    @property
    def focused(self) -> FieldView | None:
        return next((field for field in self.fields if field.id == self.cursor[0]), None)


class Frame(NamedTuple):
    revision: int
    name: str
    table: TableView
    map: MapView | None
    selected: Profile | None
    hands: list[tuple[str, list[str]]]
    """Cards that are for this seat's eyes alone."""
    form: FormView | None
    coaching: str
    waiting_for: str
    """Whose answer it is, if a question is open that is for another seat."""
    commands: list[Command]
    log: list[LogLine]
    """Its last lines."""
    log_length: int
    action_length: int
    """How many lines the latest action has written."""
    steps: int
    is_under_way: bool
    is_over: bool
    result: str
    unsaved: str
    """Why the game is only in memory, if it is."""


def as_data(value: Any) -> Any:
    """A frame, or any part of one, as JSON would hold it."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {str(key): as_data(each) for key, each in value.items()}
    return [as_data(each) for each in value] if isinstance(value, list | tuple) else value
