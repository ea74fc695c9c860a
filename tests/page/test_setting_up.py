"""A game can be set up on the page."""

from random import Random

import pytest

from tests.page.gateway import forward
from tests.page.phone import TABLET
from tests.page.taps import fill_in
from tests.support.family import NAMES
from tests.support.page import Page


@pytest.fixture
def in_lobby(family, open_page):
    """ママ's phone, after a game of three, in the lobby of the next."""
    family.start("おもんぱかる")
    Page.of(family.mama).takes("end")
    phone = open_page(family.mama)
    phone.agree_to("lobby")
    return phone


def test_names_own_cards_settings_and_the_language_are_set_in_the_lobby(family, in_lobby):
    phone = in_lobby
    assert phone[".seats .name"].all_inner_texts() == ["ママ", "パパ", "ばあば"]
    phone.tap("[data-opens=settings]")
    fill_in(phone, "[data-offer=rename]", "おかあさん")
    for topic in ("うちの ごはん", "うちの おやつ"):
        fill_in(phone, ".setting:has-text('うちの おだい')", topic)
    fill_in(phone, ".setting:has-text('うちの ヒント')", "どんな おと？")
    phone.tap("[aria-label='「うちの ごはん」を けす']")
    phone.tap("dialog .toggle:has-text('おしらせ')")
    phone.offer("language")
    assert phone["#sheet-title"].inner_text() == "Settings"

    table = family.table
    cards = table.options["omompakaru"]
    assert (cards.own_topics, cards.own_hints) == (("うちの おやつ",), ("どんな おと？",))
    assert (table.players[0].name, table.reminders, table.language) == ("おかあさん", False, "en")


def test_a_new_childs_tablet_is_set_up_in_the_lobby_and_follows_into_the_game(family, open_page, in_lobby):
    phone = in_lobby
    phone.tap(".tray button:has-text('こども')")
    phone.write("たろう")
    phone.menu("たろうの QR コード")
    phone.until(".qr")
    request = next(request for request in phone.requests if "child-link" in request.url)
    tablet = open_page(forward(family.home, request).json["url"], TABLET)
    assert (tablet.prompt, tablet[".tray button"].count()) == ("はじまるまで まってね", 0)
    family.mama.says("スタート")
    tablet.until(".choice")
    assert tablet[".mine .name"].inner_text() == "たろう"


def test_the_other_game_is_set_up_before_it_is_dealt(family, open_page):
    family.start("おもんぱかる")
    Page.of(family.mama).takes("end")
    phone = open_page(family.mama)
    phone.tap("[data-asks=other_game]")
    phone.offer("lobby")
    phone.tap(".toggle:has-text('おしえて')")
    assert (family.table.lobby.game, family.table.options["kazuate"].advice) == ("kazuate", False)


@pytest.mark.parametrize("family", [NAMES], indirect=True)
def test_six_at_kazuate_are_told_that_they_are_too_many(family, open_page):
    family.start("おもんぱかる")
    Page.of(family.mama).takes("end")
    phone = open_page(family.mama)
    phone.agree_to("other_game")
    assert "5にんまで" in phone.prompt
    phone.agree_to("leave")
    assert "start" in Page.of(family.papa).kinds()


def test_a_childs_link_sets_nothing_up(family):
    family.start("おもんぱかる", "こども たろう")
    child = Page(family.home, Page.of(family.mama).child_link(3).json["url"])
    Page.of(family.mama).takes("end")
    assert child.kinds() == {"again", "other_game", "face"}
    for offer in ({"kind": "lobby", "game": "kazuate"}, {"kind": "language", "language": "en"}):
        assert child.post(offer, family.table.step).status == 409


def test_links_granted_one_by_one_in_a_lobby_differ_whatever_the_seed(family):
    family.home.redeploy(rng_for=lambda key: Random(0))
    family.start("おもんぱかる")
    assert [Page.of(member).state()["seat"] for member in family.members] == [0, 1, 2]
