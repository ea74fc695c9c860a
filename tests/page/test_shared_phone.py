"""A shared phone shows a secret only to someone who has just asked for it."""

import json
from contextlib import contextmanager

import pytest

from tests.page.gateway import forward
from tests.page.phone import HIDE, TABLET
from tests.page.taps import give_hint, hit, miss
from tests.support import kazuate, omompakaru
from tests.support.page import Page

# Every state of the document, even one that lasts no frame, with whose tap had last opened the curtain.
RECORD_DOCUMENTS = """window.documents = [];
new MutationObserver(() => documents.push({
  html: document.documentElement.outerHTML + [...document.querySelectorAll("input")].map((it) => it.value),
  peeks: [...document.querySelectorAll(".rack:has(.tile[data-face]:not(.up) .tile-back:not(.missed))")]
    .map((rack) => parseInt(rack.ariaLabel) - 1),
  row: [...document.querySelectorAll(".arranging .tile")].map((tile) => Number(tile.dataset.face)),
})).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });"""


def documents_since(phone):
    return phone.page.evaluate("documents.splice(0)")


def take(phone, name):
    phone.until(f".take-phone:has-text('{name}')")
    phone.tap(".take-phone")
    phone.until(f".mine:has-text('{name}')")


def start_with_child(family, game, has_picked=False):
    family.start(game, "こども たろう", members=[family.mama, family.papa])
    if has_picked:
        omompakaru.pick_pictures(family)
    return [player.name for player in family.table.players].index("たろう")


def hand_of(family, seat):
    return [held.hint.text.ja for held in family.view(seat).hand]


def test_a_whole_omompakaru_shows_cards_and_words_only_between_asking_and_moving(family, open_page):
    family.start("おもんぱかる", "こども たろう", "みじかく", members=[family.mama])
    phone, names = open_page(family.mama, script=RECORD_DOCUMENTS), ("ママ", "たろう")

    def has_shown_only(seat, word):
        """Since the last look. What it shows now is for nobody."""
        secrets = [[*hand_of(family, 0), word], hand_of(family, 1)]
        *earlier, now = (document["html"] for document in documents_since(phone) or [{"html": ""}])
        others = [secret for other in (0, 1) if other != seat for secret in secrets[other]]
        assert [secret for html in earlier for secret in others if secret in html] == []
        assert [
            secret for secret in (*secrets[0], *secrets[1], "my-word", "aria-pressed") if secret in now
        ] == []

    @contextmanager
    def held_by(seat, word):
        phone.until(".curtain")
        has_shown_only(None, word)
        take(phone, names[seat])
        yield
        has_shown_only(seat, word)

    def choose_word(seat, word):
        phone.write(word) if seat == 0 else phone.tap(".choice:has(.icon)")

    for word in ("ひとつめの ひみつ", "ふたつめの ひみつ", "みっつめの ひみつ"):
        with held_by(family.awaited()[0], word):
            choose_word(family.awaited()[0], word)
            phone.tap(".calling .card")
            phone.tap(".choice:has(.icon)")
        with held_by(challenger := family.awaited()[0], word):
            choose_word(challenger, word)
            phone.offer("challenge")
        phone.reload()
        has_shown_only(None, word)
        phone.offer("reveal")
        phone.offer("same")
        phone.tap("[data-next]")
    phone.until(".result")
    assert family.view().cleared


def test_a_whole_kazuate_shows_tiles_only_between_asking_and_moving(family, open_page):
    child = start_with_child(family, "かずあて")
    phone, names = open_page(family.mama, script=RECORD_DOCUMENTS), {0: "ママ", child: "たろう"}
    for seat, name in names.items():
        assert [document for document in documents_since(phone) if document["row"]] == []
        take(phone, name)
        phone.offer("ready")
        rows = [tuple(document["row"]) for document in documents_since(phone)]
        assert (set(rows), rows[-1]) == ({(), family.view(seat).phase.own_row}, ())
    assert (phone[".curtain"].count(), phone[".lit"].count()) == (0, 2)
    kazuate.everyone_is_ready(family)

    for turn in range(6):
        if (seat := family.awaited()[0]) not in names:
            kazuate.miss(family)
            continue
        phone.caught_up(family)
        phone.until(".curtain")
        assert [document["peeks"] for document in documents_since(phone) if document["peeks"]] == []
        take(phone, names[seat])
        if turn % 2:
            hit(family, phone)
            phone.offer("defend")
        else:
            miss(family, phone)
        peeks = [tuple(document["peeks"]) for document in documents_since(phone)]
        assert (set(peeks), peeks[-1]) == ({(), (seat,)}, ())
    while len(kazuate.hidden_tiles(family)) > 1:
        kazuate.hit(family)
    phone.caught_up(family)
    phone.tap("[data-next=now]")
    assert [document["peeks"] for document in documents_since(phone) if document["peeks"]] == []
    kazuate.hit(family)
    phone.until(".won")


def test_whoever_had_a_look_before_the_reveal_must_ask_again_after_it(family, open_page):
    start_with_child(family, "おもんぱかる")
    while family.awaited() != (0,):
        omompakaru.give_hint(family)
    family.mama.says("チャレンジ")
    omompakaru.everyone_answers(family, "りんご")
    phone = open_page(family.mama)
    phone.tap(".tray button:has-text('ママが みる')")
    take(phone, "ママ")
    phone.offer("reveal")
    phone.tap("[data-next]")
    assert (phone[".card"].count(), phone.prompt) == (0, "スマホを ママに わたしてね")


def test_the_curtain_falls_when_the_phone_is_put_away(family, open_page):
    start_with_child(family, "かずあて")
    phone = open_page(family.mama)
    take(phone, "ママ")
    assert phone[".tile"].count() == 10
    for hidden in (True, False):
        phone.page.evaluate(HIDE, hidden)
    assert (phone[".tile"].count(), phone.prompt) == (0, "スマホを ママに わたしてね")


