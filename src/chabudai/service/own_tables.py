"""The tables that one person can reach from their 1:1 chat."""

from dataclasses import dataclass, replace
from functools import partial

from chabudai.parallel import side_by_side
from chabudai.service import admission, door, people, timing
from chabudai.service.commands import SizeSeats
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table import grants, history
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.table.stored_format import NewerFormat


@dataclass(frozen=True)
class OwnTables:
    listed: list[Table]
    """All that may know them, seated or not."""
    groups: list[Table]
    """Those where they sit, the latest used first."""
    linked: list[Table]
    """Those of groups that they hold a link to, which goes when they leave."""
    practice: Table
    running: list[Table]
    unreadable: dict[str, Reason]
    """By ID, the tables that are damaged or of a newer format."""

    @property
    def all(self) -> list[Table]:
        return [*self.groups, self.practice]


def load(request: Request) -> OwnTables:
    service, user_id = request.service, request.actor.require_id()
    table_ids = people.LISTS.recall(request, user_id).value
    found = side_by_side([partial(_readable, request, table_id) for table_id in table_ids])
    listed = [table for table in found if table]
    for table in listed:
        people.prune(request, TABLES.recall(request, table.id).value, [user_id])
    unreadable = {
        table_id: Reason.DAMAGED if table else Reason.NEWER_FORMAT
        for table_id, table in zip(table_ids, found, strict=True)
        if table is None or table.is_damaged
    }
    practice = next((table for table in listed if table.is_practice), request.blank_table(user_id))
    admitted = [t for t in listed if t is not practice and admission.is_admitted(service, t)]
    groups = sorted((t for t in admitted if t.seats_of(user_id)), key=lambda t: -t.used_at)
    linked = [table for table in admitted if grants.held_by(table, user_id)]
    running = [table for table in (*groups, practice) if service.games.is_running(table)]
    return OwnTables(listed, groups, linked, practice, running, unreadable)


def objection(request: Request, own: OwnTables) -> Reason | None:
    """To a request that is for no table yet, and so may get a question before it comes to the door."""
    if not (own.groups or own.linked) and not admission.is_in_an_admitted_group(request):
        return Reason.MEMBERS_ONLY
    is_unsent = any(timing.is_unsent(request, table) for table in own.all)
    return Reason.UNSENT if is_unsent and not already_took(request, own) else None


def already_took(request: Request, own: OwnTables) -> Table | None:
    return next((table for table in own.all if history.find(table, request.key)), None)


def size_seats(request: Request, own: OwnTables, is_large: bool) -> None:
    """After any text in a 1:1 chat, so that a copy which was missed is mended by the next."""
    for table in own.groups:
        if any(table.players[seat].large_text != is_large for seat in request.actor.seats(table)):
            sizing = replace(request, key=f"{request.key}/size")
            sizing.optional(partial(door.command, table_id=table.id, command=SizeSeats(is_large)))


def _readable(request: Request, table_id: str) -> Table | None:
    try:
        return TABLES.current(request, table_id)
    except NewerFormat:
        return None
