import pytest

from tests.support import play, start, tiny_rules
from zd_companion.errors import Refusal
from zd_companion.rules.reader import parse_yaml, read_yaml

LAUGHS = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("a: " + "[" * 50_000, "limit of 60 levels"),
        ("a: &a [*a]", "limit of 60 levels"),
        (LAUGHS, "limit of 200,000 values"),
    ],
    ids=["deep", "looping alias", "multiplying aliases"],
)
def test_yaml_past_a_limit_is_refused(text, limit):
    with pytest.raises(Refusal, match=limit):
        parse_yaml(text, "big.yaml")


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big.yaml").write_text("#" * 2_000_001)
    with pytest.raises(Refusal, match="limit of 2,000,000 bytes"):
        read_yaml(tmp_path / "big.yaml")


def test_a_formula_past_the_limit_is_refused():
    with pytest.raises(Refusal, match="limit of 2000 characters"):
        tiny_rules(f"terms: {{x: {'1 + ' * 600} 1}}")


@pytest.mark.parametrize(
    ("steps", "limit"),
    [
        ("{repeat: []}", "steps per action"),
        ("{run: again}", "nested calls"),
        ("[{let: {n: 2}}, {repeat: {set: {n: n * n}}}]", "a number is over the limit"),
        ("[{let: {n: [1]}}, {repeat: {set: {n: n + n}}}]", "the limit"),
        ("{repeat: {spawn: f, kind: fighter, inside: left}}", "Over the limit"),
        ("{roll: shot, with: {actor: none, foe: none, cover: 0, dice: 5000}}", "at most 100 dice"),
    ],
)
def test_rules_cannot_run_without_bound(steps, limit):
    extra = f"actions: {{go: {{name: Go, steps: {steps}}}}}\n"
    extra += "procedures: {again: {steps: {run: again}}}"
    session = start(tiny_rules(extra))
    with pytest.raises(Refusal, match=limit):
        play(session, "do go")
    assert session.step.number == 1
