"""Teams from other programs' files. Each importer rewrites its file as a team file's data."""

from collections.abc import Mapping
from pathlib import Path

from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.teams.imports.draft import TeamDraft
from zd_companion.teams.imports.roster_files import ROSTER_SUFFIXES, read_roster_file
from zd_companion.teams.imports.rosters import read_roster
from zd_companion.teams.imports.spreadsheet import read_spreadsheet
from zd_companion.teams.reader import read_team


def import_team(
    path: Path, rules: Ruleset, games: Mapping[str, str] | None = None
) -> tuple[Team, list[str]]:
    """The team, and a line for each thing that was left out or filled in.

    `games` has the name of each installed game by its id, to say which a stray roster is for.
    """
    draft = TeamDraft(path, rules)
    if path.suffix.lower() in ROSTER_SUFFIXES:
        read_roster(draft, read_roster_file(path), games or {})
    else:
        read_spreadsheet(draft)
    return read_team(draft.document(), rules), list(dict.fromkeys(draft.remarks))
