"""The odds of whichever roll an input leads to, found by playing on until dice are picked up."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.state import State
from zd_companion.engine.play.actions import carry_out, play_journal
from zd_companion.engine.play.falls import Recalled
from zd_companion.engine.play.inputs import Input
from zd_companion.engine.play.run import Paused, Run
from zd_companion.engine.questions.question import Preview
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset


class _Seen(Exception):
    def __init__(self, preview: Preview | None) -> None:
        self.preview = preview


class _Peek(Run):
    def about_to_throw(self, title: str, preview: Callable[[], Preview]) -> None:
        if self.position == len(self.journal):
            raise _Seen(self.titled(title, preview))

    def titled(self, title: str, preview: Callable[[], Preview | None]) -> Preview | None:
        # Anything that follows new dice or cards would give away how they fall.
        found = None if self.has_revealed else preview()
        return replace(found, working=[f"{title}:", *found.working]) if found else None


def next_roll(
    rules: Ruleset, start: State, journal: Sequence[Input], recalled: Recalled
) -> Preview | None:
    """None if the journal's last input leads to a card or to some other question first."""
    peek = _Peek(GameWorld(rules, start.copy()), journal, carry_out, recalled)
    with suppress(Refusal):
        try:
            play_journal(peek)
        except _Seen as seen:
            return seen.preview
        except Paused as paused:
            question = paused.question
            return peek.titled(question.title, lambda: question.preview(question.draft))
    return None
