"""Which action a side takes, how it answers a form, and which offers it takes."""

import json
from collections.abc import Iterator
from itertools import groupby
from random import Random
from typing import Any, NamedTuple
from zlib import crc32

from zd_companion.engine.model.availability import is_available
from zd_companion.engine.model.players import app_players
from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.opponent.mind import RANDOM, Mind
from zd_companion.engine.opponent.sharing import Sharing
from zd_companion.engine.opponent.walking import order_in_words, place_for
from zd_companion.engine.questions.chance_answers import any_answer
from zd_companion.engine.questions.fields import NOBODY, default_for
from zd_companion.engine.questions.question import Field, Question
from zd_companion.errors import Refusal, RuleFault
from zd_companion.rules.formula import Scope
from zd_companion.rules.schema.tactics import Tactic
from zd_companion.rules.template import spoken
from zd_companion.rules.vocabulary import PRIMARY_KEY
from zd_companion.text import name_key

ATTEMPTS = 12
Reason = list[str]


class Chosen(NamedTuple):
    action: str
    actor: str | None
    reason: Reason


def side_to_act(world: World) -> Entity | None:
    written = world.sections.opponent.turn or world.sections.screen.focus
    found = world.evaluate(written, {}) if written else None
    return world.attribute(found, "side") if isinstance(found, Entity) else None


def side_to_think(world: World) -> str | None:
    """The side that must act next, if the app plays it."""
    players = app_players(world.state)
    side = side_to_act(world) if players else None
    return side.id if side and side.id in players else None


def choose_action(mind: Mind, barred: list[list[str | None]]) -> Chosen | None:
    world, side = mind.world, mind.world.state.entities[mind.side]
    written = world.sections.opponent.units
    units = (
        world.items(written, {"side": side})
        if written
        else [u for u in world.attribute(side, "contents") if u.number]
    )

    def is_legal(action_id: str, unit: Entity | None) -> bool:
        action = world.rules.actions[action_id]
        return (
            [action_id, unit and unit.id] not in barred
            and is_available(mind.whole, action, unit, False)
            and all(mind.whole.holds_for(unit, need.that) for need in action.needs)
        )

    lines = [*mind.tactics(lambda tactic: tactic.do)]
    for _, tier in groupby(lines, key=lambda line: line[1].priority):
        peers = [*tier]
        for unit in units or [None]:
            for key, tactic in peers:
                actor = unit if world.rules.actions[tactic.do or ""].owners else None
                scope = mind.names({"actor": actor})
                if is_legal(tactic.do or "", actor) and mind.follows(key, tactic, scope):
                    return Chosen(
                        tactic.do or "", actor.id if actor else None, mind.reason(tactic, scope)
                    )
    if lines:
        return None
    legal = [
        (key, unit)
        for unit in [*units, None]
        for key, action in world.rules.actions.items()
        if bool(action.owners) == bool(unit) and not action.rare and is_legal(key, unit)
    ]
    return _plainly(mind, legal)


def _plainly(mind: Mind, legal: list[tuple[str, Entity | None]]) -> Chosen | None:
    """With no tactics, any legal action will do, but mostly a unit's."""
    state = mind.whole.state
    position = [state.variables, *(each.to_data() for each in state.entities.values())]
    mood = crc32(json.dumps(position, sort_keys=True).encode())

    def appeal(choice: tuple[str, Entity | None]) -> float:
        key, unit = choice
        is_primary = mind.world.rules.actions[key].key == PRIMARY_KEY
        return mind.whim(key, unit, mood) ** (1 if unit or is_primary else 3)

    key, unit = max(legal, key=appeal, default=("", None))
    return Chosen(key, unit.id if unit else None, [""]) if key else None


def takes(mind: Mind, key: str, label: str, names: Scope) -> Reason | None:
    """An offer waits for nobody, so it goes by the facts that are known already."""
    if mind.player.level == RANDOM:
        return [""] if mind.whim(key, label, mind.whole.changes) < 0.2 else None
    mind.world, scope = mind.view(may_ask=False), mind.names(names)

    def is_for_it(tactic: Tactic) -> bool:
        return any(
            w == key or (len(w) > 1 and name_key(label).startswith(name_key(w)))
            for w in tactic.take
        )

    for tactic_id, tactic in mind.tactics(is_for_it):
        if mind.follows(tactic_id, tactic, scope):
            return mind.reason(tactic, scope)
    return None


