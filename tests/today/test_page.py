"""A day in Chromium, as a parent and a child."""

import re
from urllib.parse import urlsplit

import pytest

from chabudai.playground.clock import HOUR
from tests.page.conftest import axe, family, liff_sdk, open_page  # noqa: F401
from tests.page.gateway import ORIGIN
from tests.page.liff import IN_LINE, Liff
from tests.today.pages import pages_of, words_in

# ruff: noqa: F811

DAY = 24 * HOUR
SECRET = "ひみつのことば"
CHILD = "button:has-text('たろうに わたす')"


@pytest.fixture
def pages(family):
    return pages_of(family)


@pytest.fixture
def open_today(family, pages, open_page):
    def open_today(member, today="1", **how):
        token = pages[family.members.index(member)].token
        return open_page(f"{ORIGIN}/table?today={today}#{token}", **how)

    return open_today


def is_sound(phone):
    return phone.layout_faults() + phone.reading_faults() + phone.serious_findings() == []


def test_a_day_as_a_parent_and_a_child(family, pages, open_today, axe):
    picture = pages[1].offer()["choices"][0]
    pages[1].gives(picture)
    phone = open_today(family.mama)
    assert "パパ" in phone[".day"].inner_text()
    assert picture not in phone[".day"].inner_text()
    assert "のこる" in phone[".table"].inner_text()
    assert is_sound(phone)
    phone.write(SECRET)
    assert picture in phone[".day"].inner_text()

    phone.tap("button:has-text('こども')")
    phone.write("たろう")
    phone.until("button:has-text('おとな')")
    assert phone[".choice"].count() == 0
    phone.tap("button:has-text('おとな')")
    phone.until(CHILD)
    phone.line = "slow"
    phone.tap(CHILD)
    assert SECRET not in phone["body"].text_content()
    phone.release()
    phone.until(".choice")
    phone.wait_for(lambda: picture in phone.spoken)
    assert pages[1].today["title"] in phone.spoken
    phone.reload()
    assert SECRET not in phone["body"].text_content()

    sent = len(phone.acts)
    phone.tap(".choice:not(:has-text('" + picture + "'))")
    phone.tap(f".choice:has-text('{picture}')")
    phone.wait_for(lambda: picture in phone.spoken)
    assert len(phone.acts) == sent
    phone.tap(".tray .primary")
    phone.until("[data-moment=match]")
    assert is_sound(phone)
    assert words_in(pages[1].today) == [[("パパ", picture), ("たろう", picture)], [("ママ", SECRET)]]

    phone.tap("button:has-text('かえす')")
    phone.until("button:has-text('おとな')")
    assert SECRET not in phone["body"].text_content()
    phone.tap("button:has-text('おとな')")
    phone.agree_to("today_take_out")
    assert len(words_in(pages[1].today)) == 1


@pytest.mark.parametrize("has_answered", [False, True])
def test_a_lent_phone_reads_out_the_words_only_once_its_owner_has_answered(
    family, pages, open_today, has_answered
):
    pages[1].gives(SECRET)
    pages[0].lent_to("たろう")
    phone = open_today(family.mama)
    if has_answered:
        phone.write("ままの")
    phone.tap(CHILD)
    phone.tap(".choice")
    phone.tap(".tray .primary")
    phone.pass_time(5000)
    assert SECRET in phone[".day"].inner_text()
    assert (SECRET in "".join(phone.spoken)) == has_answered
    assert phone.spoken.count(pages[1].today["title"]) == 1
    assert "かえす" in phone["[data-meant]"].inner_text()


def test_a_dead_link_to_the_topic_names_the_words_that_bring_a_new_one(family, open_today):
    family.mama.whispers("あたらしい リンク")
    assert "「きょうの おだい」と おくってね" in open_today(family.mama)["main"].inner_text()


def test_a_lobby_leads_to_the_topic(family, open_page):
    family.gather("かずあて")
    phone = open_page(family.mama)
    phone.tap(".table button:has-text('きょうの おだい')")
    phone.until("[data-offer=today_word]")


def test_a_word_begun_at_3_59_is_not_put_under_the_next_topic_and_is_not_lost(family, pages, open_today):
    family.home.clock.advance(16 * HOUR - 60)
    phone = open_today(family.mama)
    phone["input"].fill("かきかけ")
    family.home.clock.advance(60)
    phone.until(f".topic:has-text('{pages[1].today['title']}')")
    phone.tap(".entry button")
    assert "4じ" in phone[".refusal"].inner_text()
    assert (phone["input"].input_value(), pages[1].today["answered"]) == ("かきかけ", [])
    phone.write("きょうの")
    assert pages[0].today["mine"] == "きょうの"


