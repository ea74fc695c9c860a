"""From a webhook's bytes to events, by way of LINE's SDK."""

from dataclasses import replace
from typing import Any

from linebot.v3.webhook import SignatureValidator
from linebot.v3.webhooks import Event as SdkEvent

from chabudai.line.events import Event, Mention

LONGEST_ID = 64
LONGEST_TEXT = 10_000
"""In UTF-16 units. It is more than a phone can send."""


class Unreadable(Exception):
    """An event of an unknown type, or without a field that it needs."""


def is_signed(body: bytes, signature: str, channel_secret: str) -> bool:
    try:
        # Strict UTF-8 encodes back to the same bytes, which is what the SDK hashes.
        return bool(SignatureValidator(channel_secret).validate(body.decode(), signature))
    except UnicodeError:
        return False


def read_event(raw: object) -> Event | None:
    """None for an event that asks nothing of the bot.

    The SDK's parser loses a whole batch to one bad event, so each goes to its model by itself.
    """
    if not isinstance(raw, dict) or "source" not in raw:
        raise Unreadable
    try:
        event = _convert(SdkEvent.from_dict(raw))
    except Exception as error:  # The SDK's models fail in many ways, and a redelivery would mend none.
        raise Unreadable from error
    if event and not _is_plausible(event):
        raise Unreadable
    return event


def _is_plausible(event: Event) -> bool:
    """IDs become keys and are stored, so their size is bounded here."""
    ids = (event.id, event.chat_id, *event.leavers, *filter(None, (event.sender, event.message_id)))
    are_ids = all(isinstance(one, str) and one.isascii() and 0 < len(one) <= LONGEST_ID for one in ids)
    return are_ids and (event.reply_token or "").isascii() and 0 <= event.sent_at < 2**53


def _convert(sdk: Any) -> Event | None:
    if sdk.mode != "active":
        return None
    source = sdk.source
    event = Event(
        kind="text",
        id=sdk.webhook_event_id,
        sent_at=sdk.timestamp,
        chat_id=getattr(source, f"{source.type}_id"),
        is_private=source.type == "user",
        sender=source.user_id or None,
        reply_token=getattr(sdk, "reply_token", None),
        is_redelivery=sdk.delivery_context.is_redelivery,
    )
    match sdk.type:
        case "message" if sdk.message.type == "text":
            return _with_text(event, sdk.message)
        case "message":
            return replace(event, kind="media")
        case "postback":
            return replace(event, kind="postback", data=sdk.postback.data)
        case "follow" | "join" | "leave":
            return replace(event, kind=sdk.type)
        case "memberLeft":
            return replace(event, kind="member_left", leavers=tuple(m.user_id for m in sdk.left.members))
        case "unsend":
            return replace(event, kind="unsend", message_id=sdk.unsend.message_id)
    return None


def _with_text(event: Event, message: Any) -> Event:
    # LINE counts in UTF-16 units, and Python in code points.
    units = message.text.encode("utf-16-le", "surrogatepass")[: 2 * LONGEST_TEXT]

    def cut(start: int, end: int | None) -> str:
        piece: bytes = units[2 * start : None if end is None else 2 * end]
        return piece.decode("utf-16-le", "ignore")

    mentions = message.mention.mentionees if message.mention else []
    parts: list[str | Mention] = []
    position = 0
    for span in sorted([*mentions, *(message.emojis or [])], key=lambda span: span.index):
        start = max(position, span.index)
        parts.append(cut(position, start))
        position = max(start, span.index + span.length)
        if getattr(span, "is_self", False):
            if len(parts) == 1 and not any(map(str.isalnum, cut(0, start))):
                parts = [""]  # An emoji ahead of the bot's name is no part of the command.
        elif not hasattr(span, "emoji_id"):
            parts.append(Mention(cut(start, position), getattr(span, "user_id", None)))
    parts.append(cut(position, None))
    mentions_bot = any(getattr(mention, "is_self", False) for mention in mentions)
    return replace(event, message_id=message.id, parts=tuple(parts), mentions_bot=mentions_bot)
