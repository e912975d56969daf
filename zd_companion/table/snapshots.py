"""A moment of a game as plain data, and back."""

from contextlib import suppress
from typing import Any

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.state import State
from zd_companion.engine.play.falls import NOTHING_RECALLED, Recalled
from zd_companion.engine.play.game import Moment, replay
from zd_companion.engine.play.inputs import input_from_data, input_to_data, is_the_apps
from zd_companion.errors import Refusal
from zd_companion.rules.ruleset import Ruleset
from zd_companion.storage import format_1
from zd_companion.storage.save import SAVE_FORMAT


def snapshot(moment: Moment) -> dict[str, Any]:
    data: dict[str, Any] = {"format": SAVE_FORMAT, "state": moment.state.to_data()}
    can_reopen = (moment.last_form, moment.last_typed) != (None, None)
    can_reopen |= any(map(is_the_apps, moment.journal))
    if moment.start and (moment.question or moment.offers or can_reopen or not moment.start.begun):
        data["start"] = moment.start.to_data()
        data["journal"] = [input_to_data(entry) for entry in moment.journal]
        data["recalled"] = moment.recalled
        data |= {"surveyed": moment.surveyed} if moment.surveyed else {}
    return data


def restore(rules: Ruleset, data: dict[str, Any]) -> Moment:
    """The saved state stands, and the open action is closed, if replaying it gives another."""
    if "format" not in data:
        for name in data.keys() & {"state", "start"}:
            format_1.upgrade_state(data[name])
    state = State.from_data(data["state"])
    if "journal" in data:
        journal = [input_from_data(entry) for entry in data["journal"]]
        recalled = Recalled.from_data(data.get("recalled", NOTHING_RECALLED))
        with suppress(Refusal):
            moment = replay(
                rules, State.from_data(data["start"]), journal, recalled, data.get("surveyed")
            )
            if _facts(moment.state) == _facts(state):
                return moment
    return Moment(GameWorld(rules, state))


def _facts(state: State) -> dict[str, Any]:
    """Less the reminders, since format 1 left whom they are about to be guessed."""
    checkpoints: dict[str, Any] = {
        name: data | {"reminders": []} for name, data in state.checkpoints.items()
    }
    return state.to_data() | {"reminders": [], "checkpoints": checkpoints}
