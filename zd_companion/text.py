"""Small helpers for text that players typed."""

import re
import unicodedata

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_AMERICAN = {"armor": "armour", "defense": "defence", "color": "colour", "honor": "honour"}


def printable(text: str) -> str:
    """`text` on one line, with nothing left that a terminal would obey."""
    if text.isprintable():
        return text
    return _CONTROL.sub(lambda found: " " if found[0].isspace() else "?", text)


def name_key(name: str) -> str:
    """What is left of a name once case, spacing, punctuation and spelling are set aside."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    for american, british in _AMERICAN.items():
        folded = folded.replace(american, british)
    return re.sub(r"[^\w+]|_", "", folded)


def plural(count: float, noun: str, many: str = "") -> str:
    """`1 hit`, `2 hits`."""
    if count == 1:
        return f"1 {noun}"
    regular = noun + ("es" if noun.endswith(("s", "x", "ch", "hero")) else "s")
    return f"{count:g} {many or ('dice' if noun == 'die' else regular)}"


def percent(chance: float) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if 1e-12 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{chance:.0%}"


def in_centimetres(text: str) -> str:
    """At the smaller scale the numbers stay and only the unit changes."""
    text = re.sub(r'(?<=\d)["”″]', "cm", text)
    return re.sub(r"\b([Ii])nch(es)?\b", lambda found: "Cm" if found[1] == "I" else "cm", text)
