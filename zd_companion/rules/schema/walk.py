"""Visits every written value of a model."""

from collections.abc import Iterator
from typing import Any

from zd_companion.rules.problems import Trail
from zd_companion.rules.schema.base import Marked, Model

Finding = tuple[Trail, str]


def walk(value: Any, trail: Trail = ()) -> Iterator[tuple[Trail, Marked | Model]]:
    """Each model and piece of marked text inside `value`, mapping keys included."""
    if isinstance(value, Marked):
        yield trail, value
    elif isinstance(value, Model):
        yield trail, value
        fields = type(value).model_fields
        for name in value.model_fields_set:
            yield from walk(getattr(value, name), (*trail, fields[name].alias or name))
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from walk(key, (*trail, key))
            yield from walk(item, (*trail, key))
    elif isinstance(value, list):
        for position, item in enumerate(value):
            yield from walk(item, (*trail, position))
