"""Missions that are made of parts: which parts go together, and the mission that they make."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from zd_companion.rules.schema.base import Formula
from zd_companion.rules.schema.pieces import Mission, MissionPart
from zd_companion.rules.schema.screen import Briefing

MOST_TRIES = 5_000


def go_together(
    parts: Mapping[str, MissionPart], ids: Sequence[str], slots_to_come: Sequence[str] = ()
) -> bool:
    for own in ids:
        part = parts[own]
        if not set(part.excludes).isdisjoint(ids) or ids.count(own) > 1:
            return False
        for slot in {parts[each].slot for each in part.needs if each in parts} - {*slots_to_come}:
            if not any(
                each in ids and parts[each].slot == slot for each in part.needs if each in parts
            ):
                return False
    return True


def hands(
    parts: Mapping[str, MissionPart],
    slots: Sequence[str],
    fixed: Sequence[str],
    candidates: Callable[[int, list[str]], Sequence[str]],
) -> Iterator[list[str]]:
    """Each way to fill the slots. `candidates` is given a slot's place, and the parts before it."""
    tries = iter(range(MOST_TRIES))

    def fill(dealt: list[str], at: int) -> Iterator[list[str]]:
        if at == len(slots):
            yield dealt
            return
        for part, _ in zip(candidates(at, dealt), tries, strict=False):
            if go_together(parts, [*dealt, part], slots[at + 1 :]):
                yield from fill([*dealt, part], at + 1)

    return fill([*fixed], 0)


def rating_of(mission: Mission, weight: float) -> str:
    earned = [
        word
        for word, least in sorted(mission.ratings.items(), key=lambda pair: pair[1])
        if weight >= least
    ]
    return next(iter(earned[-1:] or mission.ratings), "")


def assembled(
    mission: Mission, parts: Mapping[str, MissionPart], dealt: Mapping[str, Any]
) -> Mission:
    """Later parts win, but lists of values, and the lines of the briefing, add up."""
    ids = [each for each in dealt.get("parts", mission.parts) if each in parts]
    layers, values = [*(parts[each] for each in ids)], dict[str, Any]()
    for part_id, part in zip(ids, layers, strict=True):
        values |= {part.slot: part_id} | {
            name: words[0] for name, words in part.words.items() if words
        }
        for name, value in part.values.items():
            adds_up = isinstance(value, list) and isinstance(values.get(name), list)
            values[name] = values[name] + value if adds_up else value
    weight = sum(part.weight for part in layers)
    values |= {"parts": ids, "weight": weight, "rating": rating_of(mission, weight)}
    everything = [*layers, mission]
    ends = [f"({each.over})" for each in everything if each.over]

    def last(read: Callable[[Any], Any]) -> Any:
        return next(filter(None, map(read, reversed(everything))), read(mission))

    briefing = Briefing.model_construct(
        won=last(lambda each: each.briefing.won),
        lost=last(lambda each: each.briefing.lost),
        special=[line for each in everything for line in each.briefing.special],
        fetch=[line for each in everything for line in each.briefing.fetch],
    )
    return mission.model_copy(
        update={
            "name": dealt.get("name", mission.name),
            "about": dealt.get("about", mission.about),
            "parts": ids,
            "values": values | mission.values | dealt.get("words", {}),
            "terms": {name: term for each in everything for name, term in each.terms.items()},
            "goal": last(lambda each: each.goal),
            "result": last(lambda each: each.result),
            "over": Formula(" or ".join(ends)) if ends else None,
            "briefing": briefing,
        }
    )
