"""The kinds of text that a ruleset holds. The checker tells them apart by their type."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from zd_companion.rules.schema.compound import Piece, Speller, is_filled

Item = TypeVar("Item")
Tone = Literal["plain", "dim", "good", "bad", "note", "heading", "chapter", "mission", "card"]


class Model(BaseModel):
    # A model's validator is built when it is first needed, which keeps start-up short.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    SHORT_FORM: ClassVar[str] = ""
    """The key that bare text stands for, where text may be written in place of the mapping."""

    @model_validator(mode="before")
    @classmethod
    def _expand(cls, written: Any) -> Any:
        if written is None:
            return {}
        if isinstance(written, dict):
            return cls._prepare(written)
        return cls._prepare({cls.SHORT_FORM: written}) if cls.SHORT_FORM else written

    @classmethod
    def _prepare(cls, written: dict[str, Any]) -> dict[str, Any]:
        return written


class Marked(str):
    __slots__ = ()

    @classmethod
    def __get_pydantic_core_schema__(cls, _: Any, __: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(cls.read)

    @classmethod
    def __get_pydantic_json_schema__(cls, _: CoreSchema, __: GetJsonSchemaHandler) -> Any:
        more = {Formula: ["array", "object"], Text: ["object"]}.get(cls, [])
        return {"type": ["string", "number", "boolean", *more]}

    @classmethod
    def read(cls, written: Any) -> "Marked":
        if isinstance(written, dict):
            raise ValueError("Expected text. Text that starts with { or holds ': ' needs quotes.")
        if not isinstance(written, str):
            raise ValueError("Expected text here, not " + ("a list." if written else "nothing."))
        return cls(written)


class Formula(Marked):
    """An expression, such as `actor.A + 1`."""

    pieces: Sequence[Piece] = ()
    """What it was made of, if it was written as a mapping."""

    @classmethod
    def read(cls, written: Any) -> Marked:
        if isinstance(written, dict):
            speller = Speller()
            formula = cls(speller.formula(written))
            formula.pieces = speller.pieces
            return formula
        if isinstance(written, list):
            return cls(f"[{', '.join(map(cls.read, written))}]")
        return super().read(written)


class Text(Marked):
    """Words for the player, with formulas in braces."""

    pieces: Sequence[Piece] = ()

    @classmethod
    def read(cls, written: Any) -> Marked:
        if is_filled(written):
            speller = Speller()
            text = cls(f"{{{speller.text(written)}}}")
            text.pieces = speller.pieces
            return text
        return super().read(written)


class Binding(Marked):
    """A new name that the formulas around it can use."""


class Target(Marked):
    """Something that can be assigned: a name, or `formula.attribute`."""


class Reference(Marked):
    """The id of an entry in one of `SECTIONS`."""

    SECTIONS: ClassVar[tuple[str, ...]]


class ActionId(Reference):
    SECTIONS = ("actions",)


class AttributeId(Reference):
    SECTIONS = ("stats", "derived", "upgrades", "states", "variables")


class DeckId(Reference):
    SECTIONS = ("decks",)


class EventId(Reference):
    SECTIONS = ("procedures", "states", "tests")


class KindId(Reference):
    SECTIONS = ("kinds",)


class MissionId(Reference):
    SECTIONS = ("missions",)


class ProcedureId(Reference):
    SECTIONS = ("procedures",)


class SideId(Reference):
    SECTIONS = ("sides",)


class StatId(Reference):
    SECTIONS = ("stats",)


class StateId(Reference):
    SECTIONS = ("states",)


class TableId(Reference):
    SECTIONS = ("tables",)


class TermId(Reference):
    SECTIONS = ("terms",)


class TestId(Reference):
    __test__ = False
    SECTIONS = ("tests",)


class UpgradeId(Reference):
    SECTIONS = ("upgrades",)


def literal(written: Any) -> Any:
    """Free-form data, with the text that spells a number, `true`, `false` or `none` made one."""
    if isinstance(written, list):
        return [literal(item) for item in written]
    if isinstance(written, dict):
        return {key: literal(value) for key, value in written.items()}
    if not isinstance(written, str):
        return written
    if re.fullmatch(r"[-+]?(0|[1-9][0-9]{0,11})", written):
        return int(written)
    if re.fullmatch(r"[-+]?[0-9]{1,12}\.[0-9]{1,12}", written):
        return float(written)
    return {"true": True, "false": False, "none": None}.get(written, written)


def with_loop_spelt_out(written: dict[str, Any]) -> dict[str, Any]:
    """`each: unit in units` is short for `each: unit` and `in: units`."""
    short = written.get("each")
    if isinstance(short, str) and (found := re.fullmatch(r"(\w+)\s+in\s+(.+)", short, re.S)):
        return {"in": found[2]} | written | {"each": found[1]}
    return written


def _listed(written: Any) -> Any:
    return written if isinstance(written, list) else [] if written is None else [written]


Value = Annotated[Any, BeforeValidator(literal)]
OneOrMore = Annotated[list[Item], BeforeValidator(_listed)]
