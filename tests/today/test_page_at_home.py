"""Today's topic on a computer at home: its held requests, its big screen, and its page."""

import json

from chabudai.playground.page_adapter import find_offer
from tests.home.conftest import computer, people  # noqa: F401
from tests.home.screens import LAPTOP, Screen
from tests.home.test_held_requests import Held

# ruff: noqa: F811

SECRET = "ひみつのことば"


def give(computer, token, text):
    offer = find_offer(computer.ask("/table/state?today=1", token).json["offers"], "today_word")
    body = {"key": f"key-{text}-0000", "step": 0, "offer": offer | {"text": text}}
    assert computer.ask("/table/act", token, body).status == 200


def test_held_requests_wake_for_a_word_and_the_big_screen_has_none_of_it(computer, people):
    mama, papa, grandma = (computer.tokens[person] for person in people)
    screen = Held(computer, computer.screen)
    topic = computer.ask("/table/state?today=1", mama).json["today"]["title"]
    assert json.loads(screen.news())["today"]["title"] == topic

    playing, waiting = Held(computer, grandma), Held(computer, papa, "today=1")
    screen = Held(computer, computer.screen)
    give(computer, mama, SECRET)
    for news in map(json.loads, (waiting.news(), screen.news())):
        assert [person["name"] for person in news["today"]["answered"]] == ["ママ"]
        assert SECRET not in json.dumps(news, ensure_ascii=False)
    assert b"today" not in (playing.news() or b"")

    waiting, screen = Held(computer, papa, "today=1"), Held(computer, computer.screen)
    give(computer, mama, "かえた")
    assert (waiting.news(), screen.news()) == (None, None)
    for query in ("state?today=1&who=me", "state?today=scrapbook", "scrapbook"):
        assert "かえた" not in computer.ask(f"/table/{query}", computer.screen).body
    assert "かえた" not in computer.ask("/table/scrapbook", papa).json["html"]


def test_a_day_as_a_parent_and_a_child(computer, people, browser):
    screen = Screen(browser, computer.screen_link, LAPTOP)
    phone = Screen(browser, f"{computer.screen_link.partition('#')[0]}#{computer.tokens[people[0]]}")
    phone.press(".tray .button")
    phone.write(SECRET)
    phone.press(".tray .way:last-child")
    phone.write("たろう", "dialog .entry")
    phone.until("button:has-text('おとな')")
    phone.press(".tray .way:nth-child(2)")
    phone.until("h1:has-text('たろう')")
    assert SECRET not in phone["body"].text_content()
    phone.write("こどもの")
    phone.until(f".day:has-text('{SECRET}')")

    screen.until(".todays li:has-text('たろう')")
    assert SECRET not in screen["body"].text_content()
    assert screen.unreadable() == []
    computer.page.takes(people[1], "open", game="omompakaru")
    screen.until(".tray .todays li:has-text('たろう')")
    assert screen.unreadable() == []
    assert screen.errors + phone.errors == []
    for one in (screen, phone):
        one.context.close()
