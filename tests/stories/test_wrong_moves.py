"""What cannot be done changes nothing, and gets one kind sentence."""

import pytest

from tests.support import kazuate
from tests.support.omompakaru import challenge, give_hint


@pytest.mark.parametrize("move", ["ヒント 1", "ヒント 1 あかい", "チャレンジ", "こたえ あかい"])
def test_a_move_out_of_turn_is_told_whose_turn_it_is(family, move):
    family.start("おもんぱかる")
    before = family.home.stored()
    heard = family.someone_else().says(move)
    assert heard.is_one_sentence
    assert f"{family.whose_turn().name}の ばん" in heard
    assert family.home.stored() == before


def test_an_old_button_gets_a_sentence_and_the_current_board(family):
    player = family.start("おもんぱかる") and family.whose_turn()
    old = family.latest_buttons().button("ヒント 2")
    for _ in range(3):
        board = give_hint(family)
    assert family.whose_turn() == player
    before = family.home.stored()
    sentence, shown = player.taps(old).messages
    assert "まえの ボタン" in sentence["text"]
    assert shown == board.messages[-1]
    assert family.home.stored() == before


def test_a_button_from_the_last_game_is_old_in_the_rematch(family):
    family.start("おもんぱかる")
    old = family.latest_buttons().button("チャレンジ")
    family.mama.says("おわる")
    family.mama.taps("はい")
    family.mama.taps("もういちど")
    assert "まえの ボタン" in family.whose_turn().taps(old)


def test_a_double_tap_on_a_verdict_costs_one_life(family):
    family.start("おもんぱかる")
    button = challenge(family, "いぬ", "ねこ").button("ちがった")
    family.mama.taps(button)
    assert "まえの ボタン" in family.papa.taps(button)
    assert family.view().lives == 2


def test_a_double_tap_by_a_phone_with_two_seats_does_not_play_the_second(family):
    family.gather("おもんぱかる", family.members[:1])
    family.mama.says("こども たろう")
    family.papa.says("さんか")
    family.mama.says("スタート")
    while family.awaited() != (0,):
        give_hint(family)
    family.mama.says(f"ヒント {family.view().card_numbers[0][0]}")
    answer = family.latest_buttons().button("こたえ ")
    family.mama.taps(answer)
    before = family.table
    family.mama.taps(answer)
    assert (family.table, family.awaited()) == (before, (1,))


@pytest.mark.parametrize("move", ["チャレンジ", "ヒント 1", "せーの", "スタート", "さんか", "おわる"])
def test_a_public_move_sent_privately_is_told_where_it_belongs(family, move):
    family.start("おもんぱかる")
    before = family.home.stored()
    heard = family.whose_turn().whispers(move)
    assert heard.is_one_sentence
    assert "グループで" in heard
    assert family.home.stored() == before


def test_a_hand_asked_for_in_the_group_is_only_a_link(family):
    family.start("おもんぱかる")
    heard = family.mama.says("てふだ")
    assert [action["type"] for action in heard.actions] == ["uri"]
    assert not any(card.hint.text.ja in heard for card in family.view(0).hand)


def test_an_onlookers_move_is_refused(family):
    family.start("おもんぱかる")
    before = family.table
    assert family.newcomer("おば").says("チャレンジ").is_one_sentence
    assert family.table == before


def test_a_move_of_the_other_game_is_refused(family):
    kazuate.start_playing(family)
    assert "べつの ゲーム" in family.whose_turn().says("チャレンジ")


def test_a_move_with_no_game_says_how_to_begin_and_stores_nothing(family):
    assert "あそぶ" in family.mama.says("チャレンジ")
    assert family.home.stored() == "[]"
