"""What a step remembers of how it came about: what was asked and answered, and how chance fell."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from zd_companion.engine.play.falls import Fall
from zd_companion.engine.play.game import Moment
from zd_companion.engine.play.inputs import (
    Answer,
    Correct,
    Input,
    Note,
    Start,
    Take,
    Think,
    input_from_data,
    input_to_data,
)
from zd_companion.engine.questions.question import Draft, Field
from zd_companion.engine.views.deeds import deeds_of
from zd_companion.engine.views.summary import result_of
from zd_companion.engine.views.table import table_view
from zd_companion.rules.template import spoken
from zd_companion.storage.save import Step, compact
from zd_companion.text import printable


class Record(NamedTuple):
    """An action's journal and its falls are each given as so many of the parent's, and the rest."""

    inputs_kept: int
    inputs: Sequence[Input]
    falls_kept: int
    falls: Sequence[Fall]
    summary: str
    is_asking: bool
    asked: str = ""
    """The title of the question that was open."""
    was_pause: bool = False
    answer: str = ""
    """In words."""
    main_choice: dict[str, Any] | None = None
    """Of a question that is a list to pick from, even if it was the default."""
    about: str = ""
    """The name of the unit that acted or was corrected, or the label of the offer taken."""

    @classmethod
    def of(cls, before: Moment | None, entry: Input | None, after: Moment) -> Self:
        """`before` is None where the step begins an action."""
        inputs_kept = shared_length(before.journal if before else (), after.journal)
        falls_kept = shared_length(before.falls if before else (), after.falls)
        record = cls(
            inputs_kept,
            after.journal[inputs_kept:],
            falls_kept,
            after.falls[falls_kept:],
            summary_of(after),
            bool(after.question),
        )
        match entry:
            case Answer() if before and (question := before.question):
                fields = question.fields(entry.values)
                given = {each.id: entry.values.get(each.id, each.default) for each in fields}
                return record._replace(
                    asked=question.title,
                    was_pause=question.is_pause,
                    answer=in_words(fields, given),
                    main_choice={
                        each.id: given[each.id]
                        for each in fields
                        if each.submits and not each.proposal
                    },
                )
            case Take() if before:
                return record._replace(
                    about=next(o.label for o in before.offers if o.number == entry.offer)
                )
            case Start(actor=str(unit_id)) | Correct(entity=str(unit_id)):
                start = before.state if before else after.start
                return record._replace(about=str(start.entities.get(unit_id, "")) if start else "")
        return record

    def to_text(self) -> str:
        return compact(
            self._replace(inputs=[])._asdict() | {"inputs": [*map(input_to_data, self.inputs)]}
        )

    @classmethod
    def read(cls, step: Step) -> Self | None:
        if not step.record:
            return None
        data = json.loads(step.record)
        data["inputs"] = [input_from_data(entry) for entry in data["inputs"]]
        data["falls"] = [Fall(*fall) for fall in data["falls"]]
        return cls(**data)


def shared_length(old: Sequence[Any], new: Sequence[Any]) -> int:
    pairs = zip(old, new, strict=False)
    return next((at for at, (a, b) in enumerate(pairs) if a != b), min(len(old), len(new)))


def summary_of(moment: Moment) -> str:
    if moment.over:
        return f"Game over. {result_of(moment)}"
    view = table_view(moment.world)
    return " · ".join(filter(None, [view.title, view.clock.text if view.clock else ""]))


def deeds_in(moment: Moment) -> str:
    return compact(deeds) if (deeds := deeds_of(moment)) else ""


def label_of_step(entry: Input, moment: Moment) -> str:
    """What undo and redo call the step that `entry` led to."""
    first = moment.journal[0] if moment.journal else entry
    name = {Correct: "a correction", Note: "a note"}.get(type(first), "a roll")
    if isinstance(first, Think):
        return "the opponent's turn"
    if isinstance(first, Start):
        actor = moment.state.entities.get(first.actor or "")
        action = moment.rules.actions[first.action]
        name = f"{action.name} ({actor})" if actor and action.owners else action.name or "set-up"
    return f"an answer in {name}" if isinstance(entry, Answer) and moment.question else name


def in_words(fields: list[Field], given: Draft) -> str:
    """Of a long form, only the numbers and whatever was changed."""
    notable = [f for f in fields if f.type == "number" or f.submits or given[f.id] != f.default]
    usual = [each for each in fields[:1] if each.type != "toggle"]
    parts = [_field_in_words(each, given[each.id]) for each in notable or usual]
    return printable(", ".join(filter(None, parts)) or "as shown")


def _field_in_words(field: Field, value: Any) -> str:
    labels = {option.id: option.label for option in field.options}
    match field.type:
        case "toggle":
            return f"{field.label}: {spoken(value)}"
        case "choice" | "place":
            value = labels.get(value, value * (field.type == "place"))
        case "several" | "order":
            value = [labels.get(each, "") for each in value] or "none"
        case "allocate":
            value = [f"{labels.get(each, '')} ×{share}" for each, share in value.items() if share]
    return f"{field.label} {spoken(value)}".strip()
