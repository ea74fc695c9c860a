"""Today's topic in the page's routes: being shown it, what it adds to a snapshot, and its offers."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from urllib.parse import parse_qsl

from chabudai.games.base import Refused, Seat
from chabudai.service import commands as c
from chabudai.service import door
from chabudai.service.actor import Actor
from chabudai.service.page_access import Visitor
from chabudai.service.timing import Saw
from chabudai.service.today import reading
from chabudai.table.grants import child_of
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.today import moves
from chabudai.web.front_end import WebFrontEnd
from chabudai.web.game_page import Json
from chabudai.web.offers import Accepted
from chabudai.web.posted import Malformed, Posted
from chabudai.web.today import keepsake, scrapbook, sentences, topic
from chabudai.web.today.look import OWNER, SCRAPBOOK, Look
from chabudai.web.today.reader import Reader


def enter(
    web: WebFrontEnd, visitor: Visitor, query: Mapping[str, str], seat: Seat | None
) -> tuple[WebFrontEnd, Visitor]:
    """A page whose snapshots have `today`, and its visitor once they have been shown the present day."""
    if visitor.table.is_practice:
        return web, visitor
    look = _look(visitor, query, seat)

    def adapt(visitor: Visitor, table: Table, snapshot: Json) -> Json:
        return _added_to(web.adapt(visitor, table, snapshot), visitor, table, look)

    is_shown = look.today != SCRAPBOOK and visitor.request.actor.user_id is not None
    return replace(web, adapt=adapt), _shown(visitor, look) if is_shown else visitor


def accept(web: WebFrontEnd, visitor: Visitor, offer: Posted) -> tuple[WebFrontEnd, Visitor, Accepted]:
    """Raises `Malformed`. A refusal comes with the present day, so that day is opened first."""
    seat = offer.number("seat") if offer.has("seat") else None
    query = dict(parse_qsl(offer.string("look"))) if offer.has("look") else {}
    move = _move(offer, Reader(visitor.request, visitor.table, _look(visitor, query, seat)))
    web, visitor = enter(web, visitor, query, seat)
    return web, visitor, Accepted(c.Daily(move), seat, None)


def part_of_the_file(visitor: Visitor, query: Mapping[str, str]) -> Json:
    language = visitor.table.language or "ja"
    return keepsake.part(Reader(visitor.request, visitor.table, Look.asked_in(query), language))


def _look(visitor: Visitor, query: Mapping[str, str], seat: Seat | None) -> Look:
    """Unless it says who holds the phone, a child's seat does."""
    look, table = Look.asked_in(query), visitor.table
    if look.who:
        return look
    is_theirs = seat is not None and seat in visitor.request.actor.seats(table)
    child = child_of(table.players[seat or 0]) if is_theirs else None
    everyone = Reader(visitor.request, table, look).on_this_phone
    return look._replace(who=next((who for who, (_, name) in everyone.items() if name == child), OWNER))


def _shown(visitor: Visitor, look: Look) -> Visitor:
    """Only someone's first look of the day writes."""
    see = c.Daily(moves.See(Reader(visitor.request, visitor.table, look).child, is_poll=True))

    def unless_full(refusal: Refused) -> bool:
        if refusal.reason is not Reason.TOO_MANY_PEOPLE:  # They may still look on.
            raise refusal
        return True

    intent = door.Intent(bool, (see,), unless_full, Saw(None, None), needs_no_record=True)
    return replace(visitor, table=door.handle(visitor.request, visitor.table.id, lambda _: intent).table)


def _added_to(snapshot: Json, visitor: Visitor, table: Table, look: Look) -> Json:
    """`today` is null if no day is open, as for a big screen before anyone has looked."""
    reader = Reader(visitor.request, table, look, snapshot["language"])
    request = visitor.request if reader.who else replace(visitor.request, actor=Actor(None))
    if look.today == SCRAPBOOK:
        today, offers = scrapbook.screen(reader)
    elif day := reading.present_day(request, table, reader.child):
        today, offers = topic.screen(reader, day)
    else:
        return snapshot | {"today": None}
    offered = [offer | {"seat": snapshot["seat"], "look": look.query} for offer in offers]
    is_wanted = bool({*snapshot["awaited"]} & {*snapshot["my_seats"]})
    back = {"emoji": "🎲", "label": reader.say(sentences.GAME_CALLS if is_wanted else sentences.GAMES)}
    # The game may show a parent's hand, so a phone that is lent goes back to them first.
    leads_back = not reader.is_lent and (is_wanted or look.today != SCRAPBOOK)
    ways = [*today["ways"], back | {"look": "", "calls": is_wanted}] if leads_back else today["ways"]
    today |= {"look": look.query, "child": reader.child, "calling": is_wanted, "ways": ways}
    return snapshot | {"offers": [*snapshot["offers"], *offered], "today": today}


def _move(offer: Posted, reader: Reader) -> moves.Move:
    match offer.kind:
        case "today_word":
            # A child who has been renamed meanwhile is nobody, whose word must not become their parent's.
            return moves.Give(offer.text(), _date(offer), reader.child if reader.who else "")
        case "today_take_out":
            return moves.TakeOut(_date(offer), offer.string("child") if offer.has("child") else None)
        case "today_child":
            return moves.AddChild(offer.text())
    raise Malformed("No offer is of that kind")


def _date(offer: Posted) -> date:
    try:
        return date.fromisoformat(offer.string("date"))
    except ValueError:
        raise Malformed('"date" must be a date, as 2027-01-31') from None
