"""The lines of the set-up form for a mission that is dealt: the deal, and a line for each part."""

from collections.abc import Callable
from typing import Any

from zd_companion.engine.model.generating import Job, deal_job
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Field, Option
from zd_companion.errors import Refusal

DEAL, KEPT = "deal", "kept/"


class DealtFields:
    def __init__(self, world: World, mission_id: str, first_seed: int) -> None:
        self._world, self._mission_id, self._first_seed = world, mission_id, first_seed
        self.job: Job | None = None
        self.problem: str | None = None

    def fields(self, chosen: Callable[[Field], Any]) -> list[Field]:
        mission, parts = self._world.sections.missions[self._mission_id], self._world.sections.parts
        if not mission.deals:
            return []
        deal = Field(DEAL, "number", "Deal another", self._first_seed, key="n", max=999_999)
        slots = []
        for at, slot in enumerate(mission.deals):
            pool = [
                Option(key, f"Keep: {p.name or key}", key, detail=p.about)
                for key, p in parts.items()
                if p.slot == slot and p.chance
            ]
            label = f"  {slot.replace('_', ' ').capitalize()}"
            slots.append(
                Field(
                    f"{KEPT}{self._mission_id}/{at}",
                    "choice",
                    label,
                    "",
                    [Option("", "Any", ""), *pool],
                )
            )
        kept = [chosen(field) for field in slots]
        try:
            self.job = job = deal_job(
                self._world, self._mission_id, chosen(deal), [*filter(None, kept)]
            )
        except Refusal as refusal:
            self.problem = str(refusal)
            return [deal, *slots]
        deal.hint = " ".join(
            filter(None, [f"{job['name']}.", job["rating"] and f"{job['rating']}.", job["about"]])
        )
        for field, key, is_kept in zip(
            slots, job["parts"][len(mission.parts) :], kept, strict=True
        ):
            if not is_kept:
                # One step to the right keeps what was dealt.
                own, part = field.option(key), parts[key]
                field.options = [
                    Option("", part.name or key, "", detail=part.about),
                    own,
                    *(o for o in field.options[1:] if o is not own),
                ]
        return [deal, *(field for field in slots if len(field.options) > 2)]
