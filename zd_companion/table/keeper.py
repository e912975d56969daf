"""Keeps a save's file up with the game, and keeps the game in memory when the file fails."""

from collections.abc import Sequence
from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.storage import backups
from zd_companion.storage.damage import DamagedSave
from zd_companion.storage.places import note_place
from zd_companion.storage.save import SAVE_FORMAT, Change, Save
from zd_companion.storage.savefile import (
    ChangedElsewhere,
    Unwritable,
    read_save,
    write_change,
    write_new,
)

CAUGHT_UP = (
    "Another copy of the app has played on in this save. This one has caught up,"
    " and that last input was not applied."
)


class CaughtUp(Refusal):
    pass


class Keeper:
    def __init__(self, path: Path, save: Save, overlays: Sequence[Path]) -> None:
        self.path, self.save, self.overlays = path, save, list(overlays)
        self.unsaved = ""
        """Why the game is only in memory, if it is."""
        self._has_written = False

    def commit(self, change: Change) -> None:
        """Raises a Refusal if the change was not made. After `CaughtUp`, `save` is another."""
        if not self.unsaved:
            try:
                self._write(change)
            except (ChangedElsewhere, DamagedSave):
                self._catch_up()
                self.unsaved = f"{self.path}: Something else has replaced or damaged this file."
            except Unwritable as refusal:
                self.unsaved = str(refusal)
        self.save.apply(change)

    def _write(self, change: Change) -> None:
        backups.keep_old_format(self.path, self.save)
        write_change(self.path, self.save, change)
        if not self._has_written:
            note_place(self.path, self.overlays)
        self._has_written = True

    def _catch_up(self) -> None:
        """Only with a file that holds all of this game, so that nothing on screen is lost."""
        try:
            on_disk = read_save(self.path)
        except Refusal:
            return
        if on_disk.continues(self.save):
            self.save = on_disk
            raise CaughtUp(CAUGHT_UP)

    def save_as(self, path: Path) -> None:
        write_new(path, self.save)
        self.path, self.unsaved, self.save.format = path, "", SAVE_FORMAT
        note_place(path, self.overlays)
        self.back_up("mission")

    def back_up(self, occasion: str) -> None:
        if not self.unsaved:
            backups.back_up(self.path, self.save, occasion)

    def close(self) -> None:
        if self._has_written:
            self.back_up("closed")
        self._has_written = False
