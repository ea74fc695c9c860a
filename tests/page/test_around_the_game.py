"""Everything else in a game needs no chat either."""

from tests.support import kazuate, omompakaru

REFUSE_STORAGE = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("No", "SecurityError"); } });"""


def test_a_lobby_is_filled_set_up_and_dealt_on_the_page(family, open_page):
    family.start("おもんぱかる")
    mama, papa = open_page(family.mama), open_page(family.papa)
    mama.menu("ゲームを おわる")
    mama.offer("end")
    family.mama.says("おもんぱかる")
    papa.offer("join")
    mama.tap(".tray button:has-text('こども')")
    mama.write("たろう")
    assert mama[".seats .name"].all_inner_texts() == ["ママ", "パパ", "たろう"]
    for rule in ("みじかく", "こえで"):
        mama.tap(f".toggle:has-text('{rule}')")
    papa.until("[aria-checked=true] >> nth=2")
    papa.offer("start")
    assert (family.view().goal, family.view().aloud) == (3, True)


def test_the_other_game_follows_with_a_computer_to_make_up_the_seats(family, open_page):
    family.start("おもんぱかる", members=[family.mama, family.papa])
    phone = open_page(family.mama)
    phone.menu("ゲームを おわる")
    phone.offer("end")
    phone.agree_to("other_game")
    assert phone["[data-offer=start]"].count() == 0
    phone.tap(".tray button:has-text('コンピューター')")
    phone.tap("dialog button:has-text('つよい')")
    phone.offer("start")
    assert (family.table.match.game, family.table.players[2].level) == ("kazuate", "hard")


def test_skipping_asks_first(family, open_page):
    family.start("おもんぱかる")
    slow = family.whose_turn()
    phone = open_page(family.someone_else())
    phone.menu(f"{slow.name}を とばす")
    assert family.whose_turn() is slow
    phone.offer("skip")
    assert family.whose_turn() is not slow
    assert slow.name in phone[".news"].inner_text()


def test_a_leaver_watches_and_comes_back(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.papa)
    phone.menu("ぬける")
    phone.offer("leave")
    assert (phone[".card"].count(), phone[".gone .name"].inner_text()) == (0, "パパ")
    phone.offer("join")
    assert phone[".card"].count() == 4


def test_the_question_follows_what_leaving_would_do_and_a_stopped_game_offers_join(family, open_page):
    family.start("おもんぱかる", "こども たろう")
    phone = open_page(family.papa)
    phone.menu("ぬける")
    assert "つづいて いる あいだは" in phone["dialog"].text_content()
    family.mama.says("ぬける")
    phone.wait_for(lambda: phone[".gone"].count() == 2)
    assert "ゲームは おわるよ" in phone["dialog"].text_content()
    phone.offer("leave")
    assert not family.awaited()
    phone.offer("join")
    assert family.awaited()


def test_the_album_shows_what_both_games_left(family, open_page):
    family.start("おもんぱかる")
    omompakaru.lose_topic(family)
    for _ in range(5):
        omompakaru.win_topic(family)
    kazuate.start_playing(family)
    winner = family.whose_turn()
    kazuate.win(family)
    phone = open_page(family.mama)
    phone.tap("[aria-label=きろく]")
    album = " ".join(phone["dialog"].inner_text().split())
    for words in (
        "この まえの めいばめん",
        "🐧 パパと 🐸 ばあば",
        f"かった かず 🐨 {winner.name} 1",
        "さいこう きろく 5",
    ):
        assert words in album


def test_a_practice_game_and_the_way_back_even_with_storage_refused(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama, script=REFUSE_STORAGE)
    phone.menu("れんしゅう")
    phone.offer("practice")
    phone.offer("ready")
    assert family.home.table(family.mama.id).match.game == "kazuate"
    phone.menu("みんなの ところへ")
    phone.until(".hand")


def test_forgetting_oneself_leaves_nothing_on_the_phone(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    phone.menu("わたしを わすれて")
    assert "この ちゃぶだいから" in phone["dialog"].inner_text()
    phone.offer("forget")
    assert phone.prompt == "わすれたよ"
    assert phone.page.evaluate("localStorage.length + sessionStorage.length") == 0
    assert family.mama.id not in family.home.stored()


def test_a_chime_marks_my_turn_until_it_is_turned_off(family, open_page):
    family.start("おもんぱかる", members=[family.mama, family.papa])
    phone = open_page(family.someone_else())
    phone.tap(".topic")
    omompakaru.give_hint(family)
    phone.until(".calling")
    notes = phone.page.evaluate("notes")
    assert notes > 0
    phone.menu("おと")
    for _ in range(2):
        omompakaru.give_hint(family)
        phone.until(f"[data-step='{family.table.step}']")
    assert (phone[".calling"].count(), phone.page.evaluate("notes")) == (1, notes)


def test_large_text_lasts_from_visit_to_visit(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    size = "(card) => parseFloat(getComputedStyle(card).fontSize)"
    normal = phone[".card"].first.evaluate(size)
    phone.menu("もじ おおきく")
    phone.reload()
    assert phone[".card"].first.evaluate(size) == normal * 1.25


def test_the_page_says_who_is_here(family, open_page):
    family.start("おもんぱかる")
    mama = open_page(family.mama)
    assert mama[".nameplate:has(.here) .name"].all_inner_texts() == ["ママ"]
    open_page(family.papa)
    mama.until(".here >> nth=1")
    assert mama[".nameplate:has(.here) .name"].all_inner_texts() == ["ママ", "パパ"]
