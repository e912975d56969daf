"""What the player starts: the ruleset's actions, corrections and notes."""

from contextlib import suppress

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.play import steps  # noqa: F401 (enlists the steps that actions run)
from zd_companion.engine.play.changes import Slot, assign, expire, set_attribute
from zd_companion.engine.play.inputs import Correct, FreeRoll, Input, Note, Start
from zd_companion.engine.play.roller import free_roll
from zd_companion.engine.play.run import Ended, Run
from zd_companion.errors import Query, Refusal, RuleFault
from zd_companion.rules.schema.play import Action
from zd_companion.rules.template import spoken
from zd_companion.text import printable


def is_available(world: World, action: Action, actor: Entity | None, interrupting: bool) -> bool:
    if not action.name or (interrupting and not action.anytime):
        return False
    if action.owners and not (actor and world.rules.is_a(actor.kind, action.owners)):
        return False
    return all(world.holds_for(actor, condition) for condition in action.when)


def available_actions(world: World, actor: Entity | None, interrupting: bool) -> dict[str, Action]:
    def find() -> dict[str, Action]:
        actions = world.rules.actions.items()
        return {key: a for key, a in actions if is_available(world, a, actor, interrupting)}

    return world.kept((available_actions, actor, interrupting), find)


def unmet_needs(world: World, action: Action, actor: Entity | None) -> list[str]:
    unmet = [need for need in action.needs if not world.holds_for(actor, need.that)]
    return [world.text(need.otherwise, {"actor": actor}) for need in unmet]


def play_journal(run: Run) -> None:
    is_action = isinstance(run.journal[0], Start)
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
            _perform(run, entry)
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


def _perform(run: Run, start: Start) -> None:
    world, action = run.world, run.world.rules.actions.get(start.action)
    actor = world.state.entities.get(start.actor or "")
    is_setup = start.action == world.rules.game.setup and not world.state.begun
    if action is None or not (is_setup or is_available(world, action, actor, run.position > 1)):
        raise Refusal(f"{action.name if action else start.action} cannot be done just now.")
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
