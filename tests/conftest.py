import os

import pytest
from hypothesis import settings

from zd_companion.storage.savefile import SaveFile

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=80)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """Tests at the screen spend much of their time waiting for it to settle."""
    return min(8, (os.cpu_count() or 1) + 1)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    monkeypatch.setenv("ZD_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def close_saves(monkeypatch):
    """Spares each test from closing the games that it starts."""
    opened, make = [], SaveFile.__init__

    def make_and_remember(save, *arguments):
        make(save, *arguments)
        opened.append(save)

    monkeypatch.setattr(SaveFile, "__init__", make_and_remember)
    yield
    for save in opened:
        save.close()
