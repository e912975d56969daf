"""The units of a BattleScribe or New Recruit roster."""

from collections.abc import Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

from zd_companion import limits
from zd_companion.rules.files import refuse_file
from zd_companion.teams.imports.draft import TeamDraft, Unit
from zd_companion.teams.reader import find_upgrade, find_upgrades
from zd_companion.text import name_key, printable

SELECTIONS = "{*}selections/{*}selection"
PROFILES = "{*}profiles/{*}profile"
COSTS = "{*}costs/{*}cost"


def read_roster(draft: TeamDraft, roster: Element, games: Mapping[str, str]) -> None:
    game, system = draft.rules.game, roster.get("gameSystemName", "").strip()
    if system and not _is_game(system, game.id, game.name):
        hint = "".join(f" Try --game {key}." for key in games if _is_game(system, key, games[key]))
        message = f"This roster is for {printable(system[:80])}, not {game.name}.{hint}"
        raise refuse_file(draft.path, message)
    if not any(mapping.profile for mapping in draft.rules.sections.team.imports.values()):
        raise refuse_file(draft.path, f"{game.name} cannot read rosters. Import a spreadsheet.")
    reader, forces = _Reader(draft), roster.findall(".//{*}force")
    draft.name = _name(roster) or draft.name
    draft.about = " ".join(note for each in (roster, *forces) for note in _notes(each))
    for limit in roster.iterfind("{*}costLimits/{*}costLimit"):
        # BattleScribe writes no limit as -1.
        most = round(reader.number(limit, "value", 0))
        if most > 0 and not draft.set_allowance(_name(limit), str(most)):
            draft.leave_out(f"the limit of {most} {_name(limit)}")
    for force in forces:
        for selection in force.iterfind(SELECTIONS):
            draft.units += reader.units(selection)


def _is_game(system: str, *names: str) -> bool:
    """A catalogue adds an edition to the name, or leaves off its first words."""
    key = name_key(system)
    return any(name_key(name) in key or (len(key) > 3 and key in name_key(name)) for name in names)


