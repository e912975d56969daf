"""The `zd` command. Each subcommand imports what it needs, so that none waits for the others."""

from zd_companion.cli import authoring, dice, files, playing, simulating
from zd_companion.cli.group import main

__all__ = ["authoring", "dice", "files", "main", "playing", "simulating"]
