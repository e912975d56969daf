"""Runs the worked examples that a ruleset holds."""

import ast
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.mapping import MAP
from zd_companion.engine.model.players import PLAYERS
from zd_companion.engine.model.sides import empty_world, teams_needed
from zd_companion.engine.play.actions import carry_out
from zd_companion.engine.play.game import Moment, new_game
from zd_companion.engine.play.inputs import Input
from zd_companion.engine.play.onward import with_default_answers
from zd_companion.engine.play.run import Paused, Run
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope, parse
from zd_companion.rules.phrases import OF_ITEM
from zd_companion.rules.problems import Document, Trail
from zd_companion.rules.ruleset import REAL_CARDS, REAL_DICE, Ruleset
from zd_companion.rules.schema.base import literal
from zd_companion.rules.schema.play import Example
from zd_companion.rules.team import Team
from zd_companion.rules.template import spoken
from zd_companion.storage.layouts import read_layout
from zd_companion.table.notation import play_line
from zd_companion.table.opponents import app_player
from zd_companion.table.reference import odds_at
from zd_companion.table.seats import WHOLE_TABLE, piles_kept_from
from zd_companion.teams.reader import read_team
from zd_companion.text import percent

Starters = Callable[[str], Sequence[Team]]
"""Gives the starter teams for a mission."""


ODDS_NAMES = ("odds", "working")


class OtherOdds(Refusal):
    """An expectation about the odds, or their working, is not met."""


class ExampleFailed(Refusal):
    def __init__(self, trail: Trail, message: str) -> None:
        super().__init__(message)
        self.trail = trail


def failed_examples(rules: Ruleset, starters: Starters) -> Iterator[ExampleFailed]:
    for example_id in rules.sections.examples:
        try:
            run_example(rules, example_id, starters)
        except ExampleFailed as failure:
            yield failure


def run_example(rules: Ruleset, example_id: str, starters: Starters) -> None:
    example = rules.sections.examples[example_id]
    trail: Trail = ("examples", example_id)
    where, moment = trail, None
    log: list[str] = []
    try:
        moment, names = _set_up(rules, example, starters)
        for position, line in enumerate(example.play):
            where = (*trail, "play", position)
            if not isinstance(line, str):
                _expect(moment, line.expect, names, log)
                continue
            for entry, after in _play(moment, line):
                kept = len(log) - (0 if moment.begins_action(entry) else len(moment.lines))
                log, moment = log[:kept] + [said.text for said in after.lines], after
        where = (*trail, "expect")
        _expect(moment, example.expect, names, log)
    except Refusal as refusal:
        asked = (
            f" The question was '{moment.question.title}'." if moment and moment.question else ""
        )
        recent = f" The log ends: {' | '.join(log[-4:])}" if log else ""
        raise ExampleFailed(where, f"Example '{example_id}': {refusal}{asked}{recent}") from refusal


def _play(moment: Moment, line: str) -> Sequence[tuple[Input, Moment]]:
    """A line that starts with `refuse` must be turned down."""
    if not line.startswith("refuse "):
        return play_line(moment, line)
    try:
        play_line(moment, line.removeprefix("refuse "))
    except RuleFault:
        raise
    except Refusal:
        return []
    raise Refusal(f"'{line.removeprefix('refuse ')}' was accepted.")


def _set_up(rules: Ruleset, example: Example, starters: Starters) -> tuple[Moment, Scope]:
    mission = example.mission or rules.game.mission
    documents = [Document({"game": rules.game.id, **team}) for team in example.teams]
    teams = [read_team(document, rules) for document in documents]
    needed = teams_needed(rules, mission)
    teams += starters(mission)[len(teams) :] if len(teams) < needed else []
    options = {name: literal(value) for name, value in example.options.items()}
    moment = new_game(
        rules, example.seed, mission, teams, options | _map_of(rules, example, mission)
    )
    moves = with_default_answers(moment)
    world = GameWorld(rules, (moves[-1][1] if moves else moment).state.copy())
    if example.opponent:
        player = app_player(rules, example.opponent, "", example.seed)
        world.state.variables[PLAYERS] = {world.lookup("teams")[-1].id: [*player]}
    names: Scope = {}
    try:
        with world.bounded():
            Run(world, [], carry_out).body(example.given, names)
    except Paused as paused:
        raise Refusal(f"`given` cannot ask anything, but asks '{paused.question.title}'.") from None
    world.state.variables |= {REAL_DICE: True, REAL_CARDS: True} | options
    return Moment(GameWorld(rules, world.state)), world.freeze(names)


def _map_of(rules: Ruleset, example: Example, mission: str) -> dict[str, Any]:
    if example.terrain is None:
        return {}
    size = empty_world(rules, 0, mission).items(rules.sections.map.size or "[]", {})
    layout = Document({"size": size, "terrain": example.terrain})
    return {MAP: read_layout(layout, rules, "alone")._asdict()}


def _expect(moment: Moment, formulas: Sequence[str], names: Scope, log: list[str]) -> None:
    world, question = moment.world, moment.question
    scope = world.thaw(names) | {
        "question": question.title if question else "",
        "offers": " | ".join(offer.label for offer in moment.offers),
        "reminders": " | ".join(reminder.text for reminder in moment.state.reminders),
        "log": " | ".join(log),
    }
    if wanted := {name for name in ODDS_NAMES for formula in formulas if name in formula}:
        rolls = [
            *odds_at(
                moment,
                question.draft if question else {},
                "odds" in wanted,
                piles_kept_from(WHOLE_TABLE, world),
            )
        ]
        outlooks = [each for roll in rolls for each in (roll.first.outlook, roll.whole) if each]
        chances = [f"{name} {percent(p)}" for each in outlooks for name, p in each.outcomes]
        working = [part for roll in rolls if not roll.offer for part in roll.first.working]
        scope |= {"working": " · ".join(working), "odds": " | ".join(chances)}
    for formula in formulas:
        if not world.holds(formula, scope):
            node = parse(formula)
            found = ""
            if isinstance(node, ast.Compare):
                side = node.comparators[0] if isinstance(node.left, ast.Constant) else node.left
                source = ast.unparse(side)
                value = world.evaluate(source, scope)
                # A `where` has been rewritten by now, in words that its author would not know.
                subject = "What it compares" if OF_ITEM in source else f"`{source}`"
                found = f" {subject} is {value if type(value) is int else repr(spoken(value))}."
            is_of_odds = any(name in formula for name in ODDS_NAMES)
            raise (OtherOdds if is_of_odds else Refusal)(f"Expected `{formula}`.{found}")