def decide(mind: Mind, whole: Question, sharing: Sharing) -> tuple[dict[str, Any], Reason] | None:
    """Its answers to the fields that come next and are its own. None if the rules take none."""
    if whole.is_a_place:
        return place_for(mind, whole)
    if whole.walked:
        return order_in_words(mind, whole)
    for attempt in range(ATTEMPTS):
        luck = Random(mind.whim(whole.title, attempt, mind.whole.changes))
        draft: dict[str, Any] = {}
        reasons: list[Reason] = []
        while (
            left := [f for f in sharing.left_of(whole, draft) if f.id not in draft]
        ) and sharing.decider_of(left[0]) == mind.side:
            if mind.player.level == RANDOM or attempt > ATTEMPTS // 2:
                draft[left[0].id] = any_answer(left[0], luck)
            else:
                draft[left[0].id], reason = _answer(
                    mind, left[0], whole.names(sharing.settled | draft), attempt
                )
                reasons += [reason] * bool(reason and reason[0])
        try:
            if not left:
                whole.accept(sharing.settled | draft, False)
        except RuleFault:
            raise
        except Refusal:
            continue
        return draft, [
            " ".join(each[0] for each in reasons),
            *(part for each in reasons for part in each[1:]),
        ]
    return None


def _answer(mind: Mind, field: Field, names: Scope, attempt: int) -> tuple[Any, Reason]:
    """After a refusal, `attempt` makes it take its second choice, and so on."""
    scope = mind.names(names)
    for key, tactic in mind.tactics(lambda tactic: field.id in tactic.answer):
        if not mind.follows(key, tactic, scope):
            continue
        if tactic.value is not None:
            words = [option.id for option in field.options]
            wanted = mind.world.evaluate_among(words, tactic.value, scope)
            if (
                (attempt and field.type != "choice")
                or attempt > 1
                or (answer := _as_answer(field, wanted)) is None
            ):
                continue
            return answer, mind.reason(tactic, scope | {"option": wanted})
        if (ranked := _ranked(mind, field, tactic, scope)) is not None:
            return _by_score(mind, field, tactic, scope, ranked, attempt)
    ids = [option.id for option in field.options]
    if field.type == "choice" and attempt:
        return ids[attempt % len(ids)], []
    return field.min if field.default is None and field.type == "number" else field.default, []


def _as_answer(field: Field, wanted: Any) -> Any:
    """None if it is not among the choices, so that the next tactic has its turn."""
    if field.type != "choice":
        return default_for(field, wanted)
    wanted = wanted if wanted is not False or any(o.value is False for o in field.options) else None
    return next((option.id for option in field.options if option.value == wanted), None)


def _scores(
    mind: Mind, field: Field, tactic: Tactic, scope: Scope, given: dict[str, int]
) -> Iterator[tuple[str, float]]:
    """An option whose score is none is out of the question. Nobody scores 0."""
    for option in field.options:
        names = scope | {"option": option.value, "given": given.get(option.id, 0)}
        score = 0 if option.id == NOBODY else mind.world.evaluate(tactic.score or "0", names)
        if score is not None:
            yield option.id, float(score)


def _ranked(mind: Mind, field: Field, tactic: Tactic, scope: Scope) -> dict[str, float] | None:
    scores = dict(_scores(mind, field, tactic, scope, {}))
    judged = mind.blurred(scores, field.id)
    return {key: scores[key] for key in sorted(scores, key=lambda key: -judged[key])} or None


def _by_score(
    mind: Mind, field: Field, tactic: Tactic, scope: Scope, ranked: dict[str, float], attempt: int
) -> tuple[Any, Reason]:
    best = [*ranked][attempt % len(ranked)]
    rest = [option.id for option in field.options if option.id not in ranked]
    answer: Any = best
    if field.type == "several":
        wanted = sum(score > 0 for score in ranked.values())
        answer = [*ranked, *rest][: max(field.min, min(wanted - attempt, field.max))]
    elif field.type == "order":
        answer = [*ranked, *rest]
    elif field.type == "allocate":
        answer = field.shared_out([], 0)
        while sum(answer.values()) < field.max:
            scores = dict.fromkeys(answer, -1e9) | dict(_scores(mind, field, tactic, scope, answer))
            key = max(
                (k for k in answer if answer[k] + 1 in field.shares[k]), key=scores.__getitem__
            )
            if scores[key] <= 0 and sum(answer.values()) >= field.min:
                break
            answer[key] += 1
    weighed = [
        f"{field.option(key).label} {spoken(round(score, 2))}" for key, score in ranked.items()
    ]
    why = mind.world.text(tactic.why, scope | {"option": field.option(best).value})
    return answer, [why, f"Weighed: {', '.join(weighed[:5])}"]
