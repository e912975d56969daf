"""The changes that the builder can make to a team. Each gives the part that it made or changed."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import App

from zd_companion.engine.muster import Review
from zd_companion.engine.questions import Draft, Field, Option, Question
from zd_companion.engine.state import Entity
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import article
from zd_companion.rules.team import Member, Pick, Team, read_design
from zd_companion.tui.outline import Branch
from zd_companion.tui.screens.form import FormScreen, changes_to
from zd_companion.tui.screens.menu import Item, pick


class TeamEdits:
    def __init__(self, app: App[Any], review: Review) -> None:
        self.app, self.review = app, review
        self.rules, self.team = review.rules, review.team

    async def edit(self, branch: Branch) -> object:
        match branch.part:
            case Team():
                await self._edit_team()
            case Member() as member:
                await self._edit_member(member)
            case Pick() as chosen:
                await self._edit_pick(chosen)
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
            await self._edit_pick(new)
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
        if self.rules.kinds[kind].edit and not await self._edit_member(member):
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

    def _option_name(self, name: str) -> str:
        entry = self.rules.sections.variables.get(name) or self.rules.sections.stats.get(name)
        return (entry and entry.name) or name.replace("_", " ").capitalize()

    async def _edit_team(self) -> None:
        team = self.team
        fields = [
            Field("name", "text", "Name", team.name),
            Field("about", "text", "About", team.about),
        ]
        if team.design:
            hint = " / ".join(team.design).replace("_", " ")
            written = "/".join(map(str, team.design.values()))
            fields.append(Field("design", "text", "Design", written, hint=hint))
        hint = "The players agree to keep whatever breaks the game's limits."
        fields.append(Field("house_rules", "toggle", "House rules", team.house_rules, hint=hint))
        changes = await changes_to(self.app, team.name, fields)
        if "design" in changes:
            changes["design"] = read_design(changes["design"], self.rules)
        vars(team).update(changes)

    async def _edit_member(self, member: Member) -> bool:
        kind, stats = self.rules.kinds[member.kind], self.rules.sections.stats
        fields = [Field("<name>", "text", "Name", member.name)]
        for name in dict.fromkeys([*kind.edit, *member.stats]):
            stat, usual = (
                stats[name],
                self.rules.kind_stats[member.kind].get(name, stats[name].default),
            )
            label, value = stat.name or stat.label or name, member.stats.get(name, usual)
            hint = stat.about
            if stat.format == "{}" and stat.type == "number" and not stat.words:
                fields.append(
                    Field(name, "number", label, value, min=min(0, stat.min), max=999, hint=hint)
                )
            else:
                parse = partial(_read_stat, stat.read)
                fields.append(Field(name, "text", label, stat.show(value), hint=hint, parse=parse))
        fields.append(Field("<count>", "number", "Copies", member.count, min=1))
        fields.append(Field("<player>", "text", "Player", member.player, hint="For co-op games."))
        plain = Question.of(member.name or kind.name, fields)

        def apply(values: dict[str, Any]) -> None:
            member.name, member.count, member.player = (
                values.pop(f"<{n}>") for n in ("name", "count", "player")
            )
            member.stats = values

        def totals(draft: Draft) -> str:
            before = dict(vars(member))
            try:
                apply(plain.accept(draft, False))
                review = Review(self.rules, self.team)
                return " · ".join(
                    map(str, review.tallies(review.entity_of(member)) + review.tallies())
                )
            except Refusal:
                return ""
            finally:
                vars(member).update(before)

        if values := await self.app.push_screen_wait(FormScreen(replace(plain, note=totals))):
            apply(dict(values))
        return bool(values)

    async def _edit_pick(self, chosen: Pick) -> None:
        upgrade, fields = self.rules.sections.upgrades[chosen.upgrade], []
        for name, choices in upgrade.options.items():
            options = [Option(str(choice), str(choice), choice) for choice in choices]
            usual = str(chosen.options.get(name, choices[0]))
            fields.append(Field(name, "choice", self._option_name(name), usual, options))
        fields += [
            Field("<number>", "number", upgrade.name, chosen.number, min=1)
        ] * upgrade.parameter
        fields += [Field("<called>", "text", "Called", chosen.called)] * bool(upgrade.creates)
        changes = await changes_to(self.app, upgrade.name, fields) if fields else {}
        chosen.number = changes.pop("<number>", chosen.number)
        chosen.called = changes.pop("<called>", chosen.called)
        chosen.options = chosen.options | changes


def _read_stat(read: Any, text: str, insist: bool) -> Any:
    return read(text)


def _owner_of(item: Member, members: list[Member]) -> Member | None:
    for member in members:
        if any(each is item for each in member.items):
            return member
        if owner := _owner_of(item, member.items):
            return owner
    return None
