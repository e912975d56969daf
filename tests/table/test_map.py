"""The map in its three settings."""

import json
import subprocess
import sys

import pytest
from shapely import MultiPoint, Polygon

from tests.duel import duel, said
from tests.piloting import at_the_screen
from tests.support import GAMES, play, rules_of, unit, value, zd
from zd_companion.engine.model.mapping import MAP, MapChoice
from zd_companion.errors import Refusal
from zd_companion.storage.library import load_game
from zd_companion.table.amending import Amendment
from zd_companion.table.session import Session
from zd_companion.table.starting import SetUp


def place_of(session, name):
    return value(session, f"table_at(named('{name}'))")[:2]


def test_alone_the_map_answers_every_fact():
    session = play(duel().session, "do snipe Ada")
    assert [field.id for field in session.moment.question.fields({})] == ["duck"]
    assert "Ada II at 9" in said(play(session, ""))
    assert session.moment.question is None


def test_beside_a_table_a_fact_is_proposed_and_can_be_overruled():
    session = play(duel("beside").session, "do snipe Ada")
    field = session.moment.question.fields({})[0]
    assert (field.default, field.proposal) == (9, "sure")
    assert "Ada II at 14" in said(play(session, "14"))


def test_beside_a_table_a_sure_pick_is_only_told_until_it_is_overruled():
    session = play(duel("beside").session, "do snipe Ada")
    assert said(session)[-1].endswith("? Ada II, by the map.")
    session.overrule()
    assert "Bo II at" in said(play(session, "Bo II", ""))[-1]


def test_beside_a_table_a_close_call_stops():
    session = play(duel("beside").session, "set Bo II.at 4.5 12.4", "do snipe Ada")
    assert (session.moment.question.fields({})[0].proposal, session.moment.question.declined) == (
        "close",
        None,
    )


def test_beside_a_table_with_no_terrain_sight_is_asked():
    bare = play(duel("beside", terrain=()).session, "do snipe Ada")
    assert bare.moment.question.fields({})[0].proposal == ""


def test_with_the_map_off_a_move_asks_nothing_and_leaves_its_reminder():
    session = play(duel("off").session, "do dash Ada")
    assert (session.moment.question, said(session)[-1]) == (None, "Look around")


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ("12 6.5", "inside terrain"),
        ("12 -3", "off the table"),
        ("12 9", 'has 6"'),
        ("4.2 2", "another figure's base"),
    ],
)
def test_a_bad_place_is_refused_and_changes_nothing(place, cause):
    session = play(duel().session, "do dash Bo")
    with pytest.raises(Refusal, match=cause):
        session.type_line(place)
    assert place_of(session, "Bo") == [12, 2]


def test_undo_and_resuming_keep_places_exact_and_an_amendment_is_answered_afresh():
    session = play(duel().session, "do dash Ada", "4.25 7.75", "do snipe Ada", "")
    assert place_of(Session.open(session.path), "Ada") == [4.25, 7.75]
    assert "Ada II at 4" in said(session)
    Amendment(session, 1).make({"place": "4 5"})
    assert "Ada II at 6" in said(session)
    session.undo(), session.undo()
    assert place_of(session, "Ada") == [4, 2]


def test_an_open_action_is_replayed_without_geometry(monkeypatch):
    session = play(duel().session, "do snipe Ada")
    monkeypatch.setattr("zd_companion.space.sight._crossings", None)
    assert Session.open(session.path).moment.question.title == "Ada aims at Ada II"


