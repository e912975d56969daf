"""Things to keep from a game: a report, roster cards, or the whole save as JSON."""

from pathlib import Path

from zd_companion.errors import Refusal
from zd_companion.storage.exports.json_save import save_as_json
from zd_companion.storage.exports.pages import report_page, roster_cards
from zd_companion.storage.paths import write_text
from zd_companion.storage.savefile import SUFFIX
from zd_companion.storage.session import Session


def export(session: Session, kind: str, path: Path) -> None:
    suffix = path.suffix.lower()
    if suffix == SUFFIX or path.resolve() == session.path.resolve():
        raise Refusal(f"{path}: That is the name of a save. Choose another.")
    if kind == "report" and suffix not in (".md", ".html", ".htm"):
        raise Refusal(f"{path}: A report's name ends in .md or .html.")
    match kind:
        case "report":
            write_text(path, report_page(session, as_html=suffix != ".md"))
        case "cards":
            write_text(path, roster_cards(session))
        case _:
            write_text(path, save_as_json(session))
