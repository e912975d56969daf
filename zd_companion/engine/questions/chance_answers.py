"""Any answer that a field will take."""

from random import Random
from typing import Any

from zd_companion.engine.questions.question import Field


def any_answer(field: Field, luck: Random) -> Any:
    ids = [option.id for option in field.options]
    if field.default is not None and luck.random() < 0.3:
        return field.default
    match field.type:
        case "number":
            return luck.randint(field.min, min(field.max, max(field.min, 0) + 12))
        case "toggle":
            return luck.random() < 0.3
        case "choice":
            return luck.choice(ids)
        case "several" | "order":
            return luck.sample(ids, luck.randint(field.min, field.max))
        case "allocate":
            wishes = luck.sample(ids * field.max, len(ids) * field.max)
            return field.shared_out(wishes, luck.randint(field.min, field.max))
    return luck.choice(field.sample() or [field.default or "Bot"])
