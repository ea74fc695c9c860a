"""Coming to a table by a link: who that makes someone, and how they get one."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from chabudai.games.base import Refused, Seat
from chabudai.parallel import side_by_side
from chabudai.service import commands as c
from chabudai.service import dispatch, door, presence
from chabudai.service.actor import Actor
from chabudai.service.presence import SeenAt, Stamps
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table import faces
from chabudai.table.model import Table
from chabudai.table.reasons import Reason


@dataclass(frozen=True)
class Visitor:
    request: Request
    """With the link's owner as its actor."""
    table: Table
    seen_at: SeenAt
    stamps: Stamps = field(default_factory=dict)

    @property
    def link(self) -> str:
        return self.request.actor.grant_id or ""


def by_token(request: Request, token: str) -> Visitor:
    """Raises `Refused` for a token that is forged, which costs no read, or dead. It writes nothing."""
    table_id, grant_id = request.service.links.open(token) or ("", "")
    if not grant_id:
        raise Refused(Reason.DEAD_LINK)
    request = replace(request, actor=Actor(None, grant_id))
    reads: list[Callable[[], Any]] = [partial(TABLES.recall, request, table_id)]
    if request.blank_table(table_id).kind == "group":
        reads.append(partial(request.optional, lambda request: presence.visits(request, table_id)))
    visits = [*side_by_side(reads), None][1] or presence.NOBODY
    table = TABLES.current(request, table_id)
    dispatch.check_access(request, table, ())
    grant = next(grant for grant in table.grants if grant.id == grant_id)
    owner = replace(request, actor=Actor(grant.user_id, grant.id, grant.child))
    return Visitor(owner, table, *visits)


def link_for_child(visitor: Visitor, seat: Seat) -> str | None:
    """Only their parent gets it."""
    request, table = visitor.request, visitor.table
    if request.actor.child or seat not in request.actor.seats(table) or not table.players[seat].child:
        return None
    table = replace(table, public_url=request.public_url or table.public_url)
    return request.service.links.url(table, request.actor.user_id, table.players[seat].name)


def token_for_member(request: Request, handle: str) -> str:
    """For someone whom the platform has vouched for, and who brings a table's handle."""
    table_id, _ = request.service.links.open(handle) or ("", "")
    is_a_groups = table_id and not request.blank_table(table_id).is_practice
    if not (is_a_groups and request.is_member(table_id, request.actor.require_id())):
        raise Refused(Reason.MEMBERS_ONLY)
    return _token(request, table_id)


def token_for_practice(visitor: Visitor, game: str) -> str:
    """Deals a game at the visitor's own table, unless one is on there."""
    user_id = visitor.request.actor.require_id()
    request = replace(visitor.request, actor=Actor(user_id))
    is_new = not TABLES.load(request, user_id).value.used_at
    with suppress(Refused):
        door.command(request, user_id, c.OpenLobby(game, language=visitor.table.language))
        own, known_by = (
            faces.face_of(it, user_id) for it in (TABLES.current(request, user_id), visitor.table)
        )
        door.command(
            replace(request, key=f"{request.key}/face"),
            user_id,
            c.PickFace(own, known_by),
            needs_no_record=True,
        )
    try:
        token = _token(replace(request, key=f"{request.key}/link"), user_id)
        # An erasure ends with their own table. So either it finds this game, or the link has gone by now.
        dispatch.check_access(visitor.request, TABLES.load(request, visitor.table.id).value, ())
    except Refused:
        if is_new:
            door.command(replace(request, key=f"{request.key}/erased"), user_id, c.ForgetMe())
        raise Refused(Reason.DEAD_LINK) from None
    return token


def _token(request: Request, table_id: str) -> str:
    table = door.command(request, table_id, c.GrantLink(), needs_no_record=True).table
    if (token := request.service.links.token(table, request.actor.user_id)) is None:
        raise Refused(Reason.DEAD_LINK)
    return token
