"""The page's routes. docs/table-page.md describes them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any
from uuid import uuid4

from chabudai.event_log import EventLog
from chabudai.games.base import Refused
from chabudai.service import page_access, presence
from chabudai.service.actor import Actor
from chabudai.service.page_access import Visitor
from chabudai.service.request import Request
from chabudai.table.reasons import Reason
from chabudai.table.stored_format import NewerFormat
from chabudai.web import acting, answers, assets
from chabudai.web.front_end import WebFrontEnd
from chabudai.web.game_page import Json
from chabudai.web.http import (
    HttpRequest,
    Rejected,
    compact,
    file_response,
    if_changed,
    malformed,
    rejection,
    response,
)

SECONDS_A_REQUEST = 6.0


def respond(get_web: Callable[[], WebFrontEnd], event: Json, lambda_context: Any) -> Json:
    """A look that changes nothing writes no log line, or polling would be most of the log's cost."""
    log, http = EventLog("page"), HttpRequest.of(event)
    try:
        answer = _route(get_web, http, lambda_context, log)
    except Rejected as rejected:
        log.outcome = rejected.error
        answer = rejection(rejected)
    except Exception as error:
        log.outcome = "failed"
        log.failed(error)
        answer = rejection(Rejected(500, "failed", "Try again."))
    if http.method != "GET" or log.failures:
        log.write()
    return answer


def _route(get_web: Callable[[], WebFrontEnd], http: HttpRequest, lambda_context: Any, log: EventLog) -> Json:
    route = ROUTES.get((http.method, http.path))
    if route is None:
        if http.method == "GET" and (file := assets.serve(http.path, http.headers)):
            return file_response(*file)
        raise Rejected(404, "not_found", "There is nothing at this address.")
    web = get_web()
    service = web.service
    deadline = service.deadline(lambda_context, SECONDS_A_REQUEST).within(SECONDS_A_REQUEST)
    request = Request(service, Actor(None), uuid4().hex, int(service.now() * 1000), deadline, log)
    try:
        return route(web, http, request)
    except Refused as refusal:
        if refusal.reason is Reason.DAMAGED:  # Its links are lost with it.
            raise Rejected(
                401, "damaged", "This table can no longer be read. Name a game in its chat to start afresh."
            ) from None
        raise Rejected(
            401, "dead_link", 'This link does not work. Send "hand" to the bot for a new one.'
        ) from None
    except NewerFormat:
        raise Rejected(
            503, "newer_format", "A newer Chabudai saved this table, so this one must be updated."
        ) from None


def _state(web: WebFrontEnd, http: HttpRequest, request: Request) -> Json:
    visitor, seat = _visitor(http, request), http.seat()
    answers.require_seat(visitor, seat)
    web, visitor = answers.with_today(web, visitor, http.query, seat)
    stamp = answers.stamp_on(http, visitor)
    presence.note_visit(visitor.request, visitor.table, stamp)
    visitor = replace(visitor, stamps=presence.with_stamp(visitor.stamps, visitor.link, stamp))
    return if_changed(http, answers.state(web, visitor, visitor.table, seat))


def _act(web: WebFrontEnd, http: HttpRequest, request: Request) -> Json:
    return acting.act(web, _visitor(http, request), http.json())


def _child_link(web: WebFrontEnd, http: HttpRequest, request: Request) -> Json:
    visitor, seat = _visitor(http, request), http.seat()
    if seat is None:
        raise malformed('"seat" is needed.')
    if (url := page_access.link_for_child(visitor, seat)) is None:
        raise Rejected(403, "not_your_seat", "Only a parent gets a link, for a child who is seated.")
    return response(200, compact(answers.link(url)))


def _scrapbook(web: WebFrontEnd, http: HttpRequest, request: Request) -> Json:
    from chabudai.web.today import page

    return response(200, compact(page.part_of_the_file(_visitor(http, request), http.query)))


def _liff(web: WebFrontEnd, http: HttpRequest, request: Request) -> Json:
    if web.login is None:
        raise Rejected(404, "not_found", "LIFF is not set up.")
    body = http.json()
    handle, id_token = body.get("table"), body.get("id_token")
    if not (isinstance(handle, str) and isinstance(id_token, str) and id_token.isascii()):
        raise malformed('"table" and "id_token" must be strings.')
    # The handle is checked first, so that a stranger's request costs no call to LINE.
    user_id = web.service.links.open(handle) and web.login.user_of(id_token, request.save_by)
    if not user_id:
        raise Rejected(401, "not_signed_in", "LINE did not vouch for this sign-in.")
    try:
        token = page_access.token_for_member(replace(request, actor=Actor(user_id)), handle)
    except Refused as refusal:
        if refusal.reason is Reason.DAMAGED:
            raise
        raise Rejected(403, "not_a_member", "This table is for the members of its group.") from None
    request.log.outcome = "answered"
    return response(200, compact({"token": token}))


def _visitor(http: HttpRequest, request: Request) -> Visitor:
    return page_access.by_token(request, http.token())


ROUTES: dict[tuple[str, str], Callable[[WebFrontEnd, HttpRequest, Request], Json]] = {
    ("GET", "/table/state"): _state,
    ("POST", "/table/act"): _act,
    ("GET", "/table/child-link"): _child_link,
    ("GET", "/table/scrapbook"): _scrapbook,
    ("POST", "/table/liff"): _liff,
}
