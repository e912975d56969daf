"""An opposing force, dealt from the units of other teams to match one in size or points."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace

from zd_companion.dice.stream import Chance
from zd_companion.rules.ruleset import Ruleset
from zd_companion.rules.team import Member, Team
from zd_companion.teams.review import Review

ATTEMPTS = 6
LEEWAY = 1.05
LEAST_SHARE = 0.8


def worth_of(rules: Ruleset, team: Team) -> float:
    review, formula = Review(rules, team), rules.sections.opponent.worth
    return sum(
        review.world.number(formula, {"self": unit}) for unit in review.world.children(review.side)
    )


def deal_force(
    rules: Ruleset, against: Team, sources: Sequence[Team], seed: int, may_repeat: bool = True
) -> Team:
    """All of it comes from one source. Without `may_repeat`, no unit is used twice."""
    chance, wanted = Chance(seed, "force", 0), worth_of(rules, against)
    forces = []
    # A source's units may all be too dear for this design, and a mirror match is the last resort.
    for source in sorted(chance.shuffled([*sources]), key=lambda team: team.name == against.name):
        forces.append(_deal_from(rules, against, source, chance, may_repeat))
        if worth_of(rules, forces[-1]) >= wanted * LEAST_SHARE:
            return forces[-1]
    return max(forces, key=lambda force: worth_of(rules, force))


def _deal_from(
    rules: Ruleset, against: Team, source: Team, chance: Chance, may_repeat: bool
) -> Team:
    wanted = worth_of(rules, against)
    blank = replace(source, members=[], design=dict(against.design))
    pool = [replace(member, count=1) for member in source.members for _ in range(member.count)]
    worths = [worth_of(rules, replace(blank, members=[member])) for member in pool]

    def faults(members: list[Member]) -> int:
        return len(Review(rules, replace(blank, members=members)).objections())

    def one_try() -> tuple[tuple[int, float], list[Member]]:
        # A team's first unit is usually its leader.
        order = [0, *chance.shuffled([*range(1, len(pool))])]
        order += chance.shuffled([*range(len(pool))] * 3) * may_repeat
        members, total, broken = list[Member](), 0.0, 0
        for at in order if pool else ():
            if not members or total + worths[at] <= wanted * LEEWAY:
                now = faults([*members, pool[at]])
                if now <= broken or not members:
                    members, total, broken = [*members, pool[at]], total + worths[at], now
        return (broken, abs(wanted - total)), members

    best = min((one_try() for _ in range(ATTEMPTS)), key=lambda attempt: attempt[0])
    return replace(blank, members=[deepcopy(each) for each in sorted(best[1], key=pool.index)])
