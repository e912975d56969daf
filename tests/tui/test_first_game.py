"""What a newcomer meets: set-up, the briefing, real dice, safe keys and the summary."""

import pytest

from tests.piloting import at_the_screen
from tests.support import GAMES, play, rules_of, start, starter, team_from, unit, value, zd
from tests.tui.test_presenter import after, press
from zd_companion.dice import Groups, Threshold, Total
from zd_companion.dice.mechanic import Die
from zd_companion.engine.questions.question import Handful, LogLine
from zd_companion.engine.views.briefing import briefing, coaching
from zd_companion.engine.views.story import effect_of, luck_by_side, rolls_in
from zd_companion.table.dice_keys import DiceKeys
from zd_companion.table.door import Table
from zd_companion.table.missions import missions_played, summary
from zd_companion.table.session import Session
from zd_companion.tui.drawing.log import log_lines
from zd_companion.tui.drawing.pages import page_lines

AT_RANGE_9 = "1 f 2 9 enter"


def last_roll(session):
    return [*rolls_in(session.whole_log())][-1].thrown


def test_a_roll_is_taken_at_its_last_die_and_a_slip_is_mended_in_place():
    presenter = after(session := start(real_dice="mine"), f"{AT_RANGE_9} 9 7 backspace 8 1 2")
    assert last_roll(session).dice.faces == [9, 8, 1, 2]
    press(presenter, "backspace left -")
    assert last_roll(session).dice.faces == [9, 8, 11, 2]


def test_with_my_dice_real_the_app_rolls_the_enemys():
    session = play(start(real_dice="mine", real_cards=True), "next", "2s", "Grunt 1", "Rook", "9")
    assert len(next(rolls_in(session.whole_log())).thrown.dice.faces) == 2


@pytest.mark.parametrize(
    ("mechanic", "keys", "text"),
    [
        (Threshold(2, 8, explode=1), "385", "3 8 5"),
        (Threshold(2, 20), "171 ", "17 1"),
        (Threshold(3, 6), "r2", "s2"),
        (Groups(2, 12), "=0", "12 10"),
    ],
)
def test_dice_are_complete_at_the_last_key_and_not_before(mechanic, keys, text):
    dice = DiceKeys(Handful(mechanic, "dice", "s"), "")
    assert [dice.press(key) and dice.is_complete for key in keys] == [False] * (len(keys) - 1) + [
        True
    ]
    assert dice.text == text


def test_dice_are_laid_out_by_what_became_of_them():
    """The 7 is cancelled, 12+3 and 9+6 reach 15, the 12 is lucky, and the counter 2 misses."""
    laid = Groups(6, 12, counter=2, target=15).arranged([12, 9, 7, 6, 3, 1], [7, 2])
    assert sorted(sorted(die.face for die in group) for group in laid.groups) == [[3, 12], [6, 9]]
    assert (any(Die(12, "lucky") in group for group in laid.groups), laid.spare) == (
        True,
        [Die(1), Die(7, "cancelled")],
    )
    assert laid.counter == [Die(7, "counts"), Die(2)]


def test_the_dice_of_a_sum_are_not_shown_as_successes():
    laid = Total(2, 20, counter=1, keep=1).arranged([3, 8], [15])
    assert laid[:3] == ([[Die(8, "summed")]], [Die(3)], [Die(15, "summed")])


def test_luck_is_measured_against_the_spread_of_the_dice():
    """Four d12 showing 33 are 7 above their mean, and the spread is sqrt(4 * 143 / 12) = 6.9."""
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "30", "9 9 9 6")
    assert luck_by_side(rolls_in(session.whole_log()))["First Light"] == (
        4,
        pytest.approx(0.845, abs=0.002),
    )


async def test_set_up_is_short_and_remembers_the_last_choices_and_the_tables_size():
    async with at_the_screen() as player:
        await player.press("enter")
        assert [field.label for field in player.app.screen.editor.fields] == [
            *["Game", "Mission", "Team", "Difficulty", "How do you play?", "More choices"]
        ]
        await player.press("down down down right down right enter")
        assert "Fetch" in player.text
        await player.press("m enter")
    async with at_the_screen() as player:
        await player.press("down enter")
        assert "‹Hard›" in player.text
        await player.press("enter")
        assert (value(player.session, "real_dice"), player.editor.answer()) == (
            "mine",
            {"cramped": True},
        )


@pytest.mark.parametrize("game", GAMES)
def test_every_mission_has_a_briefing(game):
    for key, mission in rules_of(game).sections.missions.items():
        if mission.listed:
            told = briefing(start(game, key).world)
            assert (bool(told.goal), {"Won", "Fetch"} - dict(told.sections).keys()) == (
                True,
                set(),
            ), key


async def test_the_briefing_and_deployment_come_back_in_a_game_made_by_a_command(tmp_path):
    zd("new", "zero-dark", "--save", save := tmp_path / "g.zd")
    async with at_the_screen(play(Session.open(save), "do move Rook", "")) as player:
        await player.press("ctrl+g")
        assert "Carry the node off" in player.text
        await player.press("ctrl+g")
        assert "Deployment" in player.lines[1]


