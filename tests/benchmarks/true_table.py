"""Where the miniatures really are, for a player whose app may not know."""

from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import patch

from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.mapping import AT, MAP, mode_of
from zd_companion.engine.model.players import AppPlayer, app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.survey import survey_of
from zd_companion.engine.opponent import deciding, walking
from zd_companion.engine.opponent.mind import Mind
from zd_companion.engine.questions import form_reader
from zd_companion.engine.questions.places import PLACE, Walking, read_point
from zd_companion.engine.questions.proposals import propose
from zd_companion.space import moves
from zd_companion.space.shapes import bearing, stepped


def _propose_and_note(world, field, measure, scope):
    """The true table answers a field by the same measure as the map would."""
    field.measured_by = measure, scope
    propose(world, field, measure, scope)


form_reader.propose = _propose_and_note
AIMS = ("toward", "away_from", "stop_at", "cover_from", "sight_of")
ORDERS = {}
"""The app's latest order to each unit: its tactic, and what that aimed at, knowing no places."""


def _order_and_note(mind, question):
    tactic, scope = walking._tactic_for(mind, question)
    blind = mind.view(may_ask=False)
    aims = {
        aim: blind.evaluate(getattr(tactic, aim), scope)
        for aim in AIMS
        if tactic and getattr(tactic, aim)
    }
    ORDERS[question.walked.unit.id] = tactic, aims
    return walking.order_in_words(mind, question)


deciding.order_in_words = _order_and_note


def _as_in(world, thing):
    if isinstance(thing, list):
        return [_as_in(world, each) for each in thing]
    return world.state.entities.get(thing.id) if isinstance(thing, Entity) else thing


def _are_zones(value):
    return isinstance(value, list) and any(isinstance(z, dict) and "box" in z for z in value)


