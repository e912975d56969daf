import pytest

from tests.support import play, start, tiny_rules, unit
from zd_companion.errors import Refusal
from zd_companion.storage.adoption import adopt_rules, newer_rules

BURNING = "states: {burning: {name: Burning, for: fighter}}"
KEEN = "rules: {keen: {modifiers: [{stats: aim, add: 1}]}}"


def aim(session):
    return session.world.attribute(unit(session, "Ada"), "aim")


def test_a_save_keeps_its_rules_until_it_adopts_the_installed_ones(home):
    session = play(start(tiny_rules(BURNING)), "set Ada.burning yes")
    assert newer_rules(session) is None
    (home / "rulesets/tiny-duel/extra.yaml").write_text(KEEN)
    assert aim(session) == 3
    adopt_rules(session, newer_rules(session))
    assert (aim(session), unit(session, "Ada").states) == (4, {"burning": 1})
    assert newer_rules(session) is None
    session.undo()
    assert aim(session) == 3


def test_broken_rules_are_not_adopted(home):
    session = start(tiny_rules())
    (home / "rulesets/tiny-duel/extra.yaml").write_text("terms: {x: nobody}")
    with pytest.raises(Refusal, match="keeps its own"):
        adopt_rules(session, newer_rules(session))
