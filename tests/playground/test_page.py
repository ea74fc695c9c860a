"""The page by itself, in front of a handler that only listens."""

import json

import pytest

from chabudai.playground.clock import HOUR, Clock
from chabudai.playground.household import Household
from chabudai.playground.line import StandInLine
from chabudai.playground.loopback import LoopbackServer
from chabudai.playground.web.app import create_app
from tests.playground.scene import box, bubble, button, call, card, carousel, label, mentioning

START = 1_800_000_000


class Listener:
    def __init__(self):
        self.clock = Clock(frozen_at=START)
        self.line = StandInLine(now=self.clock)
        self.heard = []
        self.reminded_at = []
        self.status = 200
        self.household = Household(self.line, self.clock, self.webhook, self.reminder)
        self.group_id = self.heard.pop()["source"]["groupId"]
        self.mama, self.papa, _ = self.line.world.people.values()

    def webhook(self, request, context):
        self.heard += json.loads(request["body"])["events"]
        return {"statusCode": self.status}

    def reminder(self, event, context):
        self.reminded_at.append(self.clock())

    def post(self, *messages):
        call(self.line, "POST", "message/push", {"to": self.group_id, "messages": list(messages)})


@pytest.fixture
def bot():
    return Listener()


@pytest.fixture
def url(bot):
    with LoopbackServer(create_app(bot.household)) as server:
        yield server.url


def widths(page, selector):
    return page.group.log.locator(selector).evaluate_all("all => all.map(a => a.offsetWidth)")


def test_the_reminder_runs_at_each_hour_that_passes(bot):
    create_app(bot.household).test_client().post("/api", json={"do": "pass_time", "hours": 3})
    assert bot.reminded_at == [START + HOUR, START + 2 * HOUR, START + 3 * HOUR]


def test_an_at_sign_and_a_name_is_a_mention_in_a_group(bot):
    bot.household.say(bot.mama, bot.line.world.chats[bot.group_id], "@ちゃぶ台 @パパ @だれか")
    mentionees = bot.heard[0]["message"]["mention"]["mentionees"]
    assert [each["userId"] for each in mentionees] == [bot.line.world.bot.user_id, bot.papa.id]


@pytest.mark.parametrize(
    "command",
    [
        {"do": "dance"},
        {"do": "add_person", "name": "  "},
        {"do": "pass_time", "hours": 10**6},
        {"do": "say", "text": "やあ", "person": "nobody"},
        {"do": "tap", "entry": "1", "action": {"type": "postback", "data": "made up"}},
    ],
    ids=lambda command: command["do"],
)
def test_a_bad_command_gets_a_reason_and_reaches_no_handler(bot, command):
    client = create_app(bot.household).test_client()
    response = client.post("/api", json={"person": bot.mama.id, "chat": bot.group_id, **command})
    assert (response.status_code, list(response.json)) == (400, ["error"])
    assert bot.heard == bot.reminded_at == []


def test_the_enter_that_ends_a_composition_does_not_send(bot, url, visit):
    page = visit(url)
    page.group.box.fill("あそ")
    page.group.box.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    page.group.box.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    page.group.say("ぶ")
    assert [event["message"]["text"] for event in bot.heard] == ["あそぶ"]


def test_each_control_causes_its_event(bot, url, visit):
    page = visit(url)
    group = page.in_group("パパ")
    for control in ("Sticker", "Unsend", "Leave", "Join"):
        group.press(control)
    page.phone("パパ").press("Block")
    assert page.phone("パパ").box.is_disabled()
    page.add("person", "たろう")
    page.phone("たろう").press("Add")
    page.add("group", "いとこ")
    page.in_group("たろう").say("やあ")
    page.page.fill("#pushes-used", "150")
    page.press("hour")

    kinds = "message unsend memberLeft memberJoined unfollow memberJoined follow join message"
    assert [event["type"] for event in bot.heard] == kinds.split()
    assert bot.heard[0]["source"]["userId"] == bot.papa.id
    assert bot.heard[-1]["source"]["groupId"] == bot.heard[-2]["source"]["groupId"] != bot.group_id
    assert (bot.line.quota.used, bot.reminded_at) == (150, [START + HOUR])
    assert page.page.locator(".sticker").count() == 0


def test_a_tap_fires_only_the_innermost_action_and_links_open_the_tappers_phone(bot, url, visit):
    link = button(type="uri", label="ひらく", uri="https://line.me/R/oaMessage/%40chabudai/?hand")
    bot.post(card(link, action={"type": "message", "text": "そと"}))
    page = visit(url)
    page.in_group("パパ").tap("ひらく")
    assert page.phone("パパ").box.input_value() == "hand"
    assert bot.heard == []


def test_a_refused_message_and_a_failing_webhook_are_shown(bot, url, visit):
    bot.post(label(""))
    bot.status = 500
    page = visit(url)
    page.group.say("やあ")
    refusal, failure = page.problems()
    assert "must be non-empty text" in refusal
    assert "500" in failure


def test_a_mention_is_shown_by_name_and_doubled_braces_singly(bot, url, visit):
    bot.post(mentioning(bot.papa.id, "{{{who}}}"))
    assert visit(url).group.log.locator(".speech").inner_text() == "{@パパ}"


def test_bubbles_have_a_phones_widths_and_a_carousel_scrolls(bot, url, visit):
    for size in ("nano", "micro", "deca", "hecto", "kilo", "mega", "giga"):
        bot.post(card(label(size), size=size))
    bot.post(carousel(*[bubble(label(), size="kilo")] * 2))
    page = visit(url)
    assert widths(page, ".fx-bubble") == [120, 160, 220, 241, 260, 300, 361, 260, 260]
    assert widths(page, ".fx-carousel") == [375]


def test_a_row_is_shared_by_flex_after_fixed_widths_and_gaps(bot, url, visit):
    overlay = box(position="absolute", width="50%")
    row = [box(width="40px", flex=5), box(), box(flex=3, margin="lg"), overlay]
    bot.post(card(box(*row, layout="horizontal", spacing="md")))
    assert widths(visit(url), ".fx-horizontal > *") == [40, 50, 150, 130]


def test_long_text_is_cut_short_unless_it_wraps_or_shrinks(bot, url, visit):
    long = "あ" * 24
    bot.post(card(label(long), label(long, wrap=True), label(long, adjustMode="shrink-to-fit")))
    measure = "all => all.map(p => [p.scrollWidth > p.clientWidth, Math.round(p.offsetHeight / 22.4)])"
    cut, wrapped, shrunk = visit(url).group.log.locator(".fx-bubble p").evaluate_all(measure)
    assert (cut, wrapped, shrunk) == ([True, 1], [False, 2], [False, 1])
