"""Who may come to a table, and where they sit. It is kept in the data folder, and in no save."""

import json
import secrets
from contextlib import suppress
from hmac import compare_digest
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from zd_companion.disk import write_text
from zd_companion.errors import Refusal
from zd_companion.storage.paths import home
from zd_companion.table.seats import WHOLE_TABLE, Seat
from zd_companion.text import printable

MOST_GUESTS = 16


def new_token() -> str:
    return secrets.token_urlsafe(16)


def is_token(given: str, token: str) -> bool:
    return compare_digest(given.encode(errors="replace"), token.encode())


class Guest(BaseModel):
    name: str
    sides: list[str] | None = None
    units: list[str] = []
    secret: str = Field(default_factory=new_token)

    @property
    def seat(self) -> Seat:
        sides = None if self.sides is None else frozenset(self.sides)
        return Seat(self.name, sides, frozenset(self.units))


class GuestList(BaseModel):
    format: int = 1
    save: str
    token: str = Field(default_factory=new_token)
    port: int = 0
    guests: list[Guest] = []

    @classmethod
    def of(cls, save: Path) -> "GuestList":
        """As it was when this save was last shared, so that phones find their seats again."""
        with suppress(OSError, ValidationError):
            kept = cls.model_validate_json(_file().read_bytes())
            if kept.save == str(save.resolve()):
                return kept
        return cls(save=str(save.resolve()))

    def keep(self) -> None:
        with suppress(Refusal, OSError):
            write_text(_file(), json.dumps(self.model_dump()))
            _file().chmod(0o600)

    def find(self, secret: str) -> Guest | None:
        return next((guest for guest in self.guests if is_token(secret, guest.secret)), None)

    def admit(self, guest: Guest, in_place_of: Guest | None = None) -> Guest:
        """A side or a unit has one holder, so nobody can sit down to read another's hand."""
        others = [each for each in self.guests if each is not in_place_of]
        guest.name = printable(guest.name).strip()
        if len(others) >= MOST_GUESTS:
            raise Refusal(f"The table seats {MOST_GUESTS}.")
        if not guest.name:
            raise Refusal("Type your name first.")
        if guest.name.casefold() in [
            WHOLE_TABLE.name,
            *(each.name.casefold() for each in others),
        ]:
            raise Refusal("Choose another name.")
        for other in others:
            is_same_side = set(other.sides or ()) & set(guest.sides or ())
            if is_same_side and (
                not (other.units and guest.units) or set(other.units) & set(guest.units)
            ):
                raise Refusal(f"{other.name} is playing that.")
        self.guests = [*others, guest]
        self.keep()
        return guest

    def revoke(self) -> None:
        self.token, self.guests = new_token(), []
        self.keep()


def _file() -> Path:
    return home() / "sharing.json"