class _Reader:
    def __init__(self, draft: TeamDraft) -> None:
        self.draft, self.imports = draft, draft.rules.sections.team.imports
        self.kinds = {name_key(m.profile): kind for kind, m in self.imports.items() if m.profile}

    def units(self, selection: Element) -> Iterator[Unit]:
        """A selection with no profile is a unit if it wraps one model, and else only a heading."""
        models = [*self._models_in(selection)]
        if not models:
            self.draft.leave_out(f"'{_name(selection)}', which has no unit's profile")
        elif len(models) == 1:
            own = [*self._own(selection, models[0])]
            yield self._unit(selection, models[0], own)
            for inner in (each for part in own for each in part.iterfind(SELECTIONS)):
                yield from self.units(inner) if inner not in own else ()
        else:
            if any(self.number(cost, "value", 0) for cost in selection.iterfind(COSTS)):
                self.draft.leave_out(f"the cost of '{_name(selection)}', which is no one model's")
            for inner in selection.iterfind(SELECTIONS):
                yield from self.units(inner)

    def _models_in(self, selection: Element) -> Iterator[Element]:
        """The outermost selections that hold a unit's profile."""
        if any(map(self._is_unit, selection.iterfind(PROFILES))):
            yield selection
        else:
            yield from (
                m for inner in selection.iterfind(SELECTIONS) for m in self._models_in(inner)
            )

    def _own(self, selection: Element, model: Element) -> Iterator[Element]:
        """It and all inside it, less any other model, such as a drone."""
        yield selection
        for inner in selection.iterfind(SELECTIONS):
            if inner is model or not any(map(self._is_unit, inner.iterfind(PROFILES))):
                yield from self._own(inner, model)

    def _kind(self, profile: Element) -> str | None:
        return self.kinds.get(name_key(profile.get("typeName", "")))

    def _is_unit(self, profile: Element) -> bool:
        kind, rules = self._kind(profile), self.draft.rules
        return kind is not None and rules.is_a(kind, rules.sections.team.kinds)

    def _unit(self, selection: Element, model: Element, parts: Sequence[Element]) -> Unit:
        count = max(1, *(int(self.number(each, "number", 1)) for each in (selection, model)))
        profile = next(filter(self._is_unit, model.iterfind(PROFILES)))
        unit: Unit = {"upgrades": [], "items": [], "notes": [], "stats": {}}
        unit |= self._profile(profile) | {"count": str(count)}
        unit["name"] = _name(selection) or unit["name"]
        mapping, spent = self.imports[unit["kind"]], dict[str, float]()
        for part in parts:
            group = self._add_part(unit, part, profile, count, is_model=part in (selection, model))
            for position, (stat, cost_name) in enumerate(mapping.costs.items()):
                payer = mapping.worn_costs.get(group, stat) if position == 0 else stat
                for cost in _named(part, COSTS, cost_name):
                    spent[payer] = spent.get(payer, 0) + self.number(cost, "value", 0)
        # A cost is that of all the copies together, and New Recruit leaves out one of nothing.
        if spent or selection.get("from"):
            spent = dict.fromkeys(mapping.costs, 0.0) | spent
        unit["stats"] |= {stat: str(round(total / count)) for stat, total in spent.items()}
        for category, upgrade in mapping.categories.items():
            is_in = any(_named(part, "{*}categories/{*}category", category) for part in parts)
            if is_in and not self._has(unit, upgrade):
                unit["upgrades"].append(upgrade)
        self.draft.remark_on_defaults(unit, unit["kind"])
        return unit

    def _add_part(
        self, unit: Unit, part: Element, main: Element, count: int, is_model: bool
    ) -> str:
        """Gives the group of the upgrade that the part turns out to be, if it is one."""
        profiles = [each for each in part.iterfind(PROFILES) if each is not main]
        copies = 1 if is_model else max(1, int(self.number(part, "number", 1)) // count)
        group, notes = "", _notes(part)
        for profile in profiles:
            if not self._kind(profile) or self._is_unit(profile):
                self._add_rule(unit, _name(profile), " ".join(_characteristics(profile).values()))
                continue
            item = self._profile(profile)
            names = [item["name"], *[part.get("name", "")] * (not is_model)]
            if worn := self._wear(unit, names, item, profile):
                group = worn
                continue
            if not is_model and len(profiles) == 1:
                item["name"] = part.get("customName", "").strip() or item["name"]
                item["notes"], notes = [*item.get("notes", []), *notes], []
            unit["items"].append(item | {"count": str(copies)})
        if not (is_model or profiles or part.findall(SELECTIONS)):
            group = self._add_rule(unit, part.get("name", "").strip(), "")
        for rule in part.iterfind("{*}rules/{*}rule"):
            # A weapon's rules only explain its keywords.
            if is_model or not profiles:
                self._add_rule(unit, _name(rule), rule.findtext("{*}description", ""))
        unit["notes"] += notes
        return group

    def _wear(self, unit: Unit, names: list[str], item: Unit, profile: Element) -> str:
        """Catalogues write equipment as a weapon with no stats. It gives the group, if this is."""
        stats, groups = self.draft.rules.sections.stats, self.imports[unit["kind"]].worn
        given = [
            text
            for name, text in _characteristics(profile).items()
            if self._fills(item, name) in stats
        ]
        if any(text.strip(" -–—") for text in given):
            return ""
        keywords = item.get("upgrades", [])
        named = [name for name in names if self._group(name) in groups]
        if not (named or (keywords and self._group(keywords[0]) in groups)):
            return ""
        worn = [keyword for keyword in keywords if self._group(keyword) in groups]
        if named and not any(self._id(each) == self._id(named[0]) for each in worn):
            worn = named[-1:]
        unit["upgrades"] += worn
        for keyword in keywords if not named else ():
            if keyword not in worn:
                self.draft.leave_out(f"'{keyword}' of {unit['name']}'s {item['name']}")
        return self._group(worn[0])

    def _add_rule(self, unit: Unit, name: str, description: str) -> str:
        """A stat, an upgrade, or else a note. It gives the upgrade's group."""
        if found := self.draft.as_stat(unit["kind"], name):
            stat, value = found
            is_text = self.draft.rules.sections.stats[stat].type == "text"
            unit["stats"][stat] = ": ".join(filter(None, [value, description.strip() * is_text]))
        elif upgrade := self._id(name.partition("(")[0]):
            is_held = any(self._has(each, upgrade) for each in (unit, *unit["items"]))
            unit["upgrades"] += [] if is_held else [name]
            return self._group(name)
        elif name:
            unit["upgrades"] = [each for each in unit["upgrades"] if each != name]
            unit["notes"].append(": ".join(filter(None, [name, description.strip()])))
        return ""

    def _fills(self, item: Unit, heading: str) -> str | None:
        return self.draft.headings(item["kind"]).get(name_key(heading))

    def _id(self, name: str) -> str | None:
        found = find_upgrade(name, self.draft.upgrades)
        return found[0] if found else None

    def _group(self, name: str) -> str:
        upgrade = self._id(name)
        return self.draft.rules.sections.upgrades[upgrade].group if upgrade else ""

    def _has(self, unit: Unit, upgrade: str) -> bool:
        held = (find_upgrades(each, self.draft.upgrades)[0] for each in unit.get("upgrades", []))
        return any(upgrade == found for each in held for found, _ in each)

    def _profile(self, profile: Element) -> Unit:
        kind = self._kind(profile) or ""
        unit: Unit = {"kind": kind, "name": _name(profile)}
        for heading, text in _characteristics(profile).items():
            if not self.draft.fill(unit, kind, heading, text):
                self.draft.leave_out(f"the characteristic '{heading}'")
        return unit

    def number(self, element: Element, attribute: str, usual: float) -> float:
        written = element.get(attribute, "").strip()
        try:
            if abs(number := float(written or usual)) <= limits.NUMBER:
                return number
        except ValueError:
            pass
        message = f"The {attribute} of '{_name(element)}' is not a number: '{written[:20]}'."
        raise refuse_file(self.draft.path, printable(message))


def _name(element: Element) -> str:
    return element.get("customName", "").strip() or element.get("name", "").strip()


def _notes(element: Element) -> list[str]:
    return [note] if (note := element.findtext("{*}customNotes", "").strip()) else []


def _characteristics(profile: Element) -> dict[str, str]:
    found = profile.iterfind(".//{*}characteristic")
    return {each.get("name", ""): each.text or each.get("value", "") for each in found}


def _named(selection: Element, path: str, name: str) -> list[Element]:
    return [each for each in selection.iterfind(path) if name_key(_name(each)) == name_key(name)]
