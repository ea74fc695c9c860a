"""Taking a seat while a game runs: joining late, and coming back."""

import pytest

from chabudai.games.omompakaru.public import Finished
from chabudai.service import commands as c
from chabudai.service.actor import Actor
from chabudai.service.snapshot import snapshot
from tests.support.family import NAMES, Family
from tests.support.games import CATALOG
from tests.support.kazuate import start_playing
from tests.support.omompakaru import everyone_answers, give_hint, lose_topic
from tests.support.page import Page

ALWAYS_OFFERED = c.Practice("kazuate"), c.ForgetMe()


@pytest.fixture
def playing(family):
    family.start("おもんぱかる")
    return family


def offered(family, member):
    return snapshot(CATALOG, family.table, Actor(member.id)).commands


def test_a_latecomer_sits_last_draws_four_cards_and_brings_no_life(playing):
    lose_topic(playing)
    grandpa = playing.newcomer("じいじ")
    assert c.Join() in offered(playing, grandpa)
    board = grandpa.says("さんか")
    assert "じいじが はいったよ" in board
    assert "ライフ 2" in board
    assert [card.hint.text.ja in grandpa.pushed for card in playing.view(3).hand] == [True] * 4
    while playing.whose_turn() is not playing.grandma:
        give_hint(playing)
    give_hint(playing)
    assert playing.whose_turn() is grandpa


def test_a_latecomer_leaves_the_turn_and_its_buttons_as_they_were(playing):
    player, button = playing.whose_turn(), playing.latest_buttons().button("ヒント 1")
    playing.newcomer("じいじ").says("join")
    assert "しつもんに こたえてね" in player.taps(button)


def test_a_latecomer_draws_what_is_left_of_the_pile(playing):
    for _ in range(16):
        give_hint(playing)
    playing.newcomer("じいじ").says("さんか")
    assert (playing.view().card_numbers[3], playing.view().pile_size) == ((1, 2), 0)


@pytest.mark.parametrize("in_time", [False, True])
def test_a_challenge_under_way_does_not_wait_for_a_latecomer_but_takes_their_word(playing, in_time):
    playing.whose_turn().says("チャレンジ")
    grandpa = playing.newcomer("じいじ")
    grandpa.says("さんか")
    assert playing.awaited() == (0, 1, 2)
    everyone_answers(playing, "りんご")
    if in_time:
        grandpa.whispers("どりあん")
    assert ("どりあん" in playing.mama.says("せーの")) == in_time


def test_a_latecomer_and_a_leaver_who_is_back_can_play_on_the_page(playing):
    grandpa, papas_page = playing.newcomer("じいじ"), Page.of(playing.papa)
    grandpa.says("さんか")
    papas_page.takes("leave")
    papas_page.takes("join")
    for page in (Page(playing.home, grandpa.pushed.link), papas_page):
        page.takes("word", text="りんご")
    assert playing.view().given == (1, 3)


def test_a_child_may_join_late_too(playing):
    assert "たろうが はいったよ" in playing.papa.says("こども たろう")
    assert playing.table.seats_of(playing.papa.id) == (1, 3)


def test_a_seventh_finds_no_seat():
    family = Family(NAMES)
    family.start("おもんぱかる")
    seventh = family.newcomer("おじさん")
    assert offered(family, seventh) == ALWAYS_OFFERED
    assert "6にん" in seventh.says("さんか")
    assert len(family.table.players) == 6


def test_a_player_who_taps_join_again_gets_no_second_seat(playing):
    before = playing.table
    heard = playing.papa.says("さんか")
    assert "この ゲームに はいって いるよ" in heard
    assert heard.button("チャレンジ")
    assert playing.table == before


@pytest.mark.parametrize("talk", ["はいる", "いれて"])
def test_an_everyday_word_seats_nobody_during_a_game(playing, talk):
    assert not playing.newcomer("じいじ").says(talk)
    assert len(playing.table.players) == 3


def test_nobody_joins_kazuate_late(family):
    family.start("かずあて")
    grandpa = family.newcomer("じいじ")
    assert offered(family, grandpa) == ALWAYS_OFFERED
    assert grandpa.says("さんか").is_one_sentence
    assert len(family.table.players) == 3


def test_a_leaver_comes_back_to_their_seat_and_draws_again_under_new_numbers(playing):
    assert "「さんか」で もどれる" in playing.papa.says("/ぬける")
    assert c.Join() in offered(playing, playing.papa)
    assert "ライフ 3" in playing.papa.says("さんか")
    assert playing.table.seats_of(playing.papa.id) == (1,)
    assert playing.view().card_numbers[1] == (5, 6, 7, 8)


def test_a_parent_brings_their_child_back_with_them(family):
    family.start("おもんぱかる", "こども たろう")
    family.mama.says("/ぬける")
    assert "ママ・たろうが はいったよ" in family.mama.says("さんか")


def test_a_child_who_left_comes_back_by_name(family):
    family.start("おもんぱかる", "こども たろう")
    family.mama.says("/たろう ぬける")
    family.mama.says("/こども たろう")
    assert family.table.seats_of(family.mama.id) == (0, 3)


def test_a_game_that_ended_because_one_of_two_left_goes_on_when_they_come_back():
    family = Family(NAMES[:2])
    family.start("おもんぱかる")
    lose_topic(family)
    family.papa.says("/ぬける")
    assert family.state.phase == Finished("too_few")
    assert "ライフ 2" in family.papa.says("さんか")
    assert family.whose_turn() is family.papa


def test_nobody_comes_back_to_a_game_that_was_ended(playing):
    playing.papa.says("/ぬける")
    playing.mama.says("/おわる")
    playing.mama.taps("はい")
    assert playing.papa.says("さんか").is_one_sentence
    assert not playing.awaited()


def test_in_kazuate_a_leaver_takes_their_tiles_back_from_the_computer(family):
    start_playing(family)
    leaver = family.someone_else()
    seat = family.seat_of(leaver)
    leaver.says("/ぬける")
    tiles = family.state.hands
    assert "おかえり" in leaver.says("さんか")
    assert family.state.hands == tiles
    assert (family.table.players[seat].level, family.seat_of(leaver)) == (None, seat)
