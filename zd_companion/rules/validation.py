"""Pydantic's complaints, reworded for someone who has never programmed."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from zd_companion.errors import suggestion
from zd_companion.rules.problems import Document, Problem, Problems
from zd_companion.rules.schema.base import Model
from zd_companion.rules.schema.compound import Misshapen
from zd_companion.rules.schema.effects import TIMINGS
from zd_companion.rules.schema.game import Sections
from zd_companion.rules.schema.steps import STEPS
from zd_companion.rules.subheadings import WITH_EFFECTS

Validated = TypeVar("Validated", bound=Model)

_QUOTE_COMMAS = " Inside {...}, a value with a comma needs quotes."
_EXPECTED = {
    "int_parsing": "a whole number",
    "int_type": "a whole number",
    "bool_parsing": "true or false",
    "bool_type": "true or false",
    "string_type": "text",
    "list_type": "a list, with each item after a dash",
    "dict_type": "lines such as `name: value`",
    "model_type": "lines such as `name: value`",
}


def validate(model: type[Validated], document: Document) -> Validated:
    try:
        return model.model_validate(document.data)
    except ValidationError as error:
        raise Problems(_reworded(error, document)) from error


def validate_what_can_be(document: Document) -> tuple[Document, list[Problem], set[str]]:
    """The ruleset without its misshapen entries, their problems, and their ids.

    What remains can still be checked, so an author hears of every mistake in one run.
    """
    try:
        Sections.model_validate(document.data)
    except ValidationError as error:
        problems = list(_reworded(error, document))
        trails = {tuple(detail["loc"][:2]) for detail in error.errors()}
        if any(trail[0] == "game" for trail in trails):
            raise Problems(problems) from error
        data = {
            section: {key: entry for key, entry in entries.items() if (section, key) not in trails}
            for section, entries in document.data.items()
            if (section,) not in trails
        }
        return Document(data, document.places), problems, {str(trail[-1]) for trail in trails}
    return document, [], set()


def _reworded(error: ValidationError, document: Document) -> Iterator[Problem]:
    for detail in error.errors(include_url=False):
        trail, cause = tuple(detail["loc"]), detail.get("ctx", {}).get("error")
        inside = cause.trail if isinstance(cause, Misshapen) else ()
        yield document.problem(trail + inside, _message(detail, str(trail[-1]) if trail else ""))


def _message(detail: Mapping[str, Any], key: str) -> str:
    match detail["type"]:
        case "extra_forbidden" if words := re.fullmatch(r"(\w+)(?: of)? (\w+(?:, \w+)*)", key):
            headings = [f"{timing} {words[2]}" for timing in ("before", "instead of", "after")]
            if key in headings:
                return f"A trigger goes in one of: {', '.join(WITH_EFFECTS)}."
            hint = suggestion(key, headings) if detail["input"] else ""
            return f"Unknown key '{key}'.{hint or _QUOTE_COMMAS}"
        case "extra_forbidden" if re.search(r"[)\]'\s]", key) or detail["input"] in (None, ""):
            return f"Unknown key '{key}'.{_QUOTE_COMMAS}"
        case "extra_forbidden" if key in STEPS:
            return f"'{key}' is a step of its own. Put each step after a dash, under `steps`."
        case "extra_forbidden" if key in TIMINGS and isinstance(detail["input"], str):
            timing = key.replace("instead", "instead of")
            return f"Write this as a heading, `{timing} {detail['input']}:`."
        case "extra_forbidden" if key in _all_keys(Model):
            return f"'{key}' does not belong here. Check its indentation."
        case "extra_forbidden":
            return f"Unknown key '{key}'.{suggestion(key, _all_keys(Model))}"
        case "missing":
            return f"'{key}' is missing here."
        case "union_tag_not_found":
            written = detail["input"]
            word = str(next(iter(written), "") if isinstance(written, dict) else written)[:40]
            hint = suggestion(word, STEPS) or f" The steps are: {', '.join(STEPS)}."
            return f"'{word}' is not a step, which is a word and a colon.{hint}"
        case "value_error":
            return str(detail["ctx"]["error"])
        case "recursion_loop":
            return "Steps are nested too deeply here."
        case expected if expected in _EXPECTED:
            written = detail["input"]
            found = f", not '{written[:40]}'" if isinstance(written, str) else ""
            return f"Expected {_EXPECTED[expected]}{found}."
    return f"{detail['msg'].replace('Input', 'This')}."


def _all_keys(model: type[Model]) -> set[str]:
    keys = {field.alias or name for name, field in model.model_fields.items()}
    return keys.union(*(_all_keys(subclass) for subclass in model.__subclasses__()))