def test_a_layout_is_saved_and_played_on_again(tmp_path):
    session, layout, save = duel().session, tmp_path / "yard.yaml", tmp_path / "g.zd"
    zd("export", session.path, "--as", "layout", "--out", layout)
    zd("new", "tiny-duel", "--map", "alone", "--terrain", layout, "--save", save)
    shown = json.loads(zd("show", save, "--json").output)
    assert shown["map"]["terrain"] == session.moment.state.variables[MAP]["terrain"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "size: [24, 24]\nterrain:\n  - {kind: wal, at: [1, 1], size: [2, 1]}",
            "bad.yaml:3:5: There is no terrain 'wal'. Did you mean 'wall'?",
        ),
        ("size: [24, 24]\nterrain: [{kind: wall, at: [23, 1], size: [5, 1]}]", "off the table"),
        ("size: [2400, 24]", "120"),
        ("size: [24, 24]\nterrain:" + "\n  - {kind: wall, at: [1, 1], size: [1, 1]}" * 151, "150"),
    ],
    ids=["kind", "off", "vast", "crowded"],
)
def test_a_bad_layout_is_refused_with_its_cause(tmp_path, text, message):
    duel()
    (tmp_path / "bad.yaml").write_text(text)
    result = zd(
        "new",
        "tiny-duel",
        "--map",
        "alone",
        "--terrain",
        tmp_path / "bad.yaml",
        "--save",
        tmp_path / "g.zd",
    )
    assert (result.exit_code, (tmp_path / "g.zd").exists()) == (1, False)
    assert message in result.stderr


def test_the_map_is_in_the_json_the_line_mode_and_the_report(tmp_path):
    path = duel().path
    assert [each["at"] for each in json.loads(zd("show", path, "--json").output)["units"]][:2] == [
        [4, 2, 0],
        [12, 2, 0],
    ]
    assert "Wall: 8 6 to 16 7, height 3" in zd("play", path, "--plain", input="map\n").output
    zd("export", path, "--as", "report", "--out", tmp_path / "r.html")
    assert "<polygon" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_with_the_map_off_shapely_is_never_imported(tmp_path):
    zd("new", "zero-dark", "--save", save := tmp_path / "g.zd")
    command = [sys.executable, "-X", "importtime", "-m", "zd_companion", "play", save, "--plain"]
    imported = subprocess.run(
        command, input=b"do move Rook\nnext\n", capture_output=True, check=True
    ).stderr
    assert [name in imported for name in (b"pydantic", b"shapely", b"starlette")] == [
        True,
        False,
        False,
    ]


async def test_a_move_takes_two_keys_or_a_nudge_and_says_what_it_means():
    session = duel().session
    async with at_the_screen(session) as player:
        await player.press("1 m")
        assert "Seen by Ada II" in player.text
        await player.press("up right enter")
        assert place_of(session, "Ada") == [5, 7]
        await player.press("2 m s")
        assert (place_of(session, "Bo"), unit(session, "Bo").variables["acted"]) == ([12, 2], True)


async def test_terrain_is_sketched_and_a_figure_put_right_at_the_screen():
    session = duel("beside", terrain=()).session
    async with at_the_screen(session) as player:
        await player.press("( w enter right right enter 1 \\ down enter")
    (piece,) = session.moment.state.variables[MAP]["terrain"]
    assert (piece["kind"], piece["outline"][::2]) == ("wall", [[12, 12], [15, 13]])
    assert place_of(session, "Ada") == [4, 3]


def test_a_figure_with_no_number_is_marked_by_its_initial():
    assert duel().session.world.evaluate("[named('Ada').name[:1], 'Bo'[-1]]", {}) == ["A", "o"]


@pytest.mark.parametrize("game", GAMES)
def test_each_figure_has_a_mark_of_its_own_and_no_marker_starts_as_a_cloud(game):
    rules = rules_of(game)
    table = SetUp(rules, rules.game.mission, seed=1, map=MapChoice("alone")).start(True)
    tokens = table.frame().map.tokens
    figures = [(token.role, token.mark[:3]) for token in tokens if token.role != "marker"]
    assert ({role for role, _ in figures}, len({*figures})) == ({"friend", "foe"}, len(figures))


def test_terminals_stay_clear_of_terrain_when_an_overlay_changes_the_board(tmp_path):
    overlay = tmp_path / "large.yaml"
    overlay.write_text("format: 2\nextends: cybernekro\nmap: {size: [40, 40]}", encoding="utf-8")
    rules = load_game("cybernekro", [overlay])
    terminals = MultiPoint([(20, 20), (10, 10), (30, 10), (10, 30), (30, 30)])
    for seed in range(5):
        choice = MapChoice("alone", density="dense")
        terrain = SetUp(rules, "quick-start", seed=seed, map=choice).start(True).frame().map.terrain
        assert min(Polygon(piece.outline).distance(terminals) for piece in terrain) >= 1.5
