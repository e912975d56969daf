"""Working ahead must change nothing but speed."""

from tests.support import start, unit
from zd_companion.engine.bot import Bot
from zd_companion.engine.foresight import foresee
from zd_companion.engine.game import advance
from zd_companion.engine.inputs import Start


def test_a_game_is_the_same_with_and_without_foresight():
    plain, ahead, bot = start().moment, start().moment, Bot(3)
    for _ in range(60):
        list(foresee(ahead, {}, ahead.view.by_digit.get(1)))
        entry, plain = bot.move(plain)
        ahead = advance(ahead, entry)
        assert (ahead.state.to_data(), ahead.lines) == (plain.state.to_data(), plain.lines)


def test_an_action_of_the_selected_unit_is_ready_before_it_is_asked_for():
    session = start()
    rook = unit(session, "Rook")
    list(foresee(session.moment, {}, rook))
    shoot = Start("shoot", rook.id)
    assert advance(session.moment, shoot) is advance(session.moment, shoot)
