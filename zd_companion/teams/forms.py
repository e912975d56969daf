"""The builder's forms: one for the team, one for a unit or item, and one for an upgrade."""

from dataclasses import replace
from typing import Any

from zd_companion.engine.questions.dialogs import Dialogs, changes_to
from zd_companion.engine.questions.question import Draft, Field, Option, Question
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.teams.review import Review

# No ruleset can have an id in angle brackets, so these never clash with a stat or an option.
NAME, COUNT, PLAYER, NUMBER, CALLED = "<name>", "<count>", "<player>", "<number>", "<called>"
ABOUT, HOUSE_RULES = "<about>", "<house rules>"


async def edit_team(dialogs: Dialogs, rules: Ruleset, team: Team, is_new: bool = False) -> bool:
    """False if the player went back."""
    fields = [Field(NAME, "text", "Name", team.name), *design_fields(rules, team)]
    if not is_new:
        hint = "The players agree to keep whatever breaks the game's limits."
        fields.append(Field(ABOUT, "text", "About", team.about))
        fields.append(Field(HOUSE_RULES, "toggle", "House rules", team.house_rules, hint=hint))
    question = Question.of("New team" if is_new else team.name, fields)
    if values := await dialogs.fill_in(question):
        team.name, team.design = values[NAME] or team.name, {n: values[n] for n in team.design}
        team.about = values.get(ABOUT, team.about)
        team.house_rules = values.get(HOUSE_RULES, team.house_rules)
    return bool(values)


def design_fields(rules: Ruleset, team: Team) -> list[Field]:
    return [
        Field(
            name, "number", _label(name, each.name), team.design[name], max=99_999, hint=each.about
        )
        for name, each in rules.sections.team.design.items()
    ]


def _label(entry_id: str, name: str) -> str:
    return name or entry_id.replace("_", " ").capitalize()


async def edit_member(dialogs: Dialogs, review: Review, member: Member) -> bool:
    """False if the player went back."""
    rules, kind = review.rules, review.rules.kinds[member.kind]
    fields = [
        Field(NAME, "text", "Name", member.name, hint=kind.about),
        *(_stat_field(rules, member, name) for name in dict.fromkeys([*kind.edit, *member.stats])),
        Field(COUNT, "number", "Copies", member.count, min=1),
    ]
    if member.player or any(member is unit for unit in review.team.members):
        fields.append(Field(PLAYER, "text", "Player", member.player, hint="For co-op games."))
    question = Question.of(member.name or kind.name, fields)

    def totals(draft: Draft) -> str:
        before = dict(vars(member))
        try:
            _fill(member, question.accept(draft, False))
            then = Review(rules, review.team)
            entity = then.entity_of(member)
            broken = [each.message for each in then.objections_to(entity)] if entity else []
            return "\n".join([then.totals_with(member), *broken])
        except Refusal:
            return ""
        finally:
            vars(member).update(before)

    if values := await dialogs.fill_in(replace(question, note=totals)):
        _fill(member, values)
    return bool(values)


def _stat_field(rules: Ruleset, member: Member, name: str) -> Field:
    stat = rules.sections.stats[name]
    value = member.stats.get(name, rules.kind_stats[member.kind].get(name, stat.default))
    field = Field(
        name,
        "text",
        stat.name or stat.label or name,
        stat.show(value),
        hint=stat.about or rules.kinds[member.kind].about,
    )
    if stat.format == "{}" and stat.type == "number" and not stat.words:
        return replace(field, type="number", default=value, min=min(0, stat.min), max=999)
    return replace(
        field, parse=lambda text, insist: stat.read(text), suggestions=stat.usual_values()
    )


def _fill(member: Member, values: dict[str, Any]) -> None:
    member.name, member.count, member.player = values[NAME], values[COUNT], values.get(PLAYER, "")
    member.stats = {name: value for name, value in values.items() if not name.startswith("<")}


def option_label(rules: Ruleset, name: str) -> str:
    if stat := rules.sections.stats.get(name):
        return stat.label or name
    return _label(name, rules.sections.variables[name].name)


async def edit_pick(dialogs: Dialogs, rules: Ruleset, chosen: Pick) -> None:
    upgrade, fields = rules.sections.upgrades[chosen.upgrade], []
    for name, choices in upgrade.options.items():
        entry = rules.sections.variables.get(name) or rules.sections.stats[name]
        options = [Option(str(choice), str(choice), choice) for choice in choices]
        usual = str(chosen.options.get(name, choices[0]))
        label = option_label(rules, name)
        fields.append(Field(name, "choice", label, usual, options, hint=entry.about))
    if upgrade.parameter:
        fields.append(Field(NUMBER, "number", upgrade.name, chosen.number, min=1))
    if upgrade.creates:
        fields.append(Field(CALLED, "text", "Called", chosen.called))
    changes = await changes_to(dialogs, upgrade.name, fields) if fields else {}
    chosen.number = changes.pop(NUMBER, chosen.number)
    chosen.called = changes.pop(CALLED, chosen.called)
    chosen.options = chosen.options | changes
