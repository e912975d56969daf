"""The team builder. Each change is checked against the ruleset and written to the file at once."""

from collections.abc import Awaitable, Callable
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from zd_companion.engine.review import Review
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.storage.team_files import save_team
from zd_companion.tui.outline import Branch, outline
from zd_companion.tui.screens.menu import pick
from zd_companion.tui.team_edits import TeamEdits
from zd_companion.tui.widgets.item_list import Item, ItemList, plain_text
from zd_companion.tui.widgets.keys import KeyStrip

if TYPE_CHECKING:
    from zd_companion.tui.app import Companion

KEYS = {"n": "New unit", "a": "Upgrade", "i": "Item", "c": "Copy", "x": "Remove", "u": "Undo"}


class BuilderScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "change('add_unit')"),
        Binding("a", "change('add_upgrade')"),
        Binding("i", "change('add_item')"),
        Binding("c", "change('copy')"),
        Binding("x,delete", "change('remove')"),
        Binding("u", "undo"),
        Binding("escape", "dismiss"),
    ]

    def __init__(self, companion: "Companion", rules: Ruleset, team: Team, path: Path) -> None:
        super().__init__()
        self.companion, self.rules, self.path = companion, rules, path
        self.review = Review(rules, team)
        self.earlier: list[Team] = []
        self.branches: list[Branch] = []
        self.totals, self.detail = Static(classes="totals"), Static()
        self.options = ItemList(wraps_asides=True)

    def compose(self) -> ComposeResult:
        yield self.totals
        with Container(classes="panes"):
            yield self.options
            yield VerticalScroll(self.detail, classes="detail", can_focus=False)
        has_items = any(kind.holds for kind in self.rules.kinds.values())
        keys = {key: label for key, label in KEYS.items() if key != "i" or has_items}
        yield KeyStrip({"enter": "Edit", **keys, "escape": "Done"})

    def on_mount(self) -> None:
        self.companion.latest_team = self.rules.game.id, self.path
        self._show(self.review.team)

    def _show(self, team: Team, changed: object = None) -> None:
        self.review = Review(self.rules, team)
        self.branches = list(outline(self.review))
        at = next(
            (i for i, each in enumerate(self.branches) if each.part is changed),
            self.options.highlighted,
        )
        self.options.show([Item(each.label, aside=each.aside) for each in self.branches])
        self.options.highlighted = min(at or 0, len(self.branches) - 1)
        self.on_option_list_option_highlighted()
        verdict = ("legal", "$success")
        if self.review.objections():
            verdict = ("house rules", "$warning") if team.house_rules else ("NOT LEGAL", "$error")
        self.totals.update(Content.assemble(*(f"{t}   " for t in self.review.tallies()), verdict))

    @property
    def branch(self) -> Branch:
        return self.branches[self.options.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        objections = [(f"\n{plain_text(o.message)}", "$error") for o in self.review.objections()]
        about = self.branch.detail or ("" if self.review.team.members else "Press n to add a unit.")
        self.detail.update(Content.assemble(plain_text(about), *objections))

    def on_option_list_option_selected(self) -> None:
        self.action_change("edit")

    def action_change(self, name: str) -> None:
        edit = getattr(TeamEdits(self.companion, self.review), name)
        self.companion.begin(self._change(edit))

    async def _change(self, edit: Callable[[Branch], Awaitable[object]]) -> None:
        team, before = self.review.team, deepcopy(self.review.team)
        already = {objection.message for objection in self.review.objections()}
        try:
            changed = await edit(self.branch)
            broken = [
                o.message for o in Review(self.rules, team).objections() if o.message not in already
            ]
        except Refusal:
            self._show(before)
            raise
        if team == before:
            return
        if (
            broken
            and team.house_rules == before.house_rules is False
            and not await self._keep(team, broken)
        ):
            self._show(before)
            return
        self.earlier.append(before)
        self._show(team, changed)
        save_team(team, self.rules, self.path)

    async def _keep(self, team: Team, broken: list[str]) -> bool:
        why = "\n".join(broken)
        choices = [
            Item("Keep it for now", "mend", "and mend the team later", why),
            Item("Keep it as a house rule", "house", detail=why),
            Item("Take it back", "back", detail=why),
        ]
        choice = await pick(self.companion, broken[0], choices)
        team.house_rules = choice == "house"
        return choice in ("mend", "house")

    def action_undo(self) -> None:
        self.companion.begin(self._undo())

    async def _undo(self) -> None:
        if self.earlier:
            self._show(self.earlier.pop())
            save_team(self.review.team, self.rules, self.path)