def test_only_a_parent_who_has_asked_can_leave_or_end(family, open_page):
    start_with_child(family, "かずあて")
    phone = open_page(family.mama)

    def ways_out():
        phone.tap("[aria-label=メニュー]")
        kinds = phone["dialog [data-asks]"].evaluate_all("(all) => all.map((it) => it.dataset.asks)")
        phone.tap(".sheet-head button")
        return set(kinds) - {"skip"}

    assert ways_out() == set()
    take(phone, "ママ")
    assert ways_out() == {"leave", "end", "forget"}
    phone.offer("ready")
    take(phone, "たろう")
    assert ways_out() == set()
    Page.of(family.papa).takes("end")
    phone.until("[data-asks=again]")
    assert ways_out() == set()


def test_a_child_cannot_wander_to_the_parents_practice_table(family, open_page):
    start_with_child(family, "かずあて")
    phone = open_page(family.mama)
    for name, is_offered in (("ママ", True), ("たろう", False)):
        take(phone, name)
        phone.tap("[aria-label=メニュー]")
        assert ("れんしゅう" in phone["dialog"].inner_text()) == is_offered
        phone.tap(".sheet-head button")
        phone.offer("ready")


def test_a_half_typed_word_waits_for_its_own_seat(family, open_page):
    start_with_child(family, "おもんぱかる")
    family.whose_turn().says("チャレンジ")
    phone = open_page(family.mama)
    take(phone, "ママ")
    phone["input"].fill("かきかけ")
    phone.menu("たろうに わたす")
    phone.tap(".take-phone")
    assert phone.until("input").input_value() == ""
    phone.menu("ママに わたす")
    phone.tap(".take-phone")
    assert phone.until("input").input_value() == "かきかけ"


def test_a_parent_who_takes_the_phone_back_keeps_it_until_they_pass_it(family, open_page):
    child = start_with_child(family, "おもんぱかる", has_picked=True)
    phone = open_page(family.mama)
    while family.awaited() != (child,):
        give_hint(phone, "まるい") if family.awaited() == (0,) else family.papa.says("ヒント 1 まるい")
    phone.until(".curtain")
    phone.tap(".curtain .quiet")
    phone.tap(".take-phone")
    phone.until(".hand")
    phone.pass_time(5000)
    assert phone[".mine .name"].inner_text() == "ママ"
    phone.tap(".tray button:has-text('たろうに わたす')")
    assert phone.prompt == "スマホを たろうに わたしてね"


def test_the_qr_code_opens_the_childs_seat_and_no_other(family, open_page):
    child = start_with_child(family, "おもんぱかる", has_picked=True)
    phone = open_page(family.mama)
    phone.menu("たろうの QR コード")
    squares = phone.until(".qr path").get_attribute("d").count("z")
    request = next(request for request in phone.requests if "child-link" in request.url)
    link = forward(family.home, request).json
    assert squares == json.dumps(link["qr"]).count("1")

    tablet = open_page(link["url"], TABLET)
    assert tablet[".card .words"].all_inner_texts() == hand_of(family, child)
    tablet.tap("[aria-label=メニュー]")
    assert [words for words in ("わたす", "QR", "わすれて") if words in tablet["dialog"].inner_text()] == []


def test_nobody_passes_the_phone_to_a_child_who_has_a_tablet(family, open_page):
    child = start_with_child(family, "おもんぱかる", has_picked=True)
    Page(family.home, Page.of(family.mama).child_link(child).json["url"]).state()
    while family.awaited() != (child,):
        omompakaru.give_hint(family)
    phone = open_page(family.mama)
    phone.pass_time(5000)
    assert phone.prompt == "たろうの ばんだよ"


def test_the_phone_stops_asking_for_a_child_whose_tablet_has_come_back(family, open_page):
    child = start_with_child(family, "おもんぱかる", has_picked=True)
    while family.awaited() != (child,):
        omompakaru.give_hint(family)
    phone = open_page(family.mama)
    assert phone.prompt == "スマホを たろうに わたしてね"
    Page(family.home, Page.of(family.mama).child_link(child).json["url"]).state()
    phone.until(".prompt:has-text('たろうの ばんだよ')")
    assert phone[".card"].count() == 0  # It may be in the child's hands by now.


def test_the_curtain_follows_the_turn_when_a_move_is_made_elsewhere(family, open_page):
    child = start_with_child(family, "おもんぱかる")
    while family.awaited() != (child,):
        omompakaru.give_hint(family)
    phone = open_page(family.mama)
    phone.until(".curtain")
    omompakaru.give_hint(family)
    assert phone.until(".prompt:has-text('ママ')").inner_text() == "スマホを ママに わたしてね"


def test_a_child_whose_seat_has_gone_is_not_shown_the_parents_hand(family, open_page):
    child = start_with_child(family, "おもんぱかる", has_picked=True)
    phone, page = open_page(family.mama), Page.of(family.mama)
    phone.menu("たろうに わたす")
    phone.tap(".take-phone")
    phone.until(".hand")
    assert page.post({"kind": "leave", "seats": [child]}, family.table.step).status == 200
    phone.until(".covered")
    assert phone[".card"].count() == 0


@pytest.mark.parametrize("line", ["slow", "down"])
def test_the_curtain_falls_on_a_secret_move_before_the_table_has_answered(family, open_page, line):
    start_with_child(family, "かずあて")
    phone = open_page(family.mama)
    take(phone, "ママ")
    phone.line = line
    phone["[data-offer=ready]"].press("Enter")
    phone.until(".curtain")
    assert (phone[".arranging .tile"].count(), family.state.phase.ready) == (0, ())