async def test_the_guide_is_on_the_home_screen_and_coaches_from_the_first_key():
    async with at_the_screen() as player:
        await player.press("down enter enter")
        first = player.presenter.frame.coaching
        await player.press("1 m enter")
        assert "" != first != player.presenter.frame.coaching != ""


def test_the_coach_follows_the_question_in_a_bonus_shot():
    session = start(mission="first-steps", teams=[starter("first-light")], real_dice=True)
    play(session, "do sneak Rook", "", "r2", "Shoot")
    assert "digit of a bogey" in coaching(session.world, session.moment.question)
    play(session, "Grunt 1")
    assert "Measure the range" in coaching(session.world, session.moment.question)


def test_esc_asks_before_it_drops_the_red_forces_order():
    presenter = after(play(start(real_cards=True), "next", "5s"), "escape")
    assert "skips the rest" in presenter.message
    assert presenter.frame.form
    press(presenter, "escape")
    assert (presenter.frame.form, presenter.frame.log[-1].text) == (None, "Cut short.")


def test_a_held_arrow_stays_on_its_side_and_a_bogey_is_selected_by_number():
    presenter = after(start(), "down " * 30)
    assert presenter.frame.selected.unit.side == "team"
    assert press(presenter, "[ 7").frame.selected.unit.name == "Elite 7"


def test_the_selection_is_restored_on_resuming():
    presenter = after(session := start(), "3")
    presenter.table.close()
    assert Table.of_save(session.path).frame().selected.unit.name == "Moss"


def test_an_options_key_is_in_its_label_and_the_line_mode_keeps_the_old_one():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "1", "11 11 11 11")
    options = Table(session).frame().form.fields[-1].options
    assert all(each.key in each.label.lower() for each in options if each.key != "0")
    assert next(each.line_key for each in options if each.label == "Shoot") == "f"


async def test_a_full_team_with_states_and_twelve_bogeys_fits_80_by_24():
    allies = ", upgrades: [cp dog]"
    heroes = ", ".join(
        f"{{name: Sergeant Featherstonehaugh {n}{allies * (n < 3)}}}" for n in range(4)
    )
    session = play(
        start(teams=[team_from(f"game: zero-dark\nunits: [{heroes}]")]),
        *["do add_bogey", "Grunt"] * 3,
    )
    for each in value(session, "characters"):
        each.states |= {"prone": 1, "targeted": 1, "overwatch": 1}
    session.world.changed()
    async with at_the_screen(session) as player:
        await player.press("1")
        assert (
            player.text.count("targ. prone over."),
            "Grunt 12" in player.text,
            "more ↕" in player.text,
        ) == (7, True, False)


async def test_a_game_ends_on_its_summary_and_one_key_starts_a_rematch():
    session = play(start(real_dice=True), "do shoot Rook", "Grunt 1", "9", "9 8 9 8")
    async with at_the_screen(session) as player:
        for hero in ("Rook", "Wren", "Moss", "Vesper"):
            unit(session, hero).states["wounded"] = 5
        session.world.changed()
        while not player.presenter.frame.is_over or player.editor:
            assert len(player.pressed) < 30
            await player.press("space")
        assert all(
            text in player.text for text in ("Summary", "Kills 1", "Rook shoots Grunt 1", "Luck")
        )
        await player.press("r")
        assert (player.session is session, player.question) == (False, "Place the miniatures")


def test_a_narrow_summary_still_says_what_a_roll_did():
    session = start()
    rolls = [("15%", "Marrow tests Intellect against the pollen: failure", "Marrow: dread 0 → 1")]
    page = summary(session, missions_played(session)[-1])._replace(turning_rolls=rolls)
    assert any("Marrow: dread 0 → 1" in text_of(line) for line in page_lines(page, 80, 20))


def test_a_log_line_that_is_cut_short_says_so():
    lines = log_lines([LogLine("Grunt 1 at 1/5, Grunt 2 at 12/1")], 0, width=20, rows=1)
    assert [text_of(line).strip() for line in lines] == ["Grunt 1 at 1/5, …"]


def text_of(line):
    return "".join(span.text for span in line)


def test_a_unit_with_every_figure_down_is_summed_up_as_fallen():
    session = play(start("tomorrows-war"), "set Alpha.casualties 5")
    parts = summary(session, missions_played(session)[-1]).parts
    assert [part.condition for part in parts[:2]] == ["fallen", "in action"]


def test_a_hero_who_was_dragged_out_has_not_fallen():
    session = play(start(), "set Rook.wounded 3", "set Wren.wounded 3", "set Rook.exited 1")
    parts = summary(session, missions_played(session)[-1]).parts
    assert [part.condition for part in parts[:2]] == ["wounded 3", "fallen"]


def test_what_a_roll_did_is_never_news_of_someone_else():
    roll = LogLine("Grunt 3 shoots Wren: [9] → 3 hits", "roll")
    hurt, other = LogLine("Wren is out of action.", "bad"), LogLine("Moss leaves.", "good")
    later = [hurt, LogLine("Grunt 3: support token", "bad"), other]
    assert (effect_of(roll, later), effect_of(roll, [other])) == (hurt, None)
