"""What happened can always be read, at the reader's own pace."""

import pytest

from tests.page.phone import HIDE
from tests.support import kazuate, omompakaru
from tests.support.page import Page


def score(phone):
    return phone[".star.full"].count(), phone[".heart.full"].count()


def test_each_missed_topic_waits_for_a_tap_and_the_stars_open_them_again(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    phone.page.evaluate(HIDE, True)
    omompakaru.give_hint(family, "まっかだよ")
    omompakaru.challenge(family, "いちご")
    omompakaru.lose_topic(family)
    omompakaru.challenge(family, "もも")
    phone.reload()
    for words, counts in (("いちご", (1, 3)), ("りんご", (1, 2)), ("もも", (2, 2))):
        phone.until(".turned")
        phone.context.clock.fast_forward("01:00")
        assert (phone[".card-front .words"].first.inner_text(), score(phone)) == (words, counts)
        phone.tap("[data-next]")
    assert phone[".topic small"].inner_text() == "おだい 4"
    phone.tap(".score")
    first, second, third = phone[".past-topic"].all_inner_texts()
    assert ("まっかだよ" in first, "みかん" in second, "もも" in third) == (True, True, True)


def test_the_missed_topics_can_be_skipped(family, open_page):
    family.start("おもんぱかる")
    for _ in range(3):
        omompakaru.win_topic(family)
    phone = open_page(family.mama)
    phone.tap("button:has-text('いまの ようすへ')")
    assert (phone[".topic small"].inner_text(), score(phone)) == ("おだい 4", (3, 3))


def test_a_clear_stays_when_someone_else_plays_on(family, open_page):
    family.start("おもんぱかる", "みじかく")
    for _ in range(3):
        omompakaru.win_topic(family)
    phone = open_page(family.mama)
    phone.until(".result", tapping_on=True)
    Page.of(family.papa).takes("continue")
    phone.caught_up(family)
    assert phone.prompt == "クリア！ おめでとう！"
    phone.tap("[data-next]")
    assert phone[".topic small"].inner_text() == "おだい 4"


def test_a_rematch_leaves_the_winner_on_the_others_screens(family, open_page):
    kazuate.start_playing(family)
    winner = family.whose_turn()
    kazuate.win(family)
    phone = open_page(family.mama)
    Page.of(family.papa).takes("again")
    phone.until("[data-next=ending]")
    assert (phone.prompt, phone[".calling"].count()) == (f"🏆 {winner.name}の かち！", 1)
    phone.tap("[data-next]")
    assert phone["[data-offer=ready]"].count() == 1


def test_calls_made_while_the_page_was_hidden_wait_for_a_tap_each(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.someone_else())
    turned = phone[".tile.up"].count()
    phone.page.evaluate(HIDE, True)
    for _ in range(3):
        kazuate.hit(family)
    phone.page.evaluate(HIDE, False)
    phone.caught_up(family)
    for read in range(3):
        phone.pass_time(5000)
        assert phone[".tile.up"].count() == turned + read
        phone.tap(".primary[data-next]")
    assert (phone[".tile.up"].count(), phone["[data-next]"].count()) == (turned + 3, 0)


def test_my_own_call_in_the_chat_does_not_set_the_missed_calls_playing(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.whose_turn())
    turned = phone[".tile.up"].count()
    phone.page.evaluate(HIDE, True)
    kazuate.miss(family)
    for _ in range(3):
        kazuate.hit(family)
    phone.page.evaluate(HIDE, False)
    phone.caught_up(family)
    phone.pass_time(20_000)
    assert (phone[".tile.up"].count(), phone[".primary[data-next]"].count()) == (turned + 1, 1)


def test_a_skip_and_an_undo_say_who_and_stay_with_their_topic(family, open_page):
    family.start("おもんぱかる")
    skipped = family.whose_turn()
    Page.of(family.someone_else()).takes("skip")
    family.whose_turn().says("チャレンジ")
    family.grandma.says("もどす")
    omompakaru.give_hint(family)
    told = [f"⏭️ {skipped.name}を とばしたよ", "↩️ ばあばが ひとつ もどしたよ"]
    phone = open_page(family.mama)
    assert phone[".news p"].all_inner_texts() == told
    omompakaru.win_topic(family)
    phone.tap(".primary[data-next]")
    assert phone[".news"].count() == 0
    phone.tap(".score")
    assert phone[".news p"].all_inner_texts() == told


def test_a_skipped_turn_is_told_as_the_computers_and_the_end_says_who(family, open_page):
    kazuate.start_playing(family)
    slow, other = family.whose_turn(), family.someone_else()
    phone = open_page(slow)
    Page.of(other).takes("skip")
    assert f"{slow.name}の かわりの コンピューター「" in other.says("ようす")
    Page.of(other).takes("end")
    phone.until("[data-asks=again]", tapping_on=True)
    calls = phone[".story li"].all_inner_texts()[1:]
    assert calls
    assert all(call.startswith(f"🤖 {slow.name}の かわりの コンピューター") for call in calls)
    assert phone.prompt == f"{other.name}が ゲームを おわりに したよ"


@pytest.mark.parametrize("game", ["おもんぱかる", "かずあて"])
def test_an_ending_that_the_next_game_has_replaced_is_told_once(family, open_page, game):
    family.start(game) if game == "おもんぱかる" else kazuate.start_playing(family)
    phone = open_page(family.mama)
    phone.page.evaluate(HIDE, True)
    if game == "おもんぱかる":
        ending = "ライフが なくなったよ"
        for _ in range(3):
            omompakaru.lose_topic(family)
    else:
        ending = f"🏆 {family.whose_turn().name}の かち！"
        kazuate.win(family)
    Page.of(family.papa).takes("again")
    phone.reload()
    assert phone.prompt.startswith(ending)
    phone.tap("[data-next]")
    phone.reload()
    assert phone[".hand, .arranging"].count() == 1


@pytest.mark.parametrize("game", ["おもんぱかる", "かずあて"])
def test_an_ending_that_a_rematch_replaced_unseen_says_who_stopped_the_game(family, open_page, game):
    family.start(game)
    phone = open_page(family.mama)
    family.papa.says(f"ほんとうに おわる #{family.table.step}")
    family.papa.says("もういちど")
    phone.reload()
    phone.until(".prompt:has-text('パパが ゲームを おわりに したよ')")
    assert "まえの ゲーム" in phone[".empty"].text_content()
