"""The commands that work just now: answers, offers, actions, trackers and the table's own."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from zd_companion.engine.model.availability import available_actions, unmet_needs
from zd_companion.engine.model.entities import state_limit
from zd_companion.engine.model.mapping import mode_of
from zd_companion.engine.model.players import app_players
from zd_companion.engine.opponent.deciding import side_to_think
from zd_companion.engine.play.inputs import Retype, Revise, Start, Take, is_the_apps
from zd_companion.engine.play.run import BY_HAND_KEY
from zd_companion.engine.questions.question import Offer
from zd_companion.rules.ruleset import REAL_DICE
from zd_companion.rules.vocabulary import PRIMARY_KEY
from zd_companion.table.advice import advice
from zd_companion.table.controls import Controls
from zd_companion.table.editor import TYPED, FormEditor
from zd_companion.table.frame import TRACKERS, Command, OnBar
from zd_companion.table.map_commands import MapCommands
from zd_companion.table.seats import WHOLE_TABLE, gives_away, name_of


class Wired(NamedTuple):
    """A command with what it does, which stays on the table's side of the door."""

    command: Command
    deed: Callable[..., object]
    """What it returns, if anything, is for the player to read."""
    can_insist: bool = False
    offer: Offer | None = None


def commands_of(controls: Controls) -> Iterator[Wired]:
    """In the order in which they claim a key."""
    if controls.seat.only_watches:
        return
    if controls.editor:
        yield from _answers(controls, controls.editor)
    elif controls.session.moment.question and controls.seat.name == WHOLE_TABLE.name:
        command = Command(
            "answer_for_them", "enter", "Answer for them", "It shows their cards.", OnBar.FIRST
        )
        yield Wired(command, controls.answer_for_them)
    if not controls.is_aside:
        yield from _offers(controls)
        yield from _against_the_app(controls)
        yield from _actions(controls)
        yield from _trackers(controls)
        yield from _second_thoughts(controls)
        yield from _on_the_map(controls)
    yield from _of_every_game(controls)


def _answers(controls: Controls, editor: FormEditor) -> Iterator[Wired]:
    question, session = editor.question, controls.session
    rolls = question.rolls or (controls.is_aside and editor.preview and not question.action)
    always_types = question.rolls and session.world.lookup(REAL_DICE) is True
    label = "Type dice" if always_types else "Roll" if rolls else "OK"
    label = "Let the app roll" if editor.dice and not editor.dice.text else label
    yield Wired(Command("answer", "enter", label, "", OnBar.FIRST), controls.answer, True)
    if question.rolls:
        shown = OnBar.FIRST.when(not always_types)
        command = Command("by_hand", BY_HAND_KEY, "Type dice", "Roll real dice for this.", shown)
        yield Wired(command, partial(controls.answer, by_hand=True), True)
    about = "Accepts a form that is complete, declines what is optional, and moves the game on."
    shown = OnBar.FIRST.when(question.declined is not None)
    yield Wired(Command("finish", PRIMARY_KEY, "Done", about, shown), controls.finish)
    shown = OnBar.FIRST.when(question.escapable or controls.is_aside or session.has_just_reopened)
    command = Command("escape", "escape", "Cancel", "Ends the action here.", shown)
    yield Wired(command, controls.escape, True)


def _is_own_action(controls: Controls) -> bool:
    """Whether the latest action is this seat's to go back into."""
    moment = controls.session.moment
    if moment.question or controls.seat.sides is None:
        return bool(controls.editor) or not moment.question
    first = next(iter(moment.journal), None)
    if isinstance(first, Start) and not first.actor:
        return True
    actor = moment.state.entities.get(first.actor or "") if isinstance(first, Start) else None
    return bool(actor and controls.seat.plays(moment.world, actor))


def _offers(controls: Controls) -> Iterator[Wired]:
    session = controls.session
    sides = controls.seat.sides
    for offer in session.moment.offers:
        is_open_to_all = not offer.side and offer.key != BY_HAND_KEY
        is_theirs = (
            offer.side in sides
            if offer.side and sides
            else is_open_to_all or _is_own_action(controls)
        )
        is_theirs &= offer.side not in controls.seat.blind_to or not session.world.sections.piles
        if not is_theirs or gives_away(controls.seat, session.world, [offer.label]):
            continue
        command = Command(f"offer/{offer.key}", offer.key, offer.label)
        take = partial(session.submit, Take(offer.number, side=next(iter(sides or ()), None)))
        # Typing the dice is on offer after nearly every input, so it keeps to the key bar.
        if offer.key == BY_HAND_KEY:
            yield Wired(command._replace(shown=OnBar.IF_THERE_IS_ROOM), take)
        else:
            yield Wired(command._replace(is_offer=True), take, offer=offer)


def _actions(controls: Controls) -> Iterator[Wired]:
    session, unit = controls.session, controls.selected
    world, is_asking = session.world, bool(session.moment.question)
    unit = unit if unit and controls.seat.plays(world, unit) else None

    is_the_opponents = unit and world.attribute(unit, "side").id in app_players(world.state)

    def start(action_id: str, actor: str | None, insist: bool) -> None:
        session.submit(Start(action_id, actor, insist))

    actions = available_actions(world, unit, interrupting=is_asking)
    in_order = sorted(actions, key=lambda a: (actions[a].key != PRIMARY_KEY, not actions[a].owners))
    for action_id in in_order:
        action = actions[action_id]
        is_queried = not action.rare and bool(unmet_needs(world, action, unit))
        shown = OnBar.IF_THERE_IS_ROOM if is_asking or is_queried else OnBar.FIRST
        is_rare = action.rare and action.key not in world.sections.screen.keys
        command = Command(
            f"{world.rules.game.id}/{action_id}",
            action.key,
            action.name,
            action.about,
            shown.when(not (is_rare or (is_the_opponents and action.owners))),
            is_queried,
            is_guarded=is_asking and bool(action.rare),
            group=(action.group or "Actions") * bool(action.owners),
        )
        yield Wired(
            command, partial(start, action_id, unit.id if unit and action.owners else None), True
        )


