"""Line-mode scripts that a release played, each with a digest of where it ended.

A game's file holds its scripts one after another, each under a line `# SEED MISSION DIGEST`.
One that a corrected rule has changed has a line `SEED LINES DIGEST EXAMPLE` in `corrected.txt`: how
many of its lines still apply, where those end today, and the example that shows the right rule.
"""

import json
import re
import tempfile
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

from tests.support import zd

FORMAT_1 = Path(__file__).with_name("format-1")


class Script(NamedTuple):
    game: str
    seed: str
    mission: str
    digest: str
    lines: str


def scripts_of(game):
    text = (FORMAT_1 / game / "scripts.txt").read_text(encoding="utf-8")
    parts = re.findall(r"^# (\S+) (\S+) (\S+)\n(.*?)(?=^# |\Z)", text, re.M | re.S)
    return [Script(game, *part) for part in parts]


def corrections_of(game):
    path = FORMAT_1 / game / "corrected.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return {seed: rest for seed, *rest in map(str.split, lines)}


def under_todays_rules(script):
    if script.seed not in (corrections := corrections_of(script.game)):
        return script
    count, digest, _ = corrections[script.seed]
    kept = script.lines.splitlines(keepends=True)[: int(count)]
    return script._replace(digest=digest, lines="".join(kept))


def released_part(shown):
    """Without the keys that later versions added."""
    for each in shown["units"] + shown["items"]:
        del each["at"]
    del shown["map"]
    return shown


def digest_of(shown):
    """Of what `zd show --json` gives, less the wording, which a later version may improve."""
    facts = [shown[key] for key in ("mission", "over", "decks", "units", "items")]
    facts.append(re.findall(r"[0-9]+", shown["result"]))
    return blake2b(json.dumps(facts, sort_keys=True).encode(), digest_size=6).hexdigest()


def play_script(script):
    """Where it ends today, and any lines that were refused on the way."""
    with tempfile.TemporaryDirectory() as folder:
        save = Path(folder, "game.zd")
        zd("new", script.game, "--mission", script.mission, "--seed", script.seed, "--save", save)
        refused = zd("play", save, "--plain", input=script.lines).stderr
        return digest_of(released_part(json.loads(zd("show", save, "--json").stdout))), refused
