"""The way in: the QR's code and a name, or "that's me" and somebody's yes."""

import hmac
import secrets
import time
from contextlib import suppress
from dataclasses import replace

from chabudai.games.base import Refused
from chabudai.home.room import ROOM, Claim, Room, may_confirm
from chabudai.language import Language, Text
from chabudai.service import commands as c
from chabudai.service import door, page_access
from chabudai.service.actor import Actor
from chabudai.service.page_access import Visitor
from chabudai.service.request import Request
from chabudai.service.tables import TABLES
from chabudai.table import faces
from chabudai.table.grants import child_of
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.web import refusals
from chabudai.web.game_page import Json
from chabudai.web.http import HttpRequest, Rejected, compact, if_changed, malformed, response

MARKS = "🍎🍩🌙🎁🔔🍌🍉⭐"
"""None is a face. No more claims than these can be open at once."""

FULL = Text(
    "ここに はいれるのは {limit}にんまでだよ。もう こない ひとの なまえで はいって、"
    "メニューの「わたしを わすれて」を おすと あきが できるよ",
    "A home has room for {limit} people. To free a place, come in as someone who no longer plays, and tap "
    '"Forget me" in the menu.',
)


def is_key(given: object, key: str) -> bool:
    return isinstance(given, str) and given.isascii() and hmac.compare_digest(given, key)


def visitor_of(room: Room, http: HttpRequest, request: Request) -> Visitor:
    """The big screen is an onlooker who is nobody."""
    if not is_key(http.token(), room.keys.screen):
        return page_access.by_token(request, http.token())
    return Visitor(request, _table(request), {})


def knock(room: Room, http: HttpRequest, request: Request) -> Json:
    """What the form needs to know before a name is typed, and whether this phone needs it at all."""
    _with_code(room, http)
    table, is_known = _table(request), False
    with suppress(Refused):
        is_known = page_access.by_token(request, http.token()).table.id == ROOM
    language = table.language if table.nicknames else None
    people = {name: faces.face_of(table, user_id, child) for name, user_id, child in _owners(table)}
    known = {"known": is_known, "language": language, "has_game": bool(table.activity), "faces": people}
    return response(200, compact(known))


def join(room: Room, http: HttpRequest, request: Request) -> Json:
    body, user_id = _with_code(room, http), secrets.token_hex(8)
    name, wanted = _name(body), body.get("language")
    language: Language = wanted if wanted == "ja" or wanted == "en" else room.language
    intent = door.Intent(bool, (c.Enter(name, language), c.ReplaceLink()), needs_no_record=True)
    try:
        table = door.handle(replace(request, actor=Actor(user_id)), ROOM, lambda _: intent).table
    except Refused as refusal:
        table = _table(request)
        language = table.language or language
        if refusal.reason is Reason.TABLE_FULL:
            raise Rejected(409, "full", FULL.say(language, **refusal.details)) from None
        error = "name_taken" if _owner(room, table, name) else "bad_name"
        raise Rejected(409, error, refusals.message(refusal, room.web.pages, language)) from None
    request.log.outcome = "saved"
    return response(200, compact({"token": room.service.links.token(table, user_id)}))


def claim(room: Room, http: HttpRequest, request: Request) -> Json:
    """It hands over nothing. A later claim to the same name takes the earlier one's place."""
    name, table = _name(_with_code(room, http)), _table(request)
    if (owner := _owner(room, table, name)) is None:
        raise Rejected(409, "no_such_name", "Nobody here has that name.")
    name, user_id, child = owner
    others = [
        (t, one) for t, one in room.claims.copy().items() if (one.user_id, one.child) != (user_id, child)
    ]
    kept = dict(others[1 - len(MARKS) :])
    mark = secrets.choice([mark for mark in MARKS if all(one.mark != mark for one in kept.values())])
    ticket, face = secrets.token_urlsafe(18), faces.face_of(table, user_id, child)
    room.claims = kept | {
        ticket: Claim(secrets.token_hex(8), name, face, mark, user_id, child, time.monotonic())
    }
    return response(200, compact({"ticket": ticket, "name": name, "face": face, "mark": mark}))


def await_answer(room: Room, http: HttpRequest, request: Request) -> Json:
    if (found := room.claims.get(http.token())) is None:
        raise Rejected(401, "lapsed", "Nobody answered in time. Ask again.")
    return if_changed(http, {"answered": found.token is not None, "token": found.token or None})


def withdraw(room: Room, http: HttpRequest, request: Request) -> Json:
    """Or a later yes would void a token, and give the new one to nobody."""
    room.claims.pop(http.token(), None)
    return response(200, compact({}))


def confirm(room: Room, http: HttpRequest, request: Request) -> Json:
    visitor, body = visitor_of(room, http, request), http.json()
    if not may_confirm(visitor.request.actor, visitor.table):
        raise Rejected(403, "not_allowed", "Only the big screen or a joined phone can confirm.")
    if not isinstance(body.get("yes"), bool):
        raise malformed('"yes" must be true or false.')
    found = next((one for one in room.claims.copy().values() if one.id == body.get("id")), None)
    if found is None or found.token is not None:
        raise Rejected(409, "settled", "That has been answered, or has lapsed.")
    # The name may have been changed or forgotten meanwhile.
    is_theirs = _owner(room, visitor.table, found.name) == (found.name, found.user_id, found.child)
    found.token = _new_token(room, request, found) if body["yes"] and is_theirs else ""
    return response(200, compact({}))


def _new_token(room: Room, request: Request, claim: Claim) -> str:
    request = replace(request, actor=Actor(claim.user_id))
    if claim.child is None:  # Their practice table's link is on the old phone too.
        door.command(request, claim.user_id, c.NewLink(), needs_no_record=True)
    table = door.command(request, ROOM, c.ReplaceLink(claim.child)).table
    return room.service.links.token(table, claim.user_id, claim.child) or ""


def _owner(room: Room, table: Table, typed: str) -> tuple[str, str, str | None] | None:
    """The name that this is a way to type, its person, and if it is a child's seat, that child."""
    for owner in _owners(table):
        try:
            room.service.naming.chosen(typed, [owner[0]])
        except Refused as refusal:
            return owner if refusal.reason is Reason.NAME_TAKEN else None
    return None


def _owners(table: Table) -> list[tuple[str, str, str | None]]:
    seated = [(p.name, p.user_id, child_of(p)) for p in table.players if p.user_id]
    return [*seated, *((name, user_id, None) for user_id, name in table.nicknames)]


def _table(request: Request) -> Table:
    if (table := TABLES.current(request, ROOM)).is_damaged:
        raise Refused(Reason.DAMAGED)
    return table


def _with_code(room: Room, http: HttpRequest) -> Json:
    if not is_key((body := http.json()).get("code"), room.keys.code):
        raise Rejected(401, "wrong_code", "Scan the QR code that the computer shows now.")
    return body


def _name(body: Json) -> str:
    if not isinstance(name := body.get("name"), str):
        raise malformed('"name" must be a string.')
    return name
