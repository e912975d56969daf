"""The JSON Schema of one ruleset file, as it is written, for an editor's completion."""

from typing import Any

from zd_companion.rules.merging import OVERLAY_KEYS
from zd_companion.rules.schema.base import Model
from zd_companion.rules.schema.game import Sections


def file_schema() -> dict[str, Any]:
    schema = Sections.model_json_schema()
    # A file holds only some of the sections.
    del schema["required"]
    schema["properties"] |= {key: {"type": "string"} for key in OVERLAY_KEYS}
    short = {model.__name__ for model in _models(Model) if model.SHORT_FORM}
    for name, definition in schema["$defs"].items():
        schema["$defs"][name] = _as_written(definition)
        if name.rpartition("__")[2] in short:
            bare = {"type": ["string", "number", "boolean", "array"]}
            schema["$defs"][name] = {"anyOf": [schema["$defs"][name], bare]}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return heading | schema | {"title": "ZD Companion ruleset file"}


def _models(model: type[Model]) -> list[type[Model]]:
    return [found for child in model.__subclasses__() for found in (child, *_models(child))]


def _as_written(schema: Any) -> Any:
    """The reader takes a number where text is due, and one item where a list is."""
    if isinstance(schema, list):
        return [_as_written(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    loose = {
        key: value if key == "default" else _as_written(value) for key, value in schema.items()
    }
    if loose.get("type") == "string":
        loose["type"] = ["string", "number", "boolean"]
    if "oneOf" in loose:
        loose["anyOf"] = loose.pop("oneOf")
    return {"anyOf": [loose, loose["items"]]} if loose.get("type") == "array" else loose
