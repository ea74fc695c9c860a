"""Who is at a table's page, and their stamps. It is a record of its own, so that it never races a move."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from chabudai.games.base import Seat
from chabudai.service.records import Records
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table import faces
from chabudai.table.lifetime import DAY
from chabudai.table.model import Table

NOTED_EVERY = 15
HERE_FOR = 40
"""Seconds. Long enough for a page that has slowed its polling to be noted again."""
STAMP_EVERY = 2
"""A link's stamps that come sooner are dropped, so that no page can cost more writes than this."""
STAMP_LASTS = 12
"""Long enough for the slowest polling."""

SeenAt = Mapping[str, int]
"""When each grant last had the page open."""
StampName = Literal["wow", "close", "haha"]


class Stamp(NamedTuple):
    face: str
    stamp: StampName
    at: int


Stamps = Mapping[str, Stamp]
"""Each grant's latest."""


class Visits(NamedTuple):
    seen_at: SeenAt
    stamps: Stamps


NOBODY = Visits({}, {})
VISITS = Records(
    "here#",
    Visits,
    empty=NOBODY,
    lasts=DAY,
    format=3,
    migrate=lambda old, format_: (
        old if format_ else [{name.removeprefix("grant_"): old[name]["N"] for name in old}, {}]
    ),
)


def visits(request: Request, table_id: str) -> Visits:
    """Asking counts as being at the page."""
    link, (seen_at, stamps) = request.actor.grant_id, VISITS.recall(request, table_id).value
    return Visits({**seen_at, link: request.now} if link else seen_at, fresh(stamps, request.now))


def note_visit(request: Request, table: Table, stamp: Stamp | None = None) -> None:
    """Nobody needs to know that of someone who practises alone, and a home's server sees who is there."""
    link, live = request.actor.grant_id, {grant.id for grant in table.grants}
    if link is None or link not in live or table.kind != "group":
        return

    def noted(before: Visits) -> Visits:
        stamps = with_stamp(before.stamps, link, stamp)
        if stamps == before.stamps and request.now < before.seen_at.get(link, 0) + NOTED_EVERY:
            return before
        return Visits(
            {grant: at for grant, at in before.seen_at.items() if grant in live} | {link: request.now},
            fresh(stamps, request.now),
        )

    def note(request: Request) -> None:
        is_first = VISITS.recall(request, table.id).value == NOBODY
        VISITS.update(request, table.id, noted)
        if is_first and not TABLES.load(request, table.id).value.used_at:  # It was erased meanwhile.
            VISITS.erase(request, table.id)

    request.optional(note)


def fresh(stamps: Stamps, now: int) -> Stamps:
    return {link: stamp for link, stamp in stamps.items() if now < stamp.at + STAMP_LASTS}


def with_stamp(stamps: Stamps, link: str, stamp: Stamp | None) -> Stamps:
    if stamp is None or (link in stamps and stamp.at < stamps[link].at + STAMP_EVERY):
        return stamps
    return {**stamps, link: stamp}


def sender(request: Request, table: Table, seat: Seat | None) -> str:
    """The face by which a stamp from this page appears: that of whoever holds the phone.

    In a discreet wait it is the link's first, since a phone that has changed hands shows that one is ready.
    """
    actor, waiting = request.actor, request.service.games.waiting(table)
    if not (seats := actor.seats(table)):
        return faces.face_of(table, actor.user_id, actor.child)
    if seat is None or seat not in seats or (waiting and waiting.discreet):
        seat = seats[0]
    return faces.of_player(table, table.players[seat])


def stamps_shown(table: Table, stamps: Stamps) -> list[Stamp]:
    """Oldest first. One goes with its sender's link."""
    return sorted((stamps[grant.id] for grant in table.grants if grant.id in stamps), key=lambda it: it.at)


def seats_here(table: Table, seen_at: SeenAt, now: int) -> tuple[Seat, ...]:
    return seats_seen_since(table, seen_at, now - HERE_FOR)


def children_on_own_screens(table: Table, seen_at: SeenAt, now: int) -> tuple[Seat, ...]:
    """Those who are at the page by their own link, so that nobody need pass them a phone."""
    by_children = {
        grant.id: seen_at[grant.id] for grant in table.grants if grant.child and grant.id in seen_at
    }
    return seats_here(table, by_children, now)


def seats_seen_since(table: Table, seen_at: SeenAt, since: int) -> tuple[Seat, ...]:
    """A parent's page stands for their children too."""
    seen = {(grant.user_id, grant.child) for grant in table.grants if seen_at.get(grant.id, -1) >= since}
    return tuple(
        seat
        for seat, player in enumerate(table.players)
        if not player.gone
        and ((player.user_id, None) in seen or (player.child and (player.user_id, player.name) in seen))
    )
