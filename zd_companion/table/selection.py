"""Which unit a seat has selected."""

from zd_companion.engine.views.parts import TableView, UnitRef
from zd_companion.errors import Refusal
from zd_companion.table.requests import Select


class Selection:
    def __init__(self) -> None:
        self.unit_id: str | None = None
        self._units: list[UnitRef] = []
        self._focus: str | None = None
        self._side: str | None = None

    @property
    def unit(self) -> UnitRef | None:
        """None once it has left the table, so that a key too many does not fall on another."""
        return next((unit for unit in self._units if unit.id == self.unit_id), None)

    def follow(self, view: TableView, refocus: bool = False) -> None:
        """Takes the unit whose turn it is, when that changes."""
        self._side = self.unit.side if self.unit else self._side
        self._units = view.units
        if view.focus and (refocus or view.focus != self._focus):
            self.unit_id = view.focus
        elif self.unit_id is None and self._units:
            self.unit_id = self._units[0].id
        self._focus = view.focus

    def resume(self, unit_id: str | None) -> None:
        if unit_id in [unit.id for unit in self._units]:
            self.unit_id = unit_id

    def select(self, view: TableView, request: Select) -> None:
        match request:
            case Select("id", str(unit_id)):
                self.unit_id = unit_id
            case Select("number", int(digit)):
                # 0 stands for 10. A number that the ruleset gives no digit is found on any roster.
                alike = [u.id for u in self._units if u.number and u.number % 10 == digit]
                self.unit_id = view.by_digit.get(digit or 10) or next(iter(alike), self.unit_id)
            case Select("rival", int(number)):
                self.unit_id = self._rival(view, number).id
            case Select("row", int(by)):
                # It keeps to one side, so that a key held down never reaches the other.
                side = self.unit.side if self.unit else self._side
                own = [unit for unit in self._units if unit.side == side] or self._units
                self._step([[unit] for unit in own], by)
            case Select("roster", int(by)):
                self._step([[row.unit for row in p.rows] for p in view.panels if p.rows], by)

    def _rival(self, view: TableView, number: int) -> UnitRef:
        """The unit of that number which its digit alone does not select."""
        lowest = view.by_digit[min(view.by_digit)] if view.by_digit else None
        own = next((unit.side for unit in self._units if unit.id == lowest), None)
        for unit in self._units:
            if unit.number == number and unit.side != own:
                return unit
        raise Refusal(f"The other side has no number {number}.")

    def _step(self, groups: list[list[UnitRef]], by: int) -> None:
        selected = self.unit
        if groups:
            at = next((at for at, units in enumerate(groups) if selected in units), -(by > 0))
            self.unit_id = groups[(at + by) % len(groups)][0].id
