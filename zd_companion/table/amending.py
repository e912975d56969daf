"""Changing an earlier answer, and replaying what followed it with the same dice and cards."""

import re
from dataclasses import replace
from typing import NamedTuple

from zd_companion.engine.play.falls import CARD_STREAM, Recalled
from zd_companion.engine.play.game import Moment, Moves, advance, replay
from zd_companion.engine.play.inputs import (
    Answer,
    Correct,
    Escape,
    Input,
    Revise,
    Start,
    Take,
    Tell,
    is_the_apps,
)
from zd_companion.engine.questions.question import Draft
from zd_companion.engine.views.table import table_view
from zd_companion.errors import Refusal
from zd_companion.storage.damage import reading
from zd_companion.table.history import Played, actions_up_to
from zd_companion.table.records import Record
from zd_companion.table.session import Session
from zd_companion.text import plural


class Amended(NamedTuple):
    replayed: int
    misfit: str
    """What the replay stopped at and why, if it did not reach the end."""
    old_branch: int

    def __str__(self) -> str:
        done = f"Amended, and replayed {plural(self.replayed, 'input')}."
        return " ".join(
            filter(None, [done, self.misfit, f"The old line is branch {self.old_branch}."])
        )


class Amendment:
    def __init__(self, session: Session, number: int) -> None:
        """`number` is that of one of the session's answers."""
        answers = session.answers()
        if not 0 < number <= len(answers):
            known = f"They go from 1 to {len(answers)}." if answers else "None has been given."
            raise Refusal(f"There is no answer {number}. {known}")
        self.session, step = session, session.save.step(answers[number - 1].step)
        with reading(session.path):
            actions = list(actions_up_to(session.save, session.step))
        first = next(at for at, a in enumerate(actions) if step in [p.step for p in a.inputs])
        self._actions = actions[first:]
        inputs = self._actions[0].inputs
        at = [played.step for played in inputs].index(step)
        self._old = inputs[at].entry
        self._actions[0] = self._actions[0]._replace(inputs=inputs[at + 1 :])
        self._base = session.save.step(step.parent)
        self._before = session.moment_at(self._base)
        if not (self._before.question and isinstance(self._old, Answer)):
            raise Refusal("That answer cannot be amended: its question can no longer be asked.")
        self._by_hand = self._old.by_hand
        self.question = replace(self._before.question, draft=self._old.values, declined=None)

    def make(self, values: Draft, insist: bool = False) -> Amended:
        session, before = self.session, self._before
        assert before.start
        # Every counter that the old line used is passed over, so that a new roll has new dice.
        start = replace(before.start, streams=dict(session.moment.state.streams))
        entry = Answer(dict(values), self._by_hand, insist)
        with session.faults_reported():
            moment = replay(before.rules, start, [*before.journal, entry], self._recalled(0))
            moves: Moves = [(entry, moment)]
            misfit = self._replay_the_rest(moves)
        old_branch = next(each.number for each in session.branches() if each.is_current)
        session.play_from(self._base, before, moves)
        return Amended(len(moves) - 1, misfit, old_branch)

    def _recalled(self, position: int) -> Recalled:
        later = [fall for action in self._actions[position:] for fall in action.falls]
        cards = [str(key) for fall in later if fall.stream == CARD_STREAM for key in fall.shown]
        return Recalled(self._actions[position].falls, list(dict.fromkeys(cards)))

    def _replay_the_rest(self, moves: Moves) -> str:
        for position, action in enumerate(self._actions):
            if position and not action.inputs:
                return "Stopped where the rules were changed."
            # The app's side decides afresh, as the map answers afresh.
            for played in (each for each in action.inputs if not is_the_apps(each.entry)):
                begins = position > 0 and played is action.inputs[0]
                try:
                    moves += _again(moves[-1][1], played, begins, self._recalled(position))
                except Refusal as refusal:
                    return f"Stopped at {_described(played)}, which no longer fits: {refusal}"
        return ""


def _again(moment: Moment, played: Played, begins: bool, recalled: Recalled) -> Moves:
    """Pauses only wait for offers, so one that has come or gone is no misfit."""
    entry, record, moves = played.entry, played.record, list[tuple[Input, Moment]]()
    is_paused = bool(moment.question and moment.question.is_pause)
    if record.was_pause and not is_paused:
        return []
    is_for_the_pause = record.was_pause or (not begins and not isinstance(entry, Answer))
    while moment.question and moment.question.is_pause and not is_for_the_pause:
        moves.append((Answer(), moment := advance(moment, Answer())))
    if begins and moment.question:
        raise Refusal(f"'{moment.question.title}' is asked first.")
    entry = _fitted(moment, entry, record)
    if moment.begins_action(entry):
        after = replay(moment.rules, moment.state, [entry], recalled)
    elif isinstance(entry, Revise) and moment.start:
        after = replay(moment.rules, moment.start, [*moment.journal, entry], moment.recalled)
    else:
        after = advance(moment, entry)
    if not after.journal:
        raise Refusal("There is nothing left of its action.")
    table_view(after.world)
    return [*moves, (entry, after)]


def _fitted(moment: Moment, entry: Input, record: Record) -> Input:
    """The input as it must be given now. Raises a Refusal if it would mean something else."""
    match entry:
        case Answer() | Escape() | Revise() if moment.question is None:
            raise Refusal("That is no longer asked.")
        case Answer() if moment.question and not record.was_pause:
            if _gist(moment.question.title, moment) != _gist(record.asked, moment):
                raise Refusal(f"'{moment.question.title}' is asked instead.")
            return replace(entry, values=(record.main_choice or {}) | entry.values)
        case Tell() if not (moment.question and moment.question.tells == entry.key):
            raise Refusal("That is no longer asked.")
        case Take():
            for offer in moment.offers:
                if _gist(offer.label, moment) == _gist(record.about, moment):
                    return replace(entry, offer=offer.number)
            raise Refusal("That is no longer on offer.")
        case Start(actor=str(unit_id)) | Correct(entity=str(unit_id)) if record.about:
            if str(moment.state.entities.get(unit_id)) != record.about:
                raise Refusal(f"{record.about} is not in the game.")
    return entry


def _gist(text: str, moment: Moment) -> str:
    """Numbers may change while a question stays the same one, but not those in a unit's name."""
    names = [each.name for each in moment.state.entities.values() if each.name in text]
    kept = "".join(
        rf"{re.escape(name)}(?!\d)|" for name in sorted(names, key=len, reverse=True) if name
    )
    return re.sub(rf"{kept}(\d+)", lambda found: "#" if found[1] else found[0], text)


def _described(played: Played) -> str:
    record = played.record
    if record.asked:
        return f"'{record.asked}: {record.answer}'"
    return (
        f"'{record.about}'"
        if isinstance(played.entry, Take)
        else played.step.label.removeprefix("an answer in ")
    )
