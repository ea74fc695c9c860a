"""A first game teaches, one step at a time."""

import pytest

from tests.page.taps import hit
from tests.support import kazuate, omompakaru
from tests.support.family import NAMES

languages = pytest.mark.parametrize("language", [(), ("English",)], ids=["ja", "en"])
five_players = pytest.mark.parametrize("family", [NAMES[:5]], indirect=True, ids=len)


def lesson(phone):
    return "".join(phone[".lesson p"].all_inner_texts())


def test_kazuate_is_taught_a_step_at_a_time_and_no_step_twice(family, open_page):
    family.start("かずあて")
    for member in (family.papa, family.grandma):
        member.whispers("じゅんびOK")
    phone = open_page(family.mama)
    assert "さいごまで" in lesson(phone)
    phone.offer("ready")
    while family.whose_turn() is not family.mama:
        kazuate.miss(family)
    phone.until("[data-opens=call]", tapping_on=True)
    assert "ひだりが ちいさくて" in lesson(phone)
    assert phone["[data-meant]"].count() == phone["[data-opens=call]"].count()
    phone.tap("[data-opens=call]")
    assert "はずれると" in lesson(phone)
    phone.tap(".back")
    hit(family, phone)
    phone.until("[data-offer=defend]")
    assert "まもれば" in lesson(phone)
    hit(family, phone)
    phone.reload()
    assert (phone["[data-offer=defend]"].count(), lesson(phone)) == (1, "")


def test_skipping_lasts_and_is_for_that_game_alone(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    assert "おなじ ものを" in lesson(phone)
    phone.tap(".lesson button")
    phone.reload()
    phone.tap(".card")
    assert lesson(phone) == ""
    phone.menu("ゲームを おわる")
    phone.offer("end")
    phone.agree_to("other_game")
    phone.until("[data-offer=ready]", tapping_on=True)
    assert "きみの パイ" in lesson(phone)


def test_a_second_game_has_no_lessons(family, open_page):
    family.start("おもんぱかる", "みじかく")
    phone = open_page(family.mama)
    assert lesson(phone)
    for _ in range(3):
        omompakaru.win_topic(family)
    phone.until(".result", tapping_on=True)
    phone.agree_to("again")
    phone.until(".card", tapping_on=True)
    assert lesson(phone) == ""


def test_a_child_on_a_parents_phone_is_taught_aloud_though_the_parent_skipped(family, open_page):
    family.start("かずあて", "こども たろう", members=[family.mama, family.papa])
    phone = open_page(family.mama)
    phone.tap(".lesson button")
    phone.offer("ready")
    phone.until(".mine:has-text('たろう')", tapping_on=True)
    phone.pass_time(2000)
    assert "きみの パイ" in lesson(phone)
    assert phone.spoken.count(lesson(phone)) == 1


@languages
@five_players
def test_a_lesson_leaves_every_tile_and_the_move_in_sight(family, open_page, language):
    kazuate.start_playing(family, *language)
    phone = open_page(family.whose_turn())
    for selector in ("[data-opens=call]", ".key:enabled"):
        assert lesson(phone)
        assert phone.sees_all_of(f".lesson, .tile, {selector}")
        phone.tap(selector)


@languages
@five_players
def test_a_lesson_leaves_the_topic_and_the_move_in_sight(family, open_page, language):
    family.start("おもんぱかる", "かんたん", *language)
    phone = open_page(family.whose_turn())
    for selector in (".choice, .card", ".choice, .card"):
        assert phone.sees_all_of(f".topic, .lesson, {selector}")
        phone.tap(selector)
