import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from chabudai.playground.clock import DAY
from tests.playground.scene import HELLO, label, mentioning

KEY = str(uuid.UUID(int=1))


def test_a_wrong_access_token_gets_401_with_a_request_id(scene):
    response = scene.reply(scene.token(), headers={"Authorization": "Bearer other"})
    assert response.status == 401
    assert response.headers["X-Line-Request-Id"] == scene.line.refusals[0].request_id
    assert scene.group.bot_messages() == []


@pytest.mark.parametrize(
    ("body", "content_type", "status"),
    [
        pytest.param(b"{", "application/json", 400, id="broken"),
        pytest.param(b"[]", "application/json", 400, id="not an object"),
        pytest.param(b"{}", "text/plain", 415, id="not declared as JSON"),
        pytest.param(b" " * 2_000_001, "application/json", 413, id="over 2 MB"),
    ],
)
def test_a_body_must_be_a_json_object_of_at_most_2_mb(scene, body, content_type, status):
    assert (
        scene.call("POST", "message/push", body=body, headers={"Content-Type": content_type}).status == status
    )


def test_a_reply_is_free_and_recorded(scene):
    scene.reply(scene.token(), notificationDisabled=True)
    [call] = scene.line.calls_to("reply")
    assert (call.messages, call.notification_disabled) == ([HELLO], True)
    assert scene.group.bot_messages() == [HELLO]
    assert scene.line.quota.used == 0


def test_a_reply_token_works_once_however_many_race_for_it(scene):
    token = scene.token()
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: scene.reply(token).status, range(8)))
    assert statuses == [200] + [400] * 7
    assert scene.group.bot_messages() == [HELLO]


def test_a_bad_message_sends_none_and_does_not_spend_the_token(scene):
    token = scene.token()
    assert scene.reply(token, HELLO, label("")).status == 400
    assert scene.group.bot_messages() == []
    assert scene.reply(token).status == 200


@pytest.mark.parametrize(("wait", "status"), [(60, 200), (61, 400)])
def test_a_reply_token_lasts_a_minute_from_its_delivery(scene, wait, status):
    event = scene.events.text(scene.mama, scene.group, "ようす")
    scene.clock.advance(300)
    scene.line.webhook_request([event])
    scene.clock.advance(wait)
    assert scene.reply(event["replyToken"]).status == status


@pytest.mark.parametrize(("age", "status"), [(20 * 60, 200), (20 * 60 + 1, 400)])
def test_redelivery_renews_a_token_for_events_up_to_20_minutes_old(scene, age, status):
    event = scene.events.text(scene.mama, scene.group, "ようす")
    scene.line.webhook_request([event])
    scene.clock.advance(age)
    scene.line.webhook_request([event], redelivery=True)
    assert scene.reply(event["replyToken"]).status == status


def test_a_reply_takes_no_retry_key(scene):
    assert scene.reply(scene.token(), headers={"X-Line-Retry-Key": KEY}).status == 400


def test_only_a_member_can_be_mentioned(scene):
    assert scene.reply(scene.token(), mentioning(scene.papa.id)).status == 200
    scene.events.member_left(scene.group, scene.papa)
    token = scene.token()
    assert scene.reply(token, mentioning(scene.papa.id)).status == 400
    assert scene.reply(token, mentioning(scene.line.world.bot.user_id)).status == 400
    assert scene.reply(token).status == 200


def test_nobody_can_be_mentioned_in_a_private_chat(scene):
    assert scene.push(scene.mama, mentioning(scene.mama.id)).status == 400


def test_a_push_costs_one_for_each_person_reached_whatever_it_holds(scene):
    scene.push(scene.mama, HELLO, HELLO)
    scene.push(scene.group)
    assert scene.call("GET", "message/quota/consumption").json() == {"totalUsage": 4}


def test_a_push_that_the_quota_cannot_cover_reaches_nobody(scene):
    scene.line.quota.used = 198
    response = scene.push(scene.group)
    assert (response.status, response.json()) == (429, {"message": "You have reached your monthly limit."})
    assert scene.group.bot_messages() == []
    assert [scene.push(scene.mama).status for _ in range(3)] == [200, 200, 429]


def test_the_quota_starts_again_each_month(scene):
    scene.line.quota.used = 200
    scene.clock.advance(31 * DAY)
    assert scene.push(scene.mama).status == 200


def test_a_plan_may_have_no_limit(scene):
    assert scene.call("GET", "message/quota").json() == {"type": "limited", "value": 200}
    scene.line.quota.limit, scene.line.quota.used = None, 500
    assert scene.call("GET", "message/quota").json() == {"type": "none"}
    assert scene.push(scene.mama).status == 200


def test_a_push_to_a_non_friend_or_a_blocker_is_a_silent_free_200(scene):
    scene.events.text(scene.papa, scene.papa.chat, "やあ")
    scene.events.unfollow(scene.papa)
    for person in (scene.non_friend, scene.papa):
        assert scene.push(person).status == 200
        assert person.chat.bot_messages() == []
    assert scene.line.quota.used == 0


def test_a_non_friend_gets_pushes_for_seven_days_after_writing(scene):
    scene.events.text(scene.non_friend, scene.non_friend.chat, "てふだ")
    scene.clock.advance(7 * DAY)
    scene.push(scene.non_friend)
    scene.clock.advance(1)
    scene.push(scene.non_friend)
    assert scene.non_friend.chat.bot_messages() == [HELLO]


def test_nothing_reaches_a_group_that_the_bot_has_left(scene):
    token = scene.token()
    scene.events.leave(scene.group)
    assert (scene.push(scene.group).status, scene.reply(token).status) == (400, 400)


def test_a_repeated_retry_key_gets_409_and_sends_nothing_for_a_day(scene):
    first, again = scene.push(scene.mama, key=KEY), scene.push(scene.mama, key=KEY)
    assert again.status == 409
    assert again.headers["x-line-accepted-request-id"] == first.headers["x-line-request-id"]
    assert again.json()["sentMessages"] == first.json()["sentMessages"]
    assert (scene.mama.chat.bot_messages(), scene.line.quota.used, scene.line.refusals) == ([HELLO], 1, [])
    scene.clock.advance(DAY + 1)
    assert scene.push(scene.mama, key=KEY).status == 200


def test_a_refused_push_does_not_use_up_its_retry_key(scene):
    assert scene.push(scene.mama, label(""), key=KEY).status == 400
    assert scene.push(scene.mama, key=KEY).status == 200


def test_a_retry_key_must_be_a_uuid(scene):
    assert scene.push(scene.mama, key="01ARZ3NDEKTSV4RRFFQ69G5FAV").status == 400


def test_only_the_member_profile_names_a_non_friend(scene):
    member = f"group/{scene.group.id}/member/{scene.non_friend.id}"
    assert scene.call("GET", f"profile/{scene.mama.id}").json()["displayName"] == "ママ"
    assert scene.call("GET", f"profile/{scene.non_friend.id}").status == 404
    assert scene.call("GET", member).json()["displayName"] == "おじさん"
    scene.events.member_left(scene.group, scene.non_friend)
    assert scene.call("GET", member).status == 404
    assert scene.line.refusals == []


def test_a_room_is_not_found_under_the_group_path(scene):
    room = scene.line.world.add_room([scene.mama])
    assert scene.call("GET", f"room/{room.id}/member/{scene.mama.id}").status == 200
    assert scene.call("GET", f"group/{room.id}/member/{scene.mama.id}").status == 404


def test_an_unverified_account_cannot_list_members(scene):
    assert scene.call("GET", f"group/{scene.group.id}/members/ids").status == 403
