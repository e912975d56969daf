"""Games won and lost, and each unit's career."""

from zd_companion.engine.questions.dialogs import Item
from zd_companion.errors import Refusal
from zd_companion.storage.records import score, team_lines
from zd_companion.table.door import Table
from zd_companion.tui.shell import Shell


async def show_records(shell: Shell) -> None:
    records = Table.records()
    if not records["teams"]:
        raise Refusal("No game has been finished yet.")
    teams = [
        Item(
            team["name"],
            team,
            score(team),
            "\n".join(team_lines(records, team)),
            group=team["game"],
        )
        for team in sorted(records["teams"], key=lambda team: team["game"])
    ]
    while team := await shell.pick("Records", teams):
        await shell.pick(team["name"], [*map(Item, team_lines(records, team))])
