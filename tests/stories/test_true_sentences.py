"""Off the main path too, what the bot tells someone to do is open to them."""

import pytest

from tests.support.family import NAMES, Family
from tests.support.page import Page


def ends(family):
    family.mama.says("おわる")
    family.mama.taps("はい")


@pytest.mark.parametrize("words", ["チャレンジ", "ヒント 1", "/とばす", "/おわる", "/なまえ はな"])
def test_an_onlooker_who_could_join_now_is_told_so(family, words):
    family.start("おもんぱかる")
    aunt = family.newcomer("おば")
    assert "いま はいれるよ" in aunt.says(words)
    aunt.says("さんか")
    assert family.table.seats_of(aunt.id)


def test_so_is_a_leaver_whose_seat_a_computer_keeps(family):
    family.start("かずあて")
    family.papa.says("ぬける")
    assert "いま はいれるよ" in family.papa.says("/とばす")


@pytest.mark.parametrize(("game", "people"), [("かずあて", 3), ("おもんぱかる", 6)])
def test_one_who_could_not_is_told_to_wait_for_a_lobby(game, people):
    family = Family(NAMES[:people])
    family.start(game)
    assert "メンバーを あつめる ときに" in family.newcomer("おば").says("/とばす")


def test_in_their_own_chat_an_onlooker_is_not_told_that_no_game_is_on(family):
    family.start("おもんぱかる")
    assert "どの ゲームにも はいって いない" in family.newcomer("おば").whispers("てふだ")


def test_join_says_to_tap_start_only_in_a_lobby(family):
    family.gather("かずあて")
    assert "スタート" in family.papa.says("さんか")
    family.mama.says("スタート")
    assert "スタート" not in family.papa.says("さんか")


@pytest.mark.parametrize("commands", [(), ("こども たろう",), ("こえで",)], ids=["plain", "child", "aloud"])
def test_a_hand_after_the_end_tells_of_no_turn_and_no_word_to_give(family, commands):
    family.start("おもんぱかる", *commands)
    assert "じぶんの ばんに" in family.mama.whispers("てふだ")
    ends(family)
    hand = family.mama.whispers("てふだ")
    assert "おわりに したよ" in hand
    assert not any(words in hand for words in ("じぶんの ばんに", "ことばが きまったら", "えを おして"))


def test_in_a_lobby_new_link_and_hand_both_give_a_link_that_works(family):
    family.start("おもんぱかる")
    old = Page.of(family.papa)
    ends(family)
    family.gather("かずあて")
    link = family.papa.whispers("あたらしい リンク").link
    assert old.poll().status == 401
    assert family.papa.whispers("てふだ").link == link
    assert Page(family.home, link).state()["stage"] == "lobby"


def test_hand_gives_a_link_in_a_groups_very_first_lobby(family):
    family.gather("おもんぱかる")
    heard = family.papa.whispers("てふだ")
    assert "まだ はじまって いない" in heard
    assert "start" in Page(family.home, heard.link).kinds()
