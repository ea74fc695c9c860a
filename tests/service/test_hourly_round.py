"""What the hourly round reports, and the edges of its times."""

import json
from types import SimpleNamespace

import pytest

from chabudai.playground.clock import DAY, HOUR
from chabudai.service import commands as c
from tests.games.acorns.rules import Gather


def logged(capsys, field):
    return sorted(json.loads(line)[field] for line in capsys.readouterr().out.splitlines())


def leave_a_wait_untold(desk):
    desk.deal()
    for who, seat in (("U1", 0), ("U2", 1), ("U1", 2)):
        desk.send(who, c.Play("acorns", seat, Gather()))


def test_it_counts_and_logs_each_table_by_what_it_did(desk, capsys):
    desk.gather(at="C2")
    desk.gather(at="C3")
    desk.clock.advance(6 * DAY)
    desk.deal()
    assert desk.round_after(DAY) == {"expired": 2, "reminded": 1}
    assert logged(capsys, "outcome") == ["expired", "expired", "reminded"]
    assert desk.round_after(HOUR) == {}


@pytest.mark.parametrize(("used", "outcome"), [(0, "told"), (150, "ignored")])
def test_a_call_is_reported_only_if_it_went(desk, used, outcome):
    leave_a_wait_untold(desk)
    desk.messenger.used = used
    assert desk.round_after(HOUR) == {outcome: 1}


def test_a_call_waits_for_the_morning(desk):
    leave_a_wait_untold(desk)
    assert [desk.round_after(hours * HOUR) for hours in (10, 9, 1)] == [{"ignored": 1}] * 2 + [{"told": 1}]


def test_a_reminder_comes_no_sooner_than_a_day_after_the_move_though_the_table_is_due(desk):
    leave_a_wait_untold(desk)
    assert desk.round_after(DAY - 1) == {"ignored": 1}
    assert desk.round_after(1) == {"reminded": 1}


@pytest.mark.parametrize(
    ("hour", "outcome"), [(8, "ignored"), (9, "reminded"), (19, "reminded"), (20, "ignored")]
)
def test_reminders_go_from_nine_until_eight(desk, hour, outcome):
    desk.deal()
    assert desk.round_after(DAY + (12 + hour) * HOUR) == {outcome: 1}


def test_nobody_is_reminded_while_it_is_not_known_how_much_quota_is_left(desk, monkeypatch):
    desk.deal()
    with monkeypatch.context() as broken:
        broken.setattr(desk.messenger, "monthly_limit", lambda deadline: 1 / 0)
        assert desk.round_after(DAY) == {"ignored": 1}
    assert desk.messenger.pushed == set()
    assert desk.round_after(HOUR) == {"reminded": 1}


def test_a_table_that_fails_raises_the_alarm_and_is_due_again(desk, capsys, monkeypatch):
    desk.deal()
    with monkeypatch.context() as broken:
        broken.setattr(desk.memory, "get_item", lambda **_: 1 / 0)
        assert desk.round_after(DAY) == {"failed": 1}
    assert logged(capsys, "level") == ["error"]
    assert desk.round_after(HOUR) == {"reminded": 1}


@pytest.mark.parametrize(("milliseconds", "counts"), [(2000, {}), (2500, {"reminded": 1})])
def test_no_table_is_begun_in_lambdas_last_two_seconds(desk, milliseconds, counts):
    desk.deal()
    context = SimpleNamespace(get_remaining_time_in_millis=lambda: milliseconds)
    assert desk.round_after(DAY, context) == counts
