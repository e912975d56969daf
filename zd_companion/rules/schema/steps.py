"""Steps, and the forms that some of them ask. The engine's `steps` package carries them out."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, Union, get_args

from pydantic import Discriminator, Field, Tag, model_validator
from typing_extensions import TypeAliasType

from zd_companion.rules.schema.base import (
    Binding,
    DeckId,
    Formula,
    KindId,
    Model,
    OneOrMore,
    ProcedureId,
    TableId,
    Target,
    TestId,
    Text,
    Tone,
)

FieldType = Literal["number", "toggle", "choice", "several", "order", "allocate", "text"]
FIELD_TYPES: tuple[FieldType, ...] = get_args(FieldType)


class Need(Model):
    """A condition, and what to tell the player when it does not hold."""

    that: Formula
    otherwise: Text = Field(alias="else")


class Option(Model):
    SHORT_FORM = "name"

    name: Text
    key: str = ""
    when: Formula | None = None
    detail: Text = Text()
    steps: "Steps" = []


class Choices(Model):
    """Fixed `options`, the items of a list (`from`), or both."""

    options: dict[str, Option] = {}
    source: Formula | None = Field(None, alias="from")
    where: Formula | None = None
    label: Text = Text()
    detail: Text = Text()
    none: Text = Text()
    default: Formula | None = None
    remember: Formula | None = None
    steady: bool = False
    """Whether the remembered answer holds however its units move."""


class FormField(Choices):
    """One part of a form. The key that gives its label also gives its type."""

    number: Text | None = None
    toggle: Text | None = None
    choice: Text | None = None
    several: Text | None = None
    order: Text | None = None
    allocate: Text | None = None
    text: Text | None = None
    key: str = ""
    when: Formula | None = None
    min: Formula | None = None
    max: Formula | None = None
    least: Formula | None = None
    most: Formula | None = None
    """With `least`, the bounds of each option's share in an `allocate`."""
    pay: "Steps" = []

    @model_validator(mode="after")
    def _has_one_type(self) -> Self:
        if sum(getattr(self, name) is not None for name in FIELD_TYPES) != 1:
            raise ValueError(f"A field needs exactly one of: {', '.join(FIELD_TYPES)}.")
        return self

    @property
    def type(self) -> FieldType:
        return next(name for name in FIELD_TYPES if getattr(self, name) is not None)


class BaseStep(Model):
    when: Formula | None = None
    page: str = ""


class Form(BaseStep):
    fields: dict[Binding, FormField] = {}
    needs: OneOrMore[Need] = []
    note: Text = Text()
    optional: bool = False
    odds: "OneOrMore[Roll]" = []
    """Later rolls that the answers bear on. The first whose `when` holds is shown, and not made."""
    odds_ahead: bool = False
    """Where no `odds` apply, show those of whichever roll or table the answer leads to."""


class Ask(Form):
    ask: Text


class Choose(Form, Choices):
    choose: Binding
    ask: Text = Text()
    random: bool = False
    otherwise: "Steps" = Field([], alias="else")


class Offer(BaseStep):
    offer: Text
    key: str
    wait: Formula = Formula("false")
    odds_ahead: bool = False
    steps: "Steps"


class Call(BaseStep):
    arguments: dict[str, Formula] = Field({}, alias="with")
    name: Binding | None = Field(None, alias="as")


class Roll(Call, Form):
    roll: TestId
    ask: Text = Text()


class Consult(Call):
    table: TableId
    ask: Text = Text()
    on: Formula | None = None
    add: Formula | None = None


class Run(Call):
    run: ProcedureId


class Draw(BaseStep):
    draw: Binding
    deck: DeckId = Field(alias="from")
    to: Target
    count: Formula | None = None
    ask: Text = Text()
    only: Formula | None = None


class Move(BaseStep):
    move: Formula
    to: Target
    bottom: bool = False
    shuffle: bool = False


class Let(BaseStep):
    let: dict[Binding, Formula]


class Set(BaseStep):
    set: dict[Target, Formula]


class Write(BaseStep):
    write: dict[Target, Text]


class Change(BaseStep):
    change: dict[Target, Formula]


class Spawn(BaseStep):
    spawn: Binding
    kind: KindId | None = None
    kind_from: Formula | None = None
    inside: Formula | None = None
    called: Text = Text()

    @model_validator(mode="after")
    def _has_a_kind(self) -> Self:
        if (self.kind is None) == (self.kind_from is None):
            raise ValueError("Give either `kind` or `kind_from`.")
        return self


class Remove(BaseStep):
    remove: Formula
    forget: bool = False


class Say(BaseStep):
    say: Text
    tone: Tone = "plain"


class Remind(BaseStep):
    remind: Text


class If(BaseStep):
    condition: Formula = Field(alias="if")
    then: "Steps"
    otherwise: "Steps" = Field([], alias="else")


class Each(BaseStep):
    each: Binding
    source: Formula = Field(alias="in")
    where: Formula | None = None
    steps: "Steps"


class Repeat(BaseStep):
    repeat: "Steps"
    times: Formula | None = None
    condition: Formula | None = Field(None, alias="while")


class End(BaseStep):
    end: Formula | None = None


class Expire(BaseStep):
    expire: str
    of: Formula | None = None


class Checkpoint(BaseStep):
    checkpoint: str
    restore: bool = False


STEPS: dict[str, type[BaseStep]] = {
    "choose": Choose,
    "roll": Roll,
    "draw": Draw,
    "table": Consult,
    # The four above may have an `ask` of their own, so they are looked for before it.
    "ask": Ask,
    "offer": Offer,
    "run": Run,
    "move": Move,
    "let": Let,
    "set": Set,
    "write": Write,
    "change": Change,
    "spawn": Spawn,
    "remove": Remove,
    "say": Say,
    "remind": Remind,
    "if": If,
    "each": Each,
    "repeat": Repeat,
    "end": End,
    "expire": Expire,
    "checkpoint": Checkpoint,
}


def _verb(written: Any) -> str | None:
    if not isinstance(written, dict):
        return None
    return next((f"<{verb}>" for verb in STEPS if verb in written), None)


if TYPE_CHECKING:
    Steps = list[BaseStep]
else:
    _TAGGED = tuple(Annotated[step, Tag(f"<{verb}>")] for verb, step in STEPS.items())
    # With a name of its own, the union is built once and not at each use, which shortens start-up.
    Steps = TypeAliasType("Steps", OneOrMore[Annotated[Union[_TAGGED], Discriminator(_verb)]])  # noqa: UP007
