"""Where the player's files live."""

import os
from pathlib import Path


def home() -> Path:
    if override := os.environ.get("ZD_HOME"):
        return Path(override)
    from platformdirs import user_data_path

    return user_data_path("zd-companion", appauthor=False)
