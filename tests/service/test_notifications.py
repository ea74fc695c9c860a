"""Which of the things that a table owes are pushed, and what settles them."""

from dataclasses import replace

import pytest

from chabudai.games.kazuate.moves import Ready
from chabudai.playground.clock import HOUR
from chabudai.service import commands as c
from chabudai.service import door, notifications
from chabudai.table import owed
from chabudai.table.model import Change
from tests.games.acorns.rules import Gather
from tests.service.desk import GROUP

HANDS, CALLS = {("hand", "U1"), ("hand", "U2")}, {("turn", "U1"), ("turn", "U2")}
RESULT = {("board", None)}
LAST_MOVE = "U1", c.Play("acorns", 2, Gather())


@pytest.fixture
def one_move_from_a_new_wait(desk):
    desk.deal()
    desk.send("U1", c.Play("acorns", 0, Gather()))
    desk.send("U2", c.Play("acorns", 1, Gather()))
    return desk


def still_owed(desk, *kinds):
    return {entry[:2] for entry in desk.table.owed if entry.about in kinds}


@pytest.mark.parametrize(("hour", "rings"), [(7, False), (8, True), (21, True), (22, False)])
def test_hands_go_whatever_the_quota_and_ring_only_by_day(desk, hour, rings):
    desk.clock.advance((12 + hour) * HOUR)
    desk.messenger.used = 200
    desk.gather()
    desk.send_and_push("U1", c.Deal())
    assert (desk.messenger.pushed, desk.messenger.rung) == (HANDS, HANDS if rings else set())


def test_a_push_that_fails_stays_owed_and_the_others_are_settled(desk):
    desk.messenger.unreachable = {"U2"}
    desk.deal()
    assert still_owed(desk, "hand") == {("hand", "U2")}


@pytest.mark.parametrize(("used", "calls"), [(138, 2), (139, 1), (140, 0)])
def test_each_call_counts_against_the_quota(one_move_from_a_new_wait, used, calls):
    desk = one_move_from_a_new_wait
    desk.messenger.used = used
    desk.send_and_push(*LAST_MOVE)
    assert (len(desk.messenger.pushed), still_owed(desk, "turn")) == (calls, CALLS - desk.messenger.pushed)


@pytest.mark.parametrize(
    ("members", "used", "goes"), [(3, 137, True), (3, 138, False), (9, 131, True), (9, 132, False)]
)
def test_a_push_to_the_group_costs_one_a_member_seated_or_not(desk, members, used, goes):
    desk.deal()
    desk.directory.members = {f"U{number + 1}": "だれか" for number in range(members)}
    desk.messenger.used = used
    desk.send_and_push("U1", c.EndGame())
    assert (desk.messenger.pushed, still_owed(desk, "board")) == (
        (RESULT, set()) if goes else (set(), RESULT)
    )


@pytest.mark.parametrize(("ago", "is_called"), [(40, False), (41, True)])
def test_someone_at_the_page_is_not_called_yet(one_move_from_a_new_wait, ago, is_called):
    desk = one_move_from_a_new_wait
    desk.visit("U2")
    desk.clock.advance(ago)
    desk.send_and_push(*LAST_MOVE)
    assert (("turn", "U2") in desk.messenger.pushed) is is_called
    assert still_owed(desk, "turn") == CALLS - desk.messenger.pushed


@pytest.mark.parametrize(("later", "called"), [(0, CALLS), (1, {("turn", "U1")})])
def test_only_a_visit_after_its_wait_began_settles_a_call(one_move_from_a_new_wait, later, called):
    desk = one_move_from_a_new_wait
    desk.send(*LAST_MOVE)
    desk.clock.advance(later)
    desk.visit("U2")
    desk.round_after(HOUR)
    assert (desk.messenger.pushed, still_owed(desk, "turn")) == (called, set())


@pytest.mark.parametrize("answer_goes", [True, False])
def test_what_an_answer_tells_is_settled_by_the_moves_own_write_and_owed_again_if_it_fails(
    one_move_from_a_new_wait, answer_goes
):
    desk, (mover, move) = one_move_from_a_new_wait, LAST_MOVE
    request = desk.request(mover)

    def board(change):
        request.told[GROUP] = owed.told_by_a_board(change.after)
        return True

    result = door.handle(request, GROUP, lambda table: door.Intent(board, (move,)))
    assert still_owed(desk, "board", "turn") == set()
    notifications.send(request, [result.outbox], lambda deadline: 1 / answer_goes, with_calls=True)
    assert still_owed(desk, "board", "turn") == (set() if answer_goes else CALLS | RESULT)
    assert desk.messenger.pushed == set()


def test_with_no_messenger_nothing_is_owed(desk):
    desk.service = replace(desk.service, messenger=None)
    desk.deal()
    assert (desk.table.match.game, desk.table.owed) == ("acorns", ())


def test_while_tiles_are_arranged_someone_who_is_ready_is_missed_like_anyone_else(desk):
    desk.deal("kazuate")
    desk.send("U2", c.Play("kazuate", 1, Ready()))
    games, now = desk.service.games, int(desk.clock())
    mama, papa = ({desk.by_link(who).grant_id: now} for who in ("U1", "U2"))
    assert notifications.is_untold(games, desk.table, mama, now)
    assert not notifications.is_untold(games, desk.table, mama | papa, now)


@pytest.mark.parametrize(
    ("key", "is_everyone_here", "commentary", "tells"),
    [
        ("move", False, False, True),
        ("move", True, False, False),
        ("move", True, True, True),
        ("other", False, True, False),
    ],
)
def test_the_mover_tells_of_their_own_new_wait_if_someone_is_missing_or_the_group_asked(
    one_move_from_a_new_wait, key, is_everyone_here, commentary, tells
):
    desk = one_move_from_a_new_wait
    before, after = desk.send(*LAST_MOVE, key="move").shown
    seen_at = {grant.id: int(desk.clock()) for grant in after.grants if is_everyone_here}
    change = Change(before, replace(after, commentary=commentary))
    assert notifications.mover_should_tell(desk.request("U1", key), change, seen_at) is tells
