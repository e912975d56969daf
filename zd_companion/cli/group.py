"""The command group, and what its commands share."""

import gc
import io
import json
import os
import sys
from typing import Any

import click

from zd_companion.errors import Crash, Refusal

CRASHED = 70
OBJECTS_BETWEEN_COLLECTIONS = 10_000
"""With Python's usual 700, it keeps searching the whole ruleset for garbage, and keys wait."""

json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON.")


class _Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
        # Windows gives a pipe its old code page, and PowerShell starts one with a byte order mark.
        for stream, piped in (
            (sys.stdin, "utf-8-sig"),
            (sys.stdout, "utf-8"),
            (sys.stderr, "utf-8"),
        ):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding=None if stream.isatty() else piped, errors="replace")
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            click.echo(str(refusal), err=True)
            ctx.exit(1)
        except (click.ClickException, click.Abort, click.exceptions.Exit, BrokenPipeError):
            raise
        except Exception as error:
            click.echo(_crash_message(error), err=True)
            ctx.exit(CRASHED)


def _crash_message(error: Exception) -> str:
    from zd_companion.storage.reports import write_report

    if isinstance(error, Crash):
        return str(error)
    return f"ZD Companion hit a fault and has stopped. {write_report(error, None, {})}"


@click.group("zd", cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="zd-companion")
@click.pass_context
def main(ctx: click.Context) -> None:
    """ZD Companion sits beside the miniatures table. With no command, it opens the home screen."""
    if ctx.invoked_subcommand is None:
        open_screens(None)


def open_screens(save: str | None) -> None:
    # Pydantic would search every installed package for plug-ins, of which we use none.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # The code and the rules last as long as the program, so no time goes on searching them.
    gc.disable()
    try:
        from zd_companion.table.door import Table
        from zd_companion.tui.app import run_app

        table = Table.open(save) if save else None
    finally:
        gc.freeze()
        gc.enable()
    run_app(table)


def print_json(data: Any) -> None:
    click.echo(json.dumps(data, indent=2))
