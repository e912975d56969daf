"""The changes that the builder can make to a team. Each gives the part that it made or changed."""

from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from typing import Any

from textual.app import App

from zd_companion.engine.review import Review
from zd_companion.engine.state import Entity
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import article
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.tui.outline import Branch
from zd_companion.tui.screens.menu import Item, pick
from zd_companion.tui.team_forms import edit_member, edit_pick, edit_team


class TeamEdits:
    def __init__(self, app: App[Any], review: Review) -> None:
        self.app, self.review = app, review
        self.rules, self.team = review.rules, review.team

    async def edit(self, branch: Branch) -> object:
        match branch.part:
            case Team():
                await edit_team(self.app, self.rules, self.team)
            case Member() as member:
                await edit_member(self.app, self.review, member)
            case Pick() as chosen:
                await edit_pick(self.app, self.rules, chosen)
        return branch.part

    async def add_unit(self, branch: Branch) -> object:
        return await self._add_member(self.team.members, self.rules.sections.team.kinds)

    async def add_item(self, branch: Branch) -> object:
        if branch.unit is None:
            raise Refusal("Highlight the unit that the item is for.")
        holds = self.rules.kinds[branch.unit.kind].holds
        owner = branch.unit if holds else _owner_of(branch.unit, self.team.members)
        if owner is None:
            raise Refusal(f"{branch.unit.name or 'This'} holds no items.")
        return await self._add_member(owner.items, self.rules.kinds[owner.kind].holds)

    async def add_upgrade(self, branch: Branch) -> object:
        holder = branch.holder
        if holder is None or (entity := self.review.entity_of(holder)) is None:
            raise Refusal("Highlight the unit that the upgrade is for.")
        if not self._upgrades_for(entity) and branch.unit:
            # The cursor rests on an item that has just been added, but its unit is what is meant.
            holder = _owner_of(branch.unit, self.team.members) or holder
            entity = self.review.entity_of(holder) or entity
        items = [self._upgrade_item(holder, entity, each) for each in self._upgrades_for(entity)]
        if not (upgrade_id := await pick(self.app, f"Upgrade {entity}", items)):
            return None
        holder.picks.append(new := Pick(upgrade_id))
        upgrade = self.rules.sections.upgrades[upgrade_id]
        if upgrade.parameter or upgrade.options:
            await edit_pick(self.app, self.rules, new)
        return new

    async def copy(self, branch: Branch) -> object:
        if branch.siblings:
            branch.siblings.append(deepcopy(branch.part))
        return next(reversed(branch.siblings), None)

    async def remove(self, branch: Branch) -> None:
        branch.siblings[:] = [each for each in branch.siblings if each is not branch.part]

    def _upgrades_for(self, entity: Entity) -> list[str]:
        return [
            upgrade_id
            for upgrade_id, upgrade in self.rules.sections.upgrades.items()
            if upgrade.name and (not upgrade.owners or self.rules.is_a(entity.kind, upgrade.owners))
        ]

    def _upgrade_item(self, holder: Member | Pick, entity: Entity, upgrade_id: str) -> Item:
        self.review.world.renew_budget()
        price = self.review.world.call("price", [entity, upgrade_id])
        entry = article(self.rules, "upgrades", upgrade_id)
        aside = f"{f'costs {price:g}' if price else 'free':9} {entry.page:5} {entry.about}"
        return Item(entry.name, upgrade_id, aside, partial(self._describe, holder, upgrade_id))

    def _describe(self, holder: Member | Pick, upgrade_id: str) -> str:
        """The upgrade, and the team as it would be with it."""
        entry, already = article(self.rules, "upgrades", upgrade_id), self.review.objections()
        holder.picks.append(Pick(upgrade_id))
        try:
            review = Review(self.rules, self.team)
            tallies = review.tallies(review.entity_of(holder)) + review.tallies()
            broken = [f"Not legal: {o.message}" for o in review.objections() if o not in already]
        finally:
            holder.picks.pop()
        lines = [
            f"{entry.topic}, {entry.page}. {entry.about}",
            *broken,
            f"With it: {' · '.join(map(str, tallies))}",
        ]
        return "\n".join(lines)

    async def _add_member(self, members: list[Member], wanted: Sequence[str]) -> Member | None:
        items = [self._kind_item(kind) for kind in self._kinds_like(wanted)]
        kind = items[0].value if len(items) == 1 else await pick(self.app, "Add which?", items)
        if not kind:
            return None
        members.append(member := Member(kind))
        if self.rules.kinds[kind].edit and not await edit_member(self.app, self.review, member):
            members.pop()
        return member

    def _kinds_like(self, wanted: Sequence[str]) -> list[str]:
        """In the order in which they are wanted, each before the kinds that are like it."""
        kinds, lineage = self.rules.kinds, self.rules.kind_lineage
        ordered = [kind for one in wanted for kind in (one, *kinds) if one in lineage[kind]]
        return [kind for kind in dict.fromkeys(ordered) if not kinds[kind].abstract]

    def _kind_item(self, kind: str) -> Item:
        entry = article(self.rules, "kinds", kind)
        return Item(entry.name, kind, "  ".join(entry.rows), f"{entry.about} {entry.page}")


def _owner_of(item: Member, members: list[Member]) -> Member | None:
    for member in members:
        if any(each is item for each in member.items):
            return member
        if owner := _owner_of(item, member.items):
            return owner
    return None
