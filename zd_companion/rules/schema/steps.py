"""Steps, and the forms that some of them ask. The engine's `steps` package carries them out."""

from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal, Self, Union, get_args

from pydantic import Discriminator, Field, Tag, model_validator
from typing_extensions import TypeAliasType

from zd_companion.rules.phrases import split_call
from zd_companion.rules.schema.base import (
    Binding,
    DeckId,
    Formula,
    KindId,
    MissionId,
    Model,
    OneOrMore,
    ProcedureId,
    TableId,
    Target,
    TestId,
    Text,
    Tone,
    with_loop_spelt_out,
)
from zd_companion.rules.schema.facts import Fact
from zd_companion.rules.schema.walk import walk

FieldType = Literal["number", "toggle", "choice", "several", "order", "allocate", "text"]
FIELD_TYPES: tuple[FieldType, ...] = get_args(FieldType)


class Need(Model):
    """A condition, and what to tell the player when it does not hold."""

    that: Formula
    otherwise: Text = Field(alias="else")

    @model_validator(mode="before")
    @classmethod
    def _has_its_keys(cls, written: Any) -> Any:
        if not isinstance(written, dict) or written.keys().isdisjoint(("that", "else")):
            raise ValueError(
                "A need is `that: CONDITION` and `else: TEXT`. An action or an upgrade may have"
                " lines of `CONDITION: TEXT` instead, with no dashes."
            )
        return written


class WithSteps(Model):
    """A lone step can stand among its other keys, in the place of `steps`."""

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        own = {field.alias or name for name, field in cls.model_fields.items()}
        if "each" in written:
            own.remove("steps")
        step = {key: value for key, value in written.items() if key not in own}
        if not _verb(step):
            return written
        if "steps" in written.keys() & own:
            raise ValueError("Put this step under `steps`, with the others.")
        return {key: value for key, value in written.items() if key in own} | {"steps": step}


class Option(WithSteps):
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
    fact: Fact | None = None
    measure: Formula | None = None
    """How the map answers it, where no fact says so."""
    by: Formula | None = None
    """The unit or side whose decision it is, where it is no fact."""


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
    habit: bool = False
    """Whether the screen starts from the answer given in the last game, as for a table's size."""
    pay: "Steps" = []

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        """A fact with no label of its own is worded by the app, and implies its type."""
        if "fact" not in written or not written.keys().isdisjoint(FIELD_TYPES):
            return written
        fact = Fact.model_validate(written["fact"])
        has_options = "from" in written or "options" in written
        return written | {"choice" if has_options else fact.kind.type: ""}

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
    by: Formula | None = None
    assumed: bool = False
    """Whether odds go on past it with its usual answer, as if it were no real decision."""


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
    by: Formula | None = None
    fact: Fact | None = None
    """What has become true on the table, if that is what taking it says."""
    measure: Formula | None = None
    steps: "Steps"


class Call(BaseStep):
    VERB: ClassVar[str]

    in_order: list[Formula] = []
    arguments: dict[str, Formula] = Field({}, alias="with")
    name: Binding | None = Field(None, alias="as")

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        call, given = written[cls.VERB], written.get("with") or {}
        if not (isinstance(call, str) and "(" in call and isinstance(given, dict)):
            return written
        callee, in_order, by_name = split_call(call)
        if twice := by_name.keys() & given.keys():
            raise ValueError(f"'{min(twice)}' is given twice.")
        return written | {cls.VERB: callee, "in_order": in_order, "with": by_name | given}

    @property
    def callee(self) -> str:
        return str(getattr(self, self.VERB))

    @property
    def result_name(self) -> str:
        return self.name or self.callee


class Roll(Call, Form):
    VERB = "roll"

    roll: TestId
    ask: Text = Text()


class Consult(Call):
    VERB = "table"

    table: TableId
    ask: Text = Text()
    on: Formula | None = None
    add: Formula | None = None


class Run(Call):
    VERB = "run"

    run: ProcedureId


class Dice(BaseStep):
    dice: Text
    name: Binding = Field(alias="as")
    ask: Text = Text()
    quiet: bool = False


