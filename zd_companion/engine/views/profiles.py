"""Everything on one unit's sheet, for the screen, the report and the printed cards."""

from typing import NamedTuple

from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.modifiers import working
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import Part, World
from zd_companion.engine.questions.sheets import stats_of
from zd_companion.engine.views.parts import UnitRef
from zd_companion.engine.views.table import cell, label_of
from zd_companion.rules.glossary import Article, article, labelled
from zd_companion.rules.template import spoken


class Figure(NamedTuple):
    label: str
    text: str
    working: str = ""

    def __str__(self) -> str:
        return labelled(self.label, self.text)


class Trait(NamedTuple):
    """A state or an upgrade that a unit has."""

    article: Article
    level: int
    has_parameter: bool = False
    is_counted: bool = False
    """Whether it is a tracker, whose level is worth giving even at 1."""

    def __str__(self) -> str:
        if self.has_parameter:
            return f"{self.article.name} ({self.level})"
        return self.article.name + (f" {self.level}" if self.level > 1 or self.is_counted else "")


class Profile(NamedTuple):
    unit: UnitRef
    is_removed: bool
    kind: Article
    stats: list[Figure]
    tallies: list[Figure]
    states: list[Trait]
    upgrades: list[Trait]
    notes: list[str]
    parts: list["Profile"]


def profile(world: World, entity: Entity) -> Profile:
    with world.bounded():
        return world.kept((profile, entity), lambda: _profile(world, entity))


def _profile(world: World, entity: Entity) -> Profile:
    rules, sections = world.rules, world.sections
    tallies = [
        Figure("", variable.name) if value is True else Figure(variable.name, spoken(value))
        for name, variable in sections.variables.items()
        if variable.name and rules.is_a(entity.kind, variable.owners)
        if (value := world.attribute(entity, name))
        if not (variable.one_of and value == variable.default)
    ]

    def is_notable(name: str) -> bool:
        stat = sections.stats[name]
        return not stat.quiet or world.attribute(entity, name) != stat.default

    stats = [_stat(world, entity, name) for name in stats_of(world, entity) if is_notable(name)]
    return Profile(
        UnitRef.of(world, entity),
        entity.removed,
        article(rules, "kinds", entity.kind),
        [stat for stat in stats if stat.text not in ("", "-")],
        tallies,
        _traits(world, entity, "states"),
        _traits(world, entity, "upgrades"),
        world.attribute(entity, "notes"),
        [profile(world, child) for child in world.children(entity)],
    )


def tracks_of(world: World, entity: Entity) -> dict[str, int]:
    """The trackers that have several levels, and how many."""
    keyed = {name: state for name, state in world.sections.states.items() if state.key}
    limits = {state.name or name: state_limit(world, entity, name) for name, state in keyed.items()}
    return {name: limit for name, limit in limits.items() if limit > 1}


def _traits(world: World, entity: Entity, section: str) -> list[Trait]:
    entries, modified = getattr(world.sections, section), world.rules.stat_modifiers
    held = {*entity.states, *world.attribute(entity, "taken")}
    levels = {n: world.attribute(entity, n) for n in entries if n in held or n in modified}
    return [
        Trait(
            article(world.rules, section, name),
            int(n),
            getattr(entries[name], "parameter", False),
            section == "states" and state_limit(world, entity, name) > 1,
        )
        for name, n in levels.items()
        if n and not getattr(entries[name], "hidden", False)
    ]


def _stat(world: World, entity: Entity, name: str) -> Figure:
    drawn, parts = cell(world, entity, name), world.explained(entity, name)[1]
    shown = working([Part(world.base(entity, name), "base"), *parts]) if parts else ""
    return Figure(label_of(world, name), drawn.text, shown)
