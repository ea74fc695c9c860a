"""The page's routes as a home answers them."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from chabudai.event_log import EventLog
from chabudai.games.base import Refused
from chabudai.home import joining
from chabudai.home.folder import patiently
from chabudai.home.room import ROOM, Room
from chabudai.service import door, erasure, presence
from chabudai.service.actor import Actor
from chabudai.service.commands import EraseAlbum
from chabudai.service.request import Request
from chabudai.table.reasons import Reason
from chabudai.web import acting, answers, assets, routes
from chabudai.web.game_page import Json
from chabudai.web.http import HttpRequest, Rejected, file_response, if_changed, response

HELD = ("/table/state", "/table/claim")
_STATIC = Path(__file__).with_name("static")


def answer(room: Room, http: HttpRequest, log: EventLog, loaded: dict[str, Any]) -> Json:
    """Raises `Rejected`, `Trouble` and whatever the store does. `loaded` has records that need no reading."""
    if (route := _ROUTES.get((http.method, http.path))) is None:
        if http.method == "GET" and (file := assets.serve(http.path, http.headers, _STATIC)):
            return file_response(*file)
        raise Rejected(404, "not_found", "There is nothing at this address.")
    deadline = patiently(routes.SECONDS_A_REQUEST) if http.method == "GET" else patiently()
    try:
        return route(room, http, replace(room.request(deadline, log), loaded=loaded))
    except Refused as refusal:
        if refusal.reason is Reason.DAMAGED:
            raise room.folder.damaged() from None
        raise Rejected(401, "dead_link", "This link does not work. Scan the QR code again.") from None


def has_just_come(room: Room, http: HttpRequest) -> bool:
    """Asking counts as being at the page, once a request however long it is held."""
    table_id, grant_id = room.service.links.open(http.token()) or ("", "")
    return table_id == ROOM and room.note_visit(grant_id)


def _state(room: Room, http: HttpRequest, request: Request) -> Json:
    visitor, seat = joining.visitor_of(room, http, request), http.seat()
    answers.require_seat(visitor, seat)
    is_big_screen = visitor.request.actor.user_id is None
    query = {"today": "1"} if is_big_screen and visitor.table.today else http.query
    web, visitor = answers.with_today(room.web, visitor, query, seat)
    if visitor.table.id == ROOM and visitor.link:
        room.stamps = presence.with_stamp(room.stamps, visitor.link, answers.stamp_on(http, visitor))
    return if_changed(http, answers.state(web, visitor, visitor.table, seat))


def _act(room: Room, http: HttpRequest, request: Request) -> Json:
    visitor = joining.visitor_of(room, http, request)
    if (user_id := visitor.request.actor.user_id) is None:
        raise answers.not_your_seat()
    answered = acting.act(room.web, visitor, http.json())
    if request.log.outcome == "erased":  # There is no chat in which to ask for the rest.
        erasure.forget_everywhere(replace(request, actor=Actor(user_id)), also_at=ROOM)
        room.store.empty_log(request.deadline)
    return answered


def _erase_album(room: Room, http: HttpRequest, request: Request) -> Json:
    """Elsewhere that is said in the chat."""
    visitor = joining.visitor_of(room, http, request)
    actor = visitor.request.actor
    if actor.user_id is None or actor.child:
        raise Rejected(403, "not_allowed", "Only a person's own token can erase the album.")
    door.command(replace(request, actor=Actor(actor.user_id)), visitor.table.id, EraseAlbum())
    room.store.empty_log(request.deadline)
    return response(200, "{}")


def _as_on_lambda(room: Room, http: HttpRequest, request: Request) -> Json:
    return routes.ROUTES[http.method, http.path](room.web, http, request)


_ROUTES: dict[tuple[str, str], Callable[[Room, HttpRequest, Request], Json]] = {
    ("GET", "/table/state"): _state,
    ("POST", "/table/act"): _act,
    ("GET", "/table/child-link"): _as_on_lambda,
    ("GET", "/table/scrapbook"): _as_on_lambda,
    ("POST", "/table/erase-album"): _erase_album,
    ("POST", "/table/knock"): joining.knock,
    ("POST", "/table/join"): joining.join,
    ("POST", "/table/claim"): joining.claim,
    ("GET", "/table/claim"): joining.await_answer,
    ("POST", "/table/withdraw"): joining.withdraw,
    ("POST", "/table/confirm"): joining.confirm,
}
