"""Who is at a table's page. It is a record of its own, so that writing it never races a move."""

from collections.abc import Mapping

from chabudai.games.base import Seat
from chabudai.service.records import Records
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table.lifetime import DAY
from chabudai.table.model import Table

NOTED_EVERY = 15
HERE_FOR = 40
"""Seconds. Long enough for a page that has slowed its polling to be noted again."""

SeenAt = Mapping[str, int]
"""When each grant last had the page open."""

VISITS: Records[dict[str, int]] = Records(
    "here#",
    dict[str, int],
    empty={},
    lasts=DAY,
    format=3,
    migrate=lambda old, format_: (
        old if format_ else {name.removeprefix("grant_"): old[name]["N"] for name in old}
    ),
)


def seen_at(request: Request, table_id: str) -> SeenAt:
    """Asking counts as being at the page."""
    link = request.actor.grant_id
    return VISITS.recall(request, table_id).value | ({link: request.now} if link else {})


def note_visit(request: Request, table: Table) -> None:
    """Nobody needs to know that of someone who practises alone, and a home's server sees who is there."""
    link, live = request.actor.grant_id, {grant.id for grant in table.grants}

    def noted(visits: dict[str, int]) -> dict[str, int]:
        if link is None or request.now < visits.get(link, 0) + NOTED_EVERY:
            return visits
        return {grant: at for grant, at in visits.items() if grant in live} | {link: request.now}

    def note(request: Request) -> None:
        is_first = not VISITS.recall(request, table.id).value
        VISITS.update(request, table.id, noted)
        if is_first and not TABLES.load(request, table.id).value.used_at:  # It was erased meanwhile.
            VISITS.erase(request, table.id)

    if link in live and table.kind == "group":
        request.optional(note)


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
