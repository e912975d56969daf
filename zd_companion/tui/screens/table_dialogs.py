"""What the table sends the player to another screen for."""

from pathlib import Path

from zd_companion.disk import unused_path, write_text
from zd_companion.engine.questions.dialogs import Item, ask_path, ask_text, changes_to
from zd_companion.engine.views.parts import UnitRef
from zd_companion.engine.views.profiles import Profile
from zd_companion.engine.views.wording import panel_lines
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import Article
from zd_companion.storage.replacing import refuse_to_replace
from zd_companion.storage.savefile import SUFFIX
from zd_companion.table.frame import Command, OnBar
from zd_companion.table.requests import Do, SetValues
from zd_companion.tui.dialogs.key_prompt import KeyPromptScreen
from zd_companion.tui.dialogs.odds import OddsScreen
from zd_companion.tui.drawing.pages import page_in_words
from zd_companion.tui.keymap import keys_of
from zd_companion.tui.presenter import Presenter
from zd_companion.tui.screens import history
from zd_companion.tui.screens.settings import edit_settings
from zd_companion.tui.shell import Shell

FIXED_KEYS = {
    "1-9": "Select a unit by its number, or answer a question",
    "↑ ↓": "Select a unit on this side, even while a question is open",
    "← →": "Go to the next roster, or move through a question",
}
NOT_FOR_REBINDING = (*"0123456789", "up", "down", "left", "right", "ctrl+c", "ctrl+q")
EXPORTS = {
    "After-action report, as a web page": ("report", ".html"),
    "After-action report, in Markdown": ("report", ".md"),
    "Roster cards to print": ("cards", "-cards.html"),
    "The whole game, as JSON": ("json", ".json"),
}


