"""A list builder's file as one tree: BattleScribe's XML, zipped or not, or New Recruit's JSON."""

import io
import json
import re
import zipfile
import zlib
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError, SubElement

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from zd_companion import limits
from zd_companion.rules.files import decode, read_bytes, refuse_file
from zd_companion.rules.problems import Problems

_UNZIPPED_SUFFIXES = (".ros", ".json", ".cat", ".gst")
ROSTER_SUFFIXES = (*_UNZIPPED_SUFFIXES, ".rosz", ".catz", ".gstz", ".xml", ".zip")
_NOT_ROSTERS = {"catalogue": "a catalogue", "gameSystem": "a game system's catalogue"}


def read_roster_file(path: Path) -> Element:
    content = read_bytes(path)
    text = decode(_unzip(path, content) if content.startswith(b"PK") else content)
    root = _from_json(path, text) if text.lstrip().startswith(("{", "[")) else _from_xml(path, text)
    if (tag := root.tag.rpartition("}")[2]) in _NOT_ROSTERS:
        advice = "Build a roster from it in BattleScribe or New Recruit, and import that."
        raise refuse_file(path, f"This is {_NOT_ROSTERS[tag]}, not a roster. {advice}")
    if tag != "roster":
        raise refuse_file(path, "This is not a BattleScribe roster, nor one from New Recruit.")
    return root


def _from_xml(path: Path, text: str) -> Element:
    # It is text by now, whatever its declaration says. The lines stay, for any error.
    source = io.StringIO(re.sub(r"\A(\s*)<\?xml[^>]*>", r"\1", text))
    depth = nodes = 0
    try:
        for event, element in iterparse(source, ("start", "end"), forbid_dtd=True):
            depth, nodes = depth + (1 if event == "start" else -1), nodes + (event == "start")
            if depth > limits.NESTING or nodes > limits.NODES:
                raise _too_large(path)
            root: Element = element
    except ParseError as error:
        message = f"This is not a readable roster: {error.msg}."
        raise refuse_file(path, message, *error.position) from error
    except DefusedXmlException as error:
        raise refuse_file(path, "A roster cannot declare a document type or entities.") from error
    except (LookupError, ValueError) as error:
        raise refuse_file(path, f"This is not a readable roster: {error}.") from error
    return root


def _from_json(path: Path, text: str) -> Element:
    if len(re.findall(r"[{\[,]", text[: limits.UNZIPPED_BYTES])) > 2 * limits.NODES:
        raise _too_large(path)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        message = f"This is not valid JSON: {error.msg}."
        raise refuse_file(path, message, error.lineno, error.colno) from error
    except (ValueError, RecursionError) as error:
        raise _too_large(path) from error
    tag = next(
        (key for key in ("roster", *_NOT_ROSTERS) if isinstance(data, dict) and key in data), ""
    )
    _fill(path, root := Element(tag), data[tag] if tag else {}, depth=1)
    return root


def _fill(path: Path, element: Element, data: Any, depth: int) -> None:
    """The JSON is the XML over again: `"costs": [...]` is a `costs` with a `cost` for each."""
    if depth > limits.NESTING:
        raise _too_large(path)
    for key, value in data.items() if isinstance(data, dict) else ():
        if isinstance(value, list):
            group = SubElement(element, key)
            for item in value:
                tag = re.sub("ies$", "y", key).removesuffix("s")
                _fill(path, SubElement(group, tag), item, depth + 2)
        elif key == "$text":
            element.text = "" if value is None else str(value)
        elif key in ("customNotes", "description"):
            SubElement(element, key).text = str(value or "")
        elif value is not None and not isinstance(value, dict):
            element.set(key, str(value))


def _too_large(path: Path) -> Problems:
    most = f"{limits.NESTING} levels of nesting or {limits.NODES:,} elements"
    return refuse_file(path, f"The roster is over the limit of {most}.")


def _unzip(path: Path, content: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            names = [
                name
                for suffix in _UNZIPPED_SUFFIXES
                for name in archive.namelist()
                if name.lower().endswith(suffix) and "._" not in name
            ]
            if not names:
                raise refuse_file(path, "There is no .ros file in this archive.")
            with archive.open(names[0]) as file:
                roster = file.read(limits.UNZIPPED_BYTES + 1)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise refuse_file(path, f"This archive cannot be opened: {error}.") from error
    if len(roster) > limits.UNZIPPED_BYTES:
        message = f"The unzipped size is over the limit of {limits.UNZIPPED_BYTES:,} bytes."
        raise refuse_file(path, message)
    return roster
