"""What the table sends the player to another screen for."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from zd_companion.engine.inputs import Correct
from zd_companion.engine.profiles import Profile, profile
from zd_companion.engine.sheets import game_sheet, unit_sheet
from zd_companion.engine.summary import panel_lines
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import Article, glossary
from zd_companion.storage.exports import export
from zd_companion.storage.paths import unused_path
from zd_companion.storage.savefile import SUFFIX
from zd_companion.tui.commands import Command
from zd_companion.tui.screens.form import ask_text, changes_to
from zd_companion.tui.screens.key_prompt import KeyPromptScreen
from zd_companion.tui.screens.menu import pick
from zd_companion.tui.screens.odds import OddsScreen
from zd_companion.tui.screens.settings import edit_settings
from zd_companion.tui.screens.table import TableScreen
from zd_companion.tui.widgets.item_list import Item

FIXED_KEYS = {
    "1-9": "Select a unit by its number, or answer a question",
    "↑ ↓": "Select any unit, even while a question is open",
    "← →": "Go to the next roster, or move through a question",
}
NOT_FOR_REBINDING = (*"0123456789", "up", "down", "left", "right", "ctrl+c", "ctrl+q")
LONGEST_LOG = 3_000
EXPORTS = {
    "After-action report, as a web page": ("report", ".html"),
    "After-action report, in Markdown": ("report", ".md"),
    "Roster cards to print": ("cards", "-cards.html"),
    "The whole game, as JSON": ("json", ".json"),
}


class Errands:
    def __init__(self, table: TableScreen) -> None:
        self.table, self.app = table, table.companion
        self.session, self.controls = table.session, table.controls

    async def palette(self) -> None:
        await self._run_one("Commands", [_command_item(each) for each in self.table.commands])

    async def help(self) -> None:
        items = [Item(does, key=keys) for keys, does in FIXED_KEYS.items()]
        items += [_command_item(each) for each in self.table.commands if each.key]
        await self._run_one("Keys that work now", items)

    async def _run_one(self, title: str, items: list[Item]) -> None:
        if command := await pick(self.app, title, items):
            self.table.attempt(command.run)

    async def rebind(self) -> None:
        commands = [each for each in self.table.commands if not each.id.startswith("offer/")]
        if not (command := await pick(self.app, "Rebind which?", [*map(_command_item, commands)])):
            return
        key = await self.app.push_screen_wait(KeyPromptScreen(command.label))
        holders = [each.label for each in commands if each.key == key and each is not command]
        if key == "backspace":
            self.app.settings.keys.pop(command.id, None)
        elif key != "escape" and (holders or key in NOT_FOR_REBINDING):
            raise Refusal(f"{key} is already the key for {next(iter(holders), 'moving about')}.")
        elif key != "escape":
            self.app.settings.keys[command.id] = key
        self.app.keep_settings()
        self.table.redraw()

    async def look_up(self, query: str = "") -> None:
        rules = self.session.moment.rules
        await pick(self.app, rules.game.name, [*map(_article_item, glossary(rules))], query)

    async def sheet(self) -> None:
        if unit := self.controls.selected:
            items = _sheet_items(profile(self.session.world, unit))
            if chosen := await pick(self.app, unit.name, [*items, Item("Edit…", unit.id)]):
                await self.edit(chosen)

    async def edit(self, unit_id: str = "") -> None:
        world = self.session.world
        if unit := world.state.entities.get(unit_id) or self.controls.selected:
            self._correct(
                unit.id, await changes_to(self.app, f"Edit {unit}", unit_sheet(world, unit))
            )

    async def options(self) -> None:
        world, options = self.session.world, self.session.moment.rules.options
        idle = [name for name, option in options.items() if not world.holds(option.when, {})]
        fields = [field for field in game_sheet(world) if field.id not in idle]
        self._correct(None, await changes_to(self.app, "Game options", fields))

    def _correct(self, unit_id: str | None, changes: dict[str, object]) -> None:
        if changes:
            self.table.attempt(partial(self.controls.submit, Correct(unit_id, changes)))

    async def odds(self) -> None:
        await self.app.push_screen_wait(OddsScreen(self.session.world, self.table.latest_roll))

    async def log(self) -> None:
        lines = self.session.whole_log()[-LONGEST_LOG:]
        await pick(
            self.app, "Log", [Item(x.text, aside=x.detail) for x in lines], start=len(lines) - 1
        )

    async def whole_panel(self, title: str) -> None:
        panels = [panel for panel in self.session.view.panels if panel.title == title]
        lines = [line for panel in panels for line in panel_lines(self.session.world, panel)]
        await pick(self.app, title, [*map(Item, lines)])

    async def settings(self) -> None:
        await edit_settings(self.app)
        self.table.redraw()

    async def export(self) -> None:
        if chosen := await pick(self.app, "Export", [Item(*pair) for pair in EXPORTS.items()]):
            usual = unused_path(Path.cwd(), self.session.name, chosen[1])
            if typed := await ask_text(self.app, "Export", "File", str(usual)):
                if (path := Path(typed).expanduser()).exists():
                    raise Refusal(f"{path}: There is already a file here. Choose another name.")
                export(self.session, chosen[0], path)
                self.app.notify(f"Wrote {path}", markup=False)

    async def save_as(self) -> None:
        usual = unused_path(Path.home(), self.session.name, SUFFIX)
        if typed := await ask_text(self.app, "Save elsewhere", "File", str(usual)):
            self.table.attempt(partial(self.session.save_as, Path(typed).expanduser()))


def _command_item(command: Command) -> Item:
    return Item(command.label, command, command.about, command.about, key=command.key_name)


def _article_item(article: Article, label: str = "") -> Item:
    detail = "\n".join(
        [f"{article.name} · {article.page}".strip(" ·"), article.about, *article.rows]
    )
    aside = article.about if label else " · ".join(filter(None, [article.topic, article.page]))
    return Item(label or article.name, aside=aside, detail=detail)


def _sheet_items(unit: Profile) -> list[Item]:
    figures = "  ".join(map(str, unit.stats + unit.tallies))
    items = [
        Item(figures, detail=figures),
        _article_item(replace(unit.kind, rows=()), unit.kind.name),
    ]
    items += [Item(f"{stat} = {stat.working}") for stat in unit.stats if stat.working]
    items += [_article_item(trait.article, str(trait)) for trait in unit.states + unit.upgrades]
    items += [Item(note, detail=note) for note in unit.notes]
    for part in unit.parts:
        stats = "  ".join(map(str, part.stats + part.tallies))
        items.append(Item(part.entity.name, part.entity.id, stats, f"{stats}\n{part.kind.about}"))
        items += [_article_item(t.article, f"  {t}") for t in part.states + part.upgrades]
    return [item for item in items if item.label]
