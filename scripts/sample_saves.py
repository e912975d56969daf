"""Remakes the games in saves/ under today's rules: `python -m scripts.sample_saves`.

The frozen `format-N.zd` saves are never remade.
"""

import asyncio
import os
import tempfile

from tests.piloting import at_the_screen
from tests.support import ROOT, play, start, starter
from tests.tui.test_gemini import data_grab
from zd_companion.storage.savefile import write_new
from zd_companion.table.session import Session

ACTIVATIONS = [
    ["do move Rook"],
    ["do move Wren"],
    ["do shoot Rook", "Grunt 2", "9"],
    ["do move Moss"],
    ["do watch Wren"],
    ["note Vesper slips round the reactor hall.", "do move Vesper"],
    ["do shoot Vesper", "Grunt 3", "7"],
    ["do move Rook"],
    ["do move Moss"],
]


def answer_as_usual(session):
    while question := session.moment.question:
        needs_a_range = any(field.default is None for field in question.fields({}))
        play(session, "14" if needs_a_range else "" if question.declined is None else "next")


def mission_in_progress():
    session = start(teams=[starter("nightjar")], seed=2)
    for lines in ACTIVATIONS:
        answer_as_usual(play(session, *lines, "next"))
        if session.world.lookup("flips_owed"):
            answer_as_usual(play(session, "next"))
    return session


async def operation_in_progress():
    session = start(mission="gemini", real_dice=True, real_cards=True)
    async with at_the_screen(session) as player:
        await data_grab(player)
    return play(Session.open(session.path), "set real_dice no", "set real_cards no")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["ZD_HOME"]:
        games = {"data-grab": mission_in_progress(), "gemini": asyncio.run(operation_in_progress())}
        for name, session in games.items():
            (path := ROOT / "saves" / f"{name}.zd").unlink(missing_ok=True)
            write_new(path, session.save)
