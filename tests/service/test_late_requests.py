"""To the millisecond: which requests come too late, and what a table keeps to tell."""

from dataclasses import replace

import pytest

from chabudai.games.base import Refused
from chabudai.service import applied
from chabudai.service import commands as c
from chabudai.service.change import Change
from chabudai.table.model import Applied, Table
from chabudai.table.reasons import Reason
from tests.games.acorns.rules import Gather
from tests.promises.rigs import bot_leaves, typed
from tests.table.tables import MAMA, PAPA, SENT_AT, TARO, dealt, gathered


def is_late(desk, table, command, sent_at, user_id="U1", **how):
    try:
        desk.decide(table, command, user_id, sent_at=sent_at, **how)
    except Refused as refusal:
        return refusal.reason is Reason.TOO_LATE
    return False


@pytest.mark.parametrize(
    ("command", "counts_from"),
    [
        (c.Rename("はは"), 10),
        (c.Deal(), 10),
        (c.Rename("じろう", 1), 20),
        (c.LeaveSeats((1,)), 20),
        (c.AddChild("はな"), 0),
        (c.SetLanguage("en"), 0),
    ],
)
def test_what_is_about_a_seat_counts_from_when_that_seat_was_taken(desk, command, counts_from):
    table = gathered(players=(replace(MAMA, seated_at=SENT_AT + 10), replace(TARO, seated_at=SENT_AT + 20)))
    assert not is_late(desk, table, command, SENT_AT + counts_from)
    assert is_late(desk, table, command, SENT_AT + counts_from - 1) == (command != c.SetLanguage("en"))


@pytest.mark.parametrize(
    ("command", "is_for_one_turn"),
    [
        (c.OpenLobby("acorns"), False),
        (c.OpenLobby("kazuate"), True),
        (c.Join(), True),
        (c.EraseAlbum(), False),
    ],
)
def test_only_what_is_meant_for_one_turn_is_late_by_it(desk, command, is_for_one_turn):
    assert is_late(desk, gathered(), command, SENT_AT - 1, "U3") == is_for_one_turn


@pytest.mark.parametrize(
    ("sent_at", "remembered", "is_redelivery", "may_be_forgotten"),
    [
        (49, 49, False, True),
        (50, 60, False, True),
        (50, 50, True, True),
        (50, 50, False, False),
        (51, 60, True, False),
    ],
)
def test_a_request_as_old_as_a_forgotten_one_is_late_unless_it_is_the_next_of_its_millisecond(
    desk, sent_at, remembered, is_redelivery, may_be_forgotten
):
    table = replace(gathered(), forgot_until=50, applied=(Applied("other", remembered),))
    assert is_late(desk, table, c.SetLanguage("en"), sent_at, is_redelivery=is_redelivery) == may_be_forgotten


@pytest.mark.parametrize(("step", "is_recorded"), [(None, False), (1, False), (2, False), (3, True)])
def test_an_old_button_is_put_on_record_only_if_its_step_is_yet_to_come(step, is_recorded):
    assert bool(applied.refusing(dealt(), Refused(Reason.OLD_BUTTON), step)) == is_recorded


@pytest.mark.parametrize(
    ("table", "is_recorded"),
    [
        (Table("C1"), True),
        (Table("U1", used_at=1), True),
        (Table("U1"), False),
        (Table("C1", damaged_until=9), False),
        (Table("C1", forgot_until=50), False),
    ],
    ids=["a group", "a practice table", "a person with none", "damaged", "too old"],
)
def test_a_refusal_is_put_on_record_only_where_it_makes_or_replaces_nothing_else(desk, table, is_recorded):
    after = applied.recorded(desk.request("U1", "key", 5), Change(table, table, outcome="refused"))
    assert after.applied == (Applied("key", 5, "chat", "refused"),) * is_recorded


def test_the_hundred_and_first_event_takes_the_place_of_the_oldest_by_its_time(desk):
    table = replace(dealt(), applied=tuple(Applied(f"key-{time}", time) for time in range(100, 0, -1)))
    after = applied.recorded(desk.request("U1", "new", 500), Change(table, replace(table, reminders=False)))
    assert ([record.sent_at for record in after.applied], after.forgot_until) == (
        [*range(100, 1, -1), 500],
        1,
    )


@pytest.mark.parametrize(
    ("before", "after", "seated_at", "left_at"),
    [
        ((MAMA, PAPA), (MAMA, PAPA, TARO), [0, 0, 7], 0),
        ((MAMA, PAPA), (PAPA,), [0], 7),
        ((PAPA, replace(MAMA, gone=True)), (PAPA, MAMA), [0, 7], 0),
    ],
    ids=["added", "given up", "taken back"],
)
def test_a_seat_is_timed_by_the_request_that_took_it_or_gave_it_up(desk, before, after, seated_at, left_at):
    change = Change(replace(gathered(), players=before), replace(gathered(), players=after))
    saved = applied.recorded(desk.request("U1", sent_at=7), change)
    assert ([player.seated_at for player in saved.players], saved.lobby.left_at) == (seated_at, left_at)


@pytest.mark.parametrize(
    ("command", "owed"),
    [
        (c.SetReminders(on=False), (0, 1, 2)),
        (c.Play("acorns", 1, Gather()), ()),
        (c.SetLanguage("en"), ()),
        (c.Rename("ちち"), ()),
        (c.NewLink(), ()),
    ],
)
def test_a_deal_owes_its_hands_only_while_they_would_be_sent_the_same(desk, command, owed):
    mama, papa, _ = desk.people
    desk.send(mama, c.OpenLobby("acorns"))
    desk.send(papa, c.Join())
    desk.send(mama, c.AddChild("たろう"))
    desk.send(mama, c.Deal(), key="deal")
    (record,) = (record for record in desk.send(papa, command).table.applied if record.key == "deal")
    assert tuple(seat for notice in record.owed for seat in notice.seats) == owed
    assert record.owed_until == (desk.service.now() + 22 * 60 * 60 if owed else 0)


@pytest.mark.parametrize("first_delivery", ["handled", "lost"])
def test_a_passphrase_that_comes_after_the_bots_removal_leaves_the_group_off_the_gate(
    locked_desk, first_delivery
):
    family = locked_desk.family
    given = typed(family.mama, "あいことば sesame")
    if first_delivery == "handled":
        family.home.deliver(given)
    bot_leaves(family)
    assert family.home.deliver(given, redelivery=first_delivery == "lost") == 200
    assert family.group.id not in family.home.stored()
