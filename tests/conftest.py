import gc
import sys

import pytest
from hypothesis import settings

from tests.support import GAMES, rules_of
from zd_companion.storage import library

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")
# The tests keep five rulesets in memory, and the collector would go through them again and again.
gc.set_threshold(100_000, 10, 100)
# On Windows a pipe is not UTF-8, and the screens would fall back to ASCII.
sys.__stdout__.reconfigure(encoding="utf-8")

SHIPPED = {
    folder: library.describe(folder) for folder in map(library.shipped_folder().joinpath, GAMES)
}


@pytest.fixture(autouse=True)
def shipped_rules_read_once(monkeypatch):
    """Reading one takes a second or two, and hundreds of commands and screens ask for it."""
    load, describe = library.load_game, library.describe

    def load_once(name, overlays=()):
        return rules_of(name) if name in GAMES and not overlays else load(name, overlays)

    def describe_once(folder):
        return SHIPPED.get(folder) or describe(folder)

    monkeypatch.setattr(library, "load_game", load_once)
    monkeypatch.setattr(library, "describe", describe_once)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    monkeypatch.setenv("ZD_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"
