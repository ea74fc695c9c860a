"""What the hourly round reports, and the edges of its times and its quota."""

from types import SimpleNamespace

import pytest

from chabudai.playground.clock import DAY, HOUR
from tests.promises.rigs import Trouble, log_lines, pushes_to
from tests.support.family import Family
from tests.support.page import Page


def after(family, seconds, context=None):
    family.home.clock.advance(seconds)
    return family.home.reminder({}, context)


def test_it_counts_and_logs_each_table_by_what_it_did(family, capsys):
    family.gather("かずあて")
    family.home.clock.advance(6 * DAY)
    for _ in range(2):
        Family(home=family.home).start("おもんぱかる")
    log_lines(capsys)
    assert after(family, DAY) == {"expired": 1, "reminded": 2}
    logged = sorted((line["kind"], line["outcome"]) for line in log_lines(capsys))
    assert logged == [("reminder", "expired"), *[("reminder", "reminded")] * 2]
    assert after(family, HOUR) == {}


def leave_a_wait_untold(family):
    family.start("おもんぱかる")
    Page.of(family.whose_turn()).takes("hint_and_answer", can_tell=True, text="まるい")


@pytest.mark.parametrize(("used", "outcome"), [(0, "told"), (100, "ignored")])
def test_a_call_is_reported_only_if_it_went(family, used, outcome):
    leave_a_wait_untold(family)
    family.line.quota.used = used
    assert after(family, HOUR) == {outcome: 1}


def test_a_table_that_is_due_but_not_for_anything_now_is_ignored(family):
    leave_a_wait_untold(family)
    assert after(family, 12 * HOUR) == {"ignored": 1}


def test_a_reminder_comes_no_sooner_than_a_day_after_the_move_though_the_table_is_due(family):
    leave_a_wait_untold(family)
    assert after(family, DAY - 1) == {"ignored": 1}
    assert after(family, 1) == {"reminded": 1}


def test_nobody_is_reminded_while_line_does_not_say_how_much_quota_is_left():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    trouble.at("quota", *["500"] * 3)
    assert after(family, DAY) == {"ignored": 1}
    assert len(pushes_to(family.whose_turn())) == 1
    assert after(family, HOUR) == {"reminded": 1}


def test_a_table_that_fails_raises_the_alarm_and_is_due_again(capsys):
    trouble = Trouble()
    trouble.family.start("おもんぱかる")
    trouble.at("get_item", *["500"] * 4)
    log_lines(capsys)
    assert after(trouble.family, DAY) == {"failed": 1}
    assert [line["level"] for line in log_lines(capsys)] == ["error"]
    assert after(trouble.family, HOUR) == {"reminded": 1}


@pytest.mark.parametrize(("milliseconds", "counts"), [(2000, {}), (2500, {"reminded": 1})])
def test_no_table_is_begun_in_lambdas_last_two_seconds(family, milliseconds, counts):
    family.start("おもんぱかる")
    context = SimpleNamespace(get_remaining_time_in_millis=lambda: milliseconds)
    assert after(family, DAY, context) == counts
