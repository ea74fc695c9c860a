"""Choosing what someone is called, so that no two at a table are called the same."""

from dataclasses import replace

from chabudai.games.base import Refused
from chabudai.service import commands as c
from chabudai.service.request import Request
from chabudai.table import lobby
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


def enter(request: Request, table: Table, command: c.Enter) -> Table:
    if table.is_damaged:
        raise Refused(Reason.DAMAGED)
    name = request.service.naming.chosen(command.name, [*of_seats(table), *_others_at_home(request, table)])
    if len(table.nicknames) >= lobby.MOST_NICKNAMES:
        raise Refused(Reason.TABLE_FULL, limit=lobby.MOST_NICKNAMES)
    nicknames = (*table.nicknames, (request.actor.require_id(), name))
    return replace(table, nicknames=nicknames, language=table.language or command.language)


def rename(request: Request, table: Table, command: c.Rename) -> Table:
    seat = request.actor.own_seat(table) if command.seat is None else command.seat
    if seat is None:
        return _rename_unseated(request, table, command.name)
    request.actor.require_seat(table, seat)
    others = [name for other, name in enumerate(of_seats(table)) if other != seat]
    player = table.players[seat]
    others += [] if player.child else _others_at_home(request, table)
    others += _others_of_the_day(table, player.user_id, player.child)
    return lobby.rename(table, seat, request.service.naming.chosen(command.name, others))


def of_seats(table: Table) -> list[str]:
    return [player.name for player in table.players]


def _rename_unseated(request: Request, table: Table, typed: str) -> Table:
    """For someone who only answers the day's topic."""
    user_id = request.actor.require_id()
    if not (table.today and table.today.person(user_id)):
        raise Refused(Reason.NOT_SEATED)
    others = [*of_seats(table), *_others_of_the_day(table, user_id, is_child=False)]
    return lobby.rename_person(table, user_id, None, request.service.naming.chosen(typed, others))


def _others_at_home(request: Request, table: Table) -> list[str]:
    """There a name is all that tells one person from another, seated or not."""
    people = table.nicknames if table.kind == "home" else ()
    return [name for user_id, name in people if user_id != request.actor.user_id]


def _others_of_the_day(table: Table, user_id: str | None, is_child: bool) -> list[str]:
    """A child's seat may be given the name by which that child already answers."""
    authors = (person.author for person in table.today.people) if table.today else ()
    return [author.name for author in authors if (author.user_id, author.is_child) != (user_id, is_child)]
