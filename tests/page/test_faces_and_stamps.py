"""A face is picked by its picture, and a stamp is one tap at any time."""

import pytest

from tests.page.phone import SMALL_PHONE
from tests.support import kazuate, omompakaru
from tests.support.family import NAMES
from tests.support.page import Page

WOW, CLOSE, HAHA = (f"[data-repeats={name}]" for name in ("wow", "close", "haha"))


def stamps_sent(phone):
    return [poll.url.partition("stamp=")[2] for poll in phone.polls if "stamp=" in poll.url]


def pass_time(phone, seconds):
    """On the page and at the server alike, with time for each answer to come."""
    for _ in range(round(seconds * 4)):
        phone.home.clock.advance(0.25)
        phone.pass_time(250)
        phone.page.wait_for_timeout(5)


def test_a_child_picks_a_face_in_two_taps_and_finds_it_on_the_curtain(family, open_page):
    family.gather("かずあて")
    family.mama.says("こども たろう")
    phone = open_page(family.mama)
    phone.tap(".seats li:has-text('たろう') > button")
    phone.tap(".faces button:text('🚀')")
    assert phone["dialog"].count() == 0
    phone.offer("start")
    phone.offer("ready")
    phone.until(".take-phone:has-text('たろう') .cushion:text('🚀')")


def test_among_the_racks_a_face_is_changed_from_the_menu(family, open_page):
    kazuate.start_playing(family)
    mama, papa = open_page(family.mama), open_page(family.papa)
    mama.menu("ママの マーク")
    mama.tap(".faces button:text('🌸')")
    papa.until(".rack:has-text('ママ') .cushion:text('🌸')")


def test_a_stamp_is_by_its_senders_face_at_once_then_on_other_pages_and_never_twice(family, open_page):
    family.start("おもんぱかる")
    mama, grandma = open_page(family.mama), open_page(family.grandma)
    beside_her = ".nameplate:has-text('ばあば') .stamped:has-text('すごい')"
    grandma.line = "slow"
    grandma.tap(WOW)
    assert grandma[beside_her].count() == 1
    grandma.release()
    mama.until(beside_her)
    for phone in (mama, grandma):  # The server's clock stands still, so it goes on listing the stamp.
        phone.wait_for(lambda phone=phone: not phone[".stamped"].count())
        omompakaru.give_hint(family)
        phone.caught_up(family)
        assert phone[".stamped"].count() == 0
    mama.reload()
    omompakaru.give_hint(family)
    mama.caught_up(family)
    assert (mama[".stamped"].count(), len(Page.of(family.mama).state()["stamps"])) == (0, 1)


def test_hammering_is_never_dropped_and_adds_few_requests_and_the_last_tap_wins(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(next(member for member in family.members if member is not family.whose_turn()))
    phone.pass_time(1000)
    points, before = [phone.point_of(stamp) for stamp in (WOW, WOW, HAHA)], len(phone.polls)
    for tap in range(40):
        assert phone.tap_at(points[tap % 3])
        pass_time(phone, 0.25)
    assert phone.tap_at(phone.point_of(CLOSE))
    assert len(phone.polls) - before <= 16  # Ten polls would have gone anyway.
    pass_time(phone, 4)
    assert (stamps_sent(phone)[-1], len(stamps_sent(phone)) <= 7, phone.acts) == ("close", True, [])
    assert [it["stamp"] for it in Page.of(family.papa).state()["stamps"]] == ["close"]


def test_a_move_does_not_wait_for_a_stamp_and_the_stamp_still_goes(family, open_page):
    family.start("かずあて")
    phone = open_page(family.mama)
    phone.elsewhere = lambda route: "stamp=" in route.request.url and phone.hold(route)
    phone.tap(HAHA)
    phone.offer("ready")
    assert (stamps_sent(phone), len(phone.acts)) == (["haha"], 1)
    phone.elsewhere = lambda route: False
    phone.wait_for(lambda: Page.of(family.papa).state()["stamps"])


def test_the_stamps_of_others_do_not_keep_a_page_awake(family, open_page):
    family.start("おもんぱかる")
    phone, papa = open_page(family.mama), Page.of(family.papa)
    for _ in range(3):
        phone.context.clock.fast_forward(220_000)
        family.home.clock.advance(220)
        papa.poll(stamp="wow")
        phone.until(".stamped")
        phone.wait_for(lambda: not phone[".stamped"].count())
    phone.context.clock.fast_forward(220_000)
    phone.until(".notice:has-text('ひとやすみ')")


def test_a_stamp_goes_from_behind_the_curtain_and_after_the_end(family, open_page):
    family.start("かずあて", "こども たろう")
    phone = open_page(family.mama)
    phone.until(".curtain")
    assert phone.tap_at(phone.point_of(WOW))
    phone.until(".stamped")
    assert phone[".curtain"].count() == 1
    Page.of(family.papa).takes("end")
    phone.until("[data-asks=again]", tapping_on=True)
    pass_time(phone, 3)
    phone.tap(HAHA)
    phone.wait_for(lambda: stamps_sent(phone) == ["wow", "haha"])


def test_stamps_stay_in_sight_when_many_hints_have_scrolled_the_seats_away(family, open_page):
    family.start("おもんぱかる")
    for _ in range(20):
        omompakaru.give_hint(family)
    phone = open_page(family.mama)
    phone["#page"].evaluate("(page) => page.scrollTo(0, 150)")
    phone.until(".more-above")
    Page.of(family.papa).poll(stamp="haha")
    phone.until(".stamped")
    assert not phone.sees_all_of(".seats")
    assert phone.sees_all_of(".stamps, .stamped, .stamped > .icon")


@pytest.mark.parametrize("family", [NAMES[:5]], indirect=True)
@pytest.mark.parametrize("start", [kazuate.start_playing, lambda family: family.start("おもんぱかる")])
def test_everyones_stamps_at_once_move_nothing(family, open_page, start):
    start(family)
    phone = open_page(family.mama, SMALL_PHONE)
    places = "(all) => all.map((it) => JSON.stringify(it.getBoundingClientRect()))"
    before = phone["button, .cushion"].evaluate_all(places)
    for member in family.members:
        Page.of(member).poll(stamp="wow")
    phone.until(".stamped >> nth=4")
    assert (phone["button, .cushion"].evaluate_all(places), phone.reading_faults()) == (before, [])


def test_a_stamp_does_not_interrupt_the_voice(family, open_page):
    family.start("おもんぱかる", "こども たろう")
    phone = open_page(Page.of(family.mama).child_link(3).json["url"])
    phone.page.evaluate("msPerLetter = 1000")
    phone.tap(".prompt")
    phone.wait_for(lambda: phone.spoken and "cut off" not in phone.spoken[-1])
    heard = phone.spoken
    phone.tap(HAHA)
    assert phone.spoken == heard
