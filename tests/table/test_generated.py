"""Missions that are dealt from parts, and the records."""

import json
from itertools import pairwise

import pytest

from tests.support import play, rules_of, start, starter, tiny_game, tiny_rules, value, zd
from zd_companion.engine.model.generating import deal_job
from zd_companion.engine.model.sides import empty_world
from zd_companion.errors import Refusal
from zd_companion.storage.library import load_team
from zd_companion.table.door import Table
from zd_companion.table.set_up_form import SetUpForm

PARTS = """
missions:
  generated: {name: A job, deals: [aim, weather], ratings: {Fair: 0, Hard: 2}}
parts:
  raid:
    slot: aim
    words: {prize: [the cashbox, the ledger, the keys]}
    titles: ["For {job.prize}"]
    stories: ["{job.prize} must be ours."]
    goal: Take {missions[mission].prize}
  hold: {slot: aim, titles: [The Stand]}
  snipe: {slot: aim, excludes: fog}
  run: {slot: aim, needs: fog}
  sun: {slot: weather}
  fog: {slot: weather, weight: 2, modifiers: [{stats: aim, add: -1}]}
"""


@pytest.fixture
def jobs():
    world = empty_world(tiny_rules(PARTS), 0, "generated")
    return [deal_job(world, "generated", seed) for seed in range(80)]


def test_parts_that_do_not_go_together_never_come_together(jobs):
    every = {
        (aim, weather) for aim in ("raid", "hold", "snipe", "run") for weather in ("sun", "fog")
    }
    assert every - {tuple(job["parts"]) for job in jobs} == {("snipe", "fog"), ("run", "sun")}


def test_no_objective_comes_twice_running_and_the_rating_follows_the_weights(jobs):
    assert all(one["aim"] != other["aim"] for one, other in pairwise(jobs))
    assert {(job["weather"], job["rating"]) for job in jobs} == {("sun", "Fair"), ("fog", "Hard")}


def test_a_mission_written_as_an_overlay_plays_the_same(jobs, tmp_path):
    seed = next(at for at, job in enumerate(jobs) if job["parts"] == ["raid", "fog"])
    printed = zd(
        "mission", "tiny-duel", "--seed", seed, "--out", overlay := tmp_path / "m.yaml"
    ).output
    assert f"{jobs[seed]['prize'].capitalize()} must be ours." in printed
    zd(
        "new",
        "tiny-duel",
        "--overlay",
        overlay,
        "--mission",
        printed.split()[-1],
        "--save",
        tmp_path / "a.zd",
    )
    zd("new", "tiny-duel", "--mission", "generated", "--seed", seed, "--save", tmp_path / "b.zd")
    shown = [zd("show", tmp_path / name).output for name in ("a.zd", "b.zd")]
    assert shown[0] == shown[1]
    assert f"Take {jobs[seed]['prize']}" in shown[0]
    assert "Ada, Aim 2" in shown[0]


def test_a_part_is_kept_while_the_rest_is_dealt_again(jobs):
    form = SetUpForm("tiny-duel", None)
    draft = {"tiny-duel/mission": "generated", "kept/generated/1": "fog"}
    dealt = [
        form.accept(draft | {"deal": n}, False)["set_up"].options["<dealt>"]["parts"]
        for n in range(8)
    ]
    assert ({weather for _, weather in dealt}, len({aim for aim, _ in dealt})) == ({"fog"}, 3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("excludes: fog", "excludes: fgo", "no 'fgo' in parts"),
        (
            "[aim, weather]",
            "[aim, wether]",
            "No part can be dealt for 'wether'. Did you mean 'weather'?",
        ),
        ("excludes: fog", "excludes: [fog, sun]", "This can never be dealt"),
    ],
)
def test_the_check_catches_a_broken_pool(old, new, message):
    assert message in zd("check", tiny_game(PARTS.replace(old, new))).stderr


def test_records_follow_the_branch_that_was_played_last(tmp_path):
    folder = tiny_game()
    game = folder / "game.yaml"
    game.write_text(
        game.read_text().replace(
            "  setup:", "  winner: first(gangs_standing)\n  fallen: self.out\n  setup:"
        )
    )
    session = play(start("tiny-duel"), "set Ada II.wounds 2", "set Bo II.wounds 3")
    start("tiny-duel")

    def won():
        records = json.loads(zd("records", "--json").output)
        return records["games"], [
            (team["name"], team["played"], team["won"]) for team in records["teams"]
        ]

    assert won() == (1, [("Outlaws", 1, 1), ("Outlaws II", 1, 0)])
    assert "Bo II: games 1, fell 1" in zd("records").output
    session.undo()
    assert won() == (0, [])
    play(session, "set Ada.wounds 2", "set Bo.wounds 3")
    assert won() == (1, [("Outlaws", 1, 0), ("Outlaws II", 1, 1)])


def test_veterans_keep_what_they_gained_and_lose_the_fallen(tmp_path):
    session = play(
        start(teams=[starter("nightjar")]),
        "set Rook.F 5",
        "set Moss.lethal 1",
        "set Vesper.wounded 5",
    )
    zd("records", "--veterans", session.path, "--out", path := tmp_path / "old-hands.yaml")
    again = start(teams=[load_team(path, rules_of())])
    assert value(again, "[each.name for each in characters]") == ["Rook", "Wren", "Moss", "Midge"]
    assert value(again, "[named('Rook').F, named('Moss').lethal, named('Rook').AV]") == [5, 1, 3]
    with pytest.raises(Refusal, match="already a file"):
        Table(session).write_veterans(path)
