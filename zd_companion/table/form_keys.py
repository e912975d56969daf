"""The keys that a screen shows for a form: a letter of each label, or a unit's number."""

import re
from collections.abc import Collection, Sequence

from zd_companion.engine.questions.fields import NOBODY
from zd_companion.engine.questions.question import Field, Option

Place = tuple[str, str | None]
"""A field's id, and that of one of its options."""


class FormKeys:
    """The line mode keeps the keys that the question itself gives, since scripts hold them."""

    def __init__(self, fields: Sequence[Field], taken: Collection[str]) -> None:
        wanting: list[tuple[Place, str, str]]
        wanting = [((f.id, None), f.label, f.key) for f in fields if f.key.isalpha()]
        for field in fields:
            is_in_sight = field.type != "choice" or field.submits or len(fields) == 1
            wanting += [
                ((field.id, option.id), option.label, option.key)
                for option in field.options
                if is_in_sight and field.type != "allocate" and not _goes_by_number(option)
            ]
        self._keys: dict[Place, str] = {}
        self._used = {*taken}
        self._used |= {o.key for f in fields for o in f.options if _goes_by_number(o)}
        for place, label, _ in wanting:
            if label.isdigit() and len(label) == 1:
                self._give(place, label)
        # Those whose own key is in their label keep it, and then the others choose.
        for place, label, own in wanting:
            if place not in self._keys and own.isalpha() and own in (*label, *label.lower()):
                self._give(place, own)
        for place, label, _ in wanting:
            if place not in self._keys and (free := self._free_letters(label)):
                self._give(place, free[0])
        for place, _, own in wanting:
            if place not in self._keys:
                self._give(place, "" if own in self._used else own)

    def _give(self, place: Place, key: str) -> None:
        self._keys[place] = key
        self._used.add(key)

    def _free_letters(self, label: str) -> list[str]:
        initials = re.findall(r"\b[a-z]", label.lower())
        letters = [*initials, *re.findall("[a-z]", label.lower()), *re.findall("[A-Z]", label)]
        return [letter for letter in letters if letter not in self._used]

    def of(self, field: Field, option: Option | None = None) -> str:
        return self._keys.get((field.id, option and option.id), (option or field).key)


def _goes_by_number(option: Option) -> bool:
    is_a_number = option.key.isdigit() and option.label.startswith(option.key)
    return is_a_number or option.id == NOBODY or bool(getattr(option.value, "number", 0))
