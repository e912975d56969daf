"""A bot game through a real save, roughly handled."""

import random
import tempfile
from pathlib import Path

from tests.support import rules_of, start
from zd_companion.engine.bot import Bot, check_moment
from zd_companion.engine.changes import state_limit
from zd_companion.engine.inputs import Correct, Escape
from zd_companion.errors import Refusal
from zd_companion.storage.session import Session

MOST_INPUTS = 20_000


def play_roughly(game, seed):
    """Plays to the end, and gives the number of steps. The seed also picks the mission."""
    missions = [key for key, entry in rules_of(game).sections.missions.items() if entry.listed]
    bot, luck = Bot(seed), random.Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        session = start(game, missions[seed % len(missions)], seed, path=Path(folder, "game.zd"))
        for _ in range(MOST_INPUTS):
            if session.moment.over and not session.moment.question:
                session.file.close()
                return session.step.number
            session = take_a_turn(session, bot, luck)
            check_moment(session.moment)
    raise AssertionError("The game never ended.")


def take_a_turn(session, bot, luck):
    roll = luck.random()
    if roll < 0.003:
        return reopened(session)
    if roll < 0.03 and session.step.number > 1:
        undo_and_mostly_redo(session, luck)
    elif roll < 0.04 and session.moment.question and session.moment.question.escapable:
        session.submit(Escape())
    elif roll < 0.1:
        correct_a_state(session, luck)
    else:
        session.play(lambda: [bot.move(session.moment)])
    return session


def position(session):
    question = session.moment.question
    return session.moment.state.to_data(), question and question.title, session.recent_log


def reopened(session):
    session.file.close()
    again = Session.open(session.path)
    assert position(again) == position(session), "Reopening changed the game."
    return again


def undo_and_mostly_redo(session, luck):
    before = position(session)
    session.undo()
    if luck.random() < 0.8:
        session.redo()
        assert position(session) == before, "Undo and then redo changed the game."


def correct_a_state(session, luck):
    """As a tracker's key does."""
    world = session.world
    units = [row.entity for panel in session.view.panels for row in panel.rows]
    keyed = [name for name, state in world.sections.states.items() if state.key]
    unit = luck.choice(units) if units else None
    if trackers := [name for name in keyed if unit and state_limit(world, unit, name)]:
        name = luck.choice(trackers)
        try:
            session.submit(
                Correct(unit.id, {name: luck.randint(0, state_limit(world, unit, name))})
            )
        except Refusal as refusal:
            assert "rolled back" not in str(refusal), refusal
