"""LINE's SDK is the oracle for what the webhook does without it: signatures, events and calls.

tests/random_play/invariants.py holds every message of whole games to it.
"""

import json
import time
import uuid

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from linebot.v3 import SignatureValidator, WebhookParser, messaging, webhooks

from chabudai.deadline import Deadline
from chabudai.line.api import LineApi
from chabudai.line.batch import raw_events
from chabudai.line.events import Mention
from chabudai.line.incoming import is_signed, read_event
from chabudai.line.pool import Pool
from chabudai.playground.line import StandInLine, sign
from chabudai.playground.line.server import LineServer
from tests.line.samples import every_kind_of_event

KINDS = {
    webhooks.PostbackEvent: "postback",
    webhooks.FollowEvent: "follow",
    webhooks.JoinEvent: "join",
    webhooks.LeaveEvent: "leave",
    webhooks.MemberLeftEvent: "member_left",
    webhooks.UnsendEvent: "unsend",
}


@settings(derandomize=True, max_examples=200, deadline=None)
@given(body=st.text(), secret=st.text(min_size=1), noise=st.text())
def test_a_signature_passes_exactly_when_the_sdk_passes_it(body, secret, noise):
    right = sign(secret, body.encode())
    others = (sign(secret, f"{body} ".encode()), sign(f"{secret}x", body.encode()), noise)
    signatures = (right, right.swapcase(), right.rstrip("="), f"{right}\n", *others)

    ours = [is_signed(body.encode(), signature, secret) for signature in signatures]

    assert ours == [SignatureValidator(secret).validate(body, signature) for signature in signatures]
    assert ours[0]


def as_the_sdk_reads(sdk):
    """The fields of our own event, or None for one that the bot leaves alone."""
    text, message = None, getattr(sdk, "message", None)
    kind = KINDS.get(type(sdk))
    if isinstance(sdk, webhooks.MessageEvent):
        text = sdk.message if isinstance(sdk.message, webhooks.TextMessageContent) else None
        kind = "text" if text else "media"
    if not kind or sdk.mode != "active":
        return None
    mentions = text.mention.mentionees if text and text.mention else []
    return {
        "kind": kind,
        "id": sdk.webhook_event_id,
        "sent_at": sdk.timestamp,
        "chat_id": getattr(sdk.source, f"{sdk.source.type}_id"),
        "is_private": isinstance(sdk.source, webhooks.UserSource),
        "sender": sdk.source.user_id,
        "reply_token": getattr(sdk, "reply_token", None),
        "is_redelivery": sdk.delivery_context.is_redelivery,
        "message_id": sdk.unsend.message_id if kind == "unsend" else message.id if message else "",
        "quoted_message_id": (text and text.quoted_message_id) or "",
        "data": sdk.postback.data if kind == "postback" else "",
        "leavers": tuple(member.user_id for member in sdk.left.members) if kind == "member_left" else (),
        "mentions_bot": any(getattr(one, "is_self", False) for one in mentions),
        "mentioned": [
            getattr(one, "user_id", None) for one in mentions if not getattr(one, "is_self", False)
        ],
        "plain_text": text.text if text and not mentions and not text.emojis else None,
    }


@pytest.mark.parametrize("raw", every_kind_of_event(), ids=lambda raw: raw["type"])
def test_an_event_reads_as_the_sdk_reads_it(raw):
    body = json.dumps({"destination": "U0", "events": [raw]})
    (sdk,) = WebhookParser("secret").parse(body, sign("secret", body.encode()))
    assert type(sdk).__name__ != "UnknownEvent"

    (event,) = map(read_event, raw_events(body.encode()))

    if (expected := as_the_sdk_reads(sdk)) is None:
        assert event is None
        return
    assert [part.user_id for part in event.parts if isinstance(part, Mention)] == expected.pop("mentioned")
    if text := expected.pop("plain_text"):
        assert event.parts == (text,)
    assert {name: getattr(event, name) for name in expected} == expected


def test_each_call_to_line_is_the_request_that_the_sdk_makes():
    line = StandInLine()
    mama = line.world.add_person("ママ")
    user, group, room = mama.id, line.world.add_group("かぞく", [mama]).id, line.world.add_room([mama]).id
    token, key = line.events.text(mama, mama.chat, "あそぶ")["replyToken"], str(uuid.uuid4())
    hello = [{"type": "text", "text": "こんにちは🍵"}]
    quietly = {"messages": [messaging.Message.from_dict(hello[0])], "notificationDisabled": True}
    soon = Deadline(time.monotonic() + 60, time.monotonic, time.sleep)

    with LineServer(line) as server:
        ours = LineApi(Pool(server.url), server.url, line.access_token)
        configuration = messaging.Configuration(host=server.url, access_token=line.access_token)
        sdk = messaging.MessagingApi(messaging.ApiClient(configuration))
        assert ours.display_name(user, user, soon) == sdk.get_profile(user).display_name
        assert ours.display_name(group, user, soon) == sdk.get_group_member_profile(group, user).display_name
        assert ours.display_name(room, user, soon) == sdk.get_room_member_profile(room, user).display_name
        assert ours.head_count(group, soon) == sdk.get_group_member_count(group).count
        assert ours.head_count(room, soon) == sdk.get_room_member_count(room).count
        assert ours.bot_id(soon) == sdk.get_bot_info().basic_id
        assert ours.monthly_limit(soon) == sdk.get_message_quota().value
        ours.push(user, hello, key, False, soon)
        with pytest.raises(messaging.ApiException, match="409"):
            sdk.push_message(messaging.PushMessageRequest(to=user, **quietly), x_line_retry_key=key)
        assert ours.pushes_used(soon) == sdk.get_message_quota_consumption().total_usage == 1
        ours.reply(token, hello, False, soon)
        with pytest.raises(messaging.ApiException, match="Invalid reply token"):
            sdk.reply_message(messaging.ReplyMessageRequest(replyToken=token, **quietly))

    requests = [(call.method, call.path, call.json, call.retry_key) for call in line.calls]
    assert requests[::2] == requests[1::2]
