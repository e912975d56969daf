"""The key of each field and option in a form."""

import string

from zd_companion.engine.model.state import Entity
from zd_companion.engine.model.world import World
from zd_companion.engine.questions.question import Field, Option
from zd_companion.rules.vocabulary import RESERVED_KEYS

_PICKED_BY_DIGIT = ("number", "several", "order", "allocate")


class _Letters:
    """Hands out free letters, keeping clear of those for corrections where it can."""

    def __init__(self, world: World, fields: list[Field]) -> None:
        self.trackers = world.rules.interrupting_keys
        self.taken = {*RESERVED_KEYS, *(field.key for field in fields)}
        self.taken |= {option.key for field in fields for option in field.options}

    def for_label(self, label: str) -> str:
        wished = [c for c in label.lower() + string.ascii_lowercase if c in string.ascii_lowercase]
        free = [c for c in wished + list(string.ascii_uppercase) if c not in self.taken]
        safe = (c for c in free if c.islower() and c not in self.trackers)
        key = next(safe, next(iter(free), ""))
        self.taken.add(key)
        return key

    def for_number(self, number: int) -> str:
        """A unit past 9 has the same key in every list, unless something else there has it."""
        keys = [c for c in string.ascii_letters if c not in {*self.trackers, *RESERVED_KEYS}]
        key = keys[(number - 10) % len(keys)] if keys else ""
        if key in self.taken:
            return ""
        self.taken.add(key)
        return key


def assign_keys(world: World, fields: list[Field]) -> None:
    letters = _Letters(world, fields)
    for each in fields:
        cycles = each.type == "choice" and len(fields) > 1 and not each.submits
        if not each.key and (cycles or each.type == "toggle"):
            each.key = letters.for_label(each.label)
    # Digits can mean only one thing, so any other list is picked from by letter.
    by_digit = sorted(fields, key=lambda each: (each.type != "number", not each.submits))
    by_digit = [each for each in by_digit if each.submits or each.type in _PICKED_BY_DIGIT][:1]
    for each in fields:
        by_letter = each.type == "several" and each is not by_digit[0]
        used = {option.key for option in each.options}
        numbers = _numbers(world, each.options)
        for position, (option, number) in enumerate(zip(each.options, numbers, strict=True)):
            # A numbered unit answers to its number, so no other option may take a digit.
            digits = [str(number)] * (0 < number < 10) if any(numbers) else "123456789"
            digit = next((d for d in digits if d not in used and not by_letter), "")
            key = option.key or digit or (letters.for_number(number) if number > 9 else "")
            each.options[position] = option._replace(key=key or letters.for_label(option.label))
            used.add(key)


def _numbers(world: World, options: list[Option]) -> list[int]:
    """Each unit's number. Where two sides use the same numbers, only the first keeps them.

    Other things keep their places, so that a digit means the same as the list gets shorter.
    """
    numbers = [getattr(option.value, "number", 0) for option in options]
    if not any(numbers) and all(option.place or option.key for option in options):
        return [option.place for option in options]
    units = [o.value for o in options if isinstance(o.value, Entity) and o.value.number]
    if len({unit.number for unit in units}) == len(units):
        return numbers
    side = world.attribute(units[0], "side")
    own = [unit for unit in units if world.attribute(unit, "side") is side]
    return [number * (option.value in own) for option, number in zip(options, numbers, strict=True)]
