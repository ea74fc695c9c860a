"""A move never passes to another seat of the phone unasked."""

import pytest

from tests.support import kazuate
from tests.support.family import NAMES, Family


def parent_and_child(*commands):
    family = Family(NAMES[:1])
    family.start("おもんぱかる", "こども たろう", *commands)
    return family


@pytest.mark.parametrize(("move", "commands"), [("ヒント 2 あかい", ()), ("ヒント 2", ("こえで",))])
def test_a_hint_sent_twice_asks_before_it_plays_the_next_seat_of_the_phone(move, commands):
    family = parent_and_child(*commands)
    family.mama.says(move)
    for again in (move, move.replace("2", "3")):  # From parent to child, and from child to parent.
        before, name = family.table, family.table.players[family.awaited()[0]].name
        question = family.mama.says(again)
        assert f"{name}の ぶん？" in question
        assert family.table == before
        family.mama.taps("はい")
        assert len(family.view().clues) == len(before.match.state.clues) + 1


def test_an_answer_sent_twice_changes_nothing_and_another_is_a_correction():
    family = parent_and_child()
    seat = family.awaited()[0]
    family.mama.says("ヒント 1")
    family.mama.says("こたえ あかい")
    before = family.table
    assert family.mama.says("こたえ あかい")
    assert family.table == before
    assert f"{family.table.players[seat].name}の こたえを" in family.mama.says("こたえ まるい")


def test_a_button_a_name_and_the_rest_of_a_turn_need_no_question():
    family = parent_and_child()
    family.mama.says("ヒント 1 あかい")
    family.mama.taps("ヒント 1")
    family.mama.says("こたえ まるい")
    family.mama.says(f"{family.table.players[family.awaited()[0]].name} ヒント 2 あまい")
    assert len(family.view().clues) == 3


def test_a_second_call_after_a_miss_is_not_the_childs_unasked():
    family = Family(NAMES[:1])
    kazuate.start_playing(family, "こども たろう", "こども はな")
    kazuate.miss(family)
    before = family.table
    seat, tile = kazuate.hidden_tiles(family)[-1]
    [yes] = family.mama.says(f"{kazuate.tile_name(family, seat, tile)}は メタモン").actions
    assert family.table == before
    family.mama.taps(yes)
    assert family.table.step > before.step


def test_ready_and_a_secret_word_sent_again_ask_whose_they_are(family):
    family.start("かずあて", "こども たろう")
    family.mama.whispers("ママ じゅんびOK")
    assert len(family.mama.whispers("じゅんびOK").actions) == 2
    assert len(family.mama.says("じゅんびOK").actions) == 2
    assert 3 in family.awaited()
    family = parent_and_child()
    family.mama.says("チャレンジ")
    family.mama.whispers("ママ りんご")
    assert len(family.mama.whispers("りんご").actions) == 2
    assert family.awaited() == (1,)


def test_who_was_last_to_be_ready_is_not_told_by_a_question():
    family = Family(NAMES[:1])
    kazuate.start_playing(family, "こども たろう", "こども はな")
    assert family.table.match.mover is None
