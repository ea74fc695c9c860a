"""To the second: how long each thing lasts, and when the hourly round must come."""

from dataclasses import replace

import pytest

from chabudai.playground.clock import DAY, HOUR
from chabudai.table import lifetime, remembering
from chabudai.table.model import Applied, Expired, Grant, Table, Unsent
from tests.table.tables import GAMES, NOW, dealt, gathered, with_match, with_telling, won_by

ACORNS = GAMES["acorns"]


def test_a_table_is_kept_a_year_and_one_with_only_refusals_a_day_from_the_last():
    refusals = Table("C1", applied=(Applied("a", 9_999), Applied("b", 5_000)))
    assert lifetime.kept_until(gathered()) == NOW + 365 * DAY
    assert [lifetime.kept_until(table) for table in (refusals, Table("C1"))] == [9 + DAY, DAY]


@pytest.mark.parametrize(
    ("table", "days", "expired"),
    [
        (gathered(), 7, Expired("acorns", was_dealt=False)),
        (dealt(), 30, Expired("acorns", was_dealt=True)),
        (won_by(0), 30, None),
    ],
    ids=["lobby", "running", "finished"],
)
def test_what_is_left_alone_is_put_away_and_missed_only_if_unfinished(table, days, expired):
    assert GAMES.as_of(table, NOW + days * DAY - 1) == table
    after = GAMES.as_of(table, NOW + days * DAY)
    assert (after.activity, after.players, after.expired) == (None, (), expired)
    assert after.step == table.step + 1


def test_a_game_is_abandoned_after_a_day():
    assert [lifetime.is_abandoned(dealt(), NOW + seconds) for seconds in (DAY - 1, DAY)] == [False, True]
    assert not lifetime.is_abandoned(gathered(), NOW + DAY)


@pytest.mark.parametrize(
    "table",
    [
        replace(dealt(), reminders=False),
        dealt(table_id="U1"),
        with_match(dealt(), reminded=True),
        won_by(0),
    ],
    ids=["switched off", "practice", "reminded", "over"],
)
def test_a_game_with_nobody_to_remind_is_due_only_when_it_expires(table):
    assert lifetime.due_at(table, ACORNS, NOW) == NOW + 30 * DAY


@pytest.mark.parametrize("table", [dealt(), with_match(won_by(0), reminded=True)], ids=["wait", "result"])
def test_what_is_untold_is_due_at_once_and_for_22_hours(table):
    untold = with_telling(table, wait=2, began_at=NOW)
    assert lifetime.due_at(untold, ACORNS, NOW + 22 * HOUR - 1) == NOW
    assert lifetime.due_at(untold, ACORNS, NOW + 22 * HOUR) >= NOW + DAY
    assert not lifetime.is_untold(replace(untold, id="U1"), ACORNS, NOW)


def test_switching_reminders_off_stops_calls_but_not_the_result():
    tables = (with_telling(replace(t, reminders=False), wait=2, began_at=NOW) for t in (dealt(), won_by(0)))
    assert [lifetime.is_untold(table, ACORNS, NOW) for table in tables] == [False, True]


def test_a_table_is_due_when_the_first_of_its_things_runs_out():
    with_grant = replace(dealt(), grants=(Grant("g", "U1", None, NOW + 9),))
    with_unsent = replace(with_grant, unsent=(Unsent("digest", 0, NOW + 5),))
    due = [lifetime.due_at(table, ACORNS, NOW) for table in (dealt(), with_grant, with_unsent)]
    assert due == [NOW + DAY, NOW + 9, NOW + 5]
    assert lifetime.due_at(Table("C1"), None, NOW) is None


def test_an_unsent_message_is_kept_out_by_its_digest_for_a_day_and_then_by_its_age():
    table = remembering.with_unsent(Table("C1"), "digest", 77, NOW)
    assert remembering.with_unsent(table, "digest", 88, NOW + 1).unsent == (("digest", 77, NOW + DAY),)
    kept, dropped = (GAMES.as_of(table, NOW + seconds) for seconds in (DAY - 1, DAY))
    assert (remembering.is_unsent(kept, "digest"), kept.forgot_until) == (True, 0)
    assert (dropped.unsent, dropped.forgot_until) == ((), 77)


def test_the_twenty_first_unsent_message_takes_the_place_of_the_first():
    table = Table("C1")
    for number in range(1, 22):
        table = remembering.with_unsent(table, f"digest {number}", number, NOW)
    assert ([unsent.sent_at for unsent in table.unsent], table.forgot_until) == ([*range(2, 22)], 1)
    assert remembering.forget_until(table, 0).forgot_until == 1
