"""Whole games by taps. Every tap also checks that no target is too small and nothing is cut off."""

import pytest

from tests.page.phone import PHONE, SMALL_PHONE
from tests.page.taps import call, give_hint, give_word, hit, miss
from tests.support import kazuate, omompakaru

sizes = pytest.mark.parametrize("size", [PHONE, SMALL_PHONE], ids=str)


@sizes
def test_omompakaru_on_two_pages_with_a_third_player_in_the_chat(family, open_page, size):
    family.start("おもんぱかる", "みじかく")
    pages = {member: open_page(member, size) for member in (family.mama, family.papa)}
    mama, papa = pages.values()
    mama.trembles = papa.trembles = size == PHONE
    for _ in range(3):
        if page := pages.get(family.whose_turn()):
            give_hint(page, "まるいよ")
        else:
            omompakaru.give_hint(family, "あかいよ")
    for page in pages.values():
        page.until(".hints li:nth-child(3)")
        assert page[".clue b"].all_inner_texts() == ["まるいよ", "まるいよ", "あかいよ"]

    for grandmas_word in ("みかん", "りんご", "りんご", "りんご"):
        if page := pages.get(family.whose_turn()):
            page.offer("challenge")
        else:
            family.grandma.says("チャレンジ")
        give_word(mama, "りんご")
        give_word(papa, "リンゴ")
        family.grandma.whispers(f"こたえ {grandmas_word}")
        papa.offer("reveal")
        mama.until(".turned")
        assert mama[".card-front .words"].all_inner_texts() == ["りんご", "リンゴ", grandmas_word]
        if grandmas_word == "みかん":
            mama.offer("different")

    for page in pages.values():
        page.until(".result", tapping_on=True)
        assert page.prompt == "クリア！ おめでとう！"
        assert (page[".star.full"].count(), page[".heart.full"].count()) == (3, 2)
    mama.offer("continue")
    assert papa.until(".topic small", tapping_on=True).inner_text() == "おだい 5"


@sizes
def test_kazuate_on_two_pages_with_a_third_player_in_the_chat(family, open_page, size):
    family.start("かずあて")
    pages = {member: open_page(member, size) for member in (family.mama, family.papa)}
    for page in pages.values():
        page.trembles = size == PHONE
        page.offer("ready")
    family.grandma.whispers("じゅんびOK")
    for _ in range(3):
        page = pages.get(family.whose_turn())
        hit(family, page) if page else kazuate.hit(family)
        page.offer("defend") if page else family.grandma.says("まもる")
    while family.whose_turn() is not family.mama:
        page = pages.get(family.whose_turn())
        miss(family, page) if page else kazuate.miss(family)
    while family.awaited():
        hit(family, pages[family.mama])

    for page in pages.values():
        page.until(".won", tapping_on=True)
        assert page.prompt == "🏆 ママの かち！"
    pages[family.papa].agree_to("again")
    assert pages[family.mama].until("[data-offer=ready]", tapping_on=True).is_visible()


def test_a_call_is_two_taps_and_so_is_a_hint_with_an_answer_to_tap(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.whose_turn())
    seat, tile = kazuate.hidden_tiles(family)[0]
    call(family, phone, seat, tile.animal, tile.face)
    assert (phone.taps, len(family.view().history)) == (2, 1)

    phone.menu("ゲームを おわる")
    phone.offer("end")
    family.start("おもんぱかる", "かんたん")
    omompakaru.pick_pictures(family)
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    phone.tap(".choice")
    assert (phone.taps, len(family.view().clues)) == (2, 1)


def test_a_child_plays_kazuate_against_computers_by_following_the_advice(family, open_page):
    family.start("かずあて", "コンピューター よわい", "コンピューター よわい", members=[family.mama])
    phone = open_page(family.mama)
    phone.offer("ready")
    while family.awaited():
        if family.view().phase.kind == "picking":
            phone.offer("flip")
        else:
            phone.offer("advice")
            phone.tap(".buttons [data-offer=call]")
    phone.until(".won", tapping_on=True)
    assert family.table.players[family.view().winner].name in phone.prompt
