"""The person behind a request, and so the seats that they may play."""

from dataclasses import dataclass

from chabudai.games.base import Refused, Seat
from chabudai.table import faces
from chabudai.table.grants import child_of
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


@dataclass(frozen=True)
class Actor:
    user_id: str | None
    """None where the platform does not say who it was."""
    grant_id: str | None = None
    """Where they came by a link."""
    child: str | None = None
    """The name of the one child's seat that their link opens."""

    def require_id(self) -> str:
        if self.user_id is None:
            raise Refused(Reason.UNKNOWN_SENDER)
        return self.user_id

    def seats(self, table: Table) -> tuple[Seat, ...]:
        """Their own, and their children's."""
        seats = table.seats_of(self.user_id)
        if self.child is None:
            return seats
        return tuple(seat for seat in seats if child_of(table.players[seat]) == self.child)

    def faces(self, table: Table) -> tuple[str, ...]:
        """Their own and their children's, seated or not."""
        theirs = (
            faces.face_of(table, user_id, child)
            for user_id, child in faces.everyone(table)
            if user_id == self.user_id and self.child in (None, child)
        )
        return tuple(face for face in theirs if face != faces.NOBODY)

    def own_seat(self, table: Table) -> Seat | None:
        return next((seat for seat in self.seats(table) if not table.players[seat].child), None)

    def require_seats(self, table: Table) -> tuple[Seat, ...]:
        self.require_id()
        if not (seats := self.seats(table)):
            raise Refused(Reason.NOT_SEATED)
        return seats

    def require_seat(self, table: Table, seat: Seat) -> None:
        if seat not in self.require_seats(table):
            name = table.players[seat].name if seat in range(len(table.players)) else "?"
            raise Refused(Reason.NOT_YOUR_SEAT, name=name)
