"""The marks of what a group has been told. Boards and calls are noted late, twice and out of order."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from chabudai.table import telling
from chabudai.table.model import Match, Telling
from tests.table.tables import dealt, with_telling

RULES = SimpleNamespace(progress=lambda state: state)


def game(progress=7, deal=2, **marks):
    return Match("any", progress, 0, deal, 0, telling=Telling(**marks))


@pytest.mark.parametrize(
    ("marks", "is_up_to_date"),
    [
        ({"told_wait": 3, "told_progress": 7}, True),
        ({"told_wait": 3, "told_progress": None}, True),
        ({"told_wait": 2, "told_progress": 7}, False),
        ({"told_wait": 3, "told_progress": 6}, False),
        ({"told_wait": 3, "told_progress": 7, "left_the_group": (0,)}, False),
    ],
)
def test_a_group_is_up_to_date_once_it_has_the_wait_the_moves_and_who_has_left(marks, is_up_to_date):
    assert telling.is_up_to_date(game(wait=3, **marks), RULES) == is_up_to_date


@pytest.mark.parametrize(
    ("marks", "may_call"),
    [
        ({"called_wait": 2, "calls": 9}, True),
        ({"called_wait": 2, "calls": 10}, False),
        ({"called_wait": 3}, False),
        ({"called_wait": 3, "uncalled": (0,)}, True),
        ({"told_wait": 3}, False),
    ],
)
def test_an_untold_wait_may_call_each_person_once_and_a_game_ten_times(marks, may_call):
    assert telling.may_call(with_telling(dealt(), wait=3, **marks)) == may_call


def test_nobody_is_called_in_practice_or_with_reminders_off():
    untold = with_telling(dealt(), wait=3)
    assert not telling.may_call(replace(untold, id="U1"))
    assert not telling.may_call(replace(untold, reminders=False))


def test_those_who_were_passed_over_in_this_wait_are_still_to_be_called():
    assert telling.not_yet_called(game(wait=3, called_wait=3, uncalled=(1,)), (0, 1)) == (1,)
    assert telling.not_yet_called(game(wait=4, called_wait=3, uncalled=(1,)), (0, 1)) == (0, 1)


def test_a_deal_is_an_untold_wait_whose_hands_were_the_call():
    assert telling.after_deal(game(), 50, "It was won.") == game(
        wait=1, began_at=50, told_progress=0, called_wait=1, last_ending="It was won."
    )


def test_a_move_keeps_what_was_told_before_it_and_counts_only_a_new_wait():
    before, after = game(6, wait=3, began_at=10), game(7, wait=3, began_at=10)
    assert telling.after_move(before, after, RULES, False, 50) == game(wait=3, began_at=10, told_progress=6)
    assert telling.after_move(before, after, RULES, True, 50) == game(wait=4, began_at=50, told_progress=6)


@pytest.mark.parametrize("told_wait", [2, 3])
def test_a_board_tells_only_what_it_showed(told_wait):
    now = game(9, wait=4, told_wait=told_wait, last_ending="It was won.", left_the_group=(0, 1))
    assert telling.after_board(now, game(7, wait=3, left_the_group=(0,)), RULES) == game(
        9, wait=4, told_wait=3, told_progress=7, left_the_group=(1,)
    )


@pytest.mark.parametrize("shown", [game(wait=2), game(deal=1, wait=4)], ids=["older", "of the last game"])
def test_a_board_that_is_noted_too_late_changes_nothing(shown):
    now = game(wait=4, told_wait=3)
    assert telling.after_board(now, shown, RULES) == now


def test_each_seat_is_asked_for_text_once_a_wait_and_old_waits_are_dropped():
    asked = telling.after_text_request(game(wait=3, text_requests=((2, 3), (3, 2))), 1)
    assert asked == game(wait=3, text_requests=((3, 1), (3, 2)))


@pytest.mark.parametrize(
    ("called", "uncalled", "counts"),
    [
        (game(wait=4), (0, 1), True),
        (game(wait=3), (1,), True),
        (game(wait=3), (0, 1), False),
        (game(wait=2), (), False),
        (game(deal=1, wait=4), (), False),
    ],
)
def test_calls_are_counted_once(called, uncalled, counts):
    before = game(wait=4, called_wait=3, calls=5, uncalled=(0, 1))
    counted = game(wait=4, called_wait=called.telling.wait, calls=7, uncalled=uncalled)
    assert telling.after_calls(before, called, 2, uncalled) == (counted if counts else before)


def test_a_lost_board_takes_back_all_that_it_was_to_tell():
    unmarked = game(wait=3, told_wait=2, told_progress=5, left_the_group=(1,))
    marked = game(wait=3, told_wait=3, told_progress=7, left_the_group=(0,))
    assert telling.after_loss(marked, unmarked, hands_too=False) == game(
        wait=3, told_wait=2, told_progress=5, left_the_group=(0, 1)
    )


@pytest.mark.parametrize("now", [game(wait=4, told_wait=4), game(deal=9, wait=3, told_wait=3)])
def test_a_lost_board_takes_back_nothing_of_a_later_one(now):
    assert telling.after_loss(now, game(wait=3), hands_too=True) == now


@pytest.mark.parametrize(
    ("wait", "calls", "hands_too", "called_wait"),
    [(1, 0, True, 0), (1, 0, False, 1), (1, 1, True, 1), (2, 0, True, 1)],
)
def test_lost_hands_were_no_call_unless_the_game_has_gone_on(wait, calls, hands_too, called_wait):
    after = telling.after_loss(game(wait=wait, called_wait=1, calls=calls), game(wait=1), hands_too)
    assert after == game(wait=wait, called_wait=called_wait, calls=calls)
