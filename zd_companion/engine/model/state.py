"""The facts of a game at one moment, as plain data."""

from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self

TYPED_IF_DRAWN = "<typed if drawn>"
"""The key of a variable: the cards that are known not to be among the `unseen`."""


@dataclass(slots=True, eq=False)
class Entity:
    """A side, unit, figure or item. What its kind already says is not repeated here."""

    id: str
    kind: str
    name: str
    parent: str | None = None
    number: int = 0
    removed: bool = False
    stats: dict[str, Any] = field(default_factory=dict)
    states: dict[str, int] = field(default_factory=dict)
    upgrades: dict[str, int] = field(default_factory=dict)
    variables: dict[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.name

    def copy(self) -> "Entity":
        return Entity(
            self.id,
            self.kind,
            self.name,
            self.parent,
            self.number,
            self.removed,
            dict(self.stats),
            dict(self.states),
            dict(self.upgrades),
            dict(self.variables),
        )

    def to_data(self) -> dict[str, Any]:
        data = {name: value for name in _ENTITY_FIELDS if (value := getattr(self, name))}
        return data | {"name": self.name}


_ENTITY_FIELDS = [each.name for each in fields(Entity)]


class Reminder(NamedTuple):
    text: str
    about: str | None = None
    """The id of the entity that is to do it."""


@dataclass
class State:
    """Values inside the mappings are replaced and never changed, so copies can share them."""

    seed: int
    entities: dict[str, Entity] = field(default_factory=dict)
    variables: dict[str, Any] = field(default_factory=dict)
    piles: dict[str, list[str]] = field(default_factory=dict)
    """Card keys. A deck's top card is its first, and any other pile's is its last."""
    unseen: list[str] = field(default_factory=list)
    """Cards out of their deck that only stand in for real ones that nobody typed."""
    streams: dict[str, int] = field(default_factory=dict)
    answers: dict[str, list[Any]] = field(default_factory=dict)
    """Remembered answers, each with whether it has gone stale."""
    reminders: list[Reminder] = field(default_factory=list)
    checkpoints: dict[str, dict[str, Any]] = field(default_factory=dict)
    spawned: int = 0
    begun: bool = False

    def copy(self) -> Self:
        return replace(
            self,
            entities={key: entity.copy() for key, entity in self.entities.items()},
            variables=dict(self.variables),
            piles={name: list(cards) for name, cards in self.piles.items()},
            unseen=list(self.unseen),
            streams=dict(self.streams),
            answers=dict(self.answers),
            reminders=list(self.reminders),
            checkpoints=dict(self.checkpoints),
        )

    def to_data(self) -> dict[str, Any]:
        return vars(self) | {"entities": [entity.to_data() for entity in self.entities.values()]}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        entities = {entity["id"]: Entity(**entity) for entity in data["entities"]}
        _check_parents(entities)
        reminders = [Reminder(*reminder) for reminder in data["reminders"]]
        values: dict[str, Any] = data | {"entities": entities, "reminders": reminders}
        return cls(**values)


def _check_parents(entities: dict[str, Entity]) -> None:
    """Anyone can write a save, and an entity that was inside itself would be searched for ever."""
    for entity in entities.values():
        for _ in entities:
            if entity.parent is None:
                break
            entity = entities[entity.parent]
        else:
            raise ValueError(f"{entity} is inside itself")
