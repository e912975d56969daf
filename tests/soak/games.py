"""A bot game through a real save, roughly handled."""

import random
import tempfile
from pathlib import Path

from tests.support import rules_of, start
from zd_companion.engine.bot import Bot, check_moment
from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.play.inputs import Correct, Escape
from zd_companion.errors import Refusal
from zd_companion.table.amending import Amendment
from zd_companion.table.session import Session

MOST_INPUTS = 20_000
RECENT_ANSWERS = 12


def play_roughly(game, seed):
    """Plays to the end, and gives the number of steps. The seed also picks the mission."""
    missions = [key for key, entry in rules_of(game).sections.missions.items() if entry.listed]
    bot, luck, left = Bot(seed), random.Random(seed), {}
    with tempfile.TemporaryDirectory() as folder:
        session = start(game, missions[seed % len(missions)], seed, path=Path(folder, "game.zd"))
        for _ in range(MOST_INPUTS):
            if session.moment.over and not session.moment.question:
                return check_nothing_is_lost(session, left)
            session = take_a_turn(session, bot, luck, left)
            check_moment(session.moment)
    raise AssertionError("The game never ended.")


def check_nothing_is_lost(session, left):
    """`left` has each step that play turned away from, and how the game stood there."""
    again = reopened(session)
    ends = [again.save.step(branch.end) for branch in again.branches()]
    reachable = {step.number for end in ends for step in again.save.ancestry(end)}
    for number, (state, _, log) in left.items():
        step = again.save.step(number)
        assert number in reachable or step.backed_out, f"Step {number} is on no branch."
        assert again.moment_at(step).state.to_data() == state
        assert again.save.log(step, len(log)) == log
    return len(again.save.steps)


def amend_an_answer(session, bot, luck):
    if answers := session.answers()[-RECENT_ANSWERS:]:
        amendment = Amendment(session, luck.choice(answers).number)
        try:
            amendment.make(bot.draft_for(amendment.question))
        except Refusal as refusal:
            assert "rolled back" not in str(refusal), refusal


def visit_a_branch(session, luck):
    branches = session.branches()
    session.go_to_branch(luck.choice(branches).number)
    check_moment(session.moment)
    session.go_to_branch(next(each.number for each in branches if each.is_current))


def take_a_turn(session, bot, luck, left):
    roll = luck.random()
    if roll < 0.06:
        left[session.step.number] = position(session)
    if roll < 0.003:
        return reopened(session)
    if roll < 0.03 and session.step.number > 1:
        undo_and_mostly_redo(session, luck)
    elif roll < 0.04 and session.moment.question and session.moment.question.escapable:
        session.submit(Escape())
    elif 0.04 <= roll < 0.055:
        amend_an_answer(session, bot, luck)
    elif 0.055 <= roll < 0.06:
        visit_a_branch(session, luck)
    elif roll < 0.12:
        correct_a_state(session, luck)
    else:
        session.play(lambda: [bot.move(session.moment)])
    return session


def position(session):
    question = session.moment.question
    return session.moment.state.to_data(), question and question.title, session.recent_log


def reopened(session):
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
    units = [
        world.state.entities[row.unit.id] for panel in session.view.panels for row in panel.rows
    ]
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
