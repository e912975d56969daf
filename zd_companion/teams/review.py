"""Judging whether a team is legal."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from zd_companion.engine.model.builtins import objections
from zd_companion.engine.model.sides import empty_world, place_teams
from zd_companion.engine.model.state import Entity
from zd_companion.engine.views.profiles import profile
from zd_companion.rules.formula import Scope
from zd_companion.rules.problems import Trail
from zd_companion.rules.ruleset import SIDE, Ruleset
from zd_companion.rules.team import Member, Pick, Team


class Tally(NamedTuple):
    name: str
    value: float
    most: float | None

    @property
    def over(self) -> bool:
        return self.most is not None and self.value > self.most

    @property
    def amount(self) -> str:
        return f"{self.value:g}" + ("" if self.most is None else f"/{self.most:g}")

    def __str__(self) -> str:
        return f"{self.name} {self.amount}"


class Objection(NamedTuple):
    trail: Trail
    message: str


class Review:
    """A team as its game sees it. The builder and `zd check` both take their verdicts from here."""

    def __init__(self, rules: Ruleset, team: Team) -> None:
        self.rules, self.team = rules, team
        self.world = empty_world(rules, 0, rules.game.mission)
        self.origins = place_teams(self.world, [team])
        self.side: Entity = self.world.lookup("teams")[0]

    def entity_of(self, part: Member | Pick) -> Entity | None:
        return next((entity for entity, origin in self.origins.items() if origin is part), None)

    def tallies(self, entity: Entity | None = None) -> list[Tally]:
        """The running totals of one entity, or with none, of the whole team."""
        subject, world = entity or self.side, self.world
        scope = self._scope(subject)
        return [
            Tally(
                total.name,
                world.number(total.value, scope),
                world.number(total.most, scope) if total.most else None,
            )
            for total in self.rules.sections.team.totals
            if self._concerns(total.each, subject) and world.holds(total.when, scope)
        ]

    def totals_of(self, part: Member | Pick) -> str:
        entity = self.entity_of(part)
        return _headed(entity.name, self.tallies(entity)) if entity else ""

    def figures_of(self, part: Member | Pick) -> dict[str, str]:
        """Its stats and totals, and then the team's totals, each by its name."""
        entity = self.entity_of(part)
        stats = profile(self.world, entity).stats if entity else []
        figures = {each.label: each.text for each in stats}
        for tally in self.tallies(entity) if entity else ():
            figures[tally.name] = tally.amount
        return figures | {f"Team {tally.name.lower()}": tally.amount for tally in self.tallies()}

    def totals_with(self, part: Member | Pick) -> str:
        """The running totals of one part of the team, and then the team's."""
        return f"{self.totals_of(part)}   {_headed('Team', self.tallies())}".strip()

    def objections(self) -> list[Objection]:
        everyone = [self.side, *self.world.attribute(self.side, "contents")]
        found = [objection for entity in everyone for objection in self.objections_to(entity)]
        return list(dict.fromkeys(found))

    def objections_to(self, entity: Entity) -> Iterator[Objection]:
        origin = self.origins.get(entity)
        trail = origin.trail if origin else ("units",)
        who = "" if entity is self.side else f"{entity}: "
        for tally in self.tallies(entity):
            if tally.over:
                excess = f"{tally.name} is {tally.value:g}, over the limit of {tally.most:g}."
                yield Objection(trail, who + excess)
        limits = [n for n in self.rules.sections.team.limits if self._concerns(n.each, entity)]
        for message in self.world.unmet([*limits], self._scope(entity)):
            yield Objection(trail, who + message)
        for name, value in entity.stats.items():
            stat = self.rules.sections.stats[name]
            is_a_number = isinstance(value, int) and value not in stat.words.values()
            if is_a_number and not stat.min <= int(value) <= stat.max:
                bounds = f"must be from {stat.min} to {stat.max}, not {value}."
                yield Objection((*trail, "stats", name), f"{who}{stat.label or name} {bounds}")
        for upgrade_id in entity.upgrades:
            picks = [pick for pick in getattr(origin, "picks", []) if pick.upgrade == upgrade_id]
            for message in objections(self.world, entity, upgrade_id):
                yield Objection(picks[-1].trail if picks else trail, who + message)

    def _concerns(self, kinds: Sequence[str], entity: Entity) -> bool:
        return self.rules.is_a(entity.kind, [*kinds] or [SIDE])

    def _scope(self, entity: Entity) -> Scope:
        return {**self.team.design, "self": entity}


def _headed(who: str, tallies: list[Tally]) -> str:
    return f"{who}: {' · '.join(map(str, tallies))}" if tallies else ""
