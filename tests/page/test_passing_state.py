"""A screen's passing state dies with its moment."""

from tests.support import kazuate, omompakaru
from tests.support.page import Page

BACK = "[aria-label='ひとつ まえ']"


def test_a_lifted_tile_stays_behind_with_its_game(family, open_page):
    family.start("かずあて")
    member = next(member for member in family.members if "arrange" in Page.of(member).kinds())
    phone = open_page(member)
    phone.tap(".movable")
    assert phone[".pointed"].count() == 1
    for kind in ("end", "again"):
        Page.of(member).takes(kind)
    phone.until(f"[data-step='{family.table.step}'] .arranging .tile", tapping_on=True)
    assert phone[".pointed, .landing"].count() == 0


def test_looking_back_ends_when_my_turn_comes_and_never_hides_it(family, open_page):
    kazuate.start_playing(family)
    me = family.member_at((family.awaited()[0] + 1) % 3)
    phone = open_page(me)
    kazuate.hit(family)
    phone.tap(f"{BACK}:enabled")
    assert (phone.prompt, phone[".calling"].count()) == ("ふりかえり 0／1", 0)
    family.whose_turn().says("まもる")
    phone.until(".prompt:has-text('ばん！')")
    phone.tap(BACK)
    assert phone[".calling [data-next]"].inner_text().endswith(f"いまは {me.name}の ばん！")


def test_looking_back_does_not_pass_through_the_curtain(family, open_page):
    kazuate.start_playing(family, "こども たろう", members=[family.mama, family.papa])
    while family.awaited() != (0,) or not family.view().history:
        kazuate.miss(family)
    phone = open_page(family.mama)
    phone.until(".mine", tapping_on=True)
    phone.tap(BACK)
    phone.menu("たろうに わたす")
    phone.tap(".take-phone")
    phone.until(".mine")
    assert phone.prompt == "ママの ばんだよ"


def test_advice_can_be_dismissed(family, open_page):
    kazuate.start_playing(family)
    kazuate.hit(family)
    phone = open_page(family.whose_turn())
    phone.offer("advice")
    phone.tap(".advice .back")
    phone.reload()
    assert (phone[".advice, .pointed"].count(), phone[BACK].count()) == (0, 1)


def test_a_refusal_stays_until_it_is_read_or_its_game_is_over(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    phone.line = "slow"
    phone.offer("challenge")
    omompakaru.give_hint(family)
    phone.release()
    phone.context.clock.fast_forward("01:00")
    assert phone[".refusal .notice"].count() == 1
    for kind in ("end", "again"):
        Page.of(family.mama).takes(kind)
    phone.until(f"[data-step='{family.table.step}'] .hand", tapping_on=True)
    assert phone[".refusal .notice"].count() == 0


def test_a_leaver_is_told_that_all_the_words_are_in(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.papa)
    Page.of(family.papa).takes("leave")
    family.whose_turn().says("チャレンジ")
    omompakaru.everyone_answers(family, "りんご")
    phone.until(".mark >> nth=2")
    assert phone.prompt == "みんな きめたよ！"


def test_a_sheet_closes_on_a_tap_outside_and_not_on_a_drag_out_of_it(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    phone.tap("[aria-label=メニュー]")
    phone.pass_time(1000)
    mouse, outside = phone.page.mouse, (100, 10)
    mouse.move(*phone.point_of("#sheet-title"))
    mouse.down()
    mouse.move(*outside)
    mouse.up()
    assert phone["dialog"].count() == 1
    phone.pass_time(1000)
    phone.tap_at(outside)
    assert phone["dialog"].count() == 0
