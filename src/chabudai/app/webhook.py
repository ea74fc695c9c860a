"""One HTTP request from LINE: check it, then handle each of its events by itself."""

import base64
import json
from collections.abc import Callable, Iterator
from typing import Any

from chabudai.app import in_group, in_private
from chabudai.app.actions import telling
from chabudai.app.outcome import Outcome
from chabudai.app.report import Report
from chabudai.app.sending import send
from chabudai.app.visit import Visit
from chabudai.app.wiring import Bot
from chabudai.deadline import Deadline
from chabudai.games.base import Refused
from chabudai.line.batch import raw_events
from chabudai.line.events import Event
from chabudai.line.incoming import Unreadable, is_signed, read_event
from chabudai.storage.items import NewerFormat
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

LARGEST_BODY = 1_000_000
SECONDS_A_REQUEST = 9.0
SECONDS_AN_EVENT = 6.0
MOST_UNREADABLE_LOGGED = 20


class Rejected(Exception):
    def __init__(self, status: int, why: str) -> None:
        self.status = status
        self.why = why


def respond(get_bot: Callable[[], Bot], request: dict[str, Any], context: Any) -> dict[str, Any]:
    """5xx means that some event was not saved, so that LINE may deliver the batch again."""
    report = Report("request")
    try:
        body = _body(request)
        bot = get_bot()
        events = _signed_events(body, request.get("headers") or {}, bot.settings.channel_secret)
    except Rejected as rejection:
        report.outcome = rejection.why
        report.write()
        return _response(rejection.status, rejection.why)
    except Exception as error:
        report.outcome = "failed"
        report.failed(error)
        report.write()
        return _response(500, "failed")
    deadline = bot.deadline(context, SECONDS_A_REQUEST)
    handled = [_handle(bot, event, deadline.within(SECONDS_AN_EVENT)) for event in _readable(events)]
    return _response(200, "ok") if all(handled) else _response(500, "failed")


def _body(request: dict[str, Any]) -> bytes:
    text = request.get("body") or ""
    try:
        body = base64.b64decode(text) if request.get("isBase64Encoded") else text.encode()
    except ValueError:
        raise Rejected(400, "unreadable_body") from None
    if len(body) > LARGEST_BODY:
        raise Rejected(413, "body_too_large")
    return body


def _signed_events(body: bytes, headers: dict[str, str], channel_secret: str) -> list[object]:
    signature = next((value for name, value in headers.items() if name.lower() == "x-line-signature"), "")
    if not channel_secret or not is_signed(body, signature or "", channel_secret):
        raise Rejected(401, "wrong_signature")
    if (events := raw_events(body)) is None:
        raise Rejected(400, "unreadable_body")
    return events


def _readable(events: list[object]) -> Iterator[Event]:
    unreadable = 0
    for raw in events:
        try:
            event = read_event(raw)
        except Unreadable:
            unreadable += 1
            if unreadable <= MOST_UNREADABLE_LOGGED:
                Report("other", "unreadable").write()
            continue
        if event:
            yield event
        else:
            Report("other").write()


def _handle(bot: Bot, event: Event, deadline: Deadline) -> bool:
    report = Report(event.kind, "failed", event.id)
    try:
        visit = Visit(bot, event, deadline, report)
        outcome = _outcome(visit) or Outcome(Table(event.chat_id))
        # From here on it is saved, and no failure is a reason for LINE to deliver it again.
        report.outcome = outcome.label or ("answered" if outcome.reply else "ignored")
        send(visit, outcome)
    except Exception as error:
        report.failed(error)
    report.write()
    return report.outcome != "failed"


def _outcome(visit: Visit) -> Outcome | None:
    try:
        return in_private.handle(visit) if visit.event.is_private else in_group.handle(visit)
    except NewerFormat:
        return telling.refused(visit, Table(visit.event.chat_id), Refused(Reason.NEWER_FORMAT))


def _response(status: int, result: str) -> dict[str, Any]:
    return {
        "statusCode": status,
        "headers": {"Content-Type": "application/json"},
        "body": json.dumps({"result": result}),
    }
