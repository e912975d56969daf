"""Teams from other programs' files. Each importer rewrites its file as a team file's data."""

from pathlib import Path

from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Team
from zd_companion.teams.imports.battlescribe import read_roster
from zd_companion.teams.imports.draft import TeamDraft
from zd_companion.teams.imports.spreadsheet import read_spreadsheet
from zd_companion.teams.reader import read_team


def import_team(path: Path, rules: Ruleset) -> tuple[Team, list[str]]:
    """The team, and a line for each thing in the file that was left out."""
    draft = TeamDraft(path, rules)
    read = read_roster if path.suffix.lower() in (".ros", ".rosz", ".xml") else read_spreadsheet
    read(draft)
    return read_team(draft.document(), rules), list(dict.fromkeys(draft.left_out))
