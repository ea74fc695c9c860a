"""Whoever was passed over by a board, a hand or a call is called by the hourly round."""

import pytest

from tests.promises.rigs import Trouble, a_hint, pushes_to, typed
from tests.simulation.faults import Death
from tests.support.page import Page


@pytest.mark.parametrize("fault", ["500", "timeout", "dead_token"])
def test_a_move_in_the_group_whose_board_was_lost_has_told_nobody(fault):
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    page = Page.of(family.whose_turn())
    trouble.at("reply", fault)
    assert family.home.deliver(a_hint(family)) == 200
    assert page.state()["untold"]
    family.line.calls.clear()
    family.home.pass_hours(3)
    assert len(pushes_to(family.whose_turn())) == 1


@pytest.mark.parametrize(("hand_is_lost", "calls"), [(True, 1), (False, 0)])
def test_when_a_deals_board_is_lost_the_hands_are_the_call_only_if_they_went(hand_is_lost, calls):
    trouble = Trouble()
    family = trouble.family
    family.gather("かずあて")
    trouble.at("reply", "500")
    trouble.at("push", *["500"] * 3 * hand_is_lost, to=family.papa.id)
    family.home.deliver(typed(family.mama, "スタート"))
    family.line.calls.clear()
    family.home.pass_hours(3)
    assert len(pushes_to(family.papa)) == calls


def test_a_hand_that_was_dealt_on_the_page_and_lost_is_no_call():
    trouble = Trouble()
    family = trouble.family
    family.start("かずあて")
    page = Page.of(family.mama)
    page.takes("end")
    trouble.at("push", *["500"] * 3, to=family.papa.id)
    page.takes("again")
    family.line.calls.clear()
    family.home.pass_hours(3)
    assert len(pushes_to(family.papa)) == 1


def test_someone_whose_page_closes_is_called_though_the_others_already_were(family, pages):
    challenger, other = family.whose_turn(), family.someone_else()
    family.line.calls.clear()
    pages[challenger].takes("challenge")
    assert (len(pushes_to(challenger)), len(pushes_to(other))) == (0, 1)
    family.home.pass_hours(3)
    assert len(family.line.calls_to("push")) == len(family.members)
    assert [len(pushes_to(member)) for member in family.members] == [1, 1, 1]


def test_a_wait_that_was_untold_stays_so_when_a_move_within_it_dies_before_its_reply():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    challenger, other = family.whose_turn(), family.someone_else()
    page = Page.of(challenger)
    page.takes("challenge", can_tell=True)
    trouble.at("reply", "death_before")
    with pytest.raises(Death):
        family.home.deliver(typed(challenger, f"ほんとうに とばす {other.name} #{family.table.step}"))
    assert len(family.awaited()) == 2
    assert page.state()["untold"]


def test_a_result_whose_push_failed_is_still_untold_on_the_page():
    trouble = Trouble()
    trouble.family.start("おもんぱかる")
    trouble.at("push", *["500"] * 5)
    assert Page.of(trouble.family.mama).takes("end")["untold"]
