import pytest

from tests.page.taps import hit
from tests.support import kazuate
from tests.support.family import NAMES
from tests.support.page import Page

COVERED = """(all) => all.filter((it) => {
  const { left, top, width, height } = it.getBoundingClientRect();
  return document.elementFromPoint(left + width / 2, top + height / 2)?.closest(".confetti, .garland > i");
}).length"""


def notes(phone):
    return phone.page.evaluate("notes")


def winners_face(family):
    state = Page.of(family.mama).state()
    return state["players"][state["view"]["winner"]]["face"]


def until_one_hit_is_left(family, seats):
    while sum(seat in seats for seat, _ in kazuate.hidden_tiles(family)) > 1:
        kazuate.hit(family)


def test_whoever_is_knocked_out_is_applauded_once_and_until_the_next_move(family, open_page):
    kazuate.start_playing(family)
    loser, _ = kazuate.hidden_tiles(family)[0]
    until_one_hit_is_left(family, [loser])
    phone = open_page(family.member_at(loser))
    phone.tap("[data-next=now]")
    kazuate.hit(family)
    name = family.table.players[loser].name
    assert f"{name}は アウト。ナイスファイト" in phone.until("[data-moment=out]").inner_text()
    played = notes(phone)
    assert played > 0
    phone.tap("[aria-label='ひとつ まえ']")
    phone.tap("[aria-label='ひとつ あと']")
    assert (phone[".garland"].count(), notes(phone)) == (1, played)
    kazuate.hit(family)
    phone.wait_for(lambda: not phone[".garland"].count())


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_is_festive_with_or_without_motion_and_covers_nothing(family, open_page, motion):
    kazuate.start_playing(family)
    until_one_hit_is_left(family, range(3))
    phone = open_page(family.whose_turn(), reduced_motion=motion)
    hit(family, phone)
    phone.until("[data-moment=win]")
    assert phone.page.evaluate("document.getAnimations().length > 0") == (motion != "reduce")
    phone.page.evaluate("document.getAnimations().forEach((it) => it.finish())")
    assert phone.sees_all_of(".garland")
    assert winners_face(family) in phone[".garland"].inner_text()
    assert phone.sees_all_of(".confetti > :first-child")
    assert phone["button, .prompt, .tile, .name"].evaluate_all(COVERED) == 0
    played = notes(phone)
    phone.tap("[aria-label=メニュー]")
    assert notes(phone) == played


@pytest.mark.parametrize("family", [NAMES[:2], NAMES[:3], NAMES[:4]], indirect=True, ids=len)
def test_a_celebration_leaves_the_table_in_sight_beside_the_curtain(family, open_page):
    kazuate.start_playing(family, "こども たろう", "おまもり")
    while family.awaited()[0] != len(family.members):
        kazuate.miss(family)
    kazuate.miss(family)
    phone = open_page(family.mama)
    phone.until(".curtain")
    assert phone.sees_all_of("[data-moment=near]")
    assert phone.sees_all_of(".tile")
