"""The list of saves, and what can be done with each."""

from typing import TYPE_CHECKING

from zd_companion.storage import saves
from zd_companion.storage.saves import SaveEntry
from zd_companion.storage.session import Session
from zd_companion.tui.screens.form import ask_text
from zd_companion.tui.screens.menu import pick
from zd_companion.tui.widgets.item_list import Item

if TYPE_CHECKING:
    from zd_companion.tui.app import Companion

BIN = "bin"


async def manage_saves(app: "Companion") -> None:
    while app.session is None:
        binned = saves.list_saves(saves.bin_folder())
        items = [
            *map(_item, saves.list_saves()),
            *[Item(f"Bin ({len(binned)})", BIN)] * bool(binned),
        ]
        chosen = await pick(app, "Saves", items or [Item("There are no saves yet.")])
        if chosen is None:
            return
        if chosen != BIN:
            await _act_on(app, chosen)
        elif restored := await pick(app, "Restore which?", [*map(_item, binned)]):
            saves.move_save(restored.path, saves.saves_folder())


def _item(save: SaveEntry) -> Item:
    played = f"{save.played:%d %b %Y, %H:%M}"
    detail = f"{save.problem or save.summary}\nLast played {played}\n{save.path}"
    return Item(save.name, save, save.problem or played, detail)


async def _act_on(app: "Companion", save: SaveEntry) -> None:
    items = [Item("Open", "open"), Item("Rename", "rename"), Item("Copy as a checkpoint", "copy")]
    if save.problem:
        backup = saves.last_good_backup(save.path)
        when = f"from {backup.played:%d %b %Y, %H:%M}; the damaged file is kept" if backup else ""
        items = [
            Item("Open its last good backup", "recover", when) if backup else Item(save.problem)
        ]
    match await pick(app, save.name, [*items, Item("Move to the bin", "bin")]):
        case "open":
            app.open_table(Session.open(save.path), resumed=True)
        case "recover":
            app.open_table(Session.open(saves.recover_save(save.path)), resumed=True)
        case "rename" if name := await ask_text(app, "Rename", "Name", save.name):
            saves.rename_save(save.path, name)
        case "copy" if name := await ask_text(app, "Checkpoint", "Name", f"{save.name} (copy)"):
            saves.copy_save(save.path, name)
        case "bin":
            saves.move_save(save.path, saves.bin_folder())
