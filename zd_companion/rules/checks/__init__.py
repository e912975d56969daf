"""Everything that can be found wrong with a ruleset without playing it."""

from zd_companion.rules.checks.findings import Weight
from zd_companion.rules.checks.names import NameCheck
from zd_companion.rules.checks.structure import check_structure
from zd_companion.rules.problems import Document, Problem
from zd_companion.rules.ruleset import Ruleset


def check_ruleset(
    rules: Ruleset, document: Document, set_aside: set[str]
) -> tuple[list[Problem], list[Problem]]:
    """Errors and warnings. `set_aside` holds the ids of entries too misshapen to check."""
    errors, warnings = [], []
    for trail, message, weight in [*check_structure(rules), *NameCheck(rules, set_aside).run()]:
        problem = document.problem(trail, message)
        # An entry with no place of its own was carried over from a save.
        is_old = problem.place.file in document.upgraded_files or trail[:2] not in document.places
        if weight is Weight.ERROR or (weight is Weight.STRICT and not is_old):
            errors.append(problem)
        elif is_old != (weight is Weight.ADVICE):
            warnings.append(problem)
    return errors, warnings
