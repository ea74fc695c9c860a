"""One HTTP request from LINE: check it, and read its events."""

import base64
import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from chabudai.chat.handling.batch import work_through
from chabudai.chat.handling.event_context import ChatFrontEnd
from chabudai.event_log import EventLog
from chabudai.line.batch import raw_events
from chabudai.line.events import Event
from chabudai.line.incoming import Unreadable, is_signed, read_event

LARGEST_BODY = 1_000_000
SECONDS_A_REQUEST = 9.0
MOST_UNREADABLE_LOGGED = 20


class Rejected(Exception):
    def __init__(self, status: int, why: str) -> None:
        self.status = status
        self.why = why


def respond(
    get_chat: Callable[[], ChatFrontEnd], request: dict[str, Any], lambda_context: Any
) -> dict[str, Any]:
    """5xx means that some event was not saved, so that LINE may deliver the batch again."""
    log = EventLog("request")
    try:
        body = _body(request)
        chat = get_chat()
        events = _signed_events(body, request.get("headers") or {}, chat.channel_secret)
    except Rejected as rejection:
        log.outcome = rejection.why
        log.write()
        return _response(rejection.status, rejection.why)
    except Exception as error:
        log.outcome = "failed"
        log.failed(error)
        log.write()
        return _response(500, "failed")
    deadline = chat.service.deadline(lambda_context, SECONDS_A_REQUEST)
    is_done = work_through(chat, list(_readable(events)), deadline, _public_url(request))
    return _response(200, "ok") if is_done else _response(500, "failed")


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


def _public_url(request: dict[str, Any]) -> str:
    """The template cannot give the function its own API's address without a cycle."""
    context = request.get("requestContext") or {}
    domain, stage = context.get("domainName"), context.get("stage") or "$default"
    return f"https://{domain}{'' if stage == '$default' else f'/{stage}'}" if domain else ""


def _readable(events: list[object]) -> Iterator[Event]:
    unreadable: Counter[str | None] = Counter()
    for raw in events:
        try:
            event = read_event(raw)
        except Unreadable as error:
            unreadable[error.event_type] += 1
            if unreadable[error.event_type] <= MOST_UNREADABLE_LOGGED:
                log = EventLog("other", "unreadable")
                if error.event_type:  # Someone went unanswered, though a redelivery would read no better.
                    log.failed(error)
                log.write()
            continue
        if event:
            yield event
        else:
            EventLog("other").write()


def _response(status: int, result: str) -> dict[str, Any]:
    return {
        "statusCode": status,
        "headers": {"Content-Type": "application/json"},
        "body": json.dumps({"result": result}),
    }
