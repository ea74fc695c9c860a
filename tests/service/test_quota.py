"""A push goes if it leaves the quota times (0.1 + its share of the part of the month still to come)."""

from dataclasses import replace
from datetime import datetime
from math import inf

import pytest

from chabudai.service import quota
from chabudai.service.quota import SHARE_OF_DRAWN_CARDS, SHARE_OF_NEWS, Quota


def in_japan(time):
    return int(datetime.fromisoformat(f"{time}+09:00").timestamp())


@pytest.mark.parametrize(
    ("time", "left_by_news", "left_by_cards"),
    [
        ("2027-04-01 00:00:00", 60, 180),
        ("2027-04-16 00:00:00", 40, 100),
        ("2027-02-15 00:00:00", 40, 100),
        ("2027-04-30 23:59:59", 21, 21),
        ("2027-05-01 00:00:00", 60, 180),
    ],
    ids=["start", "middle", "middle of February", "last second", "next month"],
)
@pytest.mark.parametrize("pushes", [1, 6])
def test_what_pushes_must_leave_falls_as_the_month_goes(time, left_by_news, left_by_cards, pushes):
    for share, left in ((SHARE_OF_NEWS, left_by_news), (SHARE_OF_DRAWN_CARDS, left_by_cards)):
        just_enough = 200 - left - pushes
        assert Quota(200, just_enough).can_spare(pushes, share, in_japan(time))
        assert not Quota(200, just_enough + 1).can_spare(pushes, share, in_japan(time))


@pytest.mark.parametrize(("limit", "can_spare"), [(inf, True), (0, False)])
def test_a_plan_with_no_limit_can_always_spare_one_and_a_plan_with_no_pushes_never(limit, can_spare):
    assert Quota(limit, 0).can_spare(1, SHARE_OF_DRAWN_CARDS, in_japan("2027-04-01 00:00:00")) is can_spare


def test_a_look_up_that_fails_counts_as_no_quota_and_is_logged(desk):
    request = desk.request()
    assert quota.look_up(request) == Quota(200, 100)
    desk.messenger.pushes_used = lambda deadline: 1 / 0
    assert (quota.look_up(request), len(request.log.failures)) == (Quota(0, 0), 1)


def test_with_no_messenger_there_is_no_quota(desk):
    desk.service = replace(desk.service, messenger=None)
    assert quota.look_up(desk.request()) == Quota(0, 0)
