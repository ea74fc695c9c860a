"""An event that comes again."""

import pytest

from chabudai.playground.clock import HOUR
from chabudai.table.history import MOST_REMEMBERED
from tests.promises.rigs import a_hint, pushes_to, typed
from tests.support.family import Family


@pytest.mark.parametrize("redelivery", [False, True])
def test_the_same_event_twice_in_a_row_makes_one_move(family, redelivery):
    family.mama.says("かずあて")
    event = typed(family.mama, "コンピューター")
    assert [family.home.deliver(event), family.home.deliver(event, redelivery=redelivery)] == [200, 200]
    assert len(family.table.players) == 2


def test_the_same_event_twice_in_one_batch_makes_one_move(family):
    family.mama.says("かずあて")
    event = typed(family.mama, "コンピューター")
    assert family.home.deliver(event, event) == 200
    assert len(family.table.players) == 2


def test_a_copy_does_not_play_the_next_seat_of_the_same_phone():
    family = Family(["ママ"])
    family.start("おもんぱかる", "こども たろう", "こども じろう")
    event = a_hint(family)
    family.home.deliver(event)
    family.home.deliver(event)
    assert len(family.state.clues) == 1


def test_a_copy_of_a_move_too_old_to_be_remembered_is_still_no_move():
    family = Family(["ママ"])
    family.start("おもんぱかる", "こども たろう", "こども じろう")
    event = typed(family.mama, "チャレンジ")
    family.home.deliver(event)
    family.mama.says("もどす")
    for n in range(MOST_REMEMBERED):
        family.mama.says("おしらせ " + ("オン" if n % 2 else "オフ"))
    before = family.table
    assert event["webhookEventId"] not in family.home.stored()
    assert family.home.deliver(event) == 200
    assert family.table == before


def test_a_copy_of_a_word_does_not_go_to_the_senders_other_group(family):
    there = Family([family.mama, "あね", "いもうと"], home=family.home)
    for group in (family, there):
        group.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    word = typed(family.mama, "りんご", privately=True)
    family.home.deliver(word)
    there.whose_turn().says("チャレンジ")
    assert family.home.deliver(word, redelivery=True) == 200
    assert (len(family.state.phase.words), len(there.state.phase.words)) == (1, 0)


@pytest.mark.parametrize("hours", [0, 10, 23, 25])
def test_a_copy_of_the_deal_pushes_no_hand_again_even_once_line_has_forgotten_the_retry_key(family, hours):
    family.gather("おもんぱかる")
    start = typed(family.mama, "スタート")
    family.home.deliver(start)
    family.home.clock.advance(hours * HOUR)
    assert family.home.deliver(start, redelivery=True) == 200
    assert [len(pushes_to(member)) for member in family.members] == [1, 1, 1]
