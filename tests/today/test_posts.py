"""The morning's post: once, when the rule for pushes allows, and not for ever."""

from datetime import date

import pytest

from chabudai.playground.clock import DAY, HOUR
from chabudai.service import commands as c
from chabudai.service import notifications
from chabudai.today.moves import See
from tests.today.household import MAMA, PAPA, words_in


def posted(house):
    return [post.today.date.day for post in house.messenger.posts.values()]


def test_nothing_is_posted_unless_it_is_switched_on(house):
    house.answer(MAMA, "たこ")
    house.pass_hours(48)
    assert house.messenger.pushed == set()
    assert house.round_after(HOUR) == {}


def test_the_first_round_from_eight_posts_the_last_words_and_the_new_topic(house):
    assert house.ask(is_daily=True).is_first
    house.answer(MAMA, "たこ")
    house.answer(PAPA, "タコ")
    house.pass_hours(19)
    assert posted(house) == []
    house.pass_hours(1)
    (post,) = house.messenger.posts.values()
    assert (words_in(post.last), post.last.run, post.is_first) == ([["たこ", "タコ"]], 1, False)
    assert post.today.date == date(2027, 1, 2)
    assert house.ask().last is None


def test_asking_in_the_group_takes_its_place_and_asking_in_private_does_not(house):
    house.ask(is_daily=True)
    house.set_clock("2027-01-02 06:00")
    house.ask()
    house.pass_hours(24)
    house.do(MAMA, See())
    house.pass_hours(6)
    assert posted(house) == [3]


def test_words_that_the_group_has_not_seen_wait_for_the_next_post(house):
    house.answer(MAMA, "たこ")
    house.clock.advance(DAY)
    house.do(MAMA, See())
    house.pass_hours(72)
    assert words_in(house.ask().last) == [["たこ"]]


def test_the_run_counts_days_in_a_row_and_starts_again_after_a_gap(house):
    for days_later in (0, 1, 1, 2, 1):
        house.clock.advance(days_later * DAY)
        house.answer(MAMA, "たこ")
    house.clock.advance(DAY)
    assert [day.run for day in house.scrapbook()] == [1, 2, 3, 1, 2]
    assert house.ask().today.run == 2


def test_the_round_run_twice_posts_once(house):
    house.ask(is_daily=True)
    house.set_clock("2027-01-02 08:00")
    assert [house.round_after(0), house.round_after(0)] == [{"told": 1}, {}]


def test_a_round_that_dies_after_the_push_sends_the_same_one_again(house, monkeypatch):
    house.ask(is_daily=True)
    house.set_clock("2027-01-02 08:00")
    with monkeypatch.context() as patch:
        patch.setattr(notifications, "settle", None)
        assert house.round_after(0) == {"failed": 1}
    assert house.round_after(HOUR) == {"told": 1}
    assert posted(house) == [2]


def test_a_post_that_fails_is_tried_again_until_noon(house):
    house.ask(is_daily=True)
    house.messenger.unreachable = {None}
    house.pass_hours(22)
    house.messenger.unreachable = set()
    house.pass_hours(1)
    house.messenger.unreachable = {None}
    house.pass_hours(24)
    house.messenger.unreachable = set()
    house.pass_hours(12)
    assert posted(house) == [2]


@pytest.mark.parametrize(("used", "days"), [(43, [2]), (44, [])])
def test_it_leaves_seven_tenths_for_the_rest_of_the_month(house, used, days):
    house.ask(is_daily=True)
    house.messenger.used = used
    house.pass_hours(20)
    assert posted(house) == days


def test_after_three_posts_with_no_answer_it_rests_until_someone_comes(house):
    house.ask(is_daily=True)
    house.pass_hours(6 * 24)
    assert posted(house) == [2, 3, 4]
    assert house.round_after(HOUR) == {}
    house.answer(PAPA, "たこ")
    house.pass_hours(24)
    assert posted(house) == [2, 3, 4, 8]


def test_a_day_that_was_not_posted_does_not_count_towards_resting(house):
    house.ask(is_daily=True)
    house.messenger.used = 200
    house.pass_hours(5 * 24)
    house.messenger.used = 0
    house.pass_hours(24)
    assert posted(house) == [7]


def test_posting_is_nobodys_use_of_the_bot(house):
    house.ask(is_daily=True)
    used_at = house.table.used_at
    house.pass_hours(48)
    assert (posted(house), house.table.used_at) == ([2, 3], used_at)


def test_a_game_that_comes_and_goes_leaves_the_post_owed(house):
    house.ask(is_daily=True)
    house.set_clock("2027-01-02 05:00")
    house.round_after(0)
    house.deal()
    house.send(MAMA, c.EndGame())
    house.send(MAMA, c.Rematch("acorns", at_once=False))
    house.pass_hours(3)
    assert posted(house) == [2]


def test_switching_it_off_stops_it(house):
    house.ask(is_daily=True)
    house.ask(is_daily=False)
    house.pass_hours(48)
    assert posted(house) == []
