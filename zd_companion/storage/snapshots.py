"""A moment of a game as plain data, and back."""

from typing import Any

from zd_companion.engine.game import Moment, replay
from zd_companion.engine.inputs import (
    Answer,
    Correct,
    Input,
    Note,
    Start,
    input_from_data,
    input_to_data,
)
from zd_companion.engine.state import State
from zd_companion.engine.world import World
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset


def snapshot(moment: Moment) -> dict[str, Any]:
    data: dict[str, Any] = {"state": moment.state.to_data()}
    can_reopen = (moment.last_form, moment.last_typed) != (None, None)
    if moment.start and (moment.question or moment.offers or can_reopen):
        data["start"] = moment.start.to_data()
        data["journal"] = [input_to_data(entry) for entry in moment.journal]
    return data


def restore(rules: Ruleset, data: dict[str, Any]) -> Moment:
    """The saved state stands, and the open action is closed, if replaying it gives another."""
    state = State.from_data(data["state"])
    if "journal" in data:
        journal = [input_from_data(entry) for entry in data["journal"]]
        try:
            moment = replay(rules, State.from_data(data["start"]), journal)
        except Refusal:
            return Moment(World(rules, state))
        if moment.state.to_data() == state.to_data():
            return moment
    return Moment(World(rules, state))


def label(entry: Input, moment: Moment) -> str:
    """What undo and redo call the step that `entry` led to."""
    first = moment.journal[0] if moment.journal else entry
    name = {Correct: "a correction", Note: "a note"}.get(type(first), "a roll")
    if isinstance(first, Start):
        actor = moment.state.entities.get(first.actor or "")
        action = moment.rules.actions[first.action]
        name = f"{action.name} ({actor})" if actor and action.owners else action.name or "set-up"
    return f"an answer in {name}" if isinstance(entry, Answer) and moment.question else name
