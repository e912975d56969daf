"""Rosters for the tests, as BattleScribe and New Recruit write them."""

import json
from xml.etree.ElementTree import Element, SubElement, tostring

SINGULAR = {"categories": "category"}
STATS = {"SP": "1-2", "RA": "4+", "FI": "5+", "SV": "4+", "AR": "1", "HP": "2", "SZ": "1"}


def profile(name, type_name, **values):
    cells = [{"name": key} | ({"$text": text} if text else {}) for key, text in values.items()]
    return {"name": name, "typeName": type_name, "characteristics": cells}


def costs(**values):
    return [{"name": name, "value": value} for name, value in values.items() if value]


def weapon(name, reach="", ap="", keywords="", points=0, **more):
    profiles = [profile(name, "Weapon", Range=reach, AP=ap, Keywords=keywords)]
    return {"name": name, "number": 1, "profiles": profiles, "costs": costs(Pts=points)} | more


def model(name, *inside, points=10, vp=1, category="Troop", stats=None, keywords="", **more):
    return {
        "name": name,
        "number": 1,
        "from": "entry",
        "profiles": [profile(name, "Model", **STATS | (stats or {}), Keywords=keywords)],
        "selections": [*inside],
        "categories": [{"name": category}] if category else [],
        "costs": costs(Pts=points, VP=vp),
    } | more


def roster(*models, system="Deadzone 3rd Edition", limit=0, **more):
    """Its force is inside another, as either program allows."""
    return {
        "name": "Dock Watch",
        "gameSystemName": system,
        "costLimits": costs(Pts=limit),
        "forces": [{"name": "Army", "forces": [{"name": "Team", "selections": [*models]}]}],
    } | more


def as_json(data):
    return json.dumps({"roster": data})


def as_xml(data):
    root = Element("roster", xmlns="http://www.battlescribe.net/schema/rosterSchema")
    return tostring(_filled(root, data), encoding="unicode")


def _filled(element, data):
    for key, value in data.items():
        if isinstance(value, list):
            group = SubElement(element, key)
            for item in value:
                _filled(SubElement(group, SINGULAR.get(key, key[:-1])), item)
        elif key == "$text":
            element.text = value
        elif key in ("customNotes", "description"):
            SubElement(element, key).text = value
        else:
            element.set(key, str(value))
    return element
