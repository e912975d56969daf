"""A question being answered: the draft so far, the cursor, and what each key does to them."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

from zd_companion.engine.questions.fields import NOBODY
from zd_companion.engine.questions.question import (
    LONGEST_TEXT,
    Draft,
    Field,
    Option,
    Preview,
    Question,
    Sketch,
)
from zd_companion.errors import Refusal, Unfinished
from zd_companion.table.dice_keys import DiceKeys
from zd_companion.table.form_keys import FormKeys
from zd_companion.table.frame import FieldView, FormView, OptionView
from zd_companion.table.requests import Edit
from zd_companion.text import printable

TYPED = ("text", "dice", "card")
LISTS = ("several", "order", "allocate")
LONGEST_NUMBER = 6
DICE_KEYS = "0123456789 ,-=r"

Stop = tuple[str, str]
"""A field's id, and one of its options if they are spread out."""


class FormEditor:
    def __init__(
        self, question: Question, as_list: bool = False, keys_taken: Collection[str] = ()
    ) -> None:
        """`as_list` is for a form with a line for each field, where options stay folded."""
        self.question, self.as_list = question, as_list
        self.draft: dict[str, Any] = dict(question.draft)
        self.cursor: Stop = ("", "")
        self.complete = False
        """Whether the last key was a pick that answers the whole question."""
        self._typing = ""
        """The field that the last key went into. In any other, a key replaces the value."""
        self._placed = 0
        """How many options of an `order` field have been put in their places."""
        self._keys_taken = keys_taken
        self._refresh()
        handful = self.focused.handful
        self.dice = DiceKeys(handful, self._text(self.focused)) if handful else None

    def _refresh(self) -> None:
        self.fields = self.question.fields(self.draft)
        self._keys = (
            FormKeys(self.fields, self._keys_taken) if not self.as_list else FormKeys([], ())
        )
        self.note = self.question.note(self.draft)
        self.preview: Preview | None = None
        with suppress(Refusal):
            self.preview = self.question.preview(self.draft)
        unanswered = [f for f in self.fields if f.type == "number" and self.value(f) is None]
        if self.cursor not in self._stops():
            self.cursor = self._first_stop()
        elif unanswered and self.focused.type not in ("number", *TYPED):
            self.cursor = (unanswered[0].id, "")

    def value(self, field: Field) -> Any:
        value = self.draft.get(field.id, field.default)
        if field.options and field.type != "place":
            known = [option.id for option in field.options]
            if not all(each in known for each in (value if field.type in LISTS else [value])):
                # Another field has changed what this one offers.
                self.draft.pop(field.id, None)
                return field.default
        return value

    @property
    def lacks_a_number(self) -> bool:
        numbers = [(f, f.rounded(self.value(f))) for f in self.fields if f.type == "number"]
        return not all(isinstance(n, int) and f.min <= n <= f.max for f, n in numbers)

    @property
    def is_filled_in(self) -> bool:
        """Whether what it shows can be taken as it is, with no remembered answer in doubt."""
        is_blank = self.question.is_typed and not self._text(self.focused)
        return not (is_blank or self.lacks_a_number or any(map(self._is_stale, self.fields)))

    def answer(self) -> dict[str, Any]:
        return {f.id: f.rounded(self.value(f)) for f in self.fields if f.id in self.draft}

    def is_spread_out(self, field: Field) -> bool:
        alone = field.submits or len(self.fields) == 1
        return field.type in (*LISTS, "place") or (
            field.type == "choice" and alone and not self.as_list
        )

    @property
    def focused(self) -> Field:
        return next((f for f in self.fields if f.id == self.cursor[0]), Field("", "choice", ""))

    @property
    def focused_option_detail(self) -> str:
        field = self.focused
        wanted = self.cursor[1] or (self.value(field) if field.type == "choice" else "")
        return next((option.detail for option in field.options if option.id == wanted), "")

    def _stops(self) -> list[Stop]:
        return [
            (field.id, option)
            for field in self.fields
            for option in ([o.id for o in field.options] if self.is_spread_out(field) else [""])
        ]

    def _first_stop(self) -> Stop:
        typed = [f for f in self.fields if f.type in ("number", *TYPED) and not self.as_list]
        typed.sort(key=lambda f: not (self.value(f) is None or self._is_stale(f)))
        for field in [*typed, *(f for f in self.fields if f.submits), *self.fields]:
            if field.type == "choice" and self.is_spread_out(field):
                return field.id, self.value(field)
            return next((stop for stop in self._stops() if stop[0] == field.id), ("", ""))
        return "", ""

    def move(self, by: int) -> None:
        if self.dice:
            self.dice.move(by)
        elif stops := self._stops():
            self.cursor = stops[(stops.index(self.cursor) + by) % len(stops)]
            self._typing = (
                self.cursor[0] if self.cursor[0] == self._typing and self.cursor[1] else ""
            )
            if self.focused.type in ("choice", "place") and self.cursor[1]:
                self._set(self.focused, self.cursor[1])

    def _set(self, field: Field, value: Any) -> None:
        self.draft[field.id] = value
        self._refresh()

    def fill_in(self, draft: Draft) -> None:
        self.draft, self.cursor, self._typing = {**self.draft, **draft}, ("", ""), ""
        self._refresh()

    def _field(self, field_id: str) -> Field:
        return next(field for field in self.fields if field.id == field_id)

    def apply(self, edit: Edit) -> None:
        self.complete = False
        if edit.what in ("touch", "adjust", "pick"):
            self._check(*edit.arguments[: 1 + (edit.what == "pick")])
        getattr(self, edit.what)(*edit.arguments)

    def _check(self, field_id: str, option_id: str | None = None) -> None:
        if field_id not in [field.id for field in self.fields]:
            raise Refusal("That is no longer part of the question.")
        if option_id is not None:
            self._field(field_id).option(option_id)

    def view(self) -> FormView:
        preview = self.preview
        return FormView(
            self.question.title,
            [self._field_view(field) for field in self.fields],
            self.cursor,
            self.note,
            self.focused_option_detail,
            preview.working if preview else None,
            preview.caveat if preview else "",
            self.dice.view() if self.dice else None,
            self._sketch(),
        )

    def _sketch(self) -> Sketch | None:
        field = self.focused
        with suppress(Refusal):
            return field.sketch(self.value(field)) if field.sketch else None
        return None

    def nudge(self, across: int, down: int) -> None:
        if sketch := self._sketch():
            x, y = sketch.point
            self._set(self.focused, f"{round(x + across, 2):g} {round(y + down, 2):g}")

    def _field_view(self, field: Field) -> FieldView:
        options = [
            OptionView(
                o.id,
                o.label,
                self._keys.of(field, o),
                o.key,
                self.hears_key_of(field, o),
                field.shares.get(o.id, [1])[-1],
            )
            for o in field.options
        ]
        return FieldView(
            field.id,
            field.type,
            field.label,
            self._keys.of(field),
            field.hint,
            self.value(field),
            field.min,
            field.max,
            options,
            self.is_spread_out(field),
            self._is_stale(field),
            field.proposal * (field.id not in self.draft),
            bool(field.suggestions),
            field.submits,
        )

    def _is_stale(self, field: Field) -> bool:
        return field.stale and field.id not in self.draft

    def touch(self, field_id: str) -> None:
        """What a click on a field does."""
        self.cursor, self._typing = next(s for s in self._stops() if s[0] == field_id), ""
        if self.focused.type in ("toggle", "choice") and not self.cursor[1]:
            self.adjust(field_id, 1)

    def adjust(self, field_id: str, by: int) -> None:
        field, self._typing = self._field(field_id), ""
        value, ids = self.value(field), [option.id for option in field.options]
        if field.type == "toggle":
            self._set(field, not value)
        elif field.type == "choice" and ids:
            self._set(field, ids[(ids.index(value) + by) % len(ids)])
        elif usual := field.suggestions:
            at = usual.index(value) + by if value in usual else 0
            self._set(field, usual[max(0, min(at, len(usual) - 1))])
        elif field.type == "number":
            stepped = value + by if isinstance(value, int) else field.min
            self._set(field, max(field.min, min(stepped, field.max)))

    def pick(self, field_id: str, option_id: str) -> None:
        field = self._field(field_id)
        value, again = self.value(field), self._typing == field_id
        self._typing = field_id
        # Ticking a list by its letters leaves the digits with the number under the cursor.
        if self.is_spread_out(field) and self.focused.type != "number":
            self.cursor = (field_id, option_id)
        match field.type:
            case "choice" | "place":
                self.complete = self.is_spread_out(field)
                self._set(field, option_id)
            case "several" if option_id in value:
                self._set(field, [each for each in value if each != option_id])
            case "several":
                self._set(field, [*value, option_id][-field.max :])
            case "order":
                self._placed = self._placed % len(value) + 1 if again else 1
                rest = [each for each in value if each != option_id]
                self._set(field, [*rest[: self._placed - 1], option_id, *rest[self._placed - 1 :]])
            case "allocate":
                shares = dict(value) if again else field.shared_out([], 0)
                more, allowed = shares.get(option_id, 0) + 1, field.shares[option_id]
                has_room = more in allowed and sum(shares.values()) < field.max
                self._set(field, shares | {option_id: more if has_room else allowed.start})

    def _share(self, field: Field, amount: int) -> None:
        """A digit is the share of the option under the cursor, which then moves on."""
        shares = self.value(field) if self._typing == field.id else field.shared_out([], 0)
        self._set(field, shares | {self.cursor[1]: amount})
        self.move(1)
        self._typing = field.id

    def hears_key_of(self, field: Field, option: Option) -> bool:
        return not self._keys.of(field, option).isdigit() or self._hears_digits(field)

    def _hears_digits(self, field: Field) -> bool:
        """Digits belong to the field under the cursor if it has a use for them."""
        if field is self.focused:
            return field.type != "allocate"
        return field.submits and self.focused.type not in ("number", *LISTS, *TYPED)

    def option_for(self, key: str) -> tuple[Field, Option] | None:
        is_typed = key.isdigit() and self.focused.type in ("number", *TYPED)
        return None if is_typed else self._options_by_key().get(key)

    def _options_by_key(self) -> dict[str, tuple[Field, Option]]:
        """An option also answers to its key in the line mode, unless another here has taken it."""
        fields = sorted(self.fields, key=lambda field: field.submits)
        in_sight = [f for f in fields if f is self.focused or self.is_spread_out(f)]
        pairs = [(field, option) for field in in_sight for option in field.options]
        keyed = [(option.key, (field, option)) for field, option in pairs]
        keyed += [(self._keys.of(*pair), pair) for pair in pairs]
        found = {k: pair for k, pair in keyed if not k.isdigit() or self._hears_digits(pair[0])}
        if any(key.isdigit() and option.id != NOBODY for key, (_, option) in found.items()):
            return found
        # Where nothing in sight has a digit, a folded list's units answer to their numbers.
        return found | {
            option.key: (field, option)
            for field in self.fields[::-1]
            for option in field.options
            if field.type == "choice" and option.key == str(getattr(option.value, "number", ""))
        }

    def press(self, character: str) -> bool:
        """Whether the form had a use for the key."""
        field, self.complete = self.focused, False
        if self.dice:
            is_used = self.dice.press(character)
            self._set(field, self.dice.text)
            self.complete = is_used and self.dice.is_complete
            return is_used
        if self._type(field, character):
            return True
        if field.type == "allocate" and character in "0123456789":
            self._share(field, int(character))
            return True
        for each in self.fields:
            if self._keys.of(each) == character:
                is_typed = each.type in ("number", *TYPED)
                if is_typed:
                    self.touch(each.id)
                if self.as_list or not is_typed:
                    self.adjust(each.id, 1)
                return True
        if keyed := self.option_for(character):
            self.pick(keyed[0].id, keyed[1].id)
            return True
        if stepped := [f for f in self.fields if self._steps_back(f, character)]:
            self.adjust(stepped[0].id, -1)
        elif character in "+-" and field.type == "number":
            self.adjust(field.id, 1 if character == "+" else -1)
        elif character == "," and field.type == "number":
            self.move(1)
        elif character == " " and self.as_list and field.type in (*LISTS, "toggle"):
            self.pick(*self.cursor) if field.type in LISTS else self.adjust(field.id, 1)
        elif character.isdigit() and field.options:
            raise Refusal(f"{character} is not one of the choices.")
        else:
            return False
        return True

    def _steps_back(self, field: Field, character: str) -> bool:
        """A folded list's key steps on through it, and the capital steps back."""
        is_free = character.isupper() and character not in self._keys_taken
        return field.type == "choice" and is_free and self._keys.of(field) == character.lower()

    def _type(self, field: Field, character: str) -> bool:
        so_far = self._text(field) if self._typing == field.id else ""
        match field.type:
            case "number":
                takes = character in "0123456789." or (
                    character == "-" and field.min < 0 and not so_far
                )
            case "dice":
                takes = character in DICE_KEYS and (bool(so_far) or character != ",")
            case "card":
                takes = bool(so_far) or character not in "uU?/:"
            case other:
                takes = other == "text"
        if not takes or (character == " " and not so_far):
            return False
        self.type_text(character)
        return True

    def type_text(self, text: str) -> None:
        field = self.focused
        if field.type in ("number", *TYPED):
            self._retype(field, (self._text(field) if self._typing == field.id else "") + text)

    def set_text(self, text: str) -> None:
        if self.focused.type in ("number", "place", *TYPED):
            self._retype(self.focused, text)

    def erase(self) -> None:
        field = self.focused
        if self.dice:
            self.dice.erase()
            self._set(field, self.dice.text)
        elif field.type in ("number", *TYPED):
            self._retype(field, self._text(field)[:-1])
        elif field.id:
            self._typing = ""
            self._set(field, field.default)

    def _text(self, field: Field) -> str:
        return "" if self.value(field) is None else str(self.value(field))

    def _retype(self, field: Field, text: str) -> None:
        self._typing, text = field.id, printable(text)[:LONGEST_TEXT]
        if self.dice:
            self.dice.set_text(text)
        if field.type != "number":
            self._set(field, text)
        elif text.removeprefix("-").isascii() and text.removeprefix("-").isdecimal():
            self._set(field, int(text[:LONGEST_NUMBER]))
        else:
            self._set(field, text[:LONGEST_NUMBER] or None)

    def clear(self) -> None:
        if self.focused.type in ("number", *TYPED):
            self._retype(self.focused, "")

    def recover_from(self, refusal: Refusal) -> None:
        """Typing now replaces the answer, unless it is words or is right so far."""
        self.complete = False
        if isinstance(refusal, Unfinished) and self.focused.type == "dice":
            self._retype(self.focused, refusal.so_far)
        elif self.focused.type != "text":
            self._typing = ""
