"""From a webhook's bytes to events. The tests hold all of this to LINE's SDK, which is too slow to import."""

import base64
import hashlib
import hmac
from dataclasses import replace
from typing import TypeVar

from pydantic import ValidationError

from chabudai.event_log import Loggable
from chabudai.line.events import Event, Kind, Mention
from chabudai.line.payload import Message, WebhookEvent

Value = TypeVar("Value")

LONGEST_TEXT = 10_000
"""In UTF-16 units. It is more than a phone can send."""
MOST_FIELDS_NAMED = 5
_KINDS: dict[str, Kind] = {
    "message": "media",
    "postback": "postback",
    "follow": "follow",
    "join": "join",
    "leave": "leave",
    "memberLeft": "member_left",
    "unsend": "unsend",
}


class Unreadable(Loggable):
    """It names the fields at fault and never their values, so it may be logged."""

    def __init__(self, event_type: str | None = None, *fields: str) -> None:
        self.event_type = event_type
        """A type that the bot acts on, or None for what is no event at all."""
        self.fields = fields[:MOST_FIELDS_NAMED]
        super().__init__(f"{event_type}: {', '.join(self.fields)}")


def is_signed(body: bytes, signature: str, channel_secret: str) -> bool:
    expected = base64.b64encode(hmac.digest(channel_secret.encode(), body, "sha256")).decode()
    return signature.isascii() and hmac.compare_digest(signature, expected)


def read_event(raw: object) -> Event | None:
    """None for an event that asks nothing of the bot, as one of a type that LINE adds later."""
    if not isinstance(raw, dict) or not isinstance(event_type := raw.get("type"), str):
        raise Unreadable
    if event_type not in _KINDS or raw.get("mode") == "standby":
        return None
    try:
        return _convert(WebhookEvent.model_validate(raw))
    except ValidationError as error:
        fields = (".".join(map(str, fault["loc"])) for fault in error.errors())
        raise Unreadable(event_type, *fields) from None  # pydantic's own error quotes what people typed.


def _convert(payload: WebhookEvent) -> Event:
    def needed(value: Value | None, field: str) -> Value:
        if value is None:
            raise Unreadable(payload.type, field)
        return value

    source = payload.source
    chat_id = {"user": source.user_id, "group": source.group_id, "room": source.room_id}[source.type]
    event = Event(
        kind=_KINDS[payload.type],
        id=payload.webhook_event_id or _derived_id(payload),
        sent_at=payload.timestamp,
        chat_id=needed(chat_id or None, f"source.{source.type}Id"),
        is_private=source.type == "user",
        sender=source.user_id or None,
        reply_token=payload.reply_token,
        is_redelivery=bool(payload.delivery_context and payload.delivery_context.is_redelivery),
    )
    match payload.type:
        case "message":
            message = needed(payload.message, "message")
            event = replace(event, message_id=message.id or "")
            is_text = message.type == "text"
            return _with_text(event, message, needed(message.text, "message.text")) if is_text else event
        case "postback":
            return replace(event, data=needed(payload.postback, "postback").data)
        case "memberLeft":
            members = needed(payload.left, "left").members
            return replace(event, leavers=tuple(member.user_id for member in members if member.user_id))
        case "unsend":
            message_id = needed(payload.unsend, "unsend").message_id
            return replace(event, message_id=needed(message_id or None, "unsend.messageId"))
    return event


def _derived_id(payload: WebhookEvent) -> str:
    """The same at every delivery. IDs are stored and logged, so what was typed has no part in it."""
    message_id = payload.message and payload.message.id
    marks = (payload.type, payload.timestamp, *payload.source.model_dump().values(), message_id)
    return hashlib.sha256(repr(marks).encode()).hexdigest()[:26]


def _with_text(event: Event, message: Message, text: str) -> Event:
    # LINE counts in UTF-16 units, and Python in code points.
    units = text.encode("utf-16-le", "surrogatepass")[: 2 * LONGEST_TEXT]

    def cut(start: int, end: int | None) -> str:
        piece: bytes = units[2 * start : None if end is None else 2 * end]
        return piece.decode("utf-16-le", "ignore")

    mentions = (message.mention and message.mention.mentionees) or []
    spans = [*((span, True) for span in mentions), *((span, False) for span in message.emojis or [])]
    parts: list[str | Mention] = []
    position = 0
    for span, is_mention in sorted(spans, key=lambda each: each[0].index):
        start = max(position, span.index)
        parts.append(cut(position, start))
        position = max(start, span.index + span.length)
        if is_mention and span.is_self:
            if len(parts) == 1 and not any(map(str.isalnum, cut(0, start))):
                parts = [""]  # An emoji ahead of the bot's name is no part of the command.
        elif is_mention:
            parts.append(Mention(cut(start, position), span.user_id))
    parts.append(cut(position, None))
    return replace(
        event,
        kind="text",
        quoted_message_id=message.quoted_message_id or "",
        parts=tuple(parts),
        mentions_bot=any(mention.is_self for mention in mentions),
    )