class Walk(BaseStep):
    walk: Formula
    toward: Formula | None = None
    away_from: Formula | None = None
    up_to: Formula | None = None
    by: Formula | None = None
    remind: Text | None = None
    """In place of the app's own words. With no direction there is otherwise no reminder."""
    stop_at: Formula | None = None
    """The distance from what it goes `toward` at which it halts."""
    thrown: bool = False
    """Whether it goes straight, and stops at whatever is in the way."""
    ahead: bool = False
    """Whether it only brings forward the unit's next `walk`, so that a form can ask about it."""


class Put(BaseStep):
    """Stands things on the map. It does nothing while the map is off."""

    put: Formula
    at: Formula | None = None
    within: Formula | None = None
    """A zone. With no `at`, the spot in it is the decision of `by`, or else random."""
    by: Formula | None = None
    facing: Formula | None = None


class Aim(BaseStep):
    """Names a spot that somebody picks. It is none while the map is off."""

    aim: Binding
    start: Formula = Field(alias="from")
    up_to: Formula | None = None
    ask: Text = Text("Where?")


class Deal(BaseStep):
    """Names a mission that is dealt from parts, without starting it."""

    deal: Binding
    mission: MissionId = Field(alias="from")
    including: Formula = Formula("[]")
    """Ids of parts that it must have."""
    without: Formula = Formula("[]")


class Embark(BaseStep):
    """Makes a dealt mission the one that is being played."""

    embark: Formula


class LayTable(BaseStep):
    """Clears the map and deals fresh terrain, for a game of several missions."""

    lay_table: None = None

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        return written | {"lay_table": None}


class Whoever(BaseStep):
    """A fact that is not worth a question, unless something other than the players can answer."""

    whoever: Binding
    source: Formula = Field(alias="from")
    fact: Fact
    measure: Formula | None = None
    steps: "Steps"
    otherwise: "Steps" = Field([], alias="unmapped")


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
    seen_by: Formula | None = None
    """The unit or side whose secret it is."""


class Remind(BaseStep):
    remind: Text


class If(BaseStep):
    condition: Formula = Field(alias="if")
    then: "Steps"
    otherwise: "Steps" = Field([], alias="else")


class Then(BaseStep):
    then: "Steps"


class Cases(BaseStep):
    cases: "Steps"


class Require(BaseStep):
    require: Formula
    otherwise: "Steps" = Field([], alias="else")


class Loop(BaseStep):
    keep: OneOrMore[str] = []
    """Names that outlast the pass that gives them a value."""

    @cached_property
    def own_names(self) -> set[str]:
        return bound_in(self).difference(self.keep)


class Each(Loop):
    each: Binding
    source: Formula = Field(alias="in")
    where: Formula | None = None
    steps: "Steps"

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        """Beside any other step's word, it repeats that step."""
        written = with_loop_spelt_out(written)
        step = {key: value for key, value in written.items() if key not in ("each", "in", "keep")}
        if not _verb(step):
            return written
        return {key: value for key, value in written.items() if key not in step} | {"steps": step}


class Repeat(Loop):
    repeat: "Steps"
    times: Formula | None = None
    condition: Formula | None = Field(None, alias="while")
    until: Formula | None = None
    """Tested at the end of each pass, with that pass's names."""


class End(BaseStep):
    end: Formula | None = None


class Expire(BaseStep):
    expire: str
    of: Formula | None = None


class Checkpoint(BaseStep):
    checkpoint: str
    restore: bool = False


def bound_in(value: Any) -> set[str]:
    """The names that are given a value anywhere inside `value`."""
    parts = [part for _, part in walk(value)]
    results = {part.result_name for part in parts if isinstance(part, Call)}
    return results | {part for part in parts if isinstance(part, Binding)}


# Some steps have keys that are the words of others, so they are looked for first.
STEPS: dict[str, type[BaseStep]] = {
    "each": Each,
    "choose": Choose,
    "roll": Roll,
    "draw": Draw,
    "table": Consult,
    "dice": Dice,
    "walk": Walk,
    "whoever": Whoever,
    "deal": Deal,
    "embark": Embark,
    "put": Put,
    "aim": Aim,
    "lay_table": LayTable,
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
    "then": Then,
    "cases": Cases,
    "require": Require,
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