class TableDialogs:
    def __init__(self, shell: Shell, presenter: Presenter) -> None:
        self.shell, self.presenter, self.table = shell, presenter, presenter.table
        self.frame, self.reference = presenter.frame, presenter.table.reference

    async def palette(self) -> None:
        await self._run_one("Commands", [*map(_command_item, self.presenter.commands)])

    async def help(self) -> None:
        items = [Item(does, key=keys) for keys, does in FIXED_KEYS.items()]
        items += [_command_item(each) for each in self.presenter.commands if each.key]
        await self._run_one("Keys that work now", items)

    async def actions(self) -> None:
        commands = [each for each in self.presenter.commands if each.group]
        usual_first = sorted(commands, key=lambda each: each.shown != OnBar.FIRST)
        groups = [*dict.fromkeys(each.group for each in usual_first)]
        items = [
            _command_item(each)._replace(group=each.group, is_faded=each.is_queried)
            for each in sorted(commands, key=lambda each: groups.index(each.group))
        ]
        await self._run_one(str(self.frame.selected.unit) if self.frame.selected else "", items)

    async def rematch(self) -> None:
        self._play_again(None)

    async def next_mission(self) -> None:
        if mission := self.table.next_mission():
            self._play_again(mission[0])

    def _play_again(self, mission: str | None) -> None:
        if self.table.unsaved:
            raise Refusal("This game is not saved. Save it elsewhere first, with Ctrl+S.")
        self.shell.open_table(self.table.play_again(mission), resumed=False, briefs=bool(mission))

    async def remember(self) -> None:
        self.shell.remember()

    async def whole_page(self) -> None:
        if page := self.presenter.pages.shown:
            await self.shell.pick(self.presenter.pages.name, [*map(Item, page_in_words(page))])

    async def _run_one(self, title: str, items: list[Item]) -> None:
        if command := await self.shell.pick(title, items):
            self.presenter.click(Do(command.id))

    async def rebind(self) -> None:
        commands = [each for each in self.presenter.commands if not each.id.startswith("offer/")]
        if not (command := await self.shell.pick("Rebind which?", [*map(_command_item, commands)])):
            return
        key = await self.shell.ask(KeyPromptScreen(command.label))
        holders = [each.label for each in commands if each.key == key and each is not command]
        if key == "backspace":
            self.shell.settings.keys.pop(command.id, None)
        elif key != "escape" and (holders or key in NOT_FOR_REBINDING):
            raise Refusal(f"{key} is already the key for {next(iter(holders), 'moving about')}.")
        elif key != "escape":
            self.shell.settings.keys[command.id] = key
        self.shell.keep_settings()

    async def look_up(self, query: str = "") -> None:
        items = [*map(_article_item, self.reference.articles())]
        await self.shell.pick(self.reference.game_name, items, query)

    async def sheet(self) -> None:
        if sheet := self.frame.selected:
            items = [*_sheet_items(sheet), Item("Edit…", sheet.unit)]
            if chosen := await self.shell.pick(sheet.unit.name, items):
                await self._edit(chosen)

    async def edit(self) -> None:
        if self.frame.selected:
            await self._edit(self.frame.selected.unit)

    async def _edit(self, unit: UnitRef) -> None:
        if changes := await changes_to(
            self.shell, f"Edit {unit}", self.reference.unit_fields(unit.id)
        ):
            self.presenter.click(SetValues(unit.id, changes))

    async def options(self) -> None:
        if changes := await changes_to(self.shell, "Game options", self.reference.game_fields()):
            self.presenter.click(SetValues(None, changes))

    async def odds(self) -> None:
        await self.shell.ask(OddsScreen(self.reference.odds_form(), self.reference.odds_table))

    async def why(self) -> None:
        unit_id = self.frame.selected.unit.id if self.frame.selected else None
        items = [
            Item(heading, aside=next(iter(lines), ""), detail="\n".join([heading, *lines]))
            for heading, lines in self.reference.why().everything(unit_id)
        ]
        await self.shell.pick("Why?", items)

    async def log(self) -> None:
        await history.read_log(self.shell, self.presenter)

    async def history(self) -> None:
        await history.choose_branch(self.shell, self.presenter)

    async def adopt(self) -> None:
        await history.offer_new_rules(self.shell, self.presenter)

    async def whole_panel(self, title: str) -> None:
        panels = [panel for panel in self.frame.table.panels if panel.title == title]
        await self.shell.pick(
            title, [Item(line) for panel in panels for line in panel_lines(panel)]
        )

    async def settings(self) -> None:
        await edit_settings(self.shell)

    async def hints(self) -> None:
        self.shell.settings.hints = not self.shell.settings.hints
        self.shell.keep_settings()

    async def export(self) -> None:
        from zd_companion.exports import export

        if chosen := await self.shell.pick("Export", [Item(*pair) for pair in EXPORTS.items()]):
            usual = unused_path(Path.cwd(), self.frame.name, chosen[1])
            if path := await ask_path(self.shell, "Export", usual):
                refuse_to_replace(path)
                choices = [Item("Keep it", False), Item("Replace it", True)]
                if not path.exists() or await self.shell.pick(f"{path} exists", choices):
                    export(self.table, chosen[0], path)
                    self.shell.notify(f"Wrote {path}", markup=False)

    async def share(self) -> None:
        from zd_companion.tui.screens.sharing import SharingScreen
        from zd_companion.web import sharing

        if self.shell.sharing is None:
            items = [Item(address, address, adapter) for address, adapter in sharing.addresses()]
            address = (
                items[0].value
                if len(items) == 1
                else await self.shell.pick("Which network are the phones on?", items)
            )
            if not address:
                return
            self.shell.sharing = sharing.Sharing(self.table, address, None, self.presenter.hear)
            self.shell.run_worker(self.shell.sharing.serve(), group="server")
        if not await self.shell.ask(SharingScreen(self.shell.sharing)):
            self.shell.stop_sharing()

    async def veterans(self) -> None:
        self.presenter.message = f"Wrote {self.table.write_veterans()}."

    async def save_layout(self) -> None:
        from zd_companion.storage.layouts import layouts_folder

        text = self.reference.layout()
        if name := await ask_text(
            self.shell, "Save this terrain", "Name", hint="Set-up will offer it."
        ):
            folder = layouts_folder(self.reference.game_id)
            write_text(path := unused_path(folder, name, ".yaml"), text)
            self.presenter.message = f"Saved in {path}."

    async def save_as(self) -> None:
        usual = unused_path(Path.home(), self.frame.name, SUFFIX)
        if path := await ask_path(self.shell, "Save elsewhere", usual):
            self.table.save_as(path)
            self.presenter.message = f"Saved in {path}."

    async def home(self) -> None:
        self.shell.go_home()

    async def quit(self) -> None:
        await self.shell.action_quit()


def _command_item(command: Command) -> Item:
    return Item(command.label, command, command.about, command.about, key=keys_of(command))


def _article_item(article: Article, label: str = "") -> Item:
    detail = "\n".join(
        [f"{article.name} · {article.page}".strip(" ·"), article.about, *article.rows]
    )
    aside = article.about if label else " · ".join(filter(None, [article.topic, article.page]))
    return Item(label or article.name, aside=aside, detail=detail)


def _sheet_items(sheet: Profile) -> list[Item]:
    figures = "  ".join(map(str, sheet.stats + sheet.tallies))
    items = [
        Item(figures, detail=figures),
        _article_item(sheet.kind._replace(rows=()), sheet.kind.name),
    ]
    items += [Item(f"{stat} = {stat.working}") for stat in sheet.stats if stat.working]
    items += [_article_item(trait.article, str(trait)) for trait in sheet.states + sheet.upgrades]
    items += [Item(note, detail=note) for note in sheet.notes]
    for part in sheet.parts:
        stats = "  ".join(map(str, part.stats + part.tallies))
        items.append(Item(part.unit.name, part.unit, stats, f"{stats}\n{part.kind.about}"))
        items += [_article_item(t.article, f"  {t}") for t in part.states + part.upgrades]
    return [item for item in items if item.label]
