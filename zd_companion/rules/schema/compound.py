"""A formula that is written as a mapping, such as `cases`, and the one formula that it means."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from zd_companion.errors import RuleFault, suggestion
from zd_companion.rules.problems import Trail
from zd_companion.rules.template import split_template

FORMS = ("cases", "is", "text", "all", "any", "sum", "labelled")


class Piece(NamedTuple):
    """One formula or text of the whole, which is checked at its own line."""

    trail: Trail
    source: str
    is_text: bool = False


class Misshapen(ValueError):
    """With the way from the whole to the part that is at fault."""

    def __init__(self, trail: Trail, message: str) -> None:
        super().__init__(message)
        self.trail = trail


def is_compound(written: Any) -> bool:
    return isinstance(written, dict) and not written.keys().isdisjoint(FORMS)


def is_filled(written: Any) -> bool:
    """Unquoted text such as {actor} is a mapping too, but has no values."""
    return isinstance(written, dict) and bool(written) and None not in written.values()


def fault_in_condition(heading: str) -> str:
    # A table's rows are headed by numbers, and such a heading here would always hold.
    outside_brackets = re.sub(r"""\(.*\)|\[.*\]|'.*'|".*\"""", "x", heading)
    if "," in outside_brackets or not re.search(r"[^\W\d]", heading.removeprefix("true")):
        return f"`{heading}` always holds. Write a condition, such as round in [2, 3]."
    return ""


class Speller:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []

    def formula(self, written: Any, trail: Trail = ()) -> str:
        if isinstance(written, dict):
            return self._cases([(written, trail)])
        if isinstance(written, list):
            return f"[{', '.join(self._each(written, trail))}]"
        if not isinstance(written, str):
            raise Misshapen(trail, "Expected a formula here, not nothing.")
        self.pieces.append(Piece(trail, written))
        return f"({written})"

    def text(self, written: Any, trail: Trail = ()) -> str:
        if isinstance(written, str):
            return self._words(written, trail)
        if not is_filled(written):
            raise Misshapen(trail, "Expected text. Text that starts with { or [ needs quotes.")
        if is_compound(written):
            return self.formula(written, trail)
        return self._headed_cases(written, trail, self.text)

    def _cases(self, cases: list[tuple[Any, Trail]]) -> str:
        spelt = ""
        for position, (case, trail) in enumerate(cases, 1):
            value = self._value(case, trail)
            if "when" not in case and position < len(cases):
                raise Misshapen(trail, "Only the last of the cases can go without a `when`.")
            if "when" not in case:
                return f"({spelt}{value})"
            spelt += f"{value} if {self.formula(case['when'], (*trail, 'when'))} else "
        return f"({spelt}none)"

    def _headed_cases(
        self, cases: dict[str, Any], trail: Trail, spell: Callable[[Any, Trail], str]
    ) -> str:
        spelt = ""
        for position, (condition, written) in enumerate(cases.items(), 1):
            at = (*trail, condition)
            if written is None:
                raise Misshapen(at, f"Nothing follows `{condition}`.")
            if condition != "else" and condition.lower() in ("else", "otherwise"):
                raise Misshapen(at, f"Write `else` for `{condition}`.")
            if fault := fault_in_condition(condition):
                raise Misshapen(at, fault)
            value = spell(written, at)
            if condition == "else" and position < len(cases):
                raise Misshapen(at, "`else` must be the last of the cases.")
            if condition == "else":
                return f"({spelt}{value})"
            spelt += f"{value} if {self.formula(condition, (*at, 'when'))} else "
        return f"({spelt}none)"

    def _value(self, case: Any, trail: Trail) -> str:
        forms = [key for key in case if key != "when"] if isinstance(case, dict) else []
        if len(forms) != 1 or forms[0] not in FORMS:
            unknown = [key for key in forms if key not in FORMS]
            hint = "".join(suggestion(key, (*FORMS, "when")) for key in unknown)
            raise Misshapen(
                (*trail, *unknown[:1]),
                f"Expected a formula, or one of: {', '.join(FORMS)}."
                + (hint or " Text that starts with { or holds ': ' needs quotes."),
            )
        written, trail = case[forms[0]], (*trail, forms[0])
        match forms[0], written:
            case "is", _:
                return self.formula(written, trail)
            case "text", _ if isinstance(written, str) or is_filled(written):
                return self.text(written, trail)
            case "cases", [_, *_]:
                return self._cases([(each, (*trail, at)) for at, each in enumerate(written)])
            case "cases", dict() if written:
                return self._headed_cases(written, trail, self.formula)
            case "all" | "any" as form, [_, *_]:
                return (
                    f"({(' and ' if form == 'all' else ' or ').join(self._each(written, trail))})"
                )
            case "sum", list():
                return f"_sum({', '.join(self._each(written, trail))})"
            case "labelled", dict():
                pairs = (
                    f"{self._words(label, (*trail, label))}, {self.formula(value, (*trail, label))}"
                    for label, value in written.items()
                )
                return f"_labelled({', '.join(pairs)})"
        wanted = {
            "text": "text, in quotes if it starts with {",
            "cases": "a list, or lines of condition: value",
            "labelled": "lines of label: value",
        }
        raise Misshapen(trail, f"`{forms[0]}` takes {wanted.get(forms[0], 'a list')}.")

    def _each(self, items: list[Any], trail: Trail) -> list[str]:
        return [self.formula(item, (*trail, at)) for at, item in enumerate(items)]

    def _words(self, written: str, trail: Trail) -> str:
        self.pieces.append(Piece(trail, written, is_text=True))
        try:
            pairs = split_template(written)
        except RuleFault as fault:
            raise Misshapen(trail, str(fault)) from None
        parts = [part for plain, formula in pairs for part in (_quoted(plain), formula) if part]
        return f"_text({', '.join(f'({part})' for part in parts)})"


def _quoted(plain: str) -> str:
    """The whole may stand in a text's braces, which cannot hold any of their own."""
    return plain and repr(plain).replace("{", r"\x7b").replace("}", r"\x7d")
