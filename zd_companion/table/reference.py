"""What the whole table can look up beside its frames. Looking changes nothing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from zd_companion.dice import MECHANICS
from zd_companion.dice.mechanic import Mechanic
from zd_companion.engine.model.availability import available_actions
from zd_companion.engine.model.game_world import GameWorld
from zd_companion.engine.model.mapping import MAP, mode_of
from zd_companion.engine.odds.bare_tests import bare_tests, value_fields
from zd_companion.engine.odds.odds_table import OddsLine, odds_lines
from zd_companion.engine.outcomes.ground import FirstRoll
from zd_companion.engine.outcomes.prospect import Prospect
from zd_companion.engine.play.game import Moment
from zd_companion.engine.play.run import BY_HAND_KEY
from zd_companion.engine.questions.question import Draft, Field, LogLine, Option, Outlook, Question
from zd_companion.engine.questions.sheets import game_sheet, unit_sheet
from zd_companion.engine.views.briefing import BriefingView, briefing
from zd_companion.engine.views.forecast import Forecast, forecasts
from zd_companion.engine.views.profiles import Profile, profile
from zd_companion.engine.views.summary import game_data
from zd_companion.errors import Refusal
from zd_companion.rules.glossary import Article, glossary
from zd_companion.rules.schema.play import Action
from zd_companion.table.history import Branch, PastAnswer
from zd_companion.table.missions import Deployment, Summary, deployment, missions_played, summary
from zd_companion.table.notation import find_entity, typed_draft
from zd_companion.table.opponents import opponent_field
from zd_companion.table.seats import piles_kept_from
from zd_companion.table.session import Session
from zd_companion.table.why import Why

TEST = "<test>"


class RollOdds(NamedTuple):
    offer: str
    """The label of the offer that leads to the roll, or nothing for the open form."""
    first: FirstRoll
    whole: Outlook | None


def odds_at(
    moment: Moment, draft: Draft, with_whole: bool = True, unseen: Sequence[str] = ()
) -> Iterator[RollOdds]:
    """Of the open form with that draft, and of each offer. This waits for them."""
    offers = [offer for offer in moment.offers if offer.key != BY_HAND_KEY]
    prospects = [("", Prospect.of_answer(moment, draft, unseen))] if moment.question else []
    for label, prospect in prospects + [
        (o.label, Prospect.of_offer(moment, o, unseen)) for o in offers
    ]:
        own = moment.question.preview(draft) if moment.question and not label else None
        prospect.finished() if with_whole else prospect.advance()
        first = FirstRoll(own.working, own.await_outlook(), own.caveat) if own else prospect.first
        if first:
            yield RollOdds(label, first, prospect.whole)


class Reference:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.latest_roll: Mechanic | None = None
        """The last that a form has shown."""

    @property
    def game_name(self) -> str:
        return self._session.moment.rules.game.name

    @property
    def game_id(self) -> str:
        return self._session.moment.rules.game.id

    @property
    def has_decks(self) -> bool:
        return bool(self._session.moment.rules.decks)

    @property
    def action_ids(self) -> list[str]:
        return list(self._session.moment.rules.actions)

    def game_data(self) -> dict[str, Any]:
        log = [line.text for line in self.log() if line.text]
        return {
            "name": self._session.name,
            **game_data(self._session.moment, self._session.known_world),
            "log": log,
        }

    def articles(self) -> list[Article]:
        return list(glossary(self._session.moment.rules))

    def forecasts(self) -> list[Forecast]:
        return forecasts(self._session.world)

    def log(self, last: int | None = None) -> list[LogLine]:
        return self._session.whole_log(last)

    def answers(self) -> list[PastAnswer]:
        return self._session.answers()

    def branches(self) -> list[Branch]:
        return self._session.branches()

    def briefing(self) -> BriefingView:
        return briefing(self._session.known_world)

    def deployment(self) -> Deployment:
        return deployment(self._session)

    def summary(self) -> Summary:
        """Of the latest mission, so far."""
        return summary(self._session, missions_played(self._session)[-1])

    def why(self) -> Why:
        return Why(self._session)

    def sheet_of(self, name: str) -> Profile:
        return profile(self._session.known_world, find_entity(self._session.world, name))

    def actions_of(self, name: str) -> dict[str, Action]:
        """With no name, those that need no unit."""
        world = self._session.world
        actor = find_entity(world, name) if name else None
        return available_actions(world, actor, bool(self._session.moment.question))

    def unit_fields(self, unit_id: str) -> list[Field]:
        """What can be corrected."""
        return unit_sheet(self._session.known_world, self._session.world.state.entities[unit_id])

    def game_fields(self) -> list[Field]:
        world = self._session.known_world
        options = world.rules.options.items()
        idle = [name for name, option in options if not world.holds(option.when, {})]
        return [*opponent_field(world), *(f for f in game_sheet(world) if f.id not in idle)]

    def layout(self) -> str:
        """The map's terrain, as a file holds it."""
        from zd_companion.storage.layouts import layout_text

        if mode_of(state := self._session.world.state) == "off":
            raise Refusal("This game is played with the map off.")
        return layout_text(
            self._session.world.rules, state.variables[MAP]["size"], state.variables[MAP]["terrain"]
        )

    def odds_of(self, answer: str) -> Iterator[RollOdds]:
        moment = self._session.moment
        draft = typed_draft(moment.question, answer) if moment.question else {}
        for field in moment.question.fields(draft) if moment.question else ():
            if field.type == "number" and field.id in draft:
                field.read(draft[field.id])
        return odds_at(
            moment, draft, unseen=piles_kept_from(self._session.shared_seat, moment.world)
        )

    def odds_form(self) -> Question:
        """The values for `odds_table`, starting from the latest roll."""
        world = self._session.world
        tests = [
            Option(key, world.rules.tests[key].name or key, key) for key in bare_tests(world.rules)
        ]
        if not tests:
            raise Refusal(f"{self.game_name} has no test that needs only numbers.")

        def fields(draft: Draft) -> list[Field]:
            which = Field(TEST, "choice", "Test", tests[0].id, tests)
            return [*value_fields(world, draft.get(which.id, which.default)), which]

        return Question(
            "Odds", fields, lambda draft, insist: {}, draft=self._like_the_latest_roll()
        )

    def odds_table(self, values: Mapping[str, Any]) -> Iterator[OddsLine]:
        """It has a world of its own, so it may run on another thread."""
        world = GameWorld(self._session.world.rules, self._session.world.state)
        numbers = {
            name: n if isinstance(n, int) else 0 for name, n in values.items() if name != TEST
        }
        return odds_lines(world, values[TEST], numbers)

    def _like_the_latest_roll(self) -> Draft:
        rules, like = self._session.moment.rules, self.latest_roll
        for test_id in bare_tests(rules):
            if isinstance(like, MECHANICS[rules.tests[test_id].mechanic or "total"]):
                settings = vars(like) | {"counter_die": like.sides("counter")}
                return {TEST: test_id} | {name: max(0, value) for name, value in settings.items()}
        return {}
