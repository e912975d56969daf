from tests.support import start, zd
from zd_companion.table.session import Session


def plainly(session, *lines):
    return zd("play", session.path, "--plain", input="".join(f"{line}\n" for line in lines))


def test_a_whole_mission_plays_in_lines():
    session = start(real_dice=True, real_cards=True)
    lines = ["do interact Rook", "node", "4 5 1"]
    for hero, card in [("Rook", "2d"), ("Wren", "3d"), ("Moss", "4d"), ("Vesper", "5h")]:
        lines += ["next", card, "Grunt 1", *[hero] * card.endswith("d"), f"do leave {hero}"]
    result = plainly(session, *lines[:-1], "Grunt 2", lines[-1], "next")
    assert "The exit is the ♦ edge." in result.stdout
    assert "Game over. Data Grab: won" in result.stdout
    assert Session.open(session.path).moment.over


def test_a_bad_line_is_explained_and_the_question_stays():
    result = plainly(start(real_dice=True), "do shoot Rook", "Grunt 1", "9", "13 1 1 1", "1 1 1 1")
    assert result.stderr == "A d12 cannot show 13.\n"
    assert "Rook shoots Grunt 1: 1 1 1 1 → miss" in result.stdout


def test_the_table_rules_and_odds_can_be_asked_for():
    lines = [
        "look prone",
        "show Rook",
        "actions Rook",
        "do shoot Rook",
        "Grunt 1",
        "odds 90",
        "undo",
    ]
    shown = plainly(start(), *lines).stdout
    # Only 12s can reach 96, and four dice show none (11/12)**4 of the time.
    for expected in ["Prone, p.21", "Rook, Hero. M 4", "shoot: Shoot", "miss 71%", "Undo:"]:
        assert expected in shown
