"""A batch's time and its bookmark, with requests that only take time."""

import pytest

from chabudai.service.batches import Batch
from tests.promises.rigs import Trouble, log_lines


class Deliveries:
    def __init__(self):
        self.trouble = Trouble()
        self.home = self.trouble.family.home
        self.given = []

    def __call__(self, seconds, failing=(), is_redelivery=False, time=9):
        """Each request takes its `seconds`. Returns those that were begun, and whether all is done."""
        service, begun = self.home.bot.service, []

        def attend(number, deadline):
            begun.append(number)
            self.given.append(deadline.remaining())
            self.home.stopwatch.advance(seconds[number])
            return number not in failing

        batch = Batch(service, [f"key-{n}" for n in range(len(seconds))], service.deadline(None, time))
        return begun, batch.work_through(attend, is_redelivery)

    @property
    def bookmark(self):
        return next(iter(self.home.dynamodb.items.values()), {}).get("marks")


@pytest.fixture
def deliver():
    return Deliveries()


def test_a_request_gets_six_seconds_or_what_the_bookmark_leaves(deliver):
    assert deliver([4, 2.5, 0.25, 0]) == ([0, 1, 2], False)
    assert deliver.given == [6, 4, 1.5]
    assert deliver.bookmark == {"S": "9990"}


@pytest.mark.parametrize(("count", "given"), [(0, []), (1, [2]), (2, [1, 1])])
def test_the_first_request_is_begun_however_little_time_is_left(deliver, count, given):
    assert deliver([0] * count, time=2) == ([0][:count], count < 2)
    assert deliver.given == given[:1]


def test_a_failure_counts_against_a_request_only_if_it_had_all_its_time(deliver):
    assert deliver([2, 1, 0], failing={0, 1, 2}) == ([0, 1, 2], False)
    assert deliver.bookmark == {"S": "110"}
    assert deliver([2, 1, 0], is_redelivery=True) == ([2, 0, 1], True)


def test_a_request_is_never_taken_for_done_however_often_it_fails(deliver):
    for _ in range(10):
        assert deliver([1, 0], failing={0}, is_redelivery=True, time=3)[1] is False
    assert deliver.bookmark == {"S": "89"}


@pytest.mark.parametrize("marks", ["9", "999", "9x"])
def test_a_bookmark_that_does_not_fit_is_passed_over(deliver, marks):
    deliver([1, 0])
    deliver.bookmark["S"] = marks
    assert deliver([0, 0], is_redelivery=True) == ([0, 1], True)


@pytest.mark.parametrize("call", ["get_item", "put_item"])
def test_a_bookmark_that_fails_raises_the_alarm_and_stops_nothing(deliver, capsys, call):
    deliver.trouble.at(call, *["500"] * 4)
    assert deliver([1, 0]) == ([0, 1], True)
    assert [(line["kind"], line["level"]) for line in log_lines(capsys)] == [("request", "error")]
