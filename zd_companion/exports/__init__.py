"""Things to keep from a game: a report, roster cards, or the whole save as JSON."""

from pathlib import Path

from zd_companion.disk import write_text
from zd_companion.engine.views.summary import game_data
from zd_companion.errors import Refusal
from zd_companion.exports.pages import report_page, roster_cards
from zd_companion.storage.damage import reading
from zd_companion.storage.json_save import save_as_json
from zd_companion.storage.replacing import refuse_to_replace
from zd_companion.table.door import Table


def export(table: Table, kind: str, path: Path) -> str:
    """Gives a sentence to show if it replaced a file."""
    session, suffix = table.session, path.suffix.lower()
    refuse_to_replace(path)
    if kind == "report" and suffix not in (".md", ".html", ".htm"):
        raise Refusal(f"{path}: A report's name ends in .md or .html.")
    match kind:
        case "report":
            text = report_page(session, as_html=suffix != ".md")
        case "layout":
            text = table.reference.layout()
        case "cards":
            text = roster_cards(session)
        case _:
            with reading(session.path):
                text = save_as_json(session.save, game_data(session.moment))
    note = f"Replaced the file that was at {path}." if path.exists() else ""
    write_text(path, text)
    return note
