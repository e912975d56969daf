"""Putting a form to the player, and paying for what they tick."""

from collections.abc import Callable
from typing import Any

from zd_companion.engine.play.run import Run
from zd_companion.engine.questions.form_reader import FormReader
from zd_companion.engine.questions.question import Question


def answer_form(
    run: Run, reader: FormReader, build: Callable[[], Question | None]
) -> dict[str, Any]:
    """Asks what `build` returns, or takes the only possible answers if it returns None."""
    values = run.ask(build) or reader.read({})[1]
    reader.remember(values)
    return values


def pay_for(run: Run, reader: FormReader, values: dict[str, Any]) -> None:
    for name, written in reader.written.items():
        if written.spec.pay and values[name]:
            run.body(written.spec.pay, reader.scope | written.names | values)
