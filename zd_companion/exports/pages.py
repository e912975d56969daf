"""The after-action report and the roster cards."""

import re

from jinja2 import Environment, PackageLoader, StrictUndefined

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.questions.question import LogLine
from zd_companion.engine.views.map import map_view
from zd_companion.engine.views.profiles import Profile, profile, tracks_of
from zd_companion.engine.views.summary import result_of
from zd_companion.engine.views.wording import headline
from zd_companion.table.missions import missions_played, summary
from zd_companion.table.session import Session


def report_page(session: Session, as_html: bool) -> str:
    world = session.known_world
    everyone = [entity for entity in world.state.entities.values() if entity.number]
    sides: dict[str, list[Profile]] = {}
    for unit in everyone:
        sides.setdefault(world.attribute(unit, "side").name, []).append(profile(world, unit))
    story = session.story()
    summaries = (summary(session, played) for played in missions_played(session))
    return _render(
        "report.html" if as_html else "report.md",
        name=session.name,
        game=world.rules.game.name,
        standing=result_of(session.moment) or headline(session.view),
        sides=sides,
        map=map_view(world),
        notes=[line.text for lines in story for line in lines if line.tone == "player"],
        summaries=[each for each in summaries if each.luck],
        chapters=_chapters(story),
    )


def _chapters(story: list[list[LogLine]]) -> list[tuple[str, list[list[LogLine]]]]:
    """Each has a title, and the lines of each action. Reminders are no part of the tale."""
    chapters: list[tuple[str, list[list[LogLine]]]] = [("", [])]
    for lines in story:
        chapters[-1][1].append([])
        for line in lines:
            if line.tone in ("chapter", "mission"):
                chapters.append((line.text, [[]]))
            elif line.tone not in ("table", "secret", "aside"):
                chapters[-1][1][-1].append(line)
    return [(title, [lines for lines in actions if lines]) for title, actions in chapters]


def roster_cards(session: Session) -> str:
    # A card outlives the moment, so it shows its unit with no states.
    world = GameWorld(session.world.rules, session.world.state.copy())
    for entity in world.state.entities.values():
        entity.states = {}
    units = [(team, unit) for team in world.lookup("teams") for unit in world.children(team)]
    cards = [(team.name, profile(world, unit), tracks_of(world, unit)) for team, unit in units]
    return _render("cards.html", name=session.name, cards=cards)


def _render(template: str, **values: object) -> str:
    is_html = template.endswith(".html")
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=is_html,
        finalize=None if is_html else _as_markdown_text,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(template).render(values)


def _as_markdown_text(value: object) -> str:
    text = re.sub(r"[\\`*_\[\]|~#!]|^[-+=]|(?<=\d)[.)](?= )", r"\\\g<0>", str(value))
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
