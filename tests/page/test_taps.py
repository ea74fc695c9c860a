"""A tap does what its owner saw. `test_whole_games.py` also plays with every tap made twice."""

import pytest

from tests.page.phone import LARGE_TEXT, PHONE, SMALL_PHONE
from tests.page.taps import tile_at
from tests.support import kazuate, omompakaru
from tests.support.page import Page

BACK = "[aria-label='ひとつ まえ']"


@pytest.mark.parametrize("gap", [100, 450, 650])
def test_a_second_tap_on_a_card_plays_no_answer(family, open_page, gap):
    family.start("おもんぱかる", "かんたん")
    omompakaru.pick_pictures(family)
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    answer = phone.point_of(".choice")
    phone.tap(".back")
    phone.pass_time(1000)
    assert phone.tap_at(answer)
    phone.pass_time(gap)
    phone.tap_at(answer)
    assert (phone[".held"].count(), phone.acts) == (1, [])
    phone.pass_time(700)
    phone.tap_at(answer)
    assert len(family.view().clues) == 1


def test_a_tap_repeated_on_a_slow_line_does_not_land_on_what_the_answer_brings(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.whose_turn())
    seat, tile = kazuate.hidden_tiles(family)[0]
    phone.tap(tile_at(seat, tile.animal))
    phone.line = "slow"
    phone.tap(f".key[data-face='{tile.face}']")
    phone.pass_time(3000)
    phone.release()
    assert not phone.tap_at(phone.point_of("[data-offer=defend]"))
    assert family.view().phase.kind == "after_hit"


def test_a_control_that_another_players_move_puts_under_the_finger_waits(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.member_at((family.awaited()[0] + 1) % 3))
    phone.pass_time(1000)
    omompakaru.give_hint(family)
    for _ in range(100):
        if phone["[data-offer=challenge]"].count():
            break
        phone.pass_time(100)
    challenge = phone.point_of("[data-offer=challenge]")
    assert not phone.tap_at(challenge)
    phone.pass_time(700)
    assert phone.tap_at(challenge)
    assert [act["offer"]["kind"] for act in phone.acts] == ["challenge"]


def test_a_control_that_has_stayed_where_it_was_acts_at_once(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    assert phone.tap_at(phone.point_of("[aria-label=メニュー]"))
    assert phone["dialog"].count() == 1


@pytest.mark.parametrize(
    ("size", "script"), [(PHONE, ""), (SMALL_PHONE, LARGE_TEXT)], ids=["375", "320 large"]
)
def test_the_button_for_looking_back_stays_under_the_finger(family, open_page, size, script):
    kazuate.start_playing(family)
    kazuate.win(family)
    phone = open_page(family.mama, size, script=script)
    moves, back = len(family.view().history), phone.point_of(BACK)
    for _ in range(8):
        assert phone.tap_at(back)
        assert phone.point_of(BACK) == pytest.approx(back, abs=2)  # A pressed button sinks.
    assert phone.prompt == f"ふりかえり {moves - 8}／{moves}"


def test_whatever_ends_something_for_the_others_asks_first(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.someone_else())
    for kind in ("skip", "leave", "end", "forget", "again", "other_game"):
        if kind == "again":
            Page.of(family.mama).takes("end")
            phone.caught_up(family)
        elif kind != "other_game":
            phone.tap("[aria-label=メニュー]")
        phone.tap(f"[data-asks={kind}]")
        assert phone[f"dialog [data-offer={kind}]"].count() == 1
        phone.tap("dialog button:has-text('いいえ')")
    assert phone.acts == []


def test_a_question_about_one_game_cannot_be_answered_for_the_next(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    phone.menu("ゲームを おわる")
    for kind in ("end", "again"):
        Page.of(family.papa).takes(kind)
    phone.until("dialog:has-text('もう すすんだ')")
    assert phone["[data-offer=end]"].count() == 0
