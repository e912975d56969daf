"""The missions of a game, as its history shows them: how each was set up, and how it went."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play.game import Moment
from zd_companion.engine.questions.question import LogLine
from zd_companion.engine.views.parts import PanelView
from zd_companion.engine.views.profiles import profile
from zd_companion.engine.views.story import (
    Luck,
    Told,
    luck_by_side,
    luck_of,
    rolls_in,
    turning_rolls,
)
from zd_companion.engine.views.summary import result_of
from zd_companion.engine.views.table import badges, table_view
from zd_companion.storage.damage import reading
from zd_companion.storage.save import Step
from zd_companion.table.session import Session
from zd_companion.text import percent

UNHARMED = "in action"


class Played(NamedTuple):
    title: str
    actions: dict[int, list[LogLine]]
    """The lines of each, by the number of the step that began it."""
    end: Step


class Deployment(NamedTuple):
    panels: list[PanelView]
    """As they stood at set-up, if one of them was a picture."""
    tasks: list[str]


class Part(NamedTuple):
    """What one unit did."""

    name: str
    side: str
    condition: str
    record: str
    rolls: int
    luck: Luck


class Summary(NamedTuple):
    title: str
    result: str
    parts: list[Part]
    turning_rolls: list[tuple[str, str, str]]
    """Each roll's chance, the roll, and what came of it."""
    luck: dict[str, Luck]


def missions_played(session: Session) -> list[Played]:
    """Each begins at a line with the tone `mission`. Without any, the whole game is one."""
    save = session.save
    with reading(session.path):
        pairs = [*save.log_backwards(session.step)][::-1]
    missions = [Played("", {}, session.step)]
    for action, own in groupby(pairs, key=lambda pair: pair[0]):
        lines = [line for _, line in own]
        if title := next((line.text for line in lines if line.tone == "mission"), ""):
            earlier = missions.pop()._replace(end=save.step(save.step(action).parent or 1))
            missions += [earlier] * bool(earlier.title) + [Played(title, {}, session.step)]
        missions[-1].actions[action] = lines
    return missions


def deployment(session: Session) -> Deployment:
    played = missions_played(session)[-1]
    first = next(iter(played.actions), 1) if played.title else 1
    steps = takewhile(lambda step: step.number >= first, session.save.ancestry(session.step))
    views = (table_view(session.moment_at(step).world) for step in steps if step.action == first)
    panels = next((view.panels for view in views if any(p.map for p in view.panels)), [])
    return Deployment(
        [panel for panel in panels if not panel.shows_reminders],
        [line.text for line in played.actions.get(first, []) if line.tone == "table"],
    )


def summary(session: Session, played: Played) -> Summary:
    moment = session.moment if played.end == session.step else session.moment_at(played.end)
    rolls = [roll for lines in played.actions.values() for roll in rolls_in(lines)]
    return Summary(
        played.title or moment.world.mission.name,
        result_of(moment),
        [*_parts(moment, rolls)],
        [
            (percent(chance), f"{roll.title}: {roll.thrown.outcome}", roll.effect.text)
            for roll, chance in turning_rolls(rolls)
            if roll.effect
        ],
        luck_by_side(rolls),
    )


def _parts(moment: Moment, rolls: list[Told]) -> Iterator[Part]:
    """Of every unit that a player brought."""
    world, teams = moment.world, moment.world.lookup("teams")
    for unit in world.state.entities.values():
        if unit.number and (side := world.attribute(unit, "side")) in teams:
            own = {
                unit.id,
                *(each.id for each in world.attribute(unit, "contents") if not each.number),
            }
            made = [roll for roll in rolls if roll.thrown.roller in own]
            yield Part(
                unit.name,
                side.name,
                _condition(world, unit),
                ", ".join(map(str, profile(world, unit).tallies)),
                len(made),
                luck_of((roll.thrown, "dice") for roll in made),
            )


def _condition(world: World, unit: Entity) -> str:
    if world.holds(world.rules.game.fallen, {"self": unit}):
        return "fallen"
    harm = ", ".join(badge.text for badge in badges(world, unit) if badge.tone == "bad")
    return "off the table" if unit.removed else harm or UNHARMED
