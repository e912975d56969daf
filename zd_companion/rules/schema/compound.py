"""A formula that is written as a mapping, such as `cases`, and the one formula that it means."""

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


def is_compound(written: Any) -> bool:
    return isinstance(written, dict) and not written.keys().isdisjoint(FORMS)


class Speller:
    def __init__(self) -> None:
        self.pieces: list[Piece] = []

    def formula(self, written: Any, trail: Trail = ()) -> str:
        if isinstance(written, dict):
            return self._cases([(written, trail)])
        if isinstance(written, list):
            return f"[{', '.join(self._each(written, trail))}]"
        if not isinstance(written, str):
            raise ValueError("Expected a formula here, not nothing.")
        self.pieces.append(Piece(trail, written))
        return f"({written})"

    def _cases(self, cases: list[tuple[Any, Trail]]) -> str:
        spelt = ""
        for position, (case, trail) in enumerate(cases, 1):
            value = self._value(case, trail)
            if "when" not in case and position < len(cases):
                raise ValueError("Only the last of the cases can go without a `when`.")
            if "when" not in case:
                return f"({spelt}{value})"
            spelt += f"{value} if {self.formula(case['when'], (*trail, 'when'))} else "
        return f"({spelt}none)"

    def _value(self, case: Any, trail: Trail) -> str:
        forms = [key for key in case if key != "when"] if isinstance(case, dict) else []
        if len(forms) != 1 or forms[0] not in FORMS:
            hint = "".join(suggestion(key, FORMS) for key in forms if key not in FORMS)
            raise ValueError(
                f"Expected a formula, or one of: {', '.join(FORMS)}."
                + (hint or " Text that starts with { or holds ': ' needs quotes.")
            )
        written, trail = case[forms[0]], (*trail, forms[0])
        match forms[0], written:
            case "is", _:
                return self.formula(written, trail)
            case "text", str():
                return self._text(written, trail)
            case "cases", [_, *_]:
                return self._cases([(each, (*trail, at)) for at, each in enumerate(written)])
            case "all" | "any" as form, [_, *_]:
                return (
                    f"({(' and ' if form == 'all' else ' or ').join(self._each(written, trail))})"
                )
            case "sum", list():
                return f"_sum({', '.join(self._each(written, trail))})"
            case "labelled", dict():
                pairs = (
                    f"{self._text(label, (*trail, label))}, {self.formula(value, (*trail, label))}"
                    for label, value in written.items()
                )
                return f"_labelled({', '.join(pairs)})"
        wanted = {
            "text": "text, in quotes if it starts with {",
            "labelled": "lines of label: value",
        }
        raise ValueError(f"`{forms[0]}` takes {wanted.get(forms[0], 'a list')}.")

    def _each(self, items: list[Any], trail: Trail) -> list[str]:
        return [self.formula(item, (*trail, at)) for at, item in enumerate(items)]

    def _text(self, written: str, trail: Trail) -> str:
        self.pieces.append(Piece(trail, written, is_text=True))
        try:
            pairs = split_template(written)
        except RuleFault as fault:
            raise ValueError(str(fault)) from None
        parts = [part for plain, formula in pairs for part in (_quoted(plain), formula) if part]
        return f"_text({', '.join(f'({part})' for part in parts)})"


def _quoted(plain: str) -> str:
    """The whole may stand in a text's braces, which cannot hold any of their own."""
    return plain and repr(plain).replace("{", r"\x7b").replace("}", r"\x7d")
