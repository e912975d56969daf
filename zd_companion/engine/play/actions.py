"""What the player starts: the ruleset's actions, corrections and notes."""

from contextlib import suppress

from zd_companion.dice.stream import Chance
from zd_companion.engine.model.availability import is_available, unmet_needs
from zd_companion.engine.model.mapping import lay_table, mode_of
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.opponent.asking import FactNeeded
from zd_companion.engine.opponent.deciding import choose_action
from zd_companion.engine.opponent.mind import Mind
from zd_companion.engine.play import steps  # noqa: F401 (enlists the steps that actions run)
from zd_companion.engine.play.arranging import AMENDERS
from zd_companion.engine.play.changes import Slot, assign, expire, set_attribute
from zd_companion.engine.play.inputs import (
    Correct,
    Escape,
    FreeRoll,
    Input,
    Note,
    Start,
    Tell,
    Think,
)
from zd_companion.engine.play.roller import free_roll
from zd_companion.engine.play.run import Ended, Rewound, Run
from zd_companion.errors import Query, Refusal, RuleFault
from zd_companion.rules.template import spoken
from zd_companion.text import printable


def play_journal(run: Run) -> None:
    is_action = isinstance(run.journal[0], Start | Think)
    try:
        with run.world.bounded():
            # Corrections may have set states that last one action, and those are not this action's.
            if is_action:
                expire(run.world, "action")
            carry_out(run, run.next_input())
            if is_action:
                expire(run.world, "action")
    except RecursionError as error:
        raise RuleFault("The rules call one another too deeply.") from error


def carry_out(run: Run, entry: Input) -> None:
    # The rule behind an open question is not behind whatever interrupts it.
    interrupted, run.cause = (run.cause, run.started), ""
    match entry:
        case Start():
            run.started = entry
            _perform(run, entry, run.position > 1)
        case Think():
            _think(run, entry)
        case Correct():
            run.commitments += 1
            with run.frame(escapable=True):
                _correct(run, entry)
        case FreeRoll():
            run.say(free_roll(run.world, entry, run.chance("free")).text, "roll")
        case Note():
            run.commitments += 1
            run.say(printable(entry.text).strip(), "player")
    run.cause, run.started = interrupted


def _think(run: Run, thought: Think) -> None:
    """It may first have to ask about the table. If it finds nothing to do, nothing happens."""
    while True:
        if run.is_ahead and run.decides:
            try:
                chosen = choose_action(Mind(run.world, thought.side), thought.barred)
            except FactNeeded as needed:
                run.pause_at(needed.question)
            run.journal += (
                [Start(chosen.action, chosen.actor, reason=chosen.reason)] if chosen else []
            )
        match entry := None if run.is_ahead else run.next_input():
            case Tell():
                run.tell(thought.side, entry)
            case Start() if entry.reason is not None:
                run.started = entry
                _perform(run, entry, interrupting=False)
                return
            case None:
                return
            case Escape():
                raise Rewound(0)
            case _:
                carry_out(run, entry)


def _perform(run: Run, start: Start, interrupting: bool) -> None:
    world, action = run.world, run.world.rules.actions.get(start.action)
    actor = world.state.entities.get(start.actor or "")
    is_setup = start.action == world.rules.game.setup and not world.state.begun
    if action is None or not (is_setup or is_available(world, action, actor, interrupting)):
        raise Refusal(f"{action.name if action else start.action} cannot be done just now.")
    if is_setup and mode_of(world.state) != "off":
        lay_table(world, Chance(world.state.seed, "map", 0))
    world.state.begun = True
    scope = {"actor": actor}
    if unmet := unmet_needs(world, action, actor):
        if not start.insist:
            raise Query(unmet[0])
        run.say(f"Played anyway: {' '.join(unmet)}", "dim")
    escapable = action.escapable is not False
    with world.deeper(start.action), run.because(action.name, action.page):
        with run.frame(escapable), suppress(Ended):
            run.steps([*action.first, *action.steps], scope)
        # These run even after Esc, so that whatever must follow an action always does.
        with run.frame(escapable):
            run.body(action.last, scope)


def _correct(run: Run, correction: Correct) -> None:
    world = run.world
    entity = world.state.entities.get(correction.entity or "")
    if correction.entity and entity is None:
        raise Refusal("That unit is no longer in the game.")
    for name, value in correction.values.items():
        if name in AMENDERS:
            run.say(AMENDERS[name](world, entity, value), "note")
            continue
        if name not in world.sections.states or entity is None:
            is_option = entity is None and name in world.rules.options
            run.say("Corrected: " * (not is_option) + _describe(world, entity, name, value), "note")
        if entity:
            set_attribute(run, entity, name, value, corrected=True)
        else:
            assign(run, Slot(name), value, {})


def _describe(world: World, entity: Entity | None, name: str, value: object) -> str:
    if name == "removed":
        return f"{entity} {'is taken off the table' if value else 'is back on the table'}"
    sections = (world.rules.options, world.sections.variables, world.sections.upgrades)
    label = next((entries[name].name for entries in sections if name in entries), "") or name
    now = ("off", "on")[value] if isinstance(value, bool) else spoken(value)
    if entity is None and name in world.rules.options:
        now = world.rules.options[name].choices.get(str(value).lower(), now)
    return f"{entity}: {label} is now {now}" if entity else f"{label} is now {now}"
