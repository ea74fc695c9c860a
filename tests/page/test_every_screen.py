"""Each kind of screen: in sight, in either language, for a screen reader, and safe from what people type."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from tests.page.gateway import ORIGIN
from tests.page.phone import LARGE_TEXT, PHONE, SMALL_PHONE, TABLET
from tests.page.taps import give_hint, give_word
from tests.support import kazuate, omompakaru
from tests.support.family import NAMES
from tests.support.page import Page

HOSTILE = "<img src=x onerror=alert(1)>"
DOUBLE_TEXT = """addEventListener("DOMContentLoaded", () => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root { font-size: 200% !important }");
  document.adoptedStyleSheets = [sheet];
});"""


def tour(family, phone):
    """Stops at each kind of screen, with ママ holding the phone."""

    def caught_up(selector):
        phone.caught_up(family)
        return phone.until(selector, tapping_on=True)

    while family.whose_turn() is not family.mama or not family.view().clues:
        omompakaru.give_hint(family, "OK")
    caught_up(".calling .choices")
    yield "pictures"
    phone.tap(".choice")
    yield "hand"
    phone.tap(".card")
    yield "held card"
    for openers in (
        [".bar .round"],
        [".bar .round:last-child"],
        [".bar .round:last-child", "[data-asks=end]"],
    ):
        for opener in openers:
            phone.tap(opener)
        yield opener
        phone.tap(".sheet-head button")
    family.mama.says("challenge")
    caught_up("[data-opens=word]")
    yield "waiting for words"
    omompakaru.everyone_answers(family, "cantaloupe", "gooseberry")
    family.mama.says("reveal")
    caught_up("[data-offer=same]")
    yield "verdict"
    family.mama.says("same")
    phone.until("[data-next]")
    yield "outcome"
    phone.tap(".score")
    yield "past topics"
    phone.tap(".sheet-head button")
    Page.of(family.mama).takes("end")
    caught_up(".result")
    yield "ending"
    family.gather("かずあて")
    phone.until("[data-next=ending]")
    yield "ending, with the next game waiting"
    phone.tap("[data-next]")
    caught_up("[data-offer=start]")
    yield "lobby"
    phone.tap("[data-opens=settings]")
    yield "settings"
    phone.tap(".sheet-head button")
    family.mama.says("start")
    caught_up(".arranging")
    yield "arranging"
    kazuate.everyone_is_ready(family)
    while family.whose_turn() is not family.mama or not family.view().history:
        kazuate.miss(family)
    phone.offer("advice")
    yield "advice"
    phone.tap("[data-opens=call]")
    yield "pad"
    kazuate.hit(family)
    phone.tap(".stepper button")
    yield "looking back"
    kazuate.win(family)
    phone.until(".won", tapping_on=True)
    yield "winner"
    phone.tap(".tray .quiet:last-child")
    yield "album"


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_serious(axe, family, open_page, scheme):
    family.start("おもんぱかる", "かんたん")
    phone = open_page(family.mama, PHONE if scheme == "light" else SMALL_PHONE, color_scheme=scheme)
    for screen in tour(family, phone):
        assert phone.serious_findings() == [], screen
    family.start("かずあて", "こども たろう")
    phone.reload()
    phone.until(".curtain")
    assert phone.serious_findings() == []
    assert open_page(f"{ORIGIN}/table#dead", color_scheme=scheme).serious_findings() == []


@pytest.mark.parametrize(
    ("size", "script"), [(SMALL_PHONE, DOUBLE_TEXT), (TABLET, "")], ids=["200%", "tablet"]
)
def test_nothing_is_cut_off_or_too_small_to_tap(family, open_page, size, script):
    family.start("おもんぱかる", "かんたん")
    phone = open_page(family.mama, size, script=script)
    for screen in tour(family, phone):
        assert phone.layout_faults() == [], screen


@pytest.mark.parametrize(
    "family", [["おばあちゃん", "Christopher", "ひいおじいちゃん", "Grandma", "パパ"]], indirect=True
)
@pytest.mark.parametrize(
    ("language", "script"), [("にほんご", ""), ("English", LARGE_TEXT)], ids=["ja", "large"]
)
def test_everything_can_be_read_and_no_timer_takes_it_away(family, open_page, language, script):
    family.start("おもんぱかる", "かんたん", language)
    phone = open_page(family.mama, script=script)
    for screen in tour(family, phone):
        assert phone.reading_faults() == [], screen
        assert phone[".bar .round:text('?')"].is_visible()
        shown = set(phone["#page"].inner_text().splitlines())
        for _ in range(3):
            phone.context.clock.fast_forward(15_000)
        assert shown <= set(phone["#page"].inner_text().splitlines()), screen


@pytest.mark.parametrize("family", [["Mum", "Dad", "Gran"]], indirect=True)
def test_an_english_table_shows_no_japanese(family, open_page):
    family.start("おもんぱかる", "かんたん", "English")
    phone = open_page(family.mama)
    for screen in tour(family, phone):
        shown = phone["#page"].inner_html().replace("にほんごに する", "")  # For whoever reads no English.
        assert re.findall(r"[\u3000-\u30ff\u4e00-\u9fff\uff01-\uff5e]+", shown) == [], screen
    assert phone["html"].get_attribute("lang") == "en"


@pytest.mark.parametrize("family", [NAMES[:3], NAMES[:4], NAMES[:5]], indirect=True, ids=len)
def test_all_of_kazuate_is_in_sight_on_one_screen(family, open_page):
    kazuate.start_playing(family)
    kazuate.hit(family)
    phone = open_page(family.whose_turn())
    assert phone.sees_all_of(".nameplate, .tile, .tray, [data-offer=defend]")
    phone.tap("[data-opens=call]")
    assert phone.sees_all_of(".nameplate, .tile, .tray, .key")


@pytest.mark.parametrize("family", [NAMES[:3], NAMES], indirect=True, ids=len)
def test_all_of_omompakaru_is_in_sight_on_one_screen(family, open_page):
    family.start("おもんぱかる", "かんたん")
    omompakaru.pick_pictures(family)
    for _ in range(3):
        omompakaru.give_hint(family)
    phone = open_page(family.whose_turn())
    assert phone.sees_all_of(".nameplate, .score, .topic, .clue, .card, [data-offer=challenge]")


@pytest.mark.parametrize("family", [NAMES], indirect=True)
def test_six_lives_leave_the_bar_one_button_high_on_a_narrow_phone(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama, (360, 640))
    assert phone[".score"].bounding_box()["height"] == phone[".bar > .round"].first.bounding_box()["height"]


def test_names_and_answers_stay_text(family, open_page):
    family.start("おもんぱかる")
    # The lobby strips such a name, but the page must not count on that.
    family.home.store(
        replace(family.table, players=tuple(replace(p, name=HOSTILE) for p in family.table.players))
    )
    phone = open_page(family.whose_turn())
    give_hint(phone, HOSTILE)
    assert phone[".clue b"].inner_text() == HOSTILE
    assert phone[".seats .name"].all_inner_texts() == [HOSTILE] * 3
    phone.tap(".back")
    assert HOSTILE in phone.prompt
    family.whose_turn().says("チャレンジ")
    give_word(phone, HOSTILE)
    for seat in family.awaited():
        Page.of(family.member_at(seat)).takes("word", text="りんご")
    phone.offer("reveal")
    phone.until(".turned")
    assert HOSTILE in phone[".card-front .words"].all_inner_texts()
    assert phone["img"].count() == 0
    assert [request.url for request in phone.requests if request.resource_type == "image"] == []


def test_a_keyboard_and_a_screen_reader_can_make_a_call(family, open_page):
    kazuate.start_playing(family)
    seat, tile = kazuate.hidden_tiles(family)[0]
    phone = open_page(family.whose_turn())
    rack = phone.page.get_by_role("region", name=family.table.players[seat].name)
    rack.get_by_role("button", name="うら").first.press("Enter")
    for _ in range(1 + tile.face):
        phone.page.keyboard.press("Tab")
    phone.page.keyboard.press("Enter")
    phone.until("[data-offer=defend]")
    assert "⭕ あたり！" in phone.page.get_by_role("log").text_content()
    assert re.fullmatch("あたり！ \\w+、 もっと あてる？ まもる？", phone[":focus"].inner_text())


@pytest.mark.parametrize(("preference", "moves"), [("reduce", False), ("no-preference", True)])
def test_motion_follows_the_phones_setting(family, open_page, preference, moves):
    family.start("おもんぱかる")
    phone = open_page(family.mama, reduced_motion=preference)
    assert phone.page.evaluate("document.getAnimations().length > 0") == moves


def test_the_field_stays_in_sight_when_the_keyboard_takes_half_the_screen(family, open_page):
    family.start("おもんぱかる", "かんたん")
    omompakaru.pick_pictures(family)
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    phone.tap("input")
    phone.page.set_viewport_size({"width": 375, "height": 330})
    expect(phone["input"]).to_be_in_viewport()


def test_with_large_text_many_hints_scroll_through_a_third_of_the_screen_at_least(family, open_page):
    family.start("おもんぱかる")
    for _ in range(12):
        omompakaru.give_hint(family)
    phone = open_page(family.whose_turn(), script=LARGE_TEXT)
    assert phone.sees_all_of(".latest, .card")
    assert phone[".tray"].bounding_box()["y"] > PHONE[1] / 3
    assert phone[".clue small"].first.evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)") > 17
    assert phone["#page.more-above, #page.more-below"].count() == 1


@pytest.mark.parametrize("family", [["ママ", "محمد", "فاطمة"]], indirect=True)
def test_names_in_arabic_keep_their_order(family, open_page):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("こたえ りんご")
    phone = open_page(family.mama)
    lefts = phone[".prompt"].evaluate(
        """({ firstChild: text }, names) => names.map((name) => {
          const range = new Range();
          range.setStart(text, text.data.indexOf(name));
          range.setEnd(text, text.data.indexOf(name) + name.length);
          return range.getBoundingClientRect().left;
        })""",
        ["محمد", "فاطمة"],
    )
    assert lefts[0] < lefts[1]


def test_a_field_takes_what_the_table_takes_and_keeps_what_it_refuses(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    phone["input"].focus()
    phone.page.keyboard.insert_text("🍎" * (LONGEST_ANSWER + 1))
    phone.tap(".entry button")
    assert f"{LONGEST_ANSWER}もじまで" in phone[".refusal"].inner_text()
    for key in ("End", "Backspace"):
        phone["input"].press(key)
    phone.tap(".entry button")
    assert family.view().clues[0].answer.text == "🍎" * LONGEST_ANSWER
