"""The JSON that one visitor is shown of a table."""

from collections.abc import Mapping
from typing import get_args
from urllib.parse import quote

from chabudai.games.base import Seat
from chabudai.service import notifications, presence
from chabudai.service.commands import Command
from chabudai.service.page_access import Visitor
from chabudai.service.snapshot import snapshot
from chabudai.table.model import Table
from chabudai.web.front_end import WebFrontEnd
from chabudai.web.game_page import Json
from chabudai.web.http import HttpRequest, Rejected, malformed
from chabudai.web.snapshot import snapshot_json


def state(
    web: WebFrontEnd, visitor: Visitor, table: Table, seat: Seat | None, made: Command | None = None
) -> Json:
    """A seat that the visitor no longer plays gives way to their first."""
    games, actor, now = web.service.games, visitor.request.actor, visitor.request.now
    seen = snapshot(games, table, actor, seat if seat in actor.seats(table) else None)
    word = web.board_word.say(seen.language)
    around = {
        "here": presence.seats_here(table, visitor.seen_at, now),
        "own_screens": presence.children_on_own_screens(table, visitor.seen_at, now),
        "for_child": actor.child is not None,
        "face": presence.sender(visitor.request, table, seat),
        "stamps": stamps(table, visitor.stamps),
        "untold": notifications.is_untold(games, table, visitor.seen_at, now),
        "share_text": word,
        "share_url": f"https://line.me/R/share?text={quote(word)}",
    }
    return web.adapt(visitor, table, snapshot_json(seen, web.pages, made) | around)


def with_today(
    web: WebFrontEnd, visitor: Visitor, query: Mapping[str, str], seat: Seat | None
) -> tuple[WebFrontEnd, Visitor]:
    """If it is asked for. A game's polls load none of it."""
    if "today" not in query:
        return web, visitor
    from chabudai.web.today import page

    return page.enter(web, visitor, query, seat)


def stamps(table: Table, latest: presence.Stamps) -> list[Json]:
    return [stamp._asdict() for stamp in presence.stamps_shown(table, latest)]


def stamp_on(http: HttpRequest, visitor: Visitor) -> presence.Stamp | None:
    """The one that rides on this poll."""
    if "stamp" not in http.query:
        return None
    for name in get_args(presence.StampName):
        if name == http.query["stamp"]:
            request = visitor.request
            return presence.Stamp(presence.sender(request, visitor.table, http.seat()), name, request.now)
    raise malformed(f'"stamp" must be one of: {", ".join(get_args(presence.StampName))}.')


def link(url: str) -> Json:
    import segno  # Few requests need it.

    return {"url": url, "qr": [list(row) for row in segno.make_qr(url).matrix]}


def require_seat(visitor: Visitor, seat: Seat | None) -> None:
    if seat is not None and seat not in visitor.request.actor.seats(visitor.table):
        raise not_your_seat()


def not_your_seat() -> Rejected:
    return Rejected(403, "not_your_seat", "This link does not play that seat.")
