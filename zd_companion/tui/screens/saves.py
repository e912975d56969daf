"""The list of saves, and what can be done with each."""

from zd_companion.engine.questions.dialogs import Item, ask_text
from zd_companion.storage import saves
from zd_companion.storage.saves import SaveEntry
from zd_companion.table.door import Table
from zd_companion.tui.shell import Shell

BIN = "bin"


async def manage_saves(shell: Shell) -> None:
    while shell.table is None:
        binned = list(saves.list_bin())
        items = [
            *map(_item, saves.list_saves()),
            *[Item(f"Bin ({len(binned)})", BIN)] * bool(binned),
        ]
        chosen = await shell.pick("Saves", items or [Item("There are no saves yet.")])
        if chosen is None:
            return
        if chosen != BIN:
            await _act_on(shell, chosen)
        elif restored := await shell.pick("Restore which?", [*map(_item, binned)]):
            saves.move_save(restored.path, saves.saves_folder())


def _item(save: SaveEntry) -> Item:
    played = f"{save.played:%d %b %Y, %H:%M}"
    detail = f"{save.problem or save.summary}\nLast played {played}\n{save.path}"
    return Item(save.name, save, save.problem or played, detail)


async def _act_on(shell: Shell, save: SaveEntry) -> None:
    items = [Item("Open", "open"), Item("Rename", "rename"), Item("Copy as a checkpoint", "copy")]
    if save.problem:
        backup = saves.last_good_backup(save.path)
        when = f"from {backup.played:%d %b %Y, %H:%M}; the damaged file is kept" if backup else ""
        items = [
            Item("Open its last good backup", "recover", when) if backup else Item(save.problem)
        ]
    match await shell.pick(save.name, [*items, Item("Move to the bin", "bin")]):
        case "open":
            shell.open_table(Table.of_save(save.path), resumed=True)
        case "recover":
            shell.open_table(Table.of_save(saves.recover_save(save.path)), resumed=True)
        case "rename" if name := await ask_text(shell, "Rename", "Name", save.name):
            saves.rename_save(save.path, name)
        case "copy" if name := await ask_text(shell, "Checkpoint", "Name", f"{save.name} (copy)"):
            saves.copy_save(save.path, name)
        case "bin":
            saves.move_save(save.path, saves.bin_folder())
