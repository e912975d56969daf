"""Checks on how entries fit together: ids, inheritance, tables and keys."""

import keyword
import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations, pairwise

from zd_companion.dice import MECHANICS
from zd_companion.dice.notation import parse_notation
from zd_companion.errors import Refusal, suggestion
from zd_companion.rules.checks.findings import Finding, Weight, not_among
from zd_companion.rules.parts import hands
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import ATTRIBUTE_SECTIONS, Ruleset
from zd_companion.rules.schema.chance import Table
from zd_companion.rules.schema.pieces import Mission
from zd_companion.rules.vocabulary import (
    ENTITY_ATTRIBUTES,
    GLOBAL_NAMES,
    PRIMARY_KEY,
    RESERVED_KEYS,
)

Errors = Iterator[tuple[Trail, str]]


def check_structure(rules: Ruleset) -> Iterator[Finding]:
    errors = [
        *_ids(rules),
        *_inheritance(rules),
        *_options(rules),
        *_profiles(rules),
        *_pools(rules),
    ]
    for table_id, table in rules.sections.tables.items():
        errors += _rows(("tables", table_id), table)
    yield from (Finding(*error) for error in errors)
    yield from _keys(rules)
    yield from _unread_values(rules)
    yield from _defaults(rules)


def _pools(rules: Ruleset) -> Errors:
    """Conditions are left out, since they can depend on the players' options."""
    parts, missions = rules.sections.parts, rules.sections.missions
    pools = {
        part.slot: [key for key in parts if parts[key].slot == part.slot] for part in parts.values()
    }

    def can_deal(mission: Mission, wanted: str = "") -> bool:
        slots = mission.deals
        own = slots.index(parts[wanted].slot) if wanted else -1
        found = hands(
            parts,
            slots,
            [each for each in mission.parts if each in parts],
            lambda at, _: [wanted] if at == own else pools[slots[at]],
        )
        return next(found, None) is not None

    sound = []
    for key, mission in missions.items():
        if empty := [
            slot
            for slot in mission.deals
            if not any(parts[each].chance for each in pools.get(slot, ()))
        ]:
            yield (
                ("missions", key, "deals"),
                f"No part can be dealt for '{empty[0]}'.{suggestion(empty[0], pools)}",
            )
        elif not can_deal(mission):
            yield ("missions", key), "Its parts never all go together."
        else:
            sound.append(mission)
    used = {each for mission in missions.values() for each in mission.parts}
    slots = {slot for mission in missions.values() for slot in mission.deals}
    for key, part in parts.items():
        dealers = [mission for mission in sound if part.slot in mission.deals]
        if key not in used and part.slot not in slots:
            yield (
                ("parts", key, "slot"),
                f"No mission deals '{part.slot}'.{suggestion(part.slot, slots)}",
            )
        elif dealers and not any(can_deal(mission, key) for mission in dealers):
            yield ("parts", key), "This can never be dealt: no other parts go with it."


def _ids(rules: Ruleset) -> Errors:
    attributes = dict.fromkeys(ENTITY_ATTRIBUTES, "the app's own names")
    names = dict.fromkeys(GLOBAL_NAMES, "the app's own names")
    for section in (*ATTRIBUTE_SECTIONS, "variables", "piles", "terms", "data", "decks", "options"):
        for entry_id, entry in getattr(rules.sections, section).items():
            trail = (section, entry_id)
            if not entry_id.isidentifier() or keyword.iskeyword(entry_id):
                better = entry_id.replace("-", "_").replace(" ", "_")
                if keyword.iskeyword(better) or not better.isidentifier():
                    better = better.title() if section == "stats" else f"the_{better}"
                yield trail, f"Formulas cannot spell the id '{entry_id}'. Try '{better}'."
            of_entities = section in ATTRIBUTE_SECTIONS or getattr(entry, "owners", None)
            taken = attributes if of_entities else names
            if entry_id in taken:
                yield trail, f"'{entry_id}' is already used in {taken[entry_id]}."
            taken[entry_id] = section
    for first, second in combinations(("procedures", "states", "tests"), 2):
        for shared in getattr(rules.sections, first).keys() & getattr(rules.sections, second):
            yield (second, shared), f"'{shared}' is also in {first}, so a trigger cannot name it."


