"""A team in the builder. Each change is checked against the ruleset and written at once."""

from collections.abc import Awaitable, Callable
from copy import deepcopy
from pathlib import Path

from zd_companion.disk import write_text
from zd_companion.engine.questions.dialogs import Dialogs, Item
from zd_companion.errors import Refusal
from zd_companion.rules.files import read_text
from zd_companion.rules.reader import parse_yaml
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.teams.edits import TeamEdits
from zd_companion.teams.reader import read_team
from zd_companion.teams.review import Review


class Building:
    def __init__(self, rules: Ruleset, path: Path, dialogs: Dialogs) -> None:
        self.rules, self.path, self.dialogs = rules, path, dialogs
        self.unsaved = ""
        """Why the file does not hold the team, if it does not."""
        self._read()

    @property
    def team(self) -> Team:
        return self.review.team

    def _read(self) -> None:
        text = read_text(self.path)
        self.review = Review(self.rules, read_team(parse_yaml(text, str(self.path)), self.rules))
        self._text, self._in_file = text, deepcopy(self.team)
        self._earlier: list[tuple[Team, str | None]] = []
        """For undo: each team, with the text of its file if it had one."""

    async def change(self, edit: Callable[[TeamEdits], Awaitable[object]]) -> object:
        """Gives the part of the team that was made or changed."""
        self.notice_outside_edit()
        before, already = deepcopy(self.team), {o.message for o in self.review.objections()}
        try:
            changed = await edit(TeamEdits(self.dialogs, self.review))
            self.review = Review(self.rules, self.team)
        except Refusal:
            self.review = Review(self.rules, before)
            raise
        broken = [o.message for o in self.review.objections() if o.message not in already]
        needs_asking = broken and not (self.team.house_rules or before.house_rules)
        if self.team == before or (needs_asking and not await self._keep(broken)):
            self.review = Review(self.rules, before)
            return None
        self.notice_outside_edit()
        self._earlier.append((before, None if self.unsaved else self._text))
        self._write()
        return changed

    async def _keep(self, broken: list[str]) -> bool:
        why = "\n".join(broken)
        choices = [
            Item("Keep it for now", "mend", "and mend the team later", why),
            Item("Keep it as a house rule", "house", detail=why),
            Item("Take it back", "back", detail=why),
        ]
        choice = await self.dialogs.pick(broken[0], choices)
        self.team.house_rules = choice == "house"
        return choice in ("mend", "house")

    def undo(self) -> None:
        self.notice_outside_edit()
        if self._earlier:
            team, text = self._earlier.pop()
            self.review = Review(self.rules, team)
            self._write(text)

    def notice_outside_edit(self) -> None:
        """Takes up a file that something else has changed, and raises a Refusal to say so."""
        if not self.unsaved and self._has_changed():
            try:
                self._read()
            except Refusal as refusal:
                self.unsaved = f"It was changed outside the builder, and cannot be read: {refusal}"
                return
            raise Refusal(
                f"{self.path} was changed outside the builder, so it has been read again."
                " Your last change was not made."
            )

    def _has_changed(self) -> bool:
        try:
            return self.path.exists() and read_text(self.path) != self._text
        except Refusal:
            return True

    def save_as(self, path: Path) -> None:
        if path.exists():
            raise Refusal(f"{path}: There is already a file here. Choose another name.")
        self._write_to(path, None)

    def _write(self, text: str | None = None) -> None:
        if self._has_changed():
            self.unsaved = self.unsaved or f"{self.path} was changed outside the builder."
            return
        try:
            self._write_to(self.path, text)
        except Refusal as refusal:
            self.unsaved = str(refusal)

    def _write_to(self, path: Path, text: str | None) -> None:
        # The editing library is slow to import, and is wanted only now.
        from zd_companion.teams.rewriting import rewritten

        write_text(path, text or rewritten(self._text, self._in_file, self.team, self.rules))
        self.path, self.unsaved = path, ""
        self._text, self._in_file = read_text(path), deepcopy(self.team)
