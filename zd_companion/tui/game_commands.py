"""The commands that the game offers just now: answers, offers, actions and trackers."""

from collections.abc import Iterator
from functools import partial

from zd_companion.engine.actions import available_actions, unmet_needs
from zd_companion.engine.changes import state_limit
from zd_companion.engine.inputs import Retype, Revise, Start, Take
from zd_companion.engine.run import BY_HAND_KEY
from zd_companion.engine.state import Entity
from zd_companion.rules.ruleset import REAL_DICE
from zd_companion.rules.vocabulary import PRIMARY_KEY
from zd_companion.tui.commands import Command, OnBar
from zd_companion.tui.controls import Controls
from zd_companion.tui.editor import TYPED, FormEditor


def game_commands(controls: Controls) -> Iterator[Command]:
    """In the order in which they claim a key."""
    if controls.editor:
        yield from _answers(controls, controls.editor)
    if controls.is_aside:
        return
    yield from _offers(controls)
    yield from _actions(controls)
    if unit := controls.selected:
        yield from _trackers(controls, unit)
    if controls.session.moment.last_form is not None:
        about = "Reopens the last form. The dice stay as they fell."
        yield Command("revise", "E", "Edit last form", partial(controls.submit, Revise()), about)
    editor = controls.editor
    is_editing = editor and (editor.draft or editor.focused.type in ("number", *TYPED))
    if controls.session.moment.last_typed is not None and not is_editing:
        about, retype = "Reopens the dice or card typed last.", partial(controls.submit, Retype())
        yield Command("retype", "backspace", "Retype", retype, about, OnBar.LAST)


def _answers(controls: Controls, editor: FormEditor) -> Iterator[Command]:
    question = editor.question
    verb = "Roll" if question.rolls or (controls.is_aside and editor.preview) else "OK"
    always_types = question.rolls and controls.session.world.lookup(REAL_DICE)
    yield Command(
        "answer", "enter", "Type dice" if always_types else verb, controls.answer, shown=OnBar.FIRST
    )
    if question.rolls:
        by_hand, about = partial(controls.answer, by_hand=True), "Roll real dice for this."
        yield Command(
            "by_hand", BY_HAND_KEY, "Type dice", by_hand, about, OnBar.FIRST.when(not always_types)
        )
    about = "Declines whatever is optional, and moves the game on."
    shown = OnBar.FIRST.when(question.declined is not None)
    yield Command("finish", PRIMARY_KEY, "Done", controls.finish, about, shown)
    shown = OnBar.FIRST.when(question.escapable)
    yield Command("escape", "escape", "Cancel", controls.escape, "Ends the action here.", shown)


def _offers(controls: Controls) -> Iterator[Command]:
    moment = controls.session.moment
    for offer in moment.offers:
        name, take = f"offer/{offer.key}", partial(controls.submit, Take(offer.number))
        # Typing the dice is on offer after nearly every input, so it keeps to the key bar.
        if offer.key == BY_HAND_KEY:
            yield Command(name, offer.key, offer.label, take, shown=OnBar.IF_THERE_IS_ROOM)
        else:
            preview = moment.offer_previews.get(offer)
            yield Command(name, offer.key, offer.label, take, is_offer=True, preview=preview)


def _actions(controls: Controls) -> Iterator[Command]:
    world, unit = controls.session.world, controls.selected
    actions = available_actions(world, unit, interrupting=bool(controls.editor))
    in_order = sorted(actions, key=lambda a: (actions[a].key != PRIMARY_KEY, not actions[a].owners))
    for action_id in in_order:
        action, shown = actions[action_id], OnBar.FIRST
        is_queried = not action.rare and bool(unmet_needs(world, action, unit))
        if action.rare:
            shown = OnBar.NEVER
        elif controls.editor or is_queried:
            shown = OnBar.IF_THERE_IS_ROOM
        start = partial(
            controls.submit, Start(action_id, unit.id if unit and action.owners else None)
        )
        name = f"{world.rules.game.id}/{action_id}"
        yield Command(name, action.key, action.name, start, action.about, shown, is_queried)


def _trackers(controls: Controls, unit: Entity) -> Iterator[Command]:
    """The key bar of a unit that acts has room only for the trackers that the rosters show."""
    world, panels = controls.session.world, controls.session.view.panels
    on_roster = {state for panel in panels for state in panel.spec.pips}
    actors = [
        kind for each in world.rules.actions.values() if not each.rare for kind in each.owners
    ]
    acts = world.rules.is_a(unit.kind, actors)
    for state_id, state in world.sections.states.items():
        if not (state.key and state_limit(world, unit, state_id)):
            continue
        name, label = f"{world.rules.game.id}/{state_id}", state.label or state.name or state_id
        level, set_to = unit.states.get(state_id, 0), partial(controls.set_level, unit.id, state_id)
        shown = OnBar.IF_THERE_IS_ROOM.when(state_id in on_roster or not acts)
        if state.max == "1":
            yield Command(name, state.key, label, partial(set_to, 1 - level), state.about, shown)
        else:
            more, less = partial(set_to, level + 1), partial(set_to, level - 1)
            yield Command(f"{name}+", state.key, f"{label} +", more, state.about, shown)
            yield Command(f"{name}-", state.key.swapcase(), f"{label} −", less, state.about)
