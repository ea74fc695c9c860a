"""A bad line loses nothing, and an idle page costs nothing."""

import pytest
from playwright.sync_api import expect

from tests.page.gateway import ORIGIN
from tests.page.phone import HIDE
from tests.page.taps import give_word, tile_at
from tests.support import kazuate, omompakaru

COUNT_WAKE_LOCKS = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });"""


def polls_in(phone, seconds, step=0.5):
    before = len(phone.polls)
    for _ in range(int(seconds / step)):
        phone.pass_time(int(step * 1000))
        phone.page.wait_for_timeout(20)
    return len(phone.polls) - before


def test_a_tap_shows_at_once_that_it_was_taken(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    phone.line = "slow"
    phone.offer("challenge")
    assert phone["[aria-busy]"].get_attribute("data-offer") == "challenge"
    phone.release()
    assert "チャレンジ" in phone.until(".word-entry").page.locator(".prompt").inner_text()


def test_a_move_made_with_no_line_outlasts_a_reload_and_goes_by_itself(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    phone.line = "down"
    phone.write("まるいよ")
    assert "つながったら すぐ おくるよ" in phone.until(".line-notice .notice").inner_text()
    phone.page.reload()
    phone.until(".line-notice .notice")
    assert family.view().clues == ()
    phone.line = "up"
    assert phone.until(".clue b").inner_text() == "まるいよ"
    assert phone[".line-notice .notice"].count() == 0
    assert len(phone.acts) > 2
    assert len({act["key"] for act in phone.acts}) == 1


def test_a_move_whose_answer_is_lost_is_made_once(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.whose_turn())
    seat, tile = kazuate.hidden_tiles(family)[0]
    phone.tap(tile_at(seat, tile.animal))
    phone.line = "loses answers"
    phone.tap(f".key[data-face='{tile.face}']")
    phone.until(".line-notice .notice")
    phone.line = "up"
    phone.until("[data-offer=defend]")
    assert len(phone.acts) >= 2
    assert len(family.view().history) == 1
    assert phone[".refusal .notice"].count() == 0


def test_what_is_being_typed_survives_other_moves_and_a_reload(family, open_page):
    family.start("おもんぱかる")
    typist = family.member_at((family.awaited()[0] + 2) % 3)
    phone = open_page(typist)
    phone.tap("[data-opens=word]")
    phone["input"].press_sequentially("りん")
    omompakaru.give_hint(family)
    phone.until(".clue")
    family.whose_turn().says("チャレンジ")
    phone.until(".calling")
    phone.page.keyboard.type("ご")
    expect(phone["input"]).to_have_value("りんご")
    phone.reload()
    phone.tap(".entry button")
    assert family.view(family.seat_of(typist)).word == "りんご"


def test_a_move_that_came_too_late_says_so_and_shows_the_table_as_it_is(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    phone.line = "slow"
    phone.offer("challenge")
    omompakaru.give_hint(family, "あかいよ")
    phone.release()
    assert "すすんだよ" in phone.until(".refusal .notice").inner_text()
    assert phone[".clue b"].inner_text() == "あかいよ"


def test_a_page_out_of_touch_says_so_and_catches_up(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.someone_else())
    phone.line = "down"
    family.whose_turn().says("チャレンジ")
    assert "つながらないよ" in phone.until(".line-notice .notice").inner_text()
    phone.line = "up"
    give_word(phone, "りんご")
    assert phone[".line-notice .notice"].count() == 0


def test_a_dead_link_says_how_to_get_a_new_one_and_stops_asking(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    family.mama.whispers("あたらしい リンク")
    assert "てふだ" in phone.until(".message").inner_text()
    assert phone[".card"].count() == 0
    assert polls_in(phone, 5) == 0
    for url in (f"{ORIGIN}/table", f"{ORIGIN}/table#nonsense", f"{ORIGIN}/table#あ"):
        assert "てふだ" in open_page(url)[".message"].inner_text()


def test_polling_slows_and_stops_when_nothing_happens_and_while_hidden(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.someone_else(), script=COUNT_WAKE_LOCKS)
    assert polls_in(phone, 10) >= 4
    assert phone.page.evaluate("locks") == 1
    phone.page.evaluate(HIDE, True)
    assert polls_in(phone, 10) == 0
    phone.page.evaluate(HIDE, False)
    assert polls_in(phone, 3) >= 1

    phone.context.clock.fast_forward("06:00")
    assert 1 <= polls_in(phone, 20, step=1) <= 4
    phone.context.clock.fast_forward("10:00")
    phone.until(".line-notice button")
    assert polls_in(phone, 60, step=10) == 0
    assert phone.page.evaluate("locks") == 0
    omompakaru.give_hint(family)
    phone.tap(".line-notice button")
    phone.until(".clue")


def test_a_page_asks_less_on_its_own_turn(family, open_page):
    family.start("おもんぱかる")
    assert 3 <= polls_in(open_page(family.whose_turn()), 20) <= 8


def test_a_throttled_page_backs_off(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    phone.line = "throttled"
    assert 2 <= polls_in(phone, 30) <= 8


@pytest.mark.parametrize("kind", ["script", "stylesheet"])
def test_a_file_that_was_throttled_is_fetched_again(family, open_page, kind):
    family.start("おもんぱかる")
    refusals = [429, 503]

    def throttle(route):
        if is_refused := route.request.resource_type == kind and bool(refusals):
            route.fulfill(status=refusals.pop(), json={"message": "Too Many Requests"})
        return is_refused

    phone = open_page(family.mama, elsewhere=throttle)
    phone.wait_for(lambda: len([it for it in phone.requests if it.resource_type == kind]) == 3)
    phone.page.wait_for_load_state()
    assert phone.until(".tray").evaluate("(tray) => getComputedStyle(tray).position") == "sticky"


@pytest.mark.parametrize("status", [401, 403, 404])
def test_only_the_bot_can_declare_a_link_dead(family, open_page, status):
    family.start("おもんぱかる")
    phone = open_page(family.someone_else())
    phone.elsewhere = lambda route: route.fulfill(status=status, json={"message": "No"}) or True
    phone.until(".line-notice .notice")
    phone.elsewhere = lambda route: False
    omompakaru.give_hint(family)
    phone.until(".clue")


def test_setting_the_clock_back_does_not_stop_the_polling(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.someone_else())
    phone.line = "slow"
    polls_in(phone, 5)
    phone.context.clock.set_system_time(60)
    phone.release()
    assert polls_in(phone, 10) >= 2


def test_a_browser_that_is_too_old_is_told_so_and_pointed_to_the_chat(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama, script="delete window.HTMLDialogElement;")
    told = phone["body"].inner_text()
    assert "iOS 15.4" in told
    assert "「ようす」" in told
    assert phone.polls == []
