"""The builder and a file that a person also edits."""

import pytest

from tests.support import ROOT, rules_of
from zd_companion.errors import Refusal
from zd_companion.storage.library import load_team
from zd_companion.teams.building import Building
from zd_companion.teams.outline import outline

WRITTEN = """\
# My Tuesday team.
Game: zero-dark
name: 'Owls #1'   # for now
units:
  # The boss.
  - name: Ash
    stats: {M: 4, F: 4, A: 3, D: 4}  # swap F and A?
  # The spare.
  - name: Elm
    stats: {M: 4, F: 4, A: 3, D: 4}
"""


class KeepsEverything:
    async def pick(self, title, items):
        return items[0].value


@pytest.fixture
def building(tmp_path):
    (tmp_path / "owls.yaml").write_text(WRITTEN)
    return Building(rules_of(), tmp_path / "owls.yaml", KeepsEverything())


async def do(building, edit, row):
    await building.change(lambda edits: getattr(edits, edit)([*outline(building.review)][row]))


def names(building):
    return [member.name for member in load_team(building.path, building.rules).members]


async def test_an_edit_leaves_the_rest_of_the_file_as_it_was(building):
    await do(building, "copy", 1)
    assert building.path.read_text().startswith(WRITTEN)
    assert names(building) == ["Ash", "Elm", "Ash 2"]


@pytest.mark.parametrize("row", [1, 2])
async def test_no_comment_is_lost_with_a_unit_and_undo_restores_the_file(building, row):
    await do(building, "remove", row)
    text = building.path.read_text()
    assert all(
        text.count(comment) == 1 for comment in ("Tuesday", "for now", "boss", "swap", "spare")
    )
    assert len(names(building)) == 1
    building.undo()
    assert building.path.read_text() == WRITTEN


@pytest.mark.parametrize("path", sorted(ROOT.glob("rulesets/*/teams/*")), ids=lambda p: p.stem)
async def test_any_starter_team_can_be_edited_in_place(path, tmp_path):
    (copy := tmp_path / path.name).write_text(
        f"# mine\n{path.read_text(encoding='utf-8')}", "utf-8"
    )
    building = Building(rules_of(path.parent.parent.name), copy, KeepsEverything())
    await do(building, "remove", -1)
    assert copy.read_text(encoding="utf-8").startswith("# mine\n")
    assert load_team(copy, building.rules) == building.team != load_team(path, building.rules)


async def test_an_outside_edit_is_taken_up_and_never_overwritten(building):
    building.path.write_text(WRITTEN.replace("Elm", "Oak"))
    with pytest.raises(Refusal, match="changed outside the builder"):
        await do(building, "remove", 1)
    await do(building, "remove", 1)
    assert names(building) == ["Oak"]


async def test_a_file_that_an_outside_edit_has_broken_is_left_alone(building):
    building.path.write_text("units: [")
    await do(building, "remove", 1)
    assert "changed outside" in building.unsaved
    assert building.path.read_text() == "units: ["


async def test_a_team_that_cannot_be_written_says_so_until_it_is_saved_elsewhere(
    building, monkeypatch, tmp_path
):
    def no_room(descriptor):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patched:
        patched.setattr("os.fsync", no_room)
        await do(building, "remove", 1)
    assert "No space" in building.unsaved
    building.save_as(tmp_path / "safe.yaml")
    assert (building.unsaved, names(building)) == ("", ["Elm"])