def test_it_is_beside_the_game_which_still_calls(family, pages, open_page):
    phone = open_page(family.someone_else())
    phone.menu("きょうの おだい")
    phone.until(".day")
    assert phone[".calling, .hand"].count() == 0
    family.whose_turn().says("チャレンジ")
    phone.until(".calling")
    phone.tap(".primary:has-text('ゲームの ばん')")
    phone.caught_up(family)
    phone.reload()
    assert phone[".day"].count() == 0
    assert "today" not in phone.polls[-1].url


def test_it_polls_eight_times_and_stops(family, open_today):
    phone = open_today(family.mama)
    for _ in range(200):
        phone.pass_time(1500)
    phone.until(".notice:has-text('ひとやすみ')")
    assert 2 <= len(phone.polls) <= 10


def test_the_scrapbook_is_saved_as_one_file_that_prints(family, pages, open_today, browser, tmp_path, axe):
    for number in range(2):
        pages[0].gives(f"<b>まま{number}")
        pages[1].gives("ぱぱ")
        family.home.clock.advance(25 * DAY)
    phone = open_today(family.mama, "scrapbook")
    assert phone[".snap"].count() == 2
    assert is_sound(phone)
    phone.tap(".snap:last-child [data-asks=today_take_out]")
    assert "まま0" in phone["dialog"].inner_text()
    phone.offer("today_take_out")

    phone.line = "down"
    phone.tap("button:has-text('ほぞん')")
    phone.until(".refusal .notice")
    phone.line = "up"
    with phone.page.expect_download() as download:
        phone.tap("button:has-text('ほぞん')")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert file.name == "かぞくの おもいで.html"
    sheet = phone.context.new_page()
    sheet.set_content(file.read_text())
    assert re.findall(r"<b>まま\d", sheet.inner_text("body")) == ["<b>まま1"]
    assert len(re.findall(rb"/Type /Page\b", sheet.pdf(format="A4"))) == 2


def test_inside_line_the_phones_own_browser_saves_it(family, pages, open_today):
    pages[0].gives("あ")
    family.home.clock.advance(DAY)
    phone = open_today(family.mama, "scrapbook", user_agent="Mozilla/5.0 (iPhone) Mobile/15E148 Line/14.0.0")
    phone.tap("button:has-text('ブラウザで')")
    phone.wait_for(lambda: "openExternalBrowser=1" in phone.page.url)
    assert pages[0].token not in urlsplit(phone.page.url).query
    phone.until(".snap")


def test_a_child_who_leaves_line_for_a_voice_is_still_not_shown_their_parents_view(family, pages, open_today):
    pages[0].gives(SECRET)
    pages[0].lent_to("たろう")
    silent = {"user_agent": "Mozilla/5.0 (Android) Line/14.0.0", "script": "delete window.speechSynthesis;"}
    phone = open_today(family.mama, **silent)
    phone.tap(CHILD)
    phone.tap(".notice button:has-text('ブラウザ')")
    phone.wait_for(lambda: "openExternalBrowser=1" in phone.page.url)
    phone.until("h1:has-text('たろう')")
    assert SECRET not in phone["body"].text_content()


@pytest.mark.parametrize("in_line", [True, False], ids=["in LINE", "outside"])
def test_with_liff_one_tap_on_a_picture_is_the_whole_of_it(family, liff_sdk, open_page, in_line):
    login = family.line.login
    liff_id = login.liff.register(f"{ORIGIN}/table")
    family.home.redeploy(liff_id=liff_id, login_channel_id=login.id, login_channel_secret=login.secret)
    post = family.mama.says("きょうの おだい")
    link = next(action["uri"] for action in post.actions if "liff.line.me" in action.get("uri", ""))
    line = Liff(family.grandma, liff_id, family.group if in_line else None)
    phone = open_page(line.first_load(link), elsewhere=line, **IN_LINE if in_line else {})
    phone.tap(".choice")
    assert "ばあば" in phone[".day"].inner_text()
    assert (phone.taps, line.sent, phone[".notice"].count()) == (1, [], 0)
