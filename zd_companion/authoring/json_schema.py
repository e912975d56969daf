"""The JSON Schema of a ruleset's file or a team's, as it is written, for an editor's completion."""

from typing import Any

from pydantic import TypeAdapter

from zd_companion.rules.headings import DEFAULTS, NAMED
from zd_companion.rules.merging import OVERLAY_KEYS
from zd_companion.rules.schema.base import Model
from zd_companion.rules.schema.compound import FORMS
from zd_companion.rules.schema.effects import Source
from zd_companion.rules.schema.game import Sections
from zd_companion.rules.schema.steps import STEPS, BaseStep, WithSteps
from zd_companion.rules.shorthand import PROFILES
from zd_companion.rules.subheadings import TRIGGER
from zd_companion.teams.reader import WrittenTeam

_TABLE = {"type": "object", "required": [PROFILES], "properties": {PROFILES: {"type": "string"}}}


def file_schema() -> dict[str, Any]:
    schema = TypeAdapter(Sections | WrittenTeam).json_schema()
    definitions = schema["$defs"] = _as_written(schema["$defs"])
    _loosen_sections(definitions)
    loop = {key: definitions["Each"]["properties"][key] for key in ("each", "in", "keep")}
    for step in STEPS.values():
        definitions[step.__name__]["properties"] |= loop
    definitions["Each"]["required"].remove("in")
    definitions["Term"]["properties"] |= {key: {} for key in (*FORMS, "when")}
    _allow_headings(definitions)
    short = {model.__name__ for model in _models(Model) if model.SHORT_FORM}
    for name, definition in definitions.items():
        if name.rpartition("__")[2] in short:
            definition.pop("required", None)
            bare = {"type": ["string", "number", "boolean", *["array"] * (name == "Term")]}
            definitions[name] = {"anyOf": [definition, bare]}
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return heading | schema | {"title": "ZD Companion ruleset or team file"}


def _loosen_sections(definitions: dict[str, Any]) -> None:
    """A file holds only some of the sections, and may say things once for many entries."""
    sections = definitions["Sections"]
    del sections["required"]
    # `defaults` or a table may give what these must have.
    for name in ("Game", "Panel", "Outcome", "MissionPart", "Table", "Style"):
        del definitions[name]["required"]
    for section in sections["properties"].values():
        if entry := section.get("additionalProperties"):
            section["additionalProperties"] = {"anyOf": [entry, _TABLE, {"type": "null"}]}
    bare_steps = definitions["Steps"]["anyOf"][0]
    sections["properties"]["procedures"]["additionalProperties"]["anyOf"].append(bare_steps)
    sections["properties"] |= {key: {"type": ["string", "number"]} for key in OVERLAY_KEYS}
    sections["properties"][DEFAULTS] = {"type": "object"}


def _allow_headings(definitions: dict[str, Any]) -> None:
    def of(model: type[Model]) -> list[dict[str, Any]]:
        names = {model.__name__, *(each.__name__ for each in _models(model))}
        return [each for name, each in definitions.items() if name.rpartition("__")[2] in names]

    step_keys = {key: True for step in of(BaseStep) for key in step.get("properties", ())}
    for holder in of(WithSteps):
        holder["properties"] = step_keys | holder["properties"]
        holder.pop("required", None)
    trigger = {"anyOf": [{"$ref": "#/$defs/Trigger"}, {"$ref": "#/$defs/Steps"}]}
    for source in of(Source):
        source["patternProperties"] = {TRIGGER: trigger}
    row = [{"$ref": "#/$defs/Row"}, {"$ref": "#/$defs/Steps"}, {"type": ["string", "null"]}]
    rows = definitions["Table"]["properties"]["rows"]["anyOf"]
    rows.append({"type": "object", "additionalProperties": {"anyOf": row}})
    for name in ("Action", "Upgrade"):
        definitions[name]["properties"]["needs"]["anyOf"].append({"type": "object"})
    for section in NAMED:
        entry = definitions["Sections"]["properties"][section]["additionalProperties"]
        entry["anyOf"].append({"type": "string"})
        definitions[entry["anyOf"][0]["$ref"].rpartition("/")[2]]["properties"]["id"] = True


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
