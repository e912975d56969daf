"""From format 1 to format 2. It edits the data in place, so a file's comments can stay on it.

Format 1 passed arguments without their being written, let names outlast a loop's pass, and had
its own keys for odds, which now come from the rules that are played.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from zd_companion.rules.schema.compound import FORMS
from zd_companion.rules.vocabulary import STATE_EVENT_NAMES

Written = dict[str, Any]

CALLABLE = {"roll": "tests", "table": "tables", "run": "procedures"}
"""In the order in which a step's word is looked for."""
ODDS_KEYS = ("odds", "odds_ahead", "odds_then", "odds_omit")
_SECTIONS_WITH_STEPS = (
    *CALLABLE.values(),
    *("kinds", "states", "upgrades", "rules", "missions", "actions", "examples"),
)
_STEP_LISTS = ("first", "steps", "last", "then", "else", "repeat", "pay", "between", "given")
_LISTS_OF_HOLDERS = ("triggers", "rerolls", "choices", "rows")
_MAPPINGS_OF_HOLDERS = ("fields", "options")


def upgrade(data: Written, whole: Sequence[Written]) -> bool:
    """`whole` is every file of the ruleset. It gives whether any keys for odds were dropped."""
    had_odds = False
    for test in tests_in(data):
        had_odds |= _drop_odds(test)
        for parts in sums_in(test):
            for label in [*parts]:
                parts[guarded(label)] = parts.pop(label)
    for entry in entries_with_steps(data):
        for step in steps_in(entry):
            had_odds |= _drop_odds(step)
            write_arguments(step, entry, whole)
            if is_loop(step) and (names := names_bound_by(step)):
                step["keep"] = names
    return had_odds


def tests_in(data: Written) -> list[Written]:
    return _mappings(_values(data.get("tests")))


def sums_in(test: Written) -> list[Written]:
    return _mappings(_values(test.get("values")))


def guarded(label: str) -> str:
    """A part of a sum that is labelled `all` or `text` would now be read as that key."""
    return f"{label}{{none}}" if label in FORMS else label


def entries_with_steps(data: Written) -> list[Written]:
    return [entry for name in _SECTIONS_WITH_STEPS for entry in _mappings(_values(data.get(name)))]


def steps_in(holder: Written) -> list[Written]:
    """At any depth, in the order written."""
    found = []
    for key, value in holder.items():
        if key in _STEP_LISTS:
            for step in _mappings(value):
                found += [step, *steps_in(step)]
        elif key in _LISTS_OF_HOLDERS or key in _MAPPINGS_OF_HOLDERS:
            inner = value if key in _LISTS_OF_HOLDERS else _values(value)
            found += [step for each in _mappings(inner) for step in steps_in(each)]
    return found


def is_loop(step: Written) -> bool:
    return "each" in step or "repeat" in step


def verb_of_call(step: Written) -> str | None:
    return next((verb for verb in CALLABLE if isinstance(step.get(verb), str)), None)


def names_bound_by(holder: Written) -> list[str]:
    return [*dict.fromkeys(name for step in [holder, *steps_in(holder)] for name in binds(step))]


def binds(step: Written) -> Iterator[str]:
    for key in ("let", "fields"):
        yield from step[key] if isinstance(step.get(key), dict) else ()
    named = [step.get(key) for key in ("choose", "draw", "spawn", "each")]
    named += [step.get("as") or step[verb]] if (verb := verb_of_call(step)) else []
    yield from (name for name in named if isinstance(name, str))


def signature(section: str, entry_id: str, whole: Sequence[Written]) -> tuple[list[str], list[str]]:
    """A routine's `params`, and the names of its `defaults`, with those that it inherits."""
    params, defaults, seen = list[str](), list[str](), set[str]()
    while entry_id not in seen:
        seen.add(entry_id)
        written = [_mapping(data.get(section)).get(entry_id) for data in whole]
        entry = next(iter(_mappings(written[::-1])), {})
        params[:0] = map(str, _listed(entry.get("params")))
        defaults[:0] = _mapping(entry.get("defaults"))
        entry_id = str(entry.get("like") or entry_id)
    return [*dict.fromkeys(params)], defaults


def write_arguments(step: Written, entry: Written, whole: Sequence[Written]) -> None:
    if missing := unwritten_arguments(step, entry, whole):
        step["with"] = {**missing, **(step.get("with") or {})}


def unwritten_arguments(step: Written, entry: Written, whole: Sequence[Written]) -> Written:
    given = step.get("with") or {}
    if not (verb := verb_of_call(step)) or not isinstance(given, dict):
        return {}
    params, defaults = signature(CALLABLE[verb], step[verb], whole)
    # A parameter with a default could be missing from the caller, and was then none.
    return {
        name: "none" if name in defaults and name not in _names_of(entry, whole) else name
        for name in params
        if name not in given
    }


def _names_of(entry: Written, whole: Sequence[Written]) -> set[str]:
    """Every name that the entry's steps may have."""
    names = {*names_bound_by(entry), *map(str, _listed(entry.get("params")))}
    names.update(*(_mapping(entry.get(key)) for key in ("defaults", "values")))
    if "key" in entry or "for" in entry or "like" in entry:
        names.add("actor")
    for effect in _mappings([e for key in _LISTS_OF_HOLDERS for e in _listed(entry.get(key))]):
        events = [
            e for key in ("before", "instead", "after", "roll") for e in _listed(effect.get(key))
        ]
        for section, event in product(CALLABLE.values(), map(str, events)):
            names.update(*signature(section, event, whole), STATE_EVENT_NAMES)
    return names


def _drop_odds(written: Written) -> bool:
    dropped = [key for key in ODDS_KEYS if key in written]
    for key in dropped:
        del written[key]
    return bool(dropped)


def _mapping(written: Any) -> Written:
    return written if isinstance(written, dict) else {}


def _values(written: Any) -> list[Any]:
    return [*written.values()] if isinstance(written, Mapping) else []


def _mappings(written: Any) -> list[Written]:
    """Anything of another shape is left for the schema to complain of."""
    return [item for item in _listed(written) if isinstance(item, dict)]


def _listed(written: Any) -> list[Any]:
    return written if isinstance(written, list) else [written] if written else []
