"""The changes that the builder can make to a team. Each gives the part that it made or changed."""

import re
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from itertools import count

from zd_companion.engine.model.state import Entity
from zd_companion.engine.questions.dialogs import Dialogs, Item
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import article
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.teams.forms import edit_member, edit_pick, edit_team
from zd_companion.teams.outline import OutlineRow
from zd_companion.teams.review import Review


class TeamEdits:
    def __init__(self, dialogs: Dialogs, review: Review) -> None:
        self.dialogs, self.review = dialogs, review
        self.rules, self.team = review.rules, review.team

    async def edit(self, row: OutlineRow) -> object:
        match row.part:
            case Team():
                await edit_team(self.dialogs, self.rules, self.team)
            case Member() as member:
                await edit_member(self.dialogs, self.review, member)
            case Pick() as chosen:
                await edit_pick(self.dialogs, self.rules, chosen)
        return row.part

    async def add_unit(self, row: OutlineRow) -> object:
        kinds = self._kinds_like(self.rules.sections.team.kinds)
        return await self._add_member([self._kind_item(kind, None) for kind in kinds])

    async def add_item(self, row: OutlineRow) -> object:
        if row.unit is None:
            raise Refusal("Highlight the unit that the item is for.")
        # The cursor rests on an item that has just been added, so its unit may be what is meant.
        owners = [*filter(None, [_owner_of(row.unit, self.team.members), row.unit])]
        owners = [owner for owner in owners if self.rules.kinds[owner.kind].holds]
        if not owners:
            raise Refusal(f"{self._name(row.unit)} holds no items.")
        return await self._add_member(
            [
                self._kind_item(
                    kind, owner, f" (for {self._name(owner)})" * (owner is not owners[0])
                )
                for owner in owners
                for kind in self._kinds_like(self.rules.kinds[owner.kind].holds)
            ]
        )

    async def add_upgrade(self, row: OutlineRow) -> object:
        if row.holder is None or self.review.entity_of(row.holder) is None:
            raise Refusal("Highlight the unit that the upgrade is for.")
        # The cursor rests on an item that has just been added, so its unit may be what is meant.
        owner = _owner_of(row.unit, self.team.members) if row.unit else None
        holders = [
            (holder, entity)
            for holder in (row.holder, owner)
            if holder and (entity := self.review.entity_of(holder)) and self._upgrades_for(entity)
        ]
        if not holders:
            raise Refusal(f"There are no upgrades for {row.label.strip()}.")
        first = holders[0][1]
        items = [
            self._upgrade_item(holder, entity, each, f" (for {entity})" * (entity is not first))
            for holder, entity in holders
            for each in self._upgrades_for(entity)
        ]
        groups = [item.group for item in items]
        items.sort(key=lambda item: groups.index(item.group))
        if not (chosen := await self.dialogs.pick(f"Upgrade {first}", items)):
            return None
        holder, upgrade_id = chosen
        holder.picks.append(new := Pick(upgrade_id))
        upgrade = self.rules.sections.upgrades[upgrade_id]
        if upgrade.parameter or upgrade.options:
            await edit_pick(self.dialogs, self.rules, new)
        return new

    async def copy(self, row: OutlineRow) -> object:
        if row.siblings:
            row.siblings.append(twin := deepcopy(row.part))
            if isinstance(twin, Member) and twin.name and row.siblings is self.team.members:
                twin.name = _next_name(twin.name, {member.name for member in self.team.members})
        return next(reversed(row.siblings), None)

    async def remove(self, row: OutlineRow) -> None:
        row.siblings[:] = [each for each in row.siblings if each is not row.part]

    def _upgrades_for(self, entity: Entity) -> list[str]:
        return [
            upgrade_id
            for upgrade_id, upgrade in self.rules.sections.upgrades.items()
            if upgrade.name and (not upgrade.owners or self.rules.is_a(entity.kind, upgrade.owners))
        ]

    def _upgrade_item(
        self, holder: Member | Pick, entity: Entity, upgrade_id: str, suffix: str
    ) -> Item:
        price = self.review.world.call("price", [entity, upgrade_id])
        entry = article(self.rules, "upgrades", upgrade_id)
        is_priced = any(upgrade.cost != "0" for upgrade in self.rules.sections.upgrades.values())
        aside = f"{f'costs {price:g}' if price else 'free':9} " * is_priced
        detail = partial(self._describe, holder, upgrade_id)
        return Item(
            entry.name + suffix,
            (holder, upgrade_id),
            aside + entry.about,
            detail,
            group=entry.topic,
        )

    def _describe(self, holder: Member | Pick, upgrade_id: str) -> str:
        """The upgrade, and the team as it would be with it."""
        entry, already = article(self.rules, "upgrades", upgrade_id), self.review.objections()
        holder.picks.append(Pick(upgrade_id))
        try:
            review = Review(self.rules, self.team)
            changes = _changes(self.review.figures_of(holder), review.figures_of(holder))
            broken = [f"Not legal: {o.message}" for o in review.objections() if o not in already]
        finally:
            holder.picks.pop()
        return "\n".join([changes or "No figure changes.", *broken, entry.cited])

    async def _add_member(self, items: list[Item]) -> Member | None:
        chosen = items[0].value if len(items) == 1 else await self.dialogs.pick("Add which?", items)
        if not chosen:
            return None
        kind, owner = chosen
        members = owner.items if owner else self.team.members
        members.append(member := Member(kind))
        needs_a_form = self.rules.kinds[kind].edit and not (owner and self._is_ready_made(kind))
        if needs_a_form and not await edit_member(self.dialogs, self.review, member):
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


def _changes(before: dict[str, str], after: dict[str, str]) -> str:
    pairs = [(name, before.get(name, "0"), now) for name, now in after.items()]
    return "   ".join(f"{name} {was} → {now}" for name, was, now in pairs if was != now)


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
