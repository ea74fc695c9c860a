"""POST /table/act: one offer, taken once."""

import hashlib
from dataclasses import dataclass, replace
from functools import partial

from chabudai.games.base import Refused
from chabudai.service import door, erasure, notifications, page_access, presence
from chabudai.service.commands import Daily, ForgetMe, Practice
from chabudai.service.page_access import Visitor
from chabudai.service.tables import TABLES
from chabudai.service.timing import Saw
from chabudai.table import history
from chabudai.table.model import Change, Table
from chabudai.table.reasons import Reason
from chabudai.web import answers, offers, refusals
from chabudai.web.front_end import WebFrontEnd
from chabudai.web.game_page import Json
from chabudai.web.http import Rejected, compact, malformed, response
from chabudai.web.posted import Malformed, Posted

KEY_LENGTHS = range(8, 65)


@dataclass(frozen=True)
class Act:
    key: str
    step: int
    offer: offers.Accepted
    can_tell: bool
    """The page can itself send a word to the group, through LIFF."""
    access_token: str | None


def act(web: WebFrontEnd, visitor: Visitor, body: Json) -> Json:
    web, visitor, posted = _read(web, visitor, body)
    # Each link has keys of its own, and a digest is all that the table need keep of one.
    key = hashlib.blake2s(ascii((visitor.request.actor.grant_id, posted.key)).encode(), digest_size=8)
    request = replace(visitor.request, key=key.hexdigest())
    visitor, command = replace(visitor, request=request), posted.offer.command
    enter = erasure.forget_here if isinstance(command, ForgetMe) else door.handle
    result = enter(request, visitor.table.id, partial(_intent, web, visitor, posted))
    answer = result.shown or _to_a_repeat(web, visitor, posted, result.table)
    if isinstance(answer, Rejected):
        raise answer
    presence.note_visit(request, result.table)
    if "message" in answer:
        request.log.outcome = "refused"
        return response(409, compact(answer))
    request.log.outcome = result.outcome if result.outcome in ("saved", "duplicate") else "answered"
    if isinstance(command, Practice):
        answer |= {"token": page_access.token_for_practice(visitor, command.game)}
    if result.outcome != "unchanged":
        notifications.send(request, [result.outbox], None, with_calls=not answer.get("tell_group"))
    if isinstance(command, ForgetMe):
        _finish_forgetting(web, visitor, posted)
    elif answer["untold"] and (table := request.optional(lambda it: TABLES.current(it, visitor.table.id))):
        # A result may have gone to the group meanwhile.
        answer["untold"] = notifications.is_untold(web.service.games, table, visitor.seen_at, request.now)
    return response(200, compact(answer))


def _read(web: WebFrontEnd, visitor: Visitor, body: Json) -> tuple[WebFrontEnd, Visitor, Act]:
    key, step, access_token = body.get("key"), body.get("step"), body.get("liff_access_token")
    if not isinstance(key, str) or len(key) not in KEY_LENGTHS:
        raise malformed(f'"key" must be {KEY_LENGTHS[0]} to {KEY_LENGTHS[-1]} characters.')
    if type(step) is not int:
        raise malformed('"step" must be a whole number.')
    try:
        if (posted := Posted(body.get("offer"))).kind.startswith("today_"):
            from chabudai.web.today import page

            web, visitor, offer = page.accept(web, visitor, posted)
        else:
            activity = visitor.table.activity
            offer = offers.accept(body.get("offer"), web.pages, activity.game if activity else None)
    except Malformed as error:
        raise malformed(f"{error}.") from None
    is_token = isinstance(access_token, str) and access_token.isascii()
    can_tell = body.get("can_tell") is True
    return web, visitor, Act(key, step, offer, can_tell, access_token if is_token else None)


def _intent(web: WebFrontEnd, visitor: Visitor, posted: Act, table: Table) -> door.Intent[Json | Rejected]:
    command, seat, lap = posted.offer

    def present(change: Change) -> Json:
        if isinstance(command, ForgetMe):
            return {"forgotten": True}
        tells = posted.can_tell and notifications.mover_should_tell(visitor.request, change, visitor.seen_at)
        return answers.state(web, visitor, change.after, seat, command) | {"tell_group": tells}

    refuse = partial(_refusal, web, visitor, posted, table)
    if isinstance(command, ForgetMe | Practice):  # These are about no seat and no turn.
        return door.Intent(present, (command,), refuse, Saw(None, lap), needs_no_record=True)
    if isinstance(command, Daily):
        return door.Intent(present, (command,), refuse, Saw(None, lap))
    return door.Intent(present, (command,), refuse, Saw(posted.step, lap), seat)


def _refusal(
    web: WebFrontEnd, visitor: Visitor, posted: Act, table: Table, refusal: Refused
) -> Json | Rejected:
    seat, reason = posted.offer.seat, refusal.reason
    if reason in (Reason.DEAD_LINK, Reason.DAMAGED):
        raise refusal
    is_foreign = seat is not None and seat not in visitor.request.actor.seats(table)
    is_for_a_seat = not isinstance(posted.offer.command, Daily)
    if is_foreign and is_for_a_seat and reason not in (Reason.OLD_BUTTON, Reason.TOO_LATE):
        return answers.not_your_seat()
    message = refusals.message(refusal, web.pages, table.language or "ja")
    return answers.state(web, visitor, table, seat) | {"message": message}


def _to_a_repeat(web: WebFrontEnd, visitor: Visitor, posted: Act, table: Table) -> Json | Rejected:
    first = history.find(table, visitor.request.key)
    if first and first.what != "applied":
        return _refusal(web, visitor, posted, table, Refused(Reason.TOO_LATE))
    return answers.state(web, visitor, table, posted.offer.seat, posted.offer.command) | {"tell_group": False}


def _finish_forgetting(web: WebFrontEnd, visitor: Visitor, posted: Act) -> None:
    request, login, token = visitor.request, web.login, posted.access_token
    request.log.outcome = "erased"
    if login and token:
        request.optional(lambda it: login.deauthorize(token, it.deadline), request.deadline)
