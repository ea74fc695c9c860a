"""The browser's side of telling the group, with and without LIFF."""

from functools import partial
from urllib.parse import quote

import pytest

from chabudai.playground.clock import HOUR
from tests.page.gateway import ORIGIN
from tests.page.liff import IN_LINE, Liff
from tests.page.taps import give_hint
from tests.support.family import NOON_IN_TOKYO

places = pytest.mark.parametrize("in_line", [True, False], ids=["in LINE", "outside"])


@pytest.fixture
def open_liff(liff_sdk, family, open_page):
    """Opens the page as the group's board does. The phone's `elsewhere` is LINE's side of it."""
    login = family.line.login
    liff_id = login.liff.register(f"{ORIGIN}/table")
    family.home.redeploy(liff_id=liff_id, login_channel_id=login.id, login_channel_secret=login.secret)
    sides = []

    def open_liff(member, in_line=True, **how):
        board = family.mama.says("ようす")
        link = next(action["uri"] for action in board.actions if "liff.line.me" in action.get("uri", ""))
        sides.append(line := Liff(member, liff_id, family.group if in_line else None, **how))
        return open_page(line.first_load(link), elsewhere=line, **IN_LINE if in_line else {})

    yield open_liff
    assert [url for line in sides for url in line.unexpected] == []


def test_the_private_link_loads_three_files_and_nothing_of_lines(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    files = [request for request in phone.requests if request.resource_type != "fetch"]
    assert [request.resource_type for request in files] == ["document", "stylesheet", "script"]
    assert all(request.url.startswith(f"{ORIGIN}/table") for request in phone.requests)
    assert phone.context.cookies() == []


def test_with_no_voice_liff_hands_the_page_to_the_phones_browser(family, open_liff, open_page):
    family.start("おもんぱかる")
    phone = open_liff(family.papa)
    phone.page.evaluate("""() => {
      speechSynthesis.getVoices = () => [{ lang: "ko-KR" }];
      liff.openWindow = (asked) => { window.opened = asked; };
    }""")
    phone.menu("ブラウザで ひらく")
    opened = phone.page.evaluate("opened")
    assert (opened["external"], opened["url"].partition("#")[0]) == (
        True,
        f"{ORIGIN}/table?openExternalBrowser=1",
    )
    assert open_page(opened["url"])[".mine .name"].inner_text() == "パパ"


def test_a_button_shares_the_board_word_until_the_group_has_been_told(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    assert phone[".notice"].count() == 0
    give_hint(phone, "まるいよ")
    assert phone[".notice a"].get_attribute("href") == f"https://line.me/R/share?text={quote('ようす')}"
    family.mama.says("ようす")
    phone.until(".tray:not(:has(.notice))")


def test_under_liff_the_movers_tap_tells_the_group_as_the_page_said_it_would(family, open_liff):
    family.start("おもんぱかる")
    phone = open_liff(family.whose_turn())
    assert "「ようす」と おくるよ" in phone[".notice"].inner_text()
    give_hint(phone, "まるいよ")
    phone.wait_for(lambda: phone.elsewhere.sent == ["ようす"])


def test_where_liff_may_not_send_the_button_shares_instead(family, open_liff):
    family.start("おもんぱかる")
    phone = open_liff(family.whose_turn(), refusing=["chat_message.write"])
    give_hint(phone, "まるいよ")
    assert phone.until(".notice a").get_attribute("href").startswith("https://line.me/R/share")
    assert phone.elsewhere.sent == []


@pytest.mark.parametrize("failure", [{"failed_loads": 100}, {"refusing": ["openid"]}], ids=str)
def test_when_liff_fails_the_page_points_to_the_private_link(family, open_liff, failure):
    family.start("おもんぱかる")
    assert "てふだ" in open_liff(family.mama, **failure)[".message"].inner_text()


def test_a_member_with_no_seat_watches_and_joins_though_the_script_fails_at_first(family, open_liff):
    family.start("おもんぱかる", members=[family.mama, family.papa])
    phone = open_liff(family.grandma, failed_loads=2)
    assert (phone[".topic"].count(), phone[".card"].count()) == (1, 0)
    phone.offer("join")
    assert phone[".card"].count() == 4


def test_forgetting_oneself_under_liff_deauthorizes_the_app(family, open_liff):
    family.start("おもんぱかる")
    phone = open_liff(family.mama)
    phone.menu("わたしを わすれて")
    phone.offer("forget")
    assert not family.line.login.has_authorized(family.mama.person)


@places
def test_a_reload_after_an_hour_goes_on_with_the_pages_own_token(family, open_liff, in_line):
    family.start("おもんぱかる")
    phone = open_liff(family.mama, in_line)
    family.home.clock.advance(2 * HOUR)
    phone.reload()
    assert (phone[".card"].count(), len(phone.elsewhere.sessions)) == (4, 1)


@places
def test_when_both_tokens_have_died_the_page_signs_in_afresh(family, open_liff, in_line):
    family.start("おもんぱかる")
    phone = open_liff(family.mama, in_line)
    family.home.clock.advance(2 * HOUR)
    family.mama.whispers("あたらしい リンク")
    phone.until(".message .prompt")
    phone.page.reload()
    phone.until(".card")
    assert len(phone.elsewhere.sessions) == 2


@places
def test_someone_whom_line_does_not_vouch_for_is_sent_round_only_once(family, open_liff, in_line):
    family.start("おもんぱかる")
    family.line.login.id_token = partial(family.line.login.id_token, exp=NOON_IN_TOKYO)
    phone = open_liff(family.mama, in_line)
    assert phone.prompt == "ここからは ひらけなかったよ"
    assert len(phone.elsewhere.sessions) == (2 if in_line else 1)


def test_a_lobby_opened_on_the_page_has_the_button_too(family, open_page):
    family.start("おもんぱかる")
    family.mama.says("おわる")
    family.mama.taps("はい")
    phone = open_page(family.mama)
    assert phone[".notice a"].count() == 0
    phone.agree_to("lobby")
    assert phone[".notice a"].inner_text() == "しらせる"
