"""Spreadsheets as people lay them out, and as Excel leaves them."""

from datetime import date

import pytest
from openpyxl import Workbook

from tests.support import rules_of, team_from
from tests.teams.test_imports import imported
from zd_companion.errors import Refusal
from zd_companion.teams.imports import import_team
from zd_companion.teams.review import Review


def workbook(path, rows):
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.create_sheet("Paints")
    book.save(path)
    return path


def test_the_first_sheet_of_a_workbook_is_read_as_a_csv_would_be(tmp_path):
    rows = [
        ["Dock Watch"],
        [],
        ["Name", "SP", "RA", "AR", "Pts", "VP", "Keywords"],
        ["Guard", "1-2", "4+", 1, 12.0, 1, "Troop, Scout"],
        ["Mutt", date(2025, 3, 2), "-", None, 9, 1],
    ]
    team, remarks = import_team(workbook(tmp_path / "a.xlsx", rows), rules_of("deadzone"))
    stats = [[each.stats.get(name) for name in ("SP", "RA", "AR", "Pts")] for each in team.members]
    assert (team.name, stats) == ("Dock Watch", [["1-2", 4, 1, 12], ["2-3", 0, 0, 9]])
    assert "Left out the sheet 'Paints'." in remarks[0]


def test_a_workbook_that_is_damaged_or_vast_is_refused(tmp_path):
    (tmp_path / "torn.xlsx").write_bytes(
        workbook(tmp_path / "a.xlsx", [["Name"]]).read_bytes()[:900]
    )
    workbook(tmp_path / "wide.xlsx", [{"A": "Name"}, *[{"XFD": "x"}] * 20])
    for name, cause in [("torn", "cannot be read"), ("wide", "over the limit")]:
        with pytest.raises(Refusal, match=cause):
            import_team(tmp_path / f"{name}.xlsx", rules_of("deadzone"))


def test_a_column_may_go_by_another_name(tmp_path):
    team, remarks = imported(tmp_path, "Name,Shoot\nSniper,3+\nMutt,-\n", "deadzone")
    assert [member.stats["RA"] for member in team.members] == [3, 0]
    assert "Left out" not in "".join(remarks)


@pytest.mark.parametrize(
    ("cell", "speed"),
    [
        ("2-Jan", "1-2"),
        ("01-Feb", "1-2"),
        ("02/01/2025", "1-2"),
        ("3-Feb", "2-3"),
        ("2. Mrz", "2-3"),
    ],
)
def test_a_speed_that_became_a_date_is_a_speed_again(tmp_path, cell, speed):
    team, remarks = imported(tmp_path, f"Name,SP\nGuard,{cell}\n", "deadzone")
    assert team.members[0].stats["SP"] == speed
    assert f"team.csv:2: Read the date '{cell}' as Speed {speed}." in remarks[0]


def test_a_date_typed_as_a_speed_fails_the_check():
    team = team_from(
        "game: deadzone\nname: A\nunits: [{name: Guard, stats: {SP: 01-Feb}}]", "deadzone"
    )
    assert "Write SP as two numbers" in Review(rules_of("deadzone"), team).objections()[0].message


@pytest.mark.parametrize(
    ("game", "text", "said"),
    [
        ("deadzone", "Name,SP,HP\nAsh,1-2,3\nElm,,3\n", ["3: Elm has no SP, so it is 1-2."]),
        ("deadzone", "Name,HP,AR,SV\nOak,,,4\n", ["2: Oak has no HP, so it is 2."]),
        ("deadzone", "Name,SV,AR\nYew,,1\n", ["2: Yew has no SV, so it is 0 (-)."]),
        ("zero-dark", "Name,M,F,A,D\nFir,4,3,,3\n", ["2: Fir has no A, so it is 3."]),
    ],
)
def test_an_empty_cell_says_what_was_used(tmp_path, game, text, said):
    remarks = imported(tmp_path, text, game)[1]
    assert [line.partition("csv:")[2] for line in remarks if "has no" in line] == said


def test_rows_above_the_headings_are_used_or_listed(tmp_path):
    text = "Game:,Deadzone\nTeam:,Dock Watch\nPoints:,120\nPainter:,Me\n\nName,RA\nGuard,4\n"
    team, remarks = imported(tmp_path, text, "deadzone")
    assert (team.name, team.design) == ("Dock Watch", {"size": 120})
    assert "team.csv:4: Left out the row 'Painter: Me'." in remarks[0]


@pytest.mark.parametrize("typed", ["4", "4.0", "4,00", "4E+00", "4.00E+00", "４"])
def test_a_number_is_read_in_any_format_that_a_cell_can_have(typed):
    assert rules_of().sections.stats["M"].read(typed) == 4