def _trackers(controls: Controls) -> Iterator[Wired]:
    """The key bar of a unit that acts has room only for the trackers that the rosters show."""
    if (unit := controls.selected) is None or not controls.seat.may_correct(controls.world, unit):
        return
    world, is_guarded = controls.session.world, bool(controls.editor)
    on_roster = {tracker.state for panel in controls.view.panels for tracker in panel.trackers}
    actors = [
        kind for each in world.rules.actions.values() if not each.rare for kind in each.owners
    ]
    acts, is_over = world.rules.is_a(unit.kind, actors), world.is_over
    for state_id, state in world.sections.states.items():
        if not (state.key and state_limit(world, unit, state_id)):
            continue
        name, label = f"{world.rules.game.id}/{state_id}", state.label or state.name or state_id
        level, set_to = unit.states.get(state_id, 0), partial(controls.set_level, unit.id, state_id)
        shown = OnBar.IF_THERE_IS_ROOM.when((state_id in on_roster or not acts) and not is_over)
        command = Command(
            name, state.key, label, state.about, shown, is_guarded=is_guarded, group=TRACKERS
        )
        if state.max == "1":
            yield Wired(command, partial(set_to, 1 - level))
        else:
            more = command._replace(id=f"{name}+", label=f"{label} +")
            less = Command(
                f"{name}-", state.key.swapcase(), f"{label} −", state.about, is_guarded=is_guarded
            )
            yield from (
                Wired(more, partial(set_to, level + 1)),
                Wired(less, partial(set_to, level - 1)),
            )


def _second_thoughts(controls: Controls) -> Iterator[Wired]:
    session, editor = controls.session, controls.editor
    if not _is_own_action(controls):
        return
    if session.moment.last_form is not None:
        about = "Reopens the last form. The dice stay as they fell."
        yield Wired(
            Command("revise", "E", "Edit last form", about), partial(session.submit, Revise())
        )
    is_editing = editor and (editor.draft or editor.focused.type in ("number", *TYPED))
    if editor and editor.dice:
        is_editing = bool(editor.dice.text) or session.has_just_reopened
    if session.moment.last_typed is not None and not is_editing:
        command = Command(
            "retype", "backspace", "Retype", "Reopens the dice or card typed last.", OnBar.LAST
        )
        yield Wired(command, partial(session.submit, Retype()))


def _against_the_app(controls: Controls) -> Iterator[Wired]:
    session = controls.session
    world, is_asking = session.world, bool(session.moment.question)
    if world.sections.tactics and controls.seat == WHOLE_TABLE and not world.is_over:
        about = "What the app's tactics would do for your side."
        yield Wired(
            Command("advice", "`", "What would you do?", about),
            partial(advice, session.moment, controls.fill_in),
        )
    if any(map(is_the_apps, session.moment.journal)):
        about = "Takes back the last answer of the opponent or the map, for you to give."
        command = Command("overrule", '"', "Overrule", about, OnBar.IF_THERE_IS_ROOM)
        yield Wired(command, session.overrule)
    if not (players := app_players(world.state)):
        return
    side = None if is_asking or world.is_over else side_to_think(world)
    if not is_asking:
        label, about = "Opponent's turn", "It plays one activation."
        command = Command(
            "think", PRIMARY_KEY if side else "", label, about, OnBar.FIRST.when(side)
        )
        yield Wired(command, partial(session.think, side or next(iter(players))))


def _on_the_map(controls: Controls) -> Iterator[Wired]:
    if (mode := mode_of(controls.session.world.state)) == "off":
        return
    deeds, shown = MapCommands(controls), OnBar.IF_THERE_IS_ROOM.when(mode == "beside")
    about = "Moves the selected figure on the map, and sets off no rule."
    yield Wired(Command("put_right", "\\", "Put right", about, shown), deeds.put_right)
    yield Wired(
        Command("put_anything", "", "Put any figure or marker right"), deeds.put_anything_right
    )
    yield Wired(Command("turn", "", "Turn the selected figure"), deeds.turn)
    yield Wired(
        Command("mark", "(", "Mark terrain", "A kind, and two corners."), deeds.mark_terrain
    )
    yield Wired(Command("unmark", ")", "Take terrain off"), deeds.unmark_terrain)


def _of_every_game(controls: Controls) -> Iterator[Wired]:
    session = controls.session
    undo = Command("undo", "u", "Undo", "One answer, or else one action.", OnBar.LAST)
    yield Wired(undo, lambda: _undo(controls))
    redo = Command("redo", "U", "Redo", shown=OnBar.LAST.when(session.step.redo_to))
    yield Wired(redo, lambda: f"Redid {session.redo()}.")
    shown = OnBar.IF_THERE_IS_ROOM.when(not controls.editor)
    yield Wired(
        Command("dice", "d", "Dice", "Roll or score any dice.", shown), controls.open_roller
    )
    yield Wired(
        Command("note", ";", "Note", "Write in the log, for the report."), controls.open_note
    )


def _undo(controls: Controls) -> str:
    session = controls.session
    last, label = session.authors.get(session.step.number, ""), session.undo()
    is_shared = len({*session.authors.values(), controls.seat.name}) > 1
    return f"Undid {label}{f', by {name_of(last)}' if is_shared and last else ''}."
