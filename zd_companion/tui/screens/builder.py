"""The team builder's screen."""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from zd_companion.disk import unused_path
from zd_companion.engine.questions.dialogs import Item, ask_path
from zd_companion.engine.views.profiles import profile
from zd_companion.teams.building import Building
from zd_companion.teams.outline import OutlineRow, outline
from zd_companion.tui.drawing.ink import BLANK, words, wrapped
from zd_companion.tui.drawing.unit_card import unit_card
from zd_companion.tui.shell import Shell
from zd_companion.tui.widgets.canvas import Canvas
from zd_companion.tui.widgets.item_list import ItemList, plain_text
from zd_companion.tui.widgets.keys import KeyStrip

KEYS = {"n": "New unit", "a": "Upgrade", "i": "Item", "c": "Copy", "x": "Remove", "u": "Undo"}


class BuilderScreen(Screen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("n", "change('add_unit')"),
        Binding("a", "change('add_upgrade')"),
        Binding("i", "change('add_item')"),
        Binding("c", "change('copy')"),
        Binding("x,delete", "change('remove')"),
        Binding("u", "undo"),
        Binding("t", "try_out"),
        Binding("ctrl+s", "save_as"),
        Binding("escape", "leave"),
    ]

    def __init__(self, shell: Shell, building: Building) -> None:
        super().__init__()
        self.shell, self.building = shell, building
        self.rows: list[OutlineRow] = []
        self.totals, self.detail = Static(classes="totals"), Canvas()
        self.options = ItemList().add_class("one-line")

    def compose(self) -> ComposeResult:
        yield self.totals
        with Container(classes="panes"):
            yield self.options
            yield self.detail
        has_items = any(kind.holds for kind in self.building.rules.kinds.values())
        keys = {key: label for key, label in KEYS.items() if key != "i" or has_items}
        keys |= {"t": "Try"} if self.building.rules.sections.tactics else {}
        yield KeyStrip({"enter": "Edit", **keys, "escape": "Done"})

    def on_mount(self) -> None:
        self._show()

    def _show(self, changed: object = None) -> None:
        team, self.shell.unsaved_team = self.building.team, bool(self.building.unsaved)
        self.rows = list(outline(self.building.review))
        at = next(
            (i for i, each in enumerate(self.rows) if each.part is changed),
            self.options.highlighted,
        )
        self.options.show([Item(each.label, aside=each.aside) for each in self.rows])
        self.options.highlighted = min(at or 0, len(self.rows) - 1)
        self.on_option_list_option_highlighted()
        verdict = ("legal", "$success")
        if self.building.review.objections():
            verdict = ("house rules", "$warning") if team.house_rules else ("NOT LEGAL", "$error")
        tallies = [f"{tally}   " for tally in self.building.review.tallies()]
        warning = f"\nNOT SAVED. {self.building.unsaved} Ctrl+S saves elsewhere."
        unsaved = [(plain_text(warning), "bold $error")] * bool(self.building.unsaved)
        self.totals.update(Content.assemble(*tallies, verdict, *unsaved))

    @property
    def row(self) -> OutlineRow:
        return self.rows[self.options.highlighted or 0]

    def on_option_list_option_highlighted(self) -> None:
        review, (width, height) = self.building.review, self.detail.size
        about = self.row.detail or ("" if review.team.members else "Press n to add a unit.")
        texts = [(each.message, "bad") for each in review.objections()]
        texts += [(line, "dim") for line in about.splitlines()]
        below = [
            [BLANK, *line]
            for text, role in texts
            for line in wrapped([words(text, role)], width - 2)
        ]
        card = []
        if self.row.unit and (entity := review.entity_of(self.row.unit)):
            rows = max(height // 2, height - len(below))
            card = unit_card(profile(review.world, entity), review.tallies(entity), width, rows)
        self.detail.show(card + below)

    def on_canvas_resized(self) -> None:
        self.on_option_list_option_highlighted()

    def on_option_list_option_selected(self) -> None:
        self.action_change("edit")

    def action_change(self, name: str) -> None:
        row = self.row
        self._begin(lambda: self.building.change(lambda edits: getattr(edits, name)(row)))

    def action_undo(self) -> None:
        async def undo() -> None:
            self.building.undo()

        self._begin(undo)

    def action_try_out(self) -> None:
        from zd_companion.tui.screens.trial import try_out

        self._begin(lambda: try_out(self.shell, self.building.rules, self.building.team))

    def action_save_as(self) -> None:
        self._begin(self._save_elsewhere)

    async def _save_elsewhere(self) -> None:
        usual = unused_path(Path.home(), self.building.team.name, ".yaml")
        if path := await ask_path(self.shell, "Save elsewhere", usual):
            self.building.save_as(path)

    def action_leave(self) -> None:
        if self.building.unsaved:
            self._begin(self._leave_unsaved)
        else:
            self.dismiss()

    async def _leave_unsaved(self) -> None:
        why = self.building.unsaved
        choices = [
            Item("Save it elsewhere", "save", detail=why),
            Item("Give up the changes", "go", detail=why),
        ]
        choice = await self.shell.pick("This team is not saved", choices)
        if choice == "save":
            await self._save_elsewhere()
        if choice == "go" or not self.building.unsaved:
            self.dismiss()

    def _begin(self, task: Callable[[], Awaitable[object]]) -> None:
        async def then_show() -> None:
            changed = None
            try:
                changed = await task()
            finally:
                self._show(changed)

        self.shell.begin(then_show)
