"""One fault at a time, at the place where it hurts most. tests/simulation mixes them all."""

import pytest

from chabudai.storage.dynamodb import TRIES
from tests.promises.rigs import Trouble, a_hint, pushes_to, table_key, typed
from tests.simulation.faults import FAULTS, Death

FOR_GOOD = 1000


@pytest.fixture
def trouble():
    trouble = Trouble()
    trouble.family.start("おもんぱかる")
    trouble.family.line.calls.clear()
    return trouble


@pytest.mark.parametrize("call", ["get_item", "put_item"])
@pytest.mark.parametrize("fault", ["throttled", "500", "timeout"])
def test_a_failure_before_the_save_is_a_500_with_nothing_sent_and_redelivery_makes_the_move(
    trouble, call, fault
):
    family, hint = trouble.family, a_hint(trouble.family)
    trouble.at(call, *[fault] * FOR_GOOD)
    assert family.home.deliver(hint) == 500
    assert (family.state.clues, family.line.calls) == ((), [])
    trouble.ends()
    assert family.home.deliver(hint, redelivery=True) == 200
    assert len(family.state.clues) == 1
    assert [call.status for call in family.line.calls_to("reply")] == [200]


@pytest.mark.parametrize("fault", [fault for fault in FAULTS["reply"] if "death" not in fault])
def test_a_failure_after_the_save_is_a_200_and_the_board_shows_the_move(trouble, fault):
    family = trouble.family
    trouble.at("reply", *[fault] * FOR_GOOD)
    assert family.home.deliver(a_hint(family)) == 200
    trouble.ends()
    assert "まるい" in family.mama.says("ようす")


@pytest.mark.parametrize("faults", [["answer_lost"], ["dropped"], ["timeout", "answer_lost"]])
def test_a_write_whose_answer_was_lost_is_one_move_with_its_reply_and_its_push(trouble, faults):
    family, player = trouble.family, trouble.family.whose_turn()
    trouble.at("put_item", *faults)
    assert "まるい" in family.hears(family.group, a_hint(family))
    assert (len(family.state.clues), len(pushes_to(player))) == (1, 1)


def test_a_write_whose_answer_was_lost_is_one_move_though_another_follows_before_the_bot_looks(trouble):
    family = trouble.family
    trouble.at("put_item", "dropped", lambda: family.home.deliver(a_hint(family)))
    assert family.home.deliver(a_hint(family)) == 200
    assert len(family.state.clues) == 2


def test_a_write_that_cannot_be_confirmed_is_a_500_and_its_redelivery_only_sends(trouble):
    family, player, hint = trouble.family, trouble.family.whose_turn(), a_hint(trouble.family)
    trouble.at("put_item", "dropped")
    trouble.at("get_item", None, *["500"] * TRIES)
    assert family.home.deliver(hint) == 500
    assert family.home.deliver(hint, redelivery=True) == 200
    assert (len(family.state.clues), len(pushes_to(player))) == (1, 1)


def test_after_dying_between_the_save_and_the_send_redelivery_brings_the_board_and_every_hand():
    trouble = Trouble()
    family = trouble.family
    family.gather("かずあて")
    start = typed(family.mama, "スタート")
    trouble.at("put_item", "death_after", to=table_key(family.group))
    with pytest.raises(Death):
        family.home.deliver(start)
    dealt = family.state
    assert family.hears(family.group, start)
    assert family.state == dealt
    assert [len(pushes_to(member)) for member in family.members] == [1, 1, 1]


def test_one_phones_failing_push_does_not_hold_up_the_others():
    trouble = Trouble()
    family = trouble.family
    trouble.at("push", *["500"] * FOR_GOOD, to=family.mama.id)
    assert family.start("おもんぱかる")
    assert [len(pushes_to(member)) for member in family.members] == [0, 1, 1]


def test_one_failed_event_of_a_batch_is_a_500_and_redelivering_the_batch_doubles_nothing():
    trouble = Trouble()
    family = trouble.family
    family.mama.says("かずあて")
    batch = typed(family.papa, "さんか"), typed(family.mama, "コンピューター")
    trouble.at("get_item", *["500"] * TRIES)
    assert (family.home.deliver(*batch), len(family.table.players)) == (500, 2)
    assert (family.home.deliver(*batch, redelivery=True), len(family.table.players)) == (200, 3)
