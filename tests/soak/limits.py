"""What it costs `zd` to refuse a file past each limit, and to read a large one below them."""

import os
import subprocess
import sys
import time
import zipfile

from tests.soak.fuzz import workbook_parts
from tests.support import ROOT
from zd_companion.authoring.scaffold import scaffold_game
from zd_companion.storage.paths import home

TEAM = "game: zero-dark\nname: Many\nhouse_rules: true\nunits:\n"
FAR_CELL = b'<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
ALIASES = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


def run(*arguments):
    """What it printed, its seconds and its peak megabytes. The last needs Linux."""
    started = time.perf_counter()
    command = [sys.executable, "-m", "zd_companion", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as zd:
        said = zd.stdout.read().decode()
        megabytes = os.wait4(zd.pid, 0)[2].ru_maxrss / 1024
    return said, time.perf_counter() - started, megabytes


def written(name, text):
    (path := home() / name).write_text(text, encoding="utf-8")
    return path


def game_with(name, text):
    folder = scaffold_game(name, None)
    (folder / "extra.yaml").write_text(text, encoding="utf-8")
    return folder


def playing(steps):
    return f"actions: {{go: {{name: Go, steps: {steps}}}}}\nexamples: {{go: {{play: [do go]}}}}"


def importing(path):
    return "import", path, "--game", "deadzone", "--out", home() / "out.yaml", "--force"


def workbook(name, rows):
    """A sheet that is written as text, since no spreadsheet program would make these."""
    with zipfile.ZipFile(path := home() / name, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, content in workbook_parts().items():
            head, _, rest = content.partition(b"<sheetData>")
            with archive.open(part, "w") as file:
                file.writelines([head, b"<sheetData>", *rows, rest] if rest else [content])
    return path


def past_each_limit():
    with (
        zipfile.ZipFile(home() / "bomb.rosz", "w", zipfile.ZIP_DEFLATED) as archive,
        archive.open("bomb.ros", "w") as file,
    ):
        file.writelines([b" " * 1_000_000] * 500)
    return {
        "File size": ("check", written("big.yaml", "#" * 20_000_000)),
        "Nesting": ("check", written("deep.yaml", "a: " + "[" * 500_000)),
        "Alias expansion": ("check", written("aliases.yaml", ALIASES)),
        "Unzipped size": importing(home() / "bomb.rosz"),
        "XML elements": importing(written("wide.ros", f"<roster>{'<a/>' * 400_000}</roster>")),
        "JSON nesting": importing(written("deep.json", '{"roster":' + '{"forces":[' * 100_000)),
        "JSON values": importing(written("wide.json", '{"roster":[' + "[]," * 600_000 + "1]}")),
        "Workbook's far cell": importing(workbook("far.xlsx", [FAR_CELL])),
        "Workbook's unzipped size": importing(workbook("bomb.xlsx", [b"<row/>" * 200_000] * 400)),
        "Spreadsheet rows": importing(written("long.csv", "Name\n" + "Rook\n" * 100_000)),
        "Formula size": ("check", game_with("a", f"terms: {{x: {'1 + ' * 100_000} 1}}")),
        "Steps per action": ("check", game_with("b", playing("{repeat: {say: Again}}"))),
        "Entities": (
            "check",
            game_with("c", playing("{repeat: {spawn: f, kind: fighter, inside: left}}")),
        ),
        "Dice per pool": ("odds", "zero-dark", "test", "dice=5000", "target=9"),
    }


def of_size(scale):
    """The usual sizes are a team of 10, a spreadsheet of 50 rows and a ruleset of 200 entries."""
    heroes = "".join(f"- {{name: H{n}, upgrades: [lethal]}}\n" for n in range(10 * scale))
    rows = "".join(f"Unit {n},4+,Rifle,R6\n" for n in range(50 * scale))
    rule = "  r{}: {{modifiers: [{{stats: aim, add: 0, when: unit.wounds > 1}}]}}\n"
    rules = "rules:\n" + "".join(map(rule.format, range(200 * scale)))
    return {
        "Team file": ("check", written(f"team{scale}.yaml", TEAM + heroes)),
        "Spreadsheet": importing(written(f"sheet{scale}.csv", "Name,RA,Weapon,Range\n" + rows)),
        "Ruleset": ("check", game_with(f"size {scale}", rules)),
    }


def measure_limits():
    os.chdir(ROOT)
    for name, arguments in past_each_limit().items():
        said, seconds, megabytes = run(*arguments)
        assert "limit" in said or "at most" in said, said
        yield f"{name}: refused in {seconds:.2f} s and {megabytes:.0f} MB"
    usual, tenfold = of_size(1), of_size(10)
    for name in usual:
        (_, small, _), (said, large, _) = run(*usual[name]), run(*tenfold[name])
        assert any(word in said for word in ("house rules", "Wrote", "is sound")), said
        yield f"{name}, ten times the size: {large:.2f} / {small:.2f} s = {large / small:.1f}x"
