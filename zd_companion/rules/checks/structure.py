"""Checks on how entries fit together: ids, inheritance, tables and keys."""

import keyword
from collections.abc import Iterator
from itertools import combinations, pairwise

from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.checks.walk import Finding
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import ATTRIBUTE_SECTIONS, Ruleset
from zd_companion.rules.schema.chance import Table
from zd_companion.rules.vocabulary import (
    ENTITY_ATTRIBUTES,
    GLOBAL_NAMES,
    PRIMARY_KEY,
    RESERVED_KEYS,
)


def check_structure(rules: Ruleset) -> Iterator[Finding]:
    yield from _ids(rules)
    yield from _inheritance(rules)
    yield from _keys(rules)
    yield from _options(rules)
    yield from _profiles(rules)
    for table_id, table in rules.sections.tables.items():
        yield from _rows(("tables", table_id), table)


def _ids(rules: Ruleset) -> Iterator[Finding]:
    attributes = dict.fromkeys(ENTITY_ATTRIBUTES, "the app's own names")
    names = dict.fromkeys(GLOBAL_NAMES, "the app's own names")
    for section in (*ATTRIBUTE_SECTIONS, "variables", "piles", "terms", "data", "decks", "options"):
        for entry_id, entry in getattr(rules.sections, section).items():
            trail = (section, entry_id)
            if not entry_id.isidentifier() or keyword.iskeyword(entry_id):
                better = entry_id.replace("-", "_").replace(" ", "_")
                better = better.title() if keyword.iskeyword(better) else better
                yield trail, f"Formulas cannot spell the id '{entry_id}'. Try '{better}'."
            of_entities = section in ATTRIBUTE_SECTIONS or getattr(entry, "owners", None)
            taken = attributes if of_entities else names
            if entry_id in taken:
                yield trail, f"'{entry_id}' is already used in {taken[entry_id]}."
            taken[entry_id] = section
    for first, second in combinations(("procedures", "states", "tests"), 2):
        for shared in getattr(rules.sections, first).keys() & getattr(rules.sections, second):
            yield (second, shared), f"'{shared}' is also in {first}, so a trigger cannot name it."


def _inheritance(rules: Ruleset) -> Iterator[Finding]:
    for test_id, test in rules.tests.items():
        if not test.mechanic:
            yield ("tests", test_id), "A test needs a `mechanic`, or to be `like` one that has."
    for kind_id, kind in rules.sections.kinds.items():
        if any(kind_id in rules.kind_lineage.get(parent, ()) for parent in kind.like):
            yield ("kinds", kind_id, "like"), f"'{kind_id}' ends up being like itself."


def _profiles(rules: Ruleset) -> Iterator[Finding]:
    stats = rules.sections.stats
    for kind_id, kind in rules.sections.kinds.items():
        for name in kind.stats.keys() & stats.keys():
            try:
                stats[name].read(kind.stats[name])
            except Refusal as refusal:
                yield ("kinds", kind_id, "stats", name), str(refusal)
    for upgrade_id, upgrade in rules.sections.upgrades.items():
        for option in upgrade.options:
            if rules.attribute_sections.get(option) not in ("variables", "stats"):
                message = (
                    f"The option '{option}' must also be a stat, or a variable `for` some kind."
                )
                yield ("upgrades", upgrade_id, "options", option), message


def _options(rules: Ruleset) -> Iterator[Finding]:
    for option_id, option in rules.sections.options.items():
        default = str(option.default)
        if option.choices and default not in option.choices:
            hint = suggestion(default, option.choices)
            yield (
                ("options", option_id, "default"),
                f"The default must be one of the choices.{hint}",
            )
    if sum(side.team for side in rules.sections.sides.values()) < rules.game.teams:
        yield ("game", "teams"), "Each team needs a side with `team: true`."


def _keys(rules: Ruleset) -> Iterator[Finding]:
    """Two uses of a key clash if one unit can have both, and no `when` tells them apart."""
    uses: list[tuple[str, Trail, set[str], bool]] = []

    def add(key: str, trail: Trail, owners: list[str], conditional: bool) -> None:
        kinds = {kind for kind in rules.kinds if not owners or rules.is_a(kind, owners)}
        uses.append((key, trail, kinds, conditional))

    for action_id, action in rules.actions.items():
        if action.key:
            add(action.key, ("actions", action_id, "key"), [*action.owners], bool(action.when))
    for state_id, state in rules.sections.states.items():
        keys = {state.key} if state.max == "1" else {state.key, state.key.swapcase()}
        for key in keys - {""}:
            add(key, ("states", state_id, "key"), [*state.owners], False)
    for key, trail, _, _ in uses:
        if key in RESERVED_KEYS:
            yield trail, f"The key '{key}' is kept for {RESERVED_KEYS[key]}."
        elif len(key) != 1 and key != PRIMARY_KEY:
            yield trail, f"A key is one character, or '{PRIMARY_KEY}'."
    for (key, first, kinds, guarded), (other, second, others, also) in combinations(uses, 2):
        if key == other and kinds & others and not (guarded and also):
            yield second, f"The key '{key}' is already used by '{first[1]}' in {first[0]}."


def _rows(trail: Trail, table: Table) -> Iterator[Finding]:
    spans = sorted((span, i) for i, row in enumerate(table.rows) if (span := row.span()))
    for ((_, end), _), ((start, _), position) in pairwise(spans):
        if start <= end:
            yield (*trail, "rows", position), f"This row overlaps another at {max(start, -999):g}."
        elif start > end + 1:
            yield (*trail, "rows", position), f"There is a gap: no row covers {end + 1:g}."
    words = [row.on for row in table.rows if not row.span()]
    for word in {word for word in words if words.count(word) > 1}:
        yield trail, f"Two rows overlap on '{word}'."
    for roll in (table.dice, table.dice * table.die) if table.die else ():
        if not any(row.covers(roll) for row in table.rows):
            yield trail, f"There is a gap: no row covers {roll}."