def _inheritance(rules: Ruleset) -> Errors:
    for test_id, test in rules.tests.items():
        if not test.mechanic:
            yield ("tests", test_id), "A test needs a `mechanic`, or to be `like` one that has."
    for kind_id, kind in rules.sections.kinds.items():
        if any(kind_id in rules.kind_lineage.get(parent, ()) for parent in kind.like):
            yield ("kinds", kind_id, "like"), f"'{kind_id}' ends up being like itself."


def _profiles(rules: Ruleset) -> Errors:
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


def _options(rules: Ruleset) -> Errors:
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


def _defaults(rules: Ruleset) -> Iterator[Finding]:
    for name, variable in rules.sections.variables.items():
        if variable.one_of and variable.default and variable.default not in variable.one_of:
            message = not_among(str(variable.default), rules.words[name], "in `one_of`")
            yield Finding(("variables", name, "default"), message, Weight.STRICT)


def _unread_values(rules: Ruleset) -> Iterator[Finding]:
    """A misspelt setting is a value that nothing reads, and the mechanic goes without."""
    written = str(rules.written() | {"examples": None})
    mentions = Counter(re.findall(r"\w+", written.replace("\\n", " ")))
    tests = rules.sections.tests
    given = Counter(name for test in tests.values() for name in test.values)
    for test_id, test in tests.items():
        settings = MECHANICS[rules.tests[test_id].mechanic or "total"].settings()
        for name in test.values:
            if name not in settings and mentions[name] <= given[name]:
                message = f"Nothing reads the value '{name}'.{suggestion(name, settings)}"
                yield Finding(("tests", test_id, "values", name), message, Weight.STRICT)


def _keys(rules: Ruleset) -> Iterator[Finding]:
    """Two uses of a key clash if one unit can have both, and no `when` tells them apart."""
    uses: list[tuple[str, Trail, set[str], set[str]]] = []

    def add(key: str, trail: Trail, owners: list[str], conditions: set[str]) -> None:
        kinds = {kind for kind in rules.kinds if not owners or rules.is_a(kind, owners)}
        uses.append((key, trail, kinds, conditions))

    for action_id, action in rules.actions.items():
        if action.key:
            add(action.key, ("actions", action_id, "key"), [*action.owners], {*action.when})
    for state_id, state in rules.sections.states.items():
        keys = {state.key} if state.max == "1" else {state.key, state.key.swapcase()}
        for key in keys - {""}:
            add(key, ("states", state_id, "key"), [*state.owners], set())
    for key, trail, _, _ in uses:
        if key in RESERVED_KEYS:
            yield Finding(trail, f"The key '{key}' is kept for {RESERVED_KEYS[key]}.")
        elif len(key) != 1 and key != PRIMARY_KEY:
            yield Finding(trail, f"A key is one character, or '{PRIMARY_KEY}'.")
    for (key, first, kinds, when), (other, second, others, also) in combinations(uses, 2):
        if key == other and kinds & others and (when <= also or not also):
            message = f"The key '{key}' is already used by '{first[1]}' in {first[0]}."
            yield Finding(second, message, Weight.STRICT if when and also else Weight.ERROR)


def _rows(trail: Trail, table: Table) -> Errors:
    try:
        rolls = parse_notation(table.notation).usual_totals() if table.notation else []
    except Refusal as refusal:
        yield (*trail, "roll"), str(refusal)
        return
    spans = sorted((span, i) for i, row in enumerate(table.rows) if (span := row.span()))
    for ((_, end), _), ((start, _), position) in pairwise(spans):
        if start <= end:
            yield (*trail, "rows", position), f"This row overlaps another at {max(start, -999):g}."
        elif start > end + 1 and (not table.roll or end + 1 in rolls):
            yield (*trail, "rows", position), f"There is a gap: no row covers {end + 1:g}."
    words = [row.on for row in table.rows if not row.span()]
    for word in {word for word in words if words.count(word) > 1}:
        yield trail, f"Two rows overlap on '{word}'."
    for roll in rolls:
        if not any(row.covers(roll) for row in table.rows):
            yield trail, f"There is a gap: no row covers {roll}."
            return
