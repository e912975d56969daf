"""Dealing a mission from its parts. A seed gives the same one on any machine."""

from collections.abc import Sequence
from typing import Any

from zd_companion.dice.stream import Chance
from zd_companion.engine.model.world import World
from zd_companion.errors import Refusal
from zd_companion.rules.parts import assembled, hands

Job = dict[str, Any]
"""A dealt mission as formulas see it: its `id`, `name`, `about`, `parts` and values."""


def deal_job(
    world: World,
    mission_id: str,
    seed: int,
    including: Sequence[str] = (),
    without: Sequence[str] = (),
) -> Job:
    mission, parts = world.sections.missions[mission_id], world.sections.parts
    slots, wanted = mission.deals, {}
    for part in including:
        free = [
            at
            for at, slot in enumerate(slots)
            if part in parts and slot == parts[part].slot and at not in wanted
        ]
        if not free:
            raise Refusal(f"{mission.name} has no place for the part '{part}'.")
        wanted[free[0]] = part

    # What clashes with a wanted part goes at once, or every slot between would be tried first.
    barred = {*without, *(key for part in including for key in parts[part].excludes)}
    barred |= {key for key, part in parts.items() if {*part.excludes} & {*including}}

    def job_of(ids: list[str]) -> Job:
        pools = {name: words for each in ids for name, words in parts[each].words.items() if words}
        words = {name: _pick(pool, seed, name) for name, pool in pools.items()}
        return {
            "id": mission_id,
            **assembled(mission, parts, {"parts": ids, "words": words}).values,
            "words": words,
        }

    def candidates(at: int, dealt: list[str]) -> list[str]:
        if at in wanted:
            return [wanted[at]]
        pool = [key for key, part in parts.items() if part.slot == slots[at] and part.chance]
        weighted = [key for key in pool for _ in range(parts[key].chance)]
        ordered = (
            _in_turn(pool, seed) if at == 0 else Chance(seed, f"part/{at}", 0).shuffled(weighted)
        )
        scope = {"job": job_of(dealt)}
        return [
            key
            for key in dict.fromkeys(ordered)
            if key not in barred and world.holds(parts[key].when, scope)
        ]

    if (ids := next(hands(parts, slots, mission.parts, candidates), None)) is None:
        raise Refusal(f"No parts of {mission.name} go together with these choices.")
    job = job_of(ids)
    titles = [title for each in ids for title in parts[each].titles]
    stories = [_pick(parts[each].stories, seed, each) for each in ids if parts[each].stories]
    job["name"] = world.text(_pick(titles, seed, "title"), {"job": job}) if titles else mission.name
    told = [
        text[:1].upper() + text[1:]
        for story in stories
        if (text := world.text(story, {"job": job}))
    ]
    return job | {"about": " ".join(told) or mission.about}


def _pick(pool: Sequence[str], seed: int, name: str) -> str:
    return pool[Chance(seed, f"words/{name}", 0).face(len(pool)) - 1]


def _in_turn(pool: list[str], seed: int) -> list[str]:
    """Seeds in a row work through a shuffled pack. No pack starts as the last one ended."""
    if len(pool) < 3:
        return pool[seed % 2 :] + pool
    pack, before = (Chance(seed // len(pool) - back, "part/0", 0).shuffled(pool) for back in (0, 1))
    if pack[0] == before[-1]:
        pack[:2] = pack[1], pack[0]
    return pack[seed % len(pool) :] + pack
