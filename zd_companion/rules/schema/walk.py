"""Visits every written value of a model."""

from collections.abc import Iterator
from typing import Any

from zd_companion.rules.problems import Trail
from zd_companion.rules.schema.base import Marked, Model


def walk(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Marked | Model]]:
    """Each model and piece of marked text inside `value`, mapping keys included."""
    if isinstance(value, Marked | Model):
        yield trail, value
    for key, part in parts_of(value):
        yield from walk(part, (*trail, key))


def parts_of(value: Any) -> list[tuple[str | int, Any]]:
    """What is written directly inside `value`, each with the key that leads to it."""
    if isinstance(value, Model):
        written = value.model_fields_set
        fields = type(value).__pydantic_fields__.items()
        return [(f.alias or name, getattr(value, name)) for name, f in fields if name in written]
    if isinstance(value, dict):
        return [(key, part) for key, item in value.items() for part in (key, item)]
    return [*enumerate(value)] if isinstance(value, list) else []
