import base64
import json
import re
from urllib.parse import quote

import pytest
from linebot.v3 import WebhookParser

from chabudai.playground.line import ALL, BOT, Impossible, LineEmoji, Mention, actions_in, sign, tap, texts_in
from tests.playground.scene import Scene, box, button, card, label


def one_of_each(scene):
    events, mama, papa, group = scene.events, scene.mama, scene.papa, scene.group
    said = events.text(mama, group, BOT, Mention(papa), ALL, LineEmoji())
    return [
        said,
        events.sticker(mama, group),
        events.image(mama, mama.chat),
        events.audio(mama, scene.line.world.add_room([mama])),
        events.edit(mama, group, said["message"]["id"], "さんか"),
        events.unsend(mama, group, said["message"]["id"]),
        events.postback(mama, group, "data"),
        events.unfollow(mama),
        events.follow(mama),
        events.member_left(group, mama, papa),
        events.member_joined(group, mama, papa),
        events.leave(group),
        events.join(group),
    ]


def test_the_signature_matches_a_known_vector():
    signature = sign("test-secret", b'{"destination":"U0","events":[]}')
    assert signature == "AQQTPDN0VEjXZIlgGdat3T+SL3wHGAG+cHc684p/XqU="


def test_the_sdk_reads_every_kind_of_event_and_drops_nothing(scene):
    events = one_of_each(scene)
    request = scene.line.webhook_request(events)
    parser = WebhookParser(scene.line.channel_secret)
    parsed = parser.parse(request["body"], request["headers"]["x-line-signature"])
    assert [json.loads(event.to_json()) for event in parsed] == events


def test_events_have_distinct_ulids_and_rising_timestamps_on_a_stopped_clock(scene):
    events = one_of_each(scene)
    timestamps = [event["timestamp"] for event in events]
    ids = [event["webhookEventId"] for event in events]
    assert timestamps == sorted(set(timestamps))
    assert ids == sorted(set(ids))
    assert all(re.fullmatch("[0-7][0-9A-HJKMNP-TV-Z]{25}", each) for each in ids)


def test_a_seed_fixes_every_id():
    assert one_of_each(Scene(seed=7)) == one_of_each(Scene(seed=7)) != one_of_each(Scene(seed=8))


def test_a_redelivery_differs_only_in_its_flag(scene):
    event = scene.events.sticker(scene.mama, scene.group)
    request = scene.line.webhook_request([event], redelivery=True, base64_encoded=True)
    [again] = json.loads(base64.b64decode(request["body"]))["events"]
    assert again == {**event, "deliveryContext": {"isRedelivery": True}} != event


def test_mentions_and_emojis_are_located_in_utf16_units(scene):
    message = scene.events.text(scene.mama, scene.group, "🎲", BOT, " ", LineEmoji("(love)"))["message"]
    [mention], [emoji] = message["mention"]["mentionees"], message["emojis"]
    assert message["text"] == "🎲@ちゃぶ台 (love)"
    assert (mention["index"], mention["length"], mention["isSelf"]) == (2, 5, True)
    assert (emoji["index"], emoji["length"]) == (8, 6)


def test_a_postback_names_its_sender_only_in_a_private_chat(scene):
    assert "userId" not in scene.events.postback(scene.mama, scene.group, "a")["source"]
    assert scene.events.postback(scene.mama, scene.mama.chat, "a")["source"]["userId"] == scene.mama.id


def test_a_group_message_does_not_name_someone_who_never_consented(scene):
    scene.papa.consents = False
    assert "userId" not in scene.events.text(scene.papa, scene.group, "さんか")["source"]


def test_nobody_does_what_a_phone_would_not_let_them(scene):
    said = scene.events.text(scene.mama, scene.group, "やあ")
    scene.events.unfollow(scene.papa)
    with pytest.raises(Impossible, match="blocked"):
        scene.events.text(scene.papa, scene.papa.chat, "やあ")
    with pytest.raises(Impossible, match="not in this chat"):
        scene.events.text(scene.papa, scene.mama.chat, "やあ")
    with pytest.raises(Impossible, match="no such message"):
        scene.events.unsend(scene.papa, scene.group, said["message"]["id"])


def test_a_message_button_speaks_for_whoever_taps_it(scene):
    [event] = tap(scene.events, scene.papa, scene.group, {"type": "message", "text": "さんか"}).events
    assert (event["source"]["userId"], event["message"]["text"]) == (scene.papa.id, "さんか")


def test_a_postback_shows_its_display_text_and_fills_the_box_but_sends_only_its_data(scene):
    action = {"type": "postback", "data": "a", "displayText": "はい"}
    action |= {"inputOption": "openKeyboard", "fillInText": "こたえ "}
    outcome = tap(scene.events, scene.papa, scene.group, action)
    assert [event["type"] for event in outcome.events] == ["postback"]
    assert outcome.draft == "こたえ "
    assert scene.group.transcript[-1].message["text"] == "はい"


def test_the_add_friend_link_befriends_once(scene):
    link = {"type": "uri", "uri": "https://line.me/R/ti/p/%40chabudai"}
    first, second = (tap(scene.events, scene.non_friend, scene.group, link) for _ in range(2))
    assert [event["type"] for event in first.events] == ["follow"]
    assert (second.events, second.chat) == ([], scene.non_friend.chat)


def test_the_chat_link_opens_the_private_chat_with_unsent_text(scene):
    link = {"type": "uri", "uri": f"https://line.me/R/oaMessage/%40chabudai/?{quote('てふだ')}"}
    outcome = tap(scene.events, scene.papa, scene.group, link)
    assert (outcome.chat, outcome.draft, outcome.events) == (scene.papa.chat, "てふだ", [])


def test_a_link_to_another_account_does_not_reach_the_bot(scene):
    link = {"type": "uri", "uri": "https://line.me/R/ti/p/%40other"}
    outcome = tap(scene.events, scene.non_friend, scene.group, link)
    assert (outcome.events, outcome.url) == ([], link["uri"])


def test_a_card_is_read_from_top_to_bottom_and_spans_win_over_text():
    spans = [{"type": "span", "text": "に"}, {"type": "span", "text": "ばん"}]
    tile = box(label("かくれる", contents=spans), action={"type": "message", "text": "2"})
    message = card(tile, footer=box(button(type="message", text="3")), header=box(label("いち")))
    assert texts_in(message) == ["いち", "にばん", "おす"]
    assert [action["text"] for action in actions_in(message)] == ["2", "3"]
