"""What a phone may send, and what it is sent."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from zd_companion.engine.views.briefing import BriefingView
from zd_companion.engine.views.story import rolls_in
from zd_companion.table.door import Table
from zd_companion.table.frame import as_data
from zd_companion.table.requests import Do, Edit, Point, Press, Request, Select, SetLevel
from zd_companion.table.seats import Seat

Word = Annotated[str, Field(max_length=200)]
Small = Annotated[int, Field(ge=-999, le=999)]
Length = Annotated[float, Field(ge=-999, le=999)]
Sent = (
    tuple[Literal["do"], Word, bool]
    | tuple[Literal["press"], Annotated[str, Field(min_length=1, max_length=1)]]
    | tuple[Literal["select", "touch"], Word]
    | tuple[Literal["set_text"], Annotated[str, Field(max_length=500)]]
    | tuple[Literal["pick"], Word, Word]
    | tuple[Literal["adjust"], Word, Small]
    | tuple[Literal["erase"]]
    | tuple[Literal["point"], Length, Length]
    | tuple[Literal["level"], Word, Word, Small]
)


class Command(BaseModel, strict=True, extra="forbid"):
    id: Annotated[str, Field(min_length=1, max_length=64)]
    """The phone's own, by which a repeat is known."""
    revision: int
    request: Sent


class Joining(BaseModel, strict=True, extra="forbid"):
    name: Annotated[str, Field(max_length=30)]
    sides: Annotated[list[Word], Field(max_length=1)] | None
    units: Annotated[list[Word], Field(max_length=50)] = []


def request_of(command: Command) -> Request:
    what, *given = list[Any](command.request)
    makers: dict[str, Any] = {"do": Do, "press": Press, "point": Point, "level": SetLevel}
    if what == "select":
        return Select("id", given[0])
    request: Request = makers[what](*given) if what in makers else Edit(what, tuple(given))
    return request


def frame_data(table: Table, seat: Seat) -> dict[str, Any]:
    frame = table.frame(seat)
    last = next(reversed([*rolls_in(frame.log)]), None)
    log = [line._replace(dice="") for line in frame.log if line.tone not in ("secret", "aside")]
    roll = last and {
        "title": last.title,
        "outcome": last.thrown.outcome,
        "effect": last.effect.text if last.effect else "",
        **as_data(last.thrown.arranged()),
    }
    # Why a game is unsaved names a path on the laptop.
    shown = frame._replace(log=log, unsaved="This game is not being saved." * bool(frame.unsaved))
    own = [] if seat.sides is None else table.own_units(seat)
    return {
        **as_data(shown),
        "roll": roll,
        "own": own,
        "seat": seat.name,
        "watches": seat.only_watches,
    }


def briefing_data(briefing: BriefingView) -> dict[str, Any]:
    """As an article that has been looked up."""
    name, about, sections = briefing
    rows = [f"{heading}: {line}" for heading, lines in sections for line in lines]
    return {"name": name, "page": "", "about": about, "rows": rows}
