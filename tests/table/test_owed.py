"""What each change puts on the list of what is owed, what it takes off, and what is worth a push."""

from dataclasses import replace

import pytest

from chabudai.games.base import End
from chabudai.playground.clock import DAY, HOUR
from chabudai.table import lobby, match, owed
from chabudai.table.model import Change, Owed, Table
from tests.games.acorns.rules import Gather
from tests.table.tables import GAMES, MAMA, NOW, PAPA, SENT_AT, TARO, dealt, gathered, moment, won_by

ACORNS = GAMES["acorns"]
BOARD, TURN = Owed("board", None, NOW), Owed("turn", "U1", NOW)
REMINDER, HAND = Owed("reminder", "U1", NOW), Owed("hand", "U1", NOW)


def changed(before, after, cause="key"):
    return owed.after_change(GAMES, Change(before, after), cause, NOW, lambda table: "It was won.")


def played(table, seat, move, cause="key"):
    return changed(table, match.play(table, ACORNS, seat, move, moment()), cause)


def listed(table):
    return {entry[:2] for entry in table.owed}


def to_both(*kinds):
    return {(about, person) for about in kinds for person in ("U1", "U2")}


def test_a_lobby_that_is_opened_switched_or_closed_owes_a_board_and_a_new_seat_does_not():
    for change in [(Table("C1"), gathered()), (gathered(), gathered("kazuate")), (gathered(), Table("C1"))]:
        assert changed(*change).owed == (Owed("board", None, NOW, "key"),)
    assert changed(gathered(), gathered(players=(MAMA, PAPA, TARO))).owed == ()


def test_a_deal_owes_each_phone_one_hand_which_is_its_call_and_a_reminder_a_day_later():
    table = changed(gathered(players=(MAMA, PAPA, TARO)), dealt(players=(MAMA, PAPA, TARO)))
    assert (listed(table), len(table.owed)) == ({("board", None)} | to_both("hand", "reminder"), 5)
    assert owed.first(table, "reminder").since == NOW + DAY


def test_a_move_ends_what_its_mover_was_owed_of_that_wait_and_a_new_wait_replaces_the_rest():
    waiting = replace(dealt(), owed=(BOARD, TURN, REMINDER, TURN._replace(to="U2")))
    halfway = played(waiting, 0, Gather())
    assert halfway.owed == (BOARD, TURN._replace(to="U2"))
    next_wait = played(halfway, 1, Gather(), "last")
    assert listed(next_wait) == {("board", None)} | to_both("turn", "reminder")
    assert {entry.cause for entry in next_wait.owed} == {"last"}


def test_the_end_owes_the_group_its_result_and_nobody_a_hand():
    assert listed(played(changed(gathered(), dealt()), 0, End())) == {("board", None)}


def test_a_drawn_card_is_owed_only_until_the_next_change():
    table = replace(dealt(), owed=(Owed("card", "U1", NOW), HAND))
    assert changed(table, replace(table, language="en")).owed == (HAND,)


@pytest.mark.parametrize(
    ("kind", "was_owed", "is_kept"),
    [("group", (BOARD,), True), ("group", (), False), ("practice", (BOARD,), False)],
)
def test_a_new_lobby_keeps_the_last_result_only_for_a_group_that_has_not_heard_it(kind, was_owed, is_kept):
    over = replace(won_by(0), kind=kind, owed=was_owed)
    after = changed(over, lobby.open_lobby(over, ACORNS, over.players, NOW, SENT_AT))
    assert [entry.text for entry in after.owed if entry.about == "last_result"] == ["It was won."] * is_kept


def test_what_did_not_go_is_owed_again_unless_a_later_entry_has_its_place_or_it_no_longer_holds():
    later = BOARD._replace(cause="later")
    unpaid = BOARD, TURN, TURN._replace(to="U9")
    assert owed.reopened(GAMES, replace(dealt(), owed=(later,)), unpaid).owed == (later, TURN)


@pytest.mark.parametrize(
    ("table", "entry", "with_reminders", "without"),
    [
        (dealt(), HAND, True, True),
        (dealt(), TURN, True, False),
        (dealt(), REMINDER, True, False),
        (dealt(), TURN._replace(to="U9"), False, False),
        (dealt(), BOARD, False, False),
        (won_by(0), BOARD, True, True),
        (gathered(players=(MAMA,)), BOARD, True, False),
        (gathered(), BOARD, False, False),
        (dealt(table_id="U1"), HAND, False, False),
    ],
    ids=["hand", "turn", "reminder", "not awaited", "board", "result", "short lobby", "lobby", "practice"],
)
def test_what_is_worth_a_push(table, entry, with_reminders, without):
    worth = [owed.may_be_pushed(GAMES, replace(table, reminders=on), entry, NOW) for on in (True, False)]
    assert worth == [with_reminders, without]


def test_only_a_reminder_is_still_pushed_after_22_hours():
    assert owed.may_be_pushed(GAMES, dealt(), TURN, NOW + 22 * HOUR - 1)
    late = [owed.may_be_pushed(GAMES, dealt(), entry, NOW + 22 * HOUR) for entry in (TURN, HAND, REMINDER)]
    assert late == [False, False, True]
