"""The builder's forms: one for the team, one for a unit or item, and one for an upgrade."""

from dataclasses import replace
from typing import Any

from textual.app import App

from zd_companion.engine.questions import Draft, Field, Option, Question
from zd_companion.engine.review import Review
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Member, Pick, Team
from zd_companion.rules.team_reader import read_design
from zd_companion.tui.screens.form import FormScreen, changes_to

# No ruleset can have an id in angle brackets, so these never clash with a stat or an option.
NAME, COUNT, PLAYER, NUMBER, CALLED = "<name>", "<count>", "<player>", "<number>", "<called>"


async def edit_team(app: App[Any], rules: Ruleset, team: Team) -> None:
    fields = [Field("name", "text", "Name", team.name), Field("about", "text", "About", team.about)]
    if team.design:
        hint = " / ".join(team.design).replace("_", " ")
        written = "/".join(map(str, team.design.values()))
        fields.append(Field("design", "text", "Design", written, hint=hint))
    hint = "The players agree to keep whatever breaks the game's limits."
    fields.append(Field("house_rules", "toggle", "House rules", team.house_rules, hint=hint))
    changes = await changes_to(app, team.name, fields)
    if "design" in changes:
        changes["design"] = read_design(changes["design"], rules)
    vars(team).update(changes)


async def edit_member(app: App[Any], review: Review, member: Member) -> bool:
    """False if the player went back."""
    rules, kind = review.rules, review.rules.kinds[member.kind]
    fields = [
        Field(NAME, "text", "Name", member.name),
        *(_stat_field(rules, member, name) for name in dict.fromkeys([*kind.edit, *member.stats])),
        Field(COUNT, "number", "Copies", member.count, min=1),
        Field(PLAYER, "text", "Player", member.player, hint="For co-op games."),
    ]
    question = Question.of(member.name or kind.name, fields)

    def totals(draft: Draft) -> str:
        before = dict(vars(member))
        try:
            _fill(member, question.accept(draft, False))
            then = Review(rules, review.team)
            return " · ".join(map(str, then.tallies(then.entity_of(member)) + then.tallies()))
        except Refusal:
            return ""
        finally:
            vars(member).update(before)

    if values := await app.push_screen_wait(FormScreen(replace(question, note=totals))):
        _fill(member, values)
    return bool(values)


def _stat_field(rules: Ruleset, member: Member, name: str) -> Field:
    stat = rules.sections.stats[name]
    value = member.stats.get(name, rules.kind_stats[member.kind].get(name, stat.default))
    field = Field(name, "text", stat.name or stat.label or name, stat.show(value), hint=stat.about)
    if stat.format == "{}" and stat.type == "number" and not stat.words:
        return replace(field, type="number", default=value, min=min(0, stat.min), max=999)
    return replace(field, parse=lambda text, insist: stat.read(text))


def _fill(member: Member, values: dict[str, Any]) -> None:
    member.name, member.count, member.player = values[NAME], values[COUNT], values[PLAYER]
    member.stats = {name: value for name, value in values.items() if not name.startswith("<")}


async def edit_pick(app: App[Any], rules: Ruleset, chosen: Pick) -> None:
    upgrade, fields = rules.sections.upgrades[chosen.upgrade], []
    for name, choices in upgrade.options.items():
        entry = rules.sections.variables.get(name) or rules.sections.stats[name]
        label = entry.name or name.replace("_", " ").capitalize()
        options = [Option(str(choice), str(choice), choice) for choice in choices]
        usual = str(chosen.options.get(name, choices[0]))
        fields.append(Field(name, "choice", label, usual, options))
    if upgrade.parameter:
        fields.append(Field(NUMBER, "number", upgrade.name, chosen.number, min=1))
    if upgrade.creates:
        fields.append(Field(CALLED, "text", "Called", chosen.called))
    changes = await changes_to(app, upgrade.name, fields) if fields else {}
    chosen.number = changes.pop(NUMBER, chosen.number)
    chosen.called = changes.pop(CALLED, chosen.called)
    chosen.options = chosen.options | changes
