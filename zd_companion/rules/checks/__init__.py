"""Everything that can be found wrong with a ruleset without playing it."""

from zd_companion.rules.checks.names import NameCheck
from zd_companion.rules.checks.structure import check_structure
from zd_companion.rules.problems import Document, Problem
from zd_companion.rules.ruleset import Ruleset


def check_ruleset(rules: Ruleset, document: Document, set_aside: set[str]) -> list[Problem]:
    """`set_aside` holds the ids of entries too misshapen to check, which others may still name."""
    findings = [*check_structure(rules), *NameCheck(rules, set_aside).run()]
    return [document.problem(trail, message) for trail, message in findings]
