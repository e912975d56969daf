"""Everything on one unit's sheet, for the screen, the report and the printed cards."""

from dataclasses import dataclass

from zd_companion.engine.changes import state_limit
from zd_companion.engine.modifiers import Part, working
from zd_companion.engine.sheets import stats_of
from zd_companion.engine.state import Entity
from zd_companion.engine.view import cell, label_of
from zd_companion.engine.world import World
from zd_companion.rules.glossary import Article, article
from zd_companion.rules.template import spoken


@dataclass(frozen=True)
class Figure:
    label: str
    text: str
    working: str = ""

    def __str__(self) -> str:
        return self.text if self.text.startswith(self.label) else f"{self.label} {self.text}"


@dataclass(frozen=True)
class Trait:
    """A state or an upgrade that a unit has."""

    article: Article
    level: int

    def __str__(self) -> str:
        return self.article.name + (f" {self.level}" if self.level > 1 else "")


@dataclass(frozen=True)
class Profile:
    entity: Entity
    kind: Article
    player: str
    stats: list[Figure]
    tallies: list[Figure]
    states: list[Trait]
    upgrades: list[Trait]
    tracks: dict[str, int]
    """The states that have several levels, and how many."""
    notes: list[str]
    parts: list["Profile"]


def profile(world: World, entity: Entity) -> Profile:
    world.renew_budget()
    rules, sections = world.rules, world.sections
    limits = {
        s.name or name: state_limit(world, entity, name)
        for name, s in sections.states.items()
        if s.key
    }
    tallies = [
        Figure(variable.name, spoken(value))
        for name, variable in sections.variables.items()
        if variable.name and rules.is_a(entity.kind, variable.owners)
        if (value := world.attribute(entity, name))
    ]
    return Profile(
        entity,
        article(rules, "kinds", entity.kind),
        world.attribute(entity, "player"),
        [
            _stat(world, entity, name)
            for name in stats_of(world, entity)
            if world.attribute(entity, name) != ""
        ],
        tallies,
        _traits(world, entity, "states"),
        _traits(world, entity, "upgrades"),
        {name: limit for name, limit in limits.items() if limit > 1},
        world.attribute(entity, "notes"),
        [profile(world, child) for child in world.children(entity)],
    )


def _traits(world: World, entity: Entity, section: str) -> list[Trait]:
    levels = {name: world.attribute(entity, name) for name in getattr(world.sections, section)}
    return [Trait(article(world.rules, section, name), int(n)) for name, n in levels.items() if n]


def _stat(world: World, entity: Entity, name: str) -> Figure:
    parts = world.explained(entity, name)[1]
    shown = working([Part(world.base(entity, name), "base"), *parts]) if parts else ""
    return Figure(label_of(world, name), cell(world, entity, name).text, shown)
