"""When a board may be marked as sent, what a snapshot withholds, and a request's allowances."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from chabudai.service import commands as c
from chabudai.service import quota, telling
from chabudai.service.actor import Actor
from chabudai.service.change import Change
from chabudai.service.snapshot import snapshot
from chabudai.table.model import Grant
from tests.table.tables import GAMES, GRANDMA, MAMA, NOW, PAPA, TARO, dealt, gathered, with_telling


@pytest.mark.parametrize(("told_wait", "wait", "may_mark"), [(2, 2, True), (1, 3, True), (1, 2, False)])
def test_a_move_marks_its_board_as_sent_unless_its_wait_was_already_untold(told_wait, wait, may_mark):
    before = with_telling(dealt(), wait=2, told_wait=told_wait)
    after = replace(with_telling(before, wait=wait, told_wait=told_wait), reminders=False)
    assert telling.may_mark_board(Change(before, after)) == may_mark


def test_the_mark_of_a_board_rides_on_its_moves_own_write():
    table = with_telling(dealt(), wait=2)
    assert telling.with_board_sent(GAMES, Change(table, table)).after.match.telling.told_wait == 2


def test_someone_who_was_at_the_page_just_before_their_wait_began_is_not_missed():
    table = replace(dealt(), grants=(Grant("a", "U1", None, 0), Grant("b", "U2", None, 0)))
    table = with_telling(table, wait=2, began_at=NOW)
    assert not telling.needs_telling(GAMES, table, {"a": NOW - 40, "b": NOW}, NOW)


def test_a_childs_link_is_offered_moves_alone():
    seen = snapshot(GAMES, dealt(players=(MAMA, TARO)), Actor("U1", "grant", "たろう"))
    assert {type(command) for command in seen.commands} == {c.Play}


def test_a_full_lobby_offers_no_seat():
    seen = snapshot(GAMES, gathered(players=(MAMA, PAPA, GRANDMA, TARO)), Actor("U9"))
    assert {type(command) for command in seen.commands} == {c.OpenLobby}


def test_a_plan_with_no_pushes_has_none_left():
    directory = SimpleNamespace(monthly_limit=lambda deadline: 0, pushes_used=lambda deadline: 0)
    assert quota.share_left(directory, None) == 0


def test_a_computer_may_think_for_a_moment_and_no_longer(desk):
    moment = desk.request("U1").moment()
    assert moment.has_time_to_think()
    desk.family.home.stopwatch.advance(1)
    assert not moment.has_time_to_think()


def test_a_deal_comes_back_with_its_hands_to_deliver(desk):
    mama, papa, _ = desk.people
    desk.send(mama, c.OpenLobby("acorns"))
    desk.send(papa, c.Join())
    assert len(desk.send(mama, c.Deal()).deliveries) == 2
