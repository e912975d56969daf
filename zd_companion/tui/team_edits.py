"""The changes that the builder can make to a team. Each gives the part that it made or changed."""

import re
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from itertools import count
from typing import Any

from textual.app import App

from zd_companion.engine.review import Review
from zd_companion.engine.state import Entity
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import article
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.tui.outline import Branch
from zd_companion.tui.screens.menu import pick
from zd_companion.tui.team_forms import edit_member, edit_pick, edit_team
from zd_companion.tui.widgets.item_list import Item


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
        kinds = self._kinds_like(self.rules.sections.team.kinds)
        return await self._add_member([self._kind_item(kind, None) for kind in kinds])

    async def add_item(self, branch: Branch) -> object:
        if branch.unit is None:
            raise Refusal("Highlight the unit that the item is for.")
        # The cursor rests on an item that has just been added, so its unit may be what is meant.
        owners = [*filter(None, [_owner_of(branch.unit, self.team.members), branch.unit])]
        owners = [owner for owner in owners if self.rules.kinds[owner.kind].holds]
        if not owners:
            raise Refusal(f"{self._name(branch.unit)} holds no items.")
        return await self._add_member(
            [
                self._kind_item(
                    kind, owner, f" (for {self._name(owner)})" * (owner is not owners[0])
                )
                for owner in owners
                for kind in self._kinds_like(self.rules.kinds[owner.kind].holds)
            ]
        )

    async def add_upgrade(self, branch: Branch) -> object:
        if branch.holder is None or self.review.entity_of(branch.holder) is None:
            raise Refusal("Highlight the unit that the upgrade is for.")
        # The cursor rests on an item that has just been added, so its unit may be what is meant.
        owner = _owner_of(branch.unit, self.team.members) if branch.unit else None
        holders = [
            (holder, entity)
            for holder in (branch.holder, owner)
            if holder and (entity := self.review.entity_of(holder)) and self._upgrades_for(entity)
        ]
        if not holders:
            raise Refusal(f"There are no upgrades for {branch.label.strip()}.")
        first = holders[0][1]
        items = [
            self._upgrade_item(holder, entity, each, f" (for {entity})" * (entity is not first))
            for holder, entity in holders
            for each in self._upgrades_for(entity)
        ]
        if not (chosen := await pick(self.app, f"Upgrade {first}", items)):
            return None
        holder, upgrade_id = chosen
        holder.picks.append(new := Pick(upgrade_id))
        upgrade = self.rules.sections.upgrades[upgrade_id]
        if upgrade.parameter or upgrade.options:
            await edit_pick(self.app, self.rules, new)
        return new

    async def copy(self, branch: Branch) -> object:
        if branch.siblings:
            branch.siblings.append(twin := deepcopy(branch.part))
            if isinstance(twin, Member) and twin.name and branch.siblings is self.team.members:
                twin.name = _next_name(twin.name, {member.name for member in self.team.members})
        return next(reversed(branch.siblings), None)

    async def remove(self, branch: Branch) -> None:
        branch.siblings[:] = [each for each in branch.siblings if each is not branch.part]

    def _upgrades_for(self, entity: Entity) -> list[str]:
        return [
            upgrade_id
            for upgrade_id, upgrade in self.rules.sections.upgrades.items()
            if upgrade.name and (not upgrade.owners or self.rules.is_a(entity.kind, upgrade.owners))
        ]

    def _upgrade_item(
        self, holder: Member | Pick, entity: Entity, upgrade_id: str, suffix: str
    ) -> Item:
        self.review.world.renew_budget()
        price = self.review.world.call("price", [entity, upgrade_id])
        entry = article(self.rules, "upgrades", upgrade_id)
        is_priced = any(upgrade.cost != "0" for upgrade in self.rules.sections.upgrades.values())
        aside = f"{f'costs {price:g}' if price else 'free':9} " * is_priced
        aside += f"{entry.topic}: {entry.about}"
        detail = partial(self._describe, holder, upgrade_id)
        return Item(entry.name + suffix, (holder, upgrade_id), aside, detail)

    def _describe(self, holder: Member | Pick, upgrade_id: str) -> str:
        """The upgrade, and the team as it would be with it."""
        entry, already = article(self.rules, "upgrades", upgrade_id), self.review.objections()
        holder.picks.append(Pick(upgrade_id))
        try:
            review = Review(self.rules, self.team)
            totals = review.totals_with(holder)
            broken = [f"Not legal: {o.message}" for o in review.objections() if o not in already]
        finally:
            holder.picks.pop()
        return "\n".join([f"{entry.topic}. {entry.cited}", *broken, f"With it, {totals}"])

    async def _add_member(self, items: list[Item]) -> Member | None:
        chosen = items[0].value if len(items) == 1 else await pick(self.app, "Add which?", items)
        if not chosen:
            return None
        kind, owner = chosen
        members = owner.items if owner else self.team.members
        members.append(member := Member(kind))
        needs_a_form = self.rules.kinds[kind].edit and not (owner and self._is_ready_made(kind))
        if needs_a_form and not await edit_member(self.app, self.review, member):
            members.pop()
        return member

    def _is_ready_made(self, kind: str) -> bool:
        """Whether it fills in another kind's blank profile."""
        written = self.rules.sections.kinds[kind]
        varies_another = any(not self.rules.kinds[other].abstract for other in written.like)
        return bool(written.stats or varies_another) and not written.edit

    def _name(self, member: Member) -> str:
        return member.name or self.rules.kinds[member.kind].name

    def _kinds_like(self, wanted: Sequence[str]) -> list[str]:
        """In the order in which they are wanted, each before the kinds that are like it."""
        kinds, lineage = self.rules.kinds, self.rules.kind_lineage
        ordered = [kind for one in wanted for kind in (one, *kinds) if one in lineage[kind]]
        return [kind for kind in dict.fromkeys(ordered) if not kinds[kind].abstract]

    def _kind_item(self, kind: str, owner: Member | None, suffix: str = "") -> Item:
        entry = article(self.rules, "kinds", kind)
        detail = "\n".join([*entry.rows, entry.cited])
        return Item(entry.name + suffix, (kind, owner), "  ".join(entry.rows), detail)


def _next_name(name: str, taken: set[str]) -> str:
    stem = re.sub(r" [0-9]+$", "", name)
    return next(each for n in count(2) if (each := f"{stem} {n}") not in taken)


def _owner_of(item: Member, members: list[Member]) -> Member | None:
    for member in members:
        if any(each is item for each in member.items):
            return member
        if owner := _owner_of(item, member.items):
            return owner
    return None