class TrueTable:
    """It starts as `twin`, the same game on the map alone. Its player follows the tactics."""

    def __init__(self, session, twin, luck):
        self.session, self.luck = session, luck
        self.layout = twin.state.variables[MAP]
        self.places = {
            key: e.variables[AT] for key, e in twin.state.entities.items() if AT in e.variables
        }
        self.player = AppPlayer("normal", seed=luck.getrandbits(30))
        self._zones = {
            team.id: {name: kept for name, kept in team.variables.items() if _are_zones(kept)}
            for team in twin.world.lookup("teams")
        }
        self._marked, self._walks = dict(self.places), (None, 0)

    @contextmanager
    def seen(self):
        """A world of the game's own entities, which stand in their true places while it lasts."""
        state = self.session.moment.state
        kept = {entity: entity.variables for entity in state.entities.values()}
        for key, entity in state.entities.items():
            own = {name: value for name, value in entity.variables.items() if name != AT}
            entity.variables = own | ({AT: self.places[key]} if key in self.places else {})
        try:
            yield GameWorld(
                self.session.moment.rules,
                replace(state, variables=state.variables | {MAP: self.layout}),
            )
        finally:
            for entity, variables in kept.items():
                entity.variables = variables

    def roughly(self, point):
        """A place that is copied between the table and the map is up to an inch out."""
        x, y = stepped(point, self.luck.random(), 360 * self.luck.random())
        width, depth = self.layout["size"]
        return round(min(max(x, 0.1), width - 0.1), 1), round(min(max(y, 0.1), depth - 0.1), 1)

    def catch_up(self):
        """Makes the moves that the rules have called for, and stands up any newcomer."""
        moment = self.session.moment
        mode = mode_of(moment.state)
        for key, entity in moment.state.entities.items():
            if (at := entity.variables.get(AT)) and at != self._marked.get(key):
                self._marked[key] = at
                self.places[key] = at if mode == "alone" else [*self.roughly(at[:2]), *at[2:]]
        if mode != "off":
            return
        for key, zones in self._zones.items():
            moment.state.entities[key].variables |= zones
        action, done = self._walks
        for walked in moment.walks[done if action == self.session.step.action else 0 :]:
            self._walk(walked)
        self._walks = self.session.step.action, len(moment.walks)
        with self.seen() as world:
            survey = survey_of(world)
            for each in survey.figures + survey.markers:
                if not survey.shape(each):
                    middle = [
                        side / 2 + self.luck.uniform(-1, 1) * side / 8
                        for side in self.layout["size"]
                    ]
                    self.places[each.id] = [*survey.free_spot(each, tuple(middle))[:3], 0]

    def _walk(self, walked):
        with self.seen() as world:
            survey, aim = survey_of(world), walked.toward or walked.away_from
            if not (start := survey.disc(walked.unit)):
                return
            goal = survey.shape(survey.nearest(start, aim if isinstance(aim, list) else [aim]))
            way = moves.toward if walked.toward else moves.away_from
            end = (
                goal
                and way(survey.board, survey.mover(walked.unit), goal, walked.up_to or 99).path[-1]
            )
        self.stand(walked.unit, end or (start.point if aim else self.destination(walked)))

    def stand(self, unit, end):
        with self.seen() as world:
            level = survey_of(world).board.ground_level(end)
            start = self.places.get(unit.id, [*end, 0, 0])
        self.places[unit.id] = [
            *end,
            level,
            bearing(start[:2], end) if [*end] != start[:2] else start[3],
        ]

    def destination(self, walked):
        """An order is carried out as it was given. Only a player's own move sees the table."""
        with self.seen() as world:
            allowed = Walking(survey_of(world), walked).up_to
            question = Walking(survey_of(world), walked._replace(up_to=allowed)).question()
            mind = self._mind(world, walked.side)
            if walked.side in app_players(world.state):
                tactic, aims = ORDERS[walked.unit.id]
                given = tactic and tactic.model_copy(
                    update={aim: aim for aim in aims} | {"why": ""}
                )
                scope = mind.names({aim: _as_in(world, each) for aim, each in aims.items()})
                with patch.object(walking, "_tactic_for", return_value=(given, scope)):
                    decided = walking.place_for(mind, question)
            else:
                decided = walking.place_for(mind, question)
        return read_point(decided[0][PLACE]) if decided else self.places[walked.unit.id][:2]

    def action(self, barred):
        """None where Space is what comes next."""
        with self.seen() as world:
            side = deciding.side_to_act(world)
            return side and deciding.choose_action(Mind(world, side.id, player=self.player), barred)

    def answer(self, field, names):
        """A fact as it truly is, or a decision as the tactics make it."""
        measure, scope = getattr(field, "measured_by", (None, {}))
        field = replace(field, is_remembered=False)
        if field.fact and field.fact.name == "moved" and field.default is not None:
            return field.default  # How far it moves is its own choice.
        with self.seen() as world:
            if field.kind == "fact" or field.proposal:
                propose(world, field, measure, scope)
                return field.min if field.default is None else field.default
            return deciding._answer(self._mind(world, field.side), field, names, 0)[0]

    def would_decline(self, question):
        """Whether its pick is nobody, so that the fields before that are not worth filling in."""
        draft = {}
        while left := [field for field in question.fields(draft) if field.id not in draft]:
            draft[left[0].id] = self.answer(left[0], question.names(draft))
        return all(draft.get(name) == value for name, value in question.declined.items())

    def disagrees_with(self, earlier):
        """Whether the map's answer to the question of an earlier moment is wrong."""
        then, pick = copy(self), earlier.question.fields({})[-1]
        then.session = SimpleNamespace(moment=earlier)
        return then.answer(pick, earlier.question.names({})) != pick.default

    def _mind(self, world, side):
        question = self.session.moment.question
        action, actor = (question.action, question.actor) if question else ("", None)
        side = side or world.lookup("teams")[0].id
        return Mind(world, side, action, actor, app_players(world.state).get(side, self.player))
