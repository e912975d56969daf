"""A team as the builder lists it: a row for the team, and for each unit, item and upgrade."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from zd_companion.engine.views.profiles import profile
from zd_companion.rules.glossary import article
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.teams.forms import design_fields, option_label
from zd_companion.teams.review import Review


@dataclass(frozen=True)
class OutlineRow:
    part: Team | Member | Pick
    label: str
    aside: str = ""
    detail: str = ""
    siblings: list[Any] = field(default_factory=list)
    """The list that holds the part."""
    holder: Member | Pick | None = None
    """What a new upgrade goes to when this row is highlighted."""
    unit: Member | None = None


def outline(review: Review) -> Iterator[OutlineRow]:
    team = review.team
    design = [f"{field.label} {field.default}" for field in design_fields(review.rules, team)]
    detail = "\n".join(filter(None, [team.about, *design]))
    yield OutlineRow(team, team.name, "house rules" * team.house_rules, detail)
    yield from _members(review, team.members, 0)


def _members(review: Review, members: list[Member], depth: int) -> Iterator[OutlineRow]:
    for member in members:
        kind = review.rules.kinds[member.kind]
        copies = f" ×{member.count}" if member.count > 1 else ""
        label = f"{'  ' * depth}{member.name or kind.name}{copies}"
        figures = _figures(review, member)
        detail = article(review.rules, "kinds", member.kind).cited
        yield OutlineRow(member, label, figures, detail, members, member, member)
        yield from _picks(review, member, member, depth + 1)
        yield from _members(review, member.items, depth + 1)


def _picks(review: Review, holder: Member | Pick, unit: Member, depth: int) -> Iterator[OutlineRow]:
    for pick in holder.picks:
        upgrade = review.rules.sections.upgrades[pick.upgrade]
        entry = article(review.rules, "upgrades", pick.upgrade)
        number = f" ({pick.number})" if upgrade.parameter else ""
        label = f"{'  ' * depth}{entry.name}{number} {pick.called}"
        options = "  ".join(
            f"{option_label(review.rules, name)} {pick.options.get(name, choices[0])}"
            for name, choices in upgrade.options.items()
        )
        takes_upgrades = takes_upgrades_itself(review, pick)
        yield OutlineRow(
            pick,
            label.rstrip(),
            options,
            f"{entry.name}: {entry.cited}",
            holder.picks,
            pick if takes_upgrades else holder,
            unit,
        )
        yield from _picks(review, pick, unit, depth + 1)


def takes_upgrades_itself(review: Review, pick: Pick) -> bool:
    rules, made = review.rules, review.rules.sections.upgrades[pick.upgrade].creates
    return bool(made and any(rules.is_a(made, u.owners) for u in rules.sections.upgrades.values()))


def _figures(review: Review, member: Member) -> str:
    entity = review.entity_of(member)
    return "  ".join(map(str, profile(review.world, entity).stats)) if entity else ""
