"""The `zd` command. Each subcommand imports what it needs, so that none waits for the others."""

from zd_companion.cli import authoring, dice, files, games, playing
from zd_companion.cli.group import main

__all__ = ["authoring", "dice", "files", "games", "main", "playing"]
